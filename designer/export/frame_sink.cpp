#include "export/frame_sink.h"

#include "engine/sound/sound_recording.h"
#include "export/gif_frames.h"
#include "format/file_writing.h"

#include <QBuffer>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <filesystem>

namespace pirouette::designer {

namespace {

class StagedSink : public FrameSink
{
public:
    /// `beside` is on the output's file system, so that moving from there cannot stop halfway.
    StagedSink(QString output, const QString &beside)
        : m_output(std::move(output)), m_staging(beside + "/.render-XXXXXX")
    {
    }

    QString stagingError() const { return m_staging.isValid() ? QString() : unwritable(m_staging.errorString()); }

protected:
    QString staged(const QString &name) const { return m_staging.filePath(name); }
    QString unwritable(const QString &cause) const { return m_output + ": cannot be written: " + cause; }

    /// Unlike QFile::rename, this replaces what is there in one step.
    QString move(const QString &name, const QString &to) const
    {
        std::error_code error;
        std::filesystem::rename(staged(name).toStdU16String(), to.toStdU16String(), error);
        return error ? unwritable(QString::fromLocal8Bit(error.message())) : QString();
    }

    const QString m_output;

private:
    QTemporaryDir m_staging;
};

class PngSink : public StagedSink
{
public:
    using StagedSink::StagedSink;

    QString add(const QImage &frame) override
    {
        QBuffer png;
        if (!frame.save(&png, "png"))
            return unwritable("there is not enough memory for a frame");
        const QString error = format::replaceFile(staged(frameName(m_count++)), png.data());
        return error.isEmpty() ? error : unwritable(error.section(QStringLiteral(": "), -1));
    }

    QString finish(const SoundRecording &) override
    {
        QDir().mkpath(m_output);
        const QDir folder(m_output);
        for (int i = 0; i < m_count; ++i) {
            if (QString error = move(frameName(i), folder.filePath(frameName(i))); !error.isEmpty())
                return error;
        }
        // The tail of an earlier, longer render would play as part of this one.
        for (int i = m_count; QFile::remove(folder.filePath(frameName(i))); ++i) {
        }
        return {};
    }

private:
    static QString frameName(int index) { return QStringLiteral("frame-%1.png").arg(index, 6, 10, QChar(u'0')); }

    int m_count = 0;
};

class FfmpegSink : public StagedSink
{
public:
    FfmpegSink(const QString &output, const QString &beside, const FrameFormat &format, CancelCheck cancelled)
        : StagedSink(output, beside),
          m_kind(QFileInfo(output).suffix().toLower()),
          m_fps(format.fps),
          m_transparent(format.transparent),
          m_cancelled(std::move(cancelled))
    {
        if (!stagingError().isEmpty())
            return;
        const QString input = QStringLiteral("-f rawvideo -pixel_format rgba -video_size %1x%2 -framerate %3 -i - ")
                                  .arg(format.size.width())
                                  .arg(format.size.height())
                                  .arg(format.fps);
        // Players want even sides, so an odd one repeats its last row. They also assume BT.709.
        const QString video =
            QStringLiteral("-vf pad=iw+%1:ih+%2,format=gbrap,fillborders=right=%1:bottom=%2:mode=smear,"
                           "scale=out_color_matrix=bt709 -pix_fmt %3 -colorspace bt709 -color_primaries bt709 "
                           "-color_trc iec61966-2-1 -fflags +bitexact ")
                .arg(format.size.width() % 2)
                .arg(format.size.height() % 2)
                .arg(m_transparent ? "yuva420p" : "yuv420p");
        if (m_kind == u"mp4")
            start(input + video + "-c:v libx264 -crf 18 -movflags +faststart out.mp4");
        else if (m_kind == u"webm")
            start(input + video + "-c:v libvpx-vp9 -crf 28 -b:v 0 -cpu-used 4 out.webm");
        else // A GIF's palette needs every frame. In one pass ffmpeg would hold them all in memory.
            start(input + "-c:v ffv1 frames.nut -vf palettegen -update 1 palette.png");
    }

    ~FfmpegSink() override
    {
        m_ffmpeg.kill();
        m_ffmpeg.waitForFinished();
    }

    QString add(const QImage &frame) override
    {
        const QImage rgba = frame.convertToFormat(QImage::Format_RGBA8888);
        ++m_count;
        return send(rgba.constBits(), rgba.sizeInBytes()) ? QString() : failure();
    }

