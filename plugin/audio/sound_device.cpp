#include "audio/sound_device.h"

#include "engine/sound/speaker.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QMediaDevices>
#include <QThread>
#include <QTimer>

namespace pirouette {

namespace {

using namespace std::chrono_literals;

constexpr std::chrono::microseconds deviceBuffer = 40ms;
constexpr auto feedInterval = 5ms;
constexpr auto silentInterval = 100ms;
/// Sounds come in runs, and opening takes time.
constexpr auto lingering = 2000ms;
/// An output that takes nothing for this long has gone.
constexpr auto longestDeviceStall = 3000ms;

/// Lives on the device's thread.
class SoundDevice : public QObject
{
public:
    SoundDevice()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        connect(&m_timer, &QTimer::timeout, this, &SoundDevice::tick);
        connect(&m_devices, &QMediaDevices::audioOutputsChanged, this, [this] {
            if (m_timer.isActive() && (!m_sink || QMediaDevices::defaultAudioOutput() != m_output))
                open();
        });
    }

    void wake()
    {
        m_sinceSound.start();
        open();
        tick();
    }

private:
    void open()
    {
        m_sink.reset();
        m_output = QMediaDevices::defaultAudioOutput();
        if (!m_output.isNull()) {
            QAudioFormat format;
            format.setSampleRate(sound::mixRate);
            format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
            format.setSampleFormat(QAudioFormat::Int16);
            m_sink = std::make_unique<QAudioSink>(m_output, format);
            m_sink->setBufferSize(format.bytesForDuration(deviceBuffer.count()));
            m_stream = m_sink->start();
        }
        m_sinceTaken.start();
        m_timer.start(feedInterval);
    }

    void tick()
    {
        if (m_sink && (!m_stream || m_sink->state() == QAudio::StoppedState ||
                       m_sinceTaken.hasExpired(longestDeviceStall.count())))
            m_sink.reset();
        if (m_sink) {
            feed();
        } else {
            m_speaker.skip(m_sinceTaken.restart() * nanosPerMs);
            m_timer.start(silentInterval);
        }

        if (m_speaker.hasSound()) {
            m_sinceSound.start();
        } else if (m_sinceSound.hasExpired(lingering.count()) && m_speaker.fallAsleep()) {
            m_timer.stop();
            m_sink.reset();
        }
    }

    void feed()
    {
        constexpr qsizetype frameBytes = sound::mixChannels * sizeof(std::int16_t);
        const qsizetype frames = m_sink->bytesFree() / frameBytes;
        if (frames <= 0)
            return;
        m_mix.resize(frames * sound::mixChannels);
        m_speaker.take(m_mix);
        m_samples.clear();
        sound::appendFrames(m_samples, m_mix, sound::mixChannels);
        m_stream->write(reinterpret_cast<const char *>(m_samples.data()), frames * frameBytes);
        m_sinceTaken.start();
    }

    Speaker &m_speaker = *Speaker::instance();
    QMediaDevices m_devices;
    QAudioDevice m_output;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice *m_stream = nullptr;
    QTimer m_timer;
    QElapsedTimer m_sinceSound;
    QElapsedTimer m_sinceTaken;
    std::vector<float> m_mix;
    std::vector<std::int16_t> m_samples;
};

/// Ends with the application, while Qt Multimedia is still whole.
class SoundThread : public QThread
{
public:
    static inline SoundThread *running = nullptr;

    SoundThread()
    {
        setObjectName(QStringLiteral("Pirouette sound"));
        m_mailbox.moveToThread(this);
        start(HighestPriority);
        qAddPostRoutine([] { delete std::exchange(running, nullptr); });
    }

    ~SoundThread() override
    {
        quit();
        wait();
    }

    void wake()
    {
        QMetaObject::invokeMethod(&m_mailbox, [this] {
            if (!m_device)
                m_device = std::make_unique<SoundDevice>();
            m_device->wake();
        });
    }

private:
    void run() override
    {
        exec();
        m_device.reset();
    }

    QObject m_mailbox;
    std::unique_ptr<SoundDevice> m_device;
};

} // namespace

void wakeSoundDevice()
{
    if (!QCoreApplication::instance() || QCoreApplication::closingDown())
        return;
    if (!SoundThread::running)
        SoundThread::running = new SoundThread;
    SoundThread::running->wake();
}

} // namespace pirouette
