#pragma once

#include "format/scene.h"

#include <QStringList>
#include <QUrl>

namespace pirouette::designer {

struct ExportReport {
    /// Empty on success.
    QString error;
    QStringList warnings;
};

/// Writes `scene`, whose own file is at `sceneUrl`, as the QML file `path`. Images outside that file's folder are
/// copied to `NAME-images` beside it. A failure leaves an older file whole. Needs a QGuiApplication.
ExportReport exportQml(const format::Scene &scene, const QUrl &sceneUrl, const QString &path);

/// A QML file name for the scene file `sceneName` that no type hides: "prize-wheel" gives "PrizeWheelScene.qml".
QString suggestedQmlName(const QString &sceneName);

/// QML that shows the scene file `fileName`, and says how to reach its timelines, keys, markers and wheels.
QString loadingSnippet(const format::Scene &scene, const QString &fileName);

} // namespace pirouette::designer
