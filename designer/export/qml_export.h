#pragma once

#include "format/scene_components.h"

#include <QStringList>
#include <QUrl>

namespace pirouette::designer {

struct ExportReport {
    /// Empty on success.
    QString error;
    QStringList warnings;
};

/// Writes `scene`, whose own file is at `sceneUrl`, as the QML file `path`. Images outside that file's folder, and
/// all components, are copied to `NAME-images` beside it. A failure leaves an older file whole. Needs a
/// QGuiApplication.
ExportReport exportQml(const format::Scene &scene, const QUrl &sceneUrl, const QString &path,
                       const format::ComponentScenes &drafts = {});

/// A QML file name for the scene file `sceneName` that no type hides: "prize-wheel" gives "PrizeWheelScene.qml".
QString suggestedQmlName(const QString &sceneName);

} // namespace pirouette::designer
