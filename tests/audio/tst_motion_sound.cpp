#include "audio/sample_sounds.h"
#include "engine/sound/sound_module.h"
#include "engine/sound/sound_recording.h"
#include "engine/sound/speaker.h"
#include "support/qml_stage.h"
#include "support/sound_measures.h"
#include "support/test_registry.h"

#include <QRegularExpression>
#include <QSignalMapper>
#include <QTemporaryDir>
#include <QTest>

using namespace pirouette;
using namespace pirouette::test;

class MotionSoundTest : public QObject
{
    Q_OBJECT

    /// `ends` lists the times at which the sound has finished.
    struct Stage : QmlStage {
        explicit Stage(const QByteArray &body = {}, Engine::Mode mode = Engine::Mode::Manual)
            : QmlStage("property var ends: []; MotionGroup { id: pace }\n"
                       "Connections { target: sound; function onFinished() { ends.push(MotionEngine.time) } }\n" +
                           toneSound(body),
                       mode, audioImport)
        {
        }
        bool playing() const { return eval("sound.playing").toBool(); }
        QString ends() const { return eval("ends.join()").toString(); }
    };

    /// Of the left channel, in hundredths.
    int levelAt(double ms, double hertz = 440) const
    {
        return qRound(100 * amplitudeOf(m_recording->mix(fromMs(ms), fromMs(ms + 50)), 0, hertz));
    }

    std::optional<SoundRecording> m_recording;

private slots:
    void initTestCase()
    {
        // Loading it is all that an import needs.
        qunsetenv("QML_IMPORT_PATH");
        QVERIFY(loadSoundModule());
    }
    void init()
    {
        m_recording.emplace();
        QTest::failOnWarning(QRegularExpression("stage\\.qml"));
    }

    void itLoadsAndThenKnowsItsDuration()
    {
        const Stage stage;
        QCOMPARE(stage.eval("sound.status === MotionSound.Loading && sound.duration === 0"), true);
        QTRY_COMPARE(stage.eval("sound.status === MotionSound.Ready"), true);
        QCOMPARE(stage.number("sound.duration"), 500);
        stage.eval("sound.play(); sound.source = ''");
        QCOMPARE(stage.eval("sound.status === MotionSound.Null && !sound.playing && sound.duration === 0"), true);
        QCOMPARE(stage.number("MotionEngine.activeCount"), 0);
    }

    void itPlaysOnTheEnginesClock()
    {
        const Stage stage("volume: 0.5");
        stage.eval("MotionEngine.reducedMotion = true");
        stage.advance(110);
        stage.eval("sound.play()");
        stage.advance(200);
        stage.eval("sound.volume = 1");
        stage.advance(299);
        QVERIFY(stage.playing());
        stage.advance(100);
        QVERIFY(!stage.playing());
        QCOMPARE(stage.ends(), "610");
        QCOMPARE((QList{levelAt(60), levelAt(110), levelAt(560), levelAt(610)}), (QList{0, 25, 50, 0}));
    }

    void playingAgainStartsOver()
    {
        const Stage stage("Component.onCompleted: { play(); play() }");
        stage.advance(300);
        stage.eval("sound.play()");
        stage.advance(1000);
        QCOMPARE(stage.ends(), "800");
        QCOMPARE((QList{levelAt(0), levelAt(350), levelAt(750)}), (QList{50, 50, 50}));
    }

    void aLoopGoesOnUntilItIsStopped()
    {
        for (const char *ending : {"sound.stop(); sound.stop()", "MotionEngine.stopAll()"}) {
            m_recording.emplace();
            const Stage stage("loop: true");
            stage.eval("sound.play()");
            stage.advance(5000);
            QVERIFY(stage.playing());
            stage.eval(ending);
            QVERIFY(!stage.playing());
            QCOMPARE(stage.ends(), "");
            QCOMPARE((QList{levelAt(4475), levelAt(5005)}), (QList{50, 0}));
        }
    }

    void itObeysItsGroupAndTheEngine()
    {
        for (const QString owner : {"pace", "MotionEngine"}) {
            m_recording.emplace();
            const Stage stage("group: pace");
            stage.eval("sound.play()");
            stage.advance(100);
            stage.eval(owner + ".paused = true");
            stage.advance(900);
            QVERIFY(stage.playing());
            stage.eval(owner + ".timeScale = 2; " + owner + ".paused = false");
            stage.advance(199);
            QVERIFY(stage.playing());
            stage.advance(1);
            QVERIFY(!stage.playing());
            QCOMPARE((QList{levelAt(50), levelAt(105), levelAt(1150, 880), levelAt(1200, 880)}), (QList{50, 0, 50, 0}));
        }
    }

