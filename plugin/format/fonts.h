#pragma once

#include "core/export.h"

#include <QStringList>
#include <QUrl>

namespace pirouette::format {

constexpr qsizetype mostFontBytes = qsizetype{64} * 1024 * 1024;

struct FontReading {
    /// What texts can ask for. Empty if there is an error.
    QStringList families;
    /// Words that follow the file's name: "cannot be found".
    QString error;
};

/// Makes a font file's families known to the whole application, for as long as it runs. A file that has not changed is
/// read once. It needs a QGuiApplication.
PIROUETTE_EXPORT FontReading loadFont(const QString &path);
/// The same for one of the `fonts` of the scene whose file is at `sceneUrl`.
PIROUETTE_EXPORT FontReading loadFont(const QString &path, const QUrl &sceneUrl);

} // namespace pirouette::format
