#pragma once

#include <QImage>
#include <QString>

#include <functional>
#include <memory>

namespace pirouette {
class SoundRecording;
}

namespace pirouette::designer {

using CancelCheck = std::function<bool()>;

struct FrameFormat {
    QSize size;
    int fps = 60;
    /// Whether some pixels may not be opaque.
    bool transparent = false;
};

/// Takes frames one at a time and keeps none in memory. It works in a hidden folder beside the output, which appears
/// only through `finish`: destroying a sink before that leaves nothing behind.
class FrameSink
{
public:
    /// PNG frames for a folder, and ffmpeg for .gif, .mp4 and .webm. Null, with `error` set, if it cannot be written.
    static std::unique_ptr<FrameSink> open(const QString &output, const FrameFormat &format,
                                           const CancelCheck &cancelled, QString *error);

    virtual ~FrameSink() = default;

    /// Each returns the error, or empty.
    virtual QString add(const QImage &frame) = 0;
    /// An MP4 or a WebM gets the sound, if there is any. The first frame stands at the recording's time 0.
    virtual QString finish(const SoundRecording &sound) = 0;
};

/// The path of the program, or empty.
QString findFfmpeg();

} // namespace pirouette::designer
