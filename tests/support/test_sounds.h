#pragma once

#include <QByteArray>
#include <QDataStream>
#include <QIODevice>

#include <functional>

namespace pirouette::test {

/// A WAV file of one channel and 48,000 frames a second. `levelAt` takes milliseconds, and gives from -1 to 1.
inline QByteArray waveFile(int ms, const std::function<double(double)> &levelAt)
{
    const auto frames = static_cast<quint32>(ms) * 48;
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + 2 * frames;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << quint16{1} << quint16{1} << quint32{48'000} << quint32{96'000} << quint16{2} << quint16{16};
    out.writeRawData("data", 4);
    out << 2 * frames;
    for (quint32 frame = 0; frame < frames; ++frame)
        out << static_cast<qint16>(qRound(levelAt(frame / 48.0) * 32767));
    return bytes;
}

/// One second that rises from 0 to 0.5, so that a sample tells where in the sound it is.
inline QByteArray rampFile()
{
    return waveFile(1000, [](double ms) { return ms / 2000; });
}

} // namespace pirouette::test
