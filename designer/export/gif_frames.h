#pragma once

#include <QString>

namespace pirouette::designer {

/// Makes each frame of a GIF file clear itself before the next. ffmpeg leaves a wholly opaque frame in place, where it
/// shows through the transparent ones that follow. Returns the cause of a failure, or nothing.
QString clearEachGifFrame(const QString &path);

} // namespace pirouette::designer