    QString finish(const SoundRecording &sound) override
    {
        if (!awaitSuccess())
            return failure();
        if (m_kind == u"gif") {
            // Frames that clear themselves must be whole, and not only what has changed.
            start("-i frames.nut -i palette.png -lavfi paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle " +
                  QString(m_transparent ? "-gifflags 0 " : "") + "out.gif");
            if (!awaitSuccess())
                return failure();
            if (const QString cause = m_transparent ? clearEachGifFrame(staged("out.gif")) : QString();
                !cause.isEmpty())
                return unwritable(cause);
        } else if (sound.hasSound()) {
            return addSound(sound) ? move("sounding." + m_kind, m_output) : failure();
        }
        return move("out." + m_kind, m_output);
    }

private:
    static constexpr int pollMs = 50;

    /// ffmpeg sees only names of ours, so it cannot take a user's path for an option or a protocol.
    void start(const QString &arguments)
    {
        m_ffmpeg.setReadChannel(QProcess::StandardError);
        m_ffmpeg.setWorkingDirectory(staged({}));
        m_ffmpeg.start(findFfmpeg(), ("-loglevel error -nostdin " + arguments).split(u' '));
        m_ffmpeg.waitForStarted();
    }

    bool send(const void *data, qsizetype size)
    {
        if (m_ffmpeg.state() == QProcess::Running)
            m_ffmpeg.write(static_cast<const char *>(data), size);
        while (m_ffmpeg.bytesToWrite() > 0 && m_ffmpeg.state() == QProcess::Running && !m_cancelled())
            m_ffmpeg.waitForBytesWritten(pollMs);
        return m_ffmpeg.state() == QProcess::Running;
    }

    /// In a pass of its own, which copies the picture: only at the end is it known whether there is any sound.
    bool addSound(const SoundRecording &recording)
    {
        start(QStringLiteral("-i out.%1 -f f32le -ar %2 -ac %3 -i - -c:v copy %4 -fflags +bitexact sounding.%1")
                  .arg(m_kind, QString::number(sound::mixRate), QString::number(sound::mixChannels),
                       m_kind == u"mp4" ? "-c:a aac -b:a 192k -movflags +faststart" : "-c:a libopus -b:a 128k"));
        constexpr Nanos second = 1000 * nanosPerMs;
        const Nanos length = m_count * second / m_fps;
        for (Nanos time = 0; time < length && !m_cancelled(); time += second) {
            const std::vector<float> samples = recording.mix(time, std::min(time + second, length));
            if (!send(samples.data(), std::ssize(std::as_bytes(std::span(samples)))))
                return false;
        }
        return awaitSuccess() && !m_cancelled();
    }

    bool awaitSuccess()
    {
        m_ffmpeg.closeWriteChannel();
        while (m_ffmpeg.state() != QProcess::NotRunning && !m_cancelled())
            m_ffmpeg.waitForFinished(pollMs);
        // ffmpeg 5 reports a write that failed, and then exits with 0.
        const bool complained = m_ffmpeg.peek(1 << 16).toLower().contains("error");
        return !complained && m_ffmpeg.state() == QProcess::NotRunning && m_ffmpeg.error() != QProcess::FailedToStart &&
               m_ffmpeg.exitStatus() == QProcess::NormalExit && m_ffmpeg.exitCode() == 0;
    }

    QString failure()
    {
        const QString said = QString::fromLocal8Bit(m_ffmpeg.readLine()).trimmed();
        return unwritable("ffmpeg failed: " + (said.isEmpty() ? m_ffmpeg.errorString() : said));
    }

    QString m_kind;
    int m_fps;
    int m_count = 0;
    bool m_transparent;
    CancelCheck m_cancelled;
    QProcess m_ffmpeg;
};

} // namespace

std::unique_ptr<FrameSink> FrameSink::open(const QString &output, const FrameFormat &format,
                                           const CancelCheck &cancelled, QString *error)
{
    const QFileInfo info(QDir::cleanPath(output));
    const bool frames = info.isDir() || output.endsWith(u'/') || info.suffix().isEmpty();
    if (!frames && !QStringList{"gif", "mp4", "webm"}.contains(info.suffix().toLower())) {
        *error = output + ": the output must be a .gif, .mp4 or .webm file, or a folder for PNG frames";
        return nullptr;
    }
    if (!frames && findFfmpeg().isEmpty()) {
        *error = "ffmpeg is needed for ." + info.suffix() +
                 " files, and is not on the PATH. Install it, or give a folder to get PNG frames";
        return nullptr;
    }
    const QString beside = info.isDir() ? info.absoluteFilePath() : info.absolutePath();
    QDir().mkpath(beside);
    std::unique_ptr<StagedSink> sink;
    if (frames)
        sink = std::make_unique<PngSink>(info.filePath(), beside);
    else
        sink = std::make_unique<FfmpegSink>(info.filePath(), beside, format, cancelled);
    *error = sink->stagingError();
    return error->isEmpty() ? std::move(sink) : nullptr;
}

QString findFfmpeg()
{
    return QStandardPaths::findExecutable(QStringLiteral("ffmpeg"));
}

} // namespace pirouette::designer
