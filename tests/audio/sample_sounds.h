#pragma once

#include <QUrl>

namespace pirouette::test {

/// sounds/README.md says what each holds.
inline QString sampleSound(const QString &name)
{
    return QStringLiteral(PIROUETTE_SOURCE_DIR "/tests/audio/sounds/") + name;
}

/// A MotionSound with the id `sound`, which plays the half second of tone.wav.
inline QByteArray toneSound(const QByteArray &body = {})
{
    return "MotionSound { id: sound; source: '" + QUrl::fromLocalFile(sampleSound("tone.wav")).toEncoded() + "'\n" +
           body + "\n}\n";
}

constexpr const char *audioImport = "import Pirouette.Audio; ";

} // namespace pirouette::test