    void aHandlerMayPlayItAgainWithNoGap()
    {
        const Stage stage("onFinished: if (MotionEngine.time < 1200) play()");
        stage.advance(3);
        stage.eval("sound.play()");
        stage.advance(2000);
        QCOMPARE(stage.ends(), "503,1003,1503");
        QCOMPARE(levelAt(980), 50);
    }

    void aHandlerMayDestroyIt_data()
    {
        QTest::addColumn<QByteArray>("signal");
        QTest::addColumn<int>("turn");
        QTest::newRow("start") << QByteArray(SIGNAL(playingChanged())) << 1;
        QTest::newRow("end") << QByteArray(SIGNAL(playingChanged())) << 2;
        QTest::newRow("ready") << QByteArray(SIGNAL(statusChanged())) << 1;
        QTest::newRow("finished") << QByteArray(SIGNAL(finished())) << 1;
    }
    void aHandlerMayDestroyIt()
    {
        QFETCH(QByteArray, signal);
        QFETCH(int, turn);
        const QmlStage stage(toneSound(), Engine::Mode::Manual, audioImport);
        const QPointer sound = stage.eval("sound").value<QObject *>();
        QSignalMapper relay;
        relay.setMapping(sound, 0);
        connect(sound, signal, &relay, SLOT(map()));
        connect(&relay, &QSignalMapper::mappedInt, &relay, [&] {
            if (--turn == 0)
                delete sound;
        });
        QMetaObject::invokeMethod(sound, "play");
        stage.advance(600);
        QVERIFY(!sound);
        QCOMPARE(stage.engine().activeCount(), 0);
        QCOMPARE(levelAt(500), 0);
    }

    void aMissingFileWarnsOnceAndHoldsNothingUp()
    {
        const Stage stage("loop: true");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("/no/such.wav cannot be found$"));
        stage.eval("sound.source = 'file:///no/such.wav'; sound.play()");
        QCOMPARE(stage.eval("sound.status === MotionSound.Error"), true);
        QCOMPARE(stage.eval("sound.errorString"), "/no/such.wav cannot be found");
        QVERIFY(stage.playing());
        stage.advance(20);
        QCoreApplication::processEvents();
        QVERIFY(!stage.playing());
        QCOMPARE(stage.number("ends.length"), 1);
    }

    void aBadVolumeIsRefused()
    {
        const Stage stage;
        for (const QString owner : {"sound", "MotionAudio"}) {
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("volume cannot be NaN"));
            QCOMPARE(stage.number(owner + ".volume = NaN; " + owner + ".volume"), 1);
        }
    }

    void everyEngineSeesTheSameMute()
    {
        const Stage first;
        const Stage second("property bool hushed: MotionAudio.muted");
        first.eval("MotionAudio.muted = true");
        QCOMPARE(second.eval("sound.hushed"), true);
        second.eval("MotionAudio.muted = false");
        QCOMPARE(first.eval("MotionAudio.muted"), false);
    }

    void withNoDeviceItEndsAsEver()
    {
        const QTemporaryDir empty;
        qputenv("QT_AUDIO_BACKEND", "pulseaudio");
        qputenv("PULSE_SERVER", "unix:" + empty.filePath("none").toLocal8Bit());
        m_recording.reset();
        static std::atomic<int> warnings = 0;
        const auto handler = qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext &, const QString &) { warnings += type == QtWarningMsg; });
        const auto restore = qScopeGuard([handler] { qInstallMessageHandler(handler); });

        const Stage stage({}, Engine::Mode::Smooth);
        for (int i = 0; i < 20; ++i) {
            stage.eval("sound.play()");
            QTest::qWait(5);
        }
        QTRY_COMPARE(stage.number("ends.length"), 1);
        QTRY_VERIFY(!Speaker::instance()->hasSound());
        // Qt says that it found no server.
        QCOMPARE_LE(warnings, 3);
    }
};

PIROUETTE_TEST(MotionSoundTest)
#include "tst_motion_sound.moc"
