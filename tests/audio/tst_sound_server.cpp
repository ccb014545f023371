#include "audio/sample_sounds.h"
#include "engine/sound/sound_module.h"
#include "engine/sound/speaker.h"
#include "support/qml_stage.h"
#include "support/sound_measures.h"
#include "support/test_registry.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace pirouette;
using namespace pirouette::test;

/// Plays into the null sink of a PulseAudio server of its own, and listens to that sink's monitor.
class SoundServerTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 20'000;

    /// The last tenth of a second that the server has played, or nothing before that.
    std::span<const float> latest()
    {
        constexpr std::size_t count = 9600;
        m_heard += m_listener.readAllStandardOutput();
        const std::span all(reinterpret_cast<const float *>(m_heard.constData()), m_heard.size() / 8 * 2);
        return all.last(all.size() < count ? 0 : count);
    }

    /// Whether that is the sample's two tones, each on its own side, at this volume.
    bool hearsTones(double volume)
    {
        const std::span<const float> mix = latest();
        return !mix.empty() && std::abs(amplitudeOf(mix, 0, 440) - 0.5 * volume) < 0.005 &&
               std::abs(amplitudeOf(mix, 1, 660) - 0.25 * volume) < 0.005 && amplitudeOf(mix, 1, 440) < 0.005;
    }

    bool hearsSilence() { return !latest().empty() && loudestOf(latest()) == 0; }

    /// -1 if the server does not answer.
    static qsizetype streamCount()
    {
        QProcess list;
        list.start("pactl", {"list", "short", "sink-inputs"});
        return list.waitForFinished() && list.exitCode() == 0 ? list.readAllStandardOutput().count('\n') : -1;
    }

    QTemporaryDir m_home;
    QProcess m_server;
    QProcess m_listener;
    QByteArray m_heard;

private slots:
    void initTestCase()
    {
        for (const char *program : {"pulseaudio", "parec", "pactl"}) {
            if (QStandardPaths::findExecutable(program).isEmpty())
                QSKIP("This needs PulseAudio's server and tools.");
        }
        const QString socket = m_home.filePath("socket");
        for (const char *name :
             {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"})
            qputenv(name, m_home.path().toLocal8Bit());
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + m_home.filePath("no-bus").toLocal8Bit());
        qputenv("DBUS_SYSTEM_BUS_ADDRESS", qgetenv("DBUS_SESSION_BUS_ADDRESS"));
        qputenv("QT_AUDIO_BACKEND", "pulseaudio");
        qputenv("PULSE_SERVER", "unix:" + socket.toLocal8Bit());
        m_server.start("pulseaudio", {"-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=60",
                                      "--realtime=no", "--high-priority=no", "--disable-shm=yes", "-L",
                                      "module-null-sink sink_name=room rate=48000 channels=2 norewinds=1", "-L",
                                      "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        QTRY_VERIFY2_WITH_TIMEOUT(streamCount() == 0, m_server.readAllStandardError(), patience);
        m_listener.start("parec", {"--device=room.monitor", "--format=float32ne", "--rate=48000", "--channels=2",
                                   "--latency-msec=10", "--raw"});
        QTRY_VERIFY_WITH_TIMEOUT(hearsSilence(), patience);
        QVERIFY(loadSoundModule());
    }

    void cleanupTestCase()
    {
        for (QProcess *process : {&m_listener, &m_server}) {
            process->kill();
            process->waitForFinished();
        }
    }

    void aSoundIsHeardUntilItStops()
    {
        const QmlStage stage(toneSound("loop: true"), Engine::Mode::Smooth, audioImport);
        QTRY_VERIFY(stage.eval("sound.status === MotionSound.Ready").toBool());
        QCOMPARE(streamCount(), 0);
        const QList<std::pair<QString, double>> steps{{"sound.play()", 1},
                                                      {"MotionAudio.volume = 0.5", 0.5},
                                                      {"MotionAudio.muted = true", 0},
                                                      {"MotionAudio.muted = false; sound.volume = 0.5", 0.25},
                                                      {"MotionEngine.paused = true", 0},
                                                      {"MotionAudio.volume = 1; MotionEngine.paused = false", 0.5},
                                                      {"sound.stop()", 0}};
        for (const auto &[code, volume] : steps) {
            stage.eval(code);
            QTRY_VERIFY2_WITH_TIMEOUT(volume > 0 ? hearsTones(volume) : hearsSilence(), qPrintable(code), patience);
        }

        // The output closes when it is idle, and opens again.
        QTRY_COMPARE_WITH_TIMEOUT(streamCount(), 0, patience);
        stage.eval("sound.play()");
        QTRY_VERIFY_WITH_TIMEOUT(hearsTones(0.5), patience);
        QCOMPARE(streamCount(), 1);
    }

    void theServerMayGoAway()
    {
        const QmlStage stage(toneSound("loop: true"), Engine::Mode::Smooth, audioImport);
        stage.eval("sound.play()");
        QTRY_VERIFY_WITH_TIMEOUT(hearsTones(1), patience);
        cleanupTestCase();
        stage.eval("sound.loop = false; sound.play()");
        QTRY_VERIFY_WITH_TIMEOUT(!stage.eval("sound.playing").toBool(), patience);
        QTRY_VERIFY_WITH_TIMEOUT(!Speaker::instance()->hasSound(), patience);
    }
};

PIROUETTE_TEST(SoundServerTest)
#include "tst_sound_server.moc"
