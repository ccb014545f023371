#include "export/gif_frames.h"

#include <QFile>

namespace pirouette::designer {

QString clearEachGifFrame(const QString &path)
{
    constexpr int extension = 0x21;
    constexpr int picture = 0x2c;
    constexpr int trailer = 0x3b;
    constexpr int frameControl = 0xf9;
    constexpr int disposalBits = 0x1c;
    constexpr int restoreBackground = 0x08;
    constexpr int hasTransparency = 0x01;
    // ffmpeg's palette keeps its last entry for transparency.
    constexpr int reservedColor = 255;

    QFile file(path);
    uchar *bytes = file.open(QIODevice::ReadWrite) ? file.map(0, file.size()) : nullptr;
    if (!bytes)
        return file.errorString();
    const qint64 size = file.size();
    const auto byteAt = [&](qint64 at) { return at < size ? bytes[at] : 0; };
    const auto paletteSize = [&](qint64 flags) { return byteAt(flags) & 0x80 ? 6 << (byteAt(flags) & 7) : 0; };

    qint64 at = 13 + paletteSize(10);
    while (byteAt(at) == extension || byteAt(at) == picture) {
        if (byteAt(at) == extension && byteAt(at + 1) == frameControl && at + 6 < size) {
            // Some players clear a frame to transparent only if it names a transparent colour.
            if (!(bytes[at + 3] & hasTransparency))
                bytes[at + 6] = reservedColor;
            bytes[at + 3] = (bytes[at + 3] & ~disposalBits) | restoreBackground | hasTransparency;
        }
        at += byteAt(at) == extension ? 2 : 11 + paletteSize(at + 9);
        // The data comes in pieces that begin with their length, and the last is empty.
        while (byteAt(at) > 0)
            at += byteAt(at) + 1;
        ++at;
    }
    return byteAt(at) == trailer ? QString() : QStringLiteral("ffmpeg left it unfinished");
}

} // namespace pirouette::designer
