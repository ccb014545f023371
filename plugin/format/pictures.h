#pragma once

#include "core/export.h"

#include <QImage>

/// The one place where picture files are decoded. Safe on any thread.
namespace pirouette::format {

struct PictureHeader {
    /// Upright, as a phone's EXIF orientation says. Empty if there is an error.
    QSize size;
    /// An SVG, which is sharp at any size.
    bool isDrawing = false;
    QString error;
};

/// Reads only as much of the file as gives its size.
PIROUETTE_EXPORT PictureHeader readPictureHeader(const QString &path);

/// The picture upright, with a longest side of about `side`. Only a drawing is enlarged, and none comes back with more
/// than 8,192 pixels a side or 4,096² in all. Null, with `error` set, if it cannot be read. Recent results are kept.
PIROUETTE_EXPORT QImage readPicture(const QString &path, int side, QString *error = nullptr);

/// Why the whole picture cannot be shown, as words that follow its name; empty if it can.
PIROUETTE_EXPORT QString checkPicture(const QString &path);

/// Changes when the file does.
PIROUETTE_EXPORT QString pictureVersion(const QString &path);

} // namespace pirouette::format
