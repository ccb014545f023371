#include "engine/sound/sound_recording.h"
#include "format/scene_file.h"
#include "sample_sounds.h"
#include "support/live_scene.h"
#include "support/qml_stage.h"
#include "support/test_pictures.h"
#include "support/test_registry.h"
#include "support/test_sounds.h"
#include "types/wheel/damping_wheel.h"

#include <QDir>
#include <QQmlFileSelector>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace pirouette;

/// The sound is a ramp, so each sample of the mix says which millisecond of the sound is playing.
class SoundTracksTest : public QObject
{
    Q_OBJECT

    /// RAMP stands for the sound's URL.
    std::unique_ptr<test::QmlStage> stageWith(QByteArray body) const
    {
        const QByteArray url = '"' + QUrl::fromLocalFile(m_folder.filePath("ramp.wav")).toEncoded() + '"';
        return std::make_unique<test::QmlStage>(body.replace("RAMP", url), Engine::Mode::Manual, test::audioImport);
    }

    /// For each time of the clock, the millisecond of the sound that is heard. 0 is silence.
    void expect(const QList<std::pair<double, double>> &heard) const
    {
        for (const auto &[time, offset] : heard) {
            const double found = 2000.0 * m_tape->mix(fromMs(time), fromMs(time + 1)).front();
            QVERIFY2(std::abs(found - offset) < 0.25,
                     qPrintable(QStringLiteral("%1 at %2 ms, not %3").arg(found).arg(time).arg(offset)));
        }
    }

    QTemporaryDir m_folder;
    std::unique_ptr<SoundRecording> m_tape;

private slots:
    void initTestCase() { QVERIFY(test::writeFile(m_folder.filePath("ramp.wav"), test::rampFile())); }
    void init()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        m_tape = std::make_unique<SoundRecording>();
    }
    void cleanup() { m_tape.reset(); }

    void aClipBeginsBetweenStepsAndEndsWithItsDuration()
    {
        const auto stage = stageWith("TimelineDirector { id: d; SoundTrack { SoundClip { source: RAMP; start: 107; "
                                     "duration: 300; trim: 50 } } TimelineMarker { time: 900 } }");
        stage->eval("d.start()");
        stage->advance(1000);
        expect({{100, 0}, {127, 70}, {390, 333}, {420, 0}});
    }

    void aFileSelectorChoosesTheSound_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("a clip") << QByteArray(
            "TimelineDirector { running: true; SoundTrack { SoundClip { source: '%1'; duration: 300 } } }");
        QTest::newRow("a trigger") << QByteArray(
            "MotionTriggers { MotionTrigger { action: 'playSound'; sound: '%1' } }");
    }

    void aFileSelectorChoosesTheSound()
    {
        QFETCH(QByteArray, body);
        QVERIFY(QDir(m_folder.path()).mkpath("+loud"));
        QVERIFY(test::writeFile(m_folder.filePath("voice.wav"), test::waveFile(500, [](double) { return 0.0; })));
        QVERIFY(test::writeFile(m_folder.filePath("+loud/voice.wav"), test::rampFile()));
        const auto stage = stageWith("");
        QQmlFileSelector selector(&stage->qml);
        selector.setExtraSelectors({"loud"});
        body.replace("%1", QUrl::fromLocalFile(m_folder.filePath("voice.wav")).toEncoded());
        stage->eval("Qt.createQmlObject(`import Pirouette; import Pirouette.Audio; " + body + "`, root)");
        stage->advance(500);
        expect({{100, 100}});
    }

    void volumeFadesAndLoopsShapeIt()
    {
        const auto stage = stageWith("TimelineDirector { id: d; SoundTrack { SoundClip { source: RAMP; duration: 2600; "
                                     "loop: true; volume: 0.5; fadeIn: 400; fadeOut: 200 } } }");
        QCOMPARE(stage->number("d.duration"), 2600);
        stage->eval("d.start()");
        stage->advance(3000);
        expect({{100, 100 * 0.5 * 0.25}, {800, 400}, {1300, 150}, {2500, 500 * 0.5 * 0.5}, {2700, 0}});
    }

    void aPauseIsSilentAndGoesOnFromThere()
    {
        const auto stage =
            stageWith("TimelineDirector { id: d; SoundTrack { SoundClip { source: RAMP; duration: 1000 } } }");
        stage->eval("d.start()");
        stage->advance(200);
        stage->eval("d.pause()");
        stage->advance(300);
        stage->eval("d.resume()");
        stage->advance(300);
        expect({{190, 190}, {220, 0}, {490, 0}, {600, 300}});
    }

    void aSeekGoesOnFromItsOffsetAndIsSilentWhileStopped()
    {
        const auto stage = stageWith(
            "TimelineDirector { id: d; SoundTrack { SoundClip { source: RAMP; start: 100; duration: 1000 } } }");
        stage->eval("d.seek(500)");
        stage->advance(100);
        stage->eval("d.start()");
        stage->advance(100);
        stage->eval("d.seek(150)");
        stage->advance(100);
        stage->eval("d.seek(0, true)");
        stage->advance(200);
        expect({{50, 0}, {150, 450}, {250, 100}, {350, 0}, {450, 50}});
    }

    void aWaitSilencesItAndHoldsBackWhatBeginsThere()
    {
        const auto stage = stageWith(R"(TimelineDirector { id: d; TimelineMarker { time: 200; pauses: true }
            SoundTrack { SoundClip { source: RAMP; duration: 300 } SoundClip { source: RAMP; start: 200; duration: 500; trim: 400 } } })");
        stage->eval("d.start()");
        stage->advance(500);
        stage->eval("d.proceed()");
        stage->advance(300);
        expect({{190, 190}, {206, 0}, {450, 0}, {550, 250 + 450}, {700, 600}});
    }

    void aSkipAndAStopCutEvenWhatWouldRingOn_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<double>("after");
        QTest::newRow("nothing") << "0" << 700.0;
        for (const char *command : {"d.complete()", "d.stop()", "d.reverse()", "MotionEngine.stopAll()", "d.speed = 0"})
            QTest::newRow(command) << command << 0.0;
    }

    void aSkipAndAStopCutEvenWhatWouldRingOn()
    {
        QFETCH(QString, command);
        QFETCH(double, after);
        const auto stage = stageWith(
            "TimelineDirector { id: d; SoundTrack { SoundClip { source: RAMP } } TimelineMarker { time: 400 } }");
        QCOMPARE(stage->number("d.duration"), 400);
        stage->eval("d.start()");
        stage->advance(200);
        stage->eval(command);
        stage->advance(800);
        expect({{190, 190}, {250, after == 0 ? 0 : 250}, {700, after}});
    }

    void aSoundAtTheVeryEndIsHeard()
    {
        const auto stage =
            stageWith("TimelineDirector { id: d; SoundTrack { SoundClip { source: RAMP; start: 300 } } }");
        stage->eval("d.start()");
        stage->advance(1000);
        expect({{290, 0}, {500, 200}});
    }

    void aSoundAloneIsHeardThoughItsTimelineHasNoLength()
    {
        const auto stage = stageWith("TimelineDirector { id: d; SoundTrack { SoundClip { source: RAMP } } }");
        stage->eval("d.start()");
        stage->advance(1000);
        expect({{500, 500}});
    }

    void eachForwardLoopPlaysIt()
    {
        const auto stage = stageWith("TimelineDirector { id: d; loops: 3; loopMode: Playable.PingPong; delay: 50; "
                                     "SoundTrack { SoundClip { source: RAMP; duration: 210 } } }");
        stage->eval("d.start()");
        stage->advance(1000);
        expect({{40, 0}, {150, 100}, {350, 0}, {570, 100}, {700, 0}});
    }

    void speedsMultiply()
    {
        const auto stage = stageWith(R"(MotionGroup { id: g; timeScale: 0.5 }
            TimelineDirector { id: inner; SoundTrack { SoundClip { source: RAMP; start: 60; duration: 1000 } } }
            TimelineDirector { id: d; speed: 3; group: g; NestedTrack { NestedClip { timeline: inner; start: 150; speed: 2 } } })");
        stage->eval("d.start()");
        stage->advance(200);
        stage->eval("g.timeScale = 0.25");
        stage->advance(200);
        expect({{115, 0}, {180, 180}, {300, 240 + 150}});
    }

    void independentRunsAndSequencesPlayIt()
    {
        const auto stage =
            stageWith(R"(TimelineDirector { id: d; SoundTrack { SoundClip { source: RAMP; duration: 400 } } }
            ProcedureSequence { id: s; Procedure { duration: 1000 }
                TimelineDirector { SoundTrack { SoundClip { source: RAMP; start: 30; duration: 400 } } } })");
        stage->eval("d.play(); s.start()");
        stage->advance(100);
        stage->eval("d.play()");
        stage->advance(1500);
        expect({{300, 300 + 200}, {450, 350}, {900, 0}, {1130, 100}});
    }

    void reducedMotionSilencesOnlyATimelineThatMoves()
    {
        const auto stage = stageWith(
            R"(TimelineDirector { id: music; loops: Playable.Infinite; SoundTrack { SoundClip { source: RAMP; duration: 400 } } }
            TimelineDirector { id: story; SoundTrack { SoundClip { source: RAMP; duration: 900 } }
                PropertyTrack { target: root; property: "x"; KeyPoint { time: 900; value: 9 } } })");
        stage->eval("MotionEngine.reducedMotion = true; music.start(); story.start()");
        stage->advance(600);
        QCOMPARE(stage->eval("story.running"), false);
        expect({{300, 300}, {550, 150}});
    }

    void aHandlerMayDestroyTheDirector()
    {
        const auto stage = stageWith(R"(Loader { id: loader; sourceComponent: TimelineDirector { running: true
            SoundTrack { SoundClip { source: RAMP; duration: 900 } SoundClip { source: RAMP; start: 500 } }
            TimelineMarker { time: 200; onReached: loader.active = false } } })");
        stage->advance(300);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        stage->advance(700);
        expect({{150, 150}, {400, 0}, {700, 0}});
    }

    void aMissingSoundWarnsOnceAndStopsNothing()
    {
        const auto stage = stageWith(
            R"(TimelineDirector { id: d; PropertyTrack { target: root; property: "x"; KeyPoint { time: 100; value: 9 } }
            SoundTrack { SoundClip { source: "file:/nowhere/gone.wav"; duration: 200 } SoundClip { source: RAMP } } })");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("the sound \"/nowhere/gone.wav\" cannot be found"));
        stage->eval("d.start()");
        stage->advance(300);
        stage->eval("d.seek(0)");
        QTest::qWait(200);
        QCOMPARE(stage->number("root.x"), 9);
        expect({{100, 100}});
    }

    void aTriggerInQmlPlaysASound()
    {
        const auto stage = stageWith(R"(MotionTriggers { id: t
            MotionTrigger { event: "received"; name: "go"; action: "playSound"; sound: RAMP; volume: 0.5 } })");
        stage->eval("t.start()");
        stage->advance(100);
        stage->eval("t.send('go')");
        stage->advance(400);
        expect({{90, 0}, {300, 100}});
    }

    void aScenePlaysItsTracksAndTriggers()
    {
        QVERIFY(test::writeFile(m_folder.filePath("a.pirouette"), R"({ "version": 2,
            "timelines": [{ "name": "main", "markers": [{ "name": "ding", "time": 600 }],
                            "tracks": [{ "sounds": [{ "source": "ramp.wav", "start": 100, "duration": 200 }] }] }],
            "triggers": [{ "event": "sceneStarted", "action": "startTimeline", "target": "main" },
                         { "event": "markerReached", "source": "ding", "action": "playSound", "sound": "ramp.wav", "volume": 2 }] })"));
        test::LiveScene live;
        live.scene.setSource(QUrl::fromLocalFile(m_folder.filePath("a.pirouette")));
        live.scene.begin();
        live.advance(1000);
        expect({{90, 0}, {250, 150}, {500, 0}, {800, 400}});
    }

    void aWheelTicksAndThenPlaysItsWin()
    {
        QVERIFY(test::writeFile(m_folder.filePath("tick.wav"), test::waveFile(8, [](double) { return -0.25; })));
        QVERIFY(test::writeFile(m_folder.filePath("b.pirouette"),
                                R"({ "version": 2, "items": [{ "name": "w", "type": "wheel",
            "entries": ["a", "b", "c"], "tickSound": "tick.wav", "winSound": "ramp.wav", "soundVolume": 0.5 }] })"));
        test::LiveScene live;
        live.scene.setSource(QUrl::fromLocalFile(m_folder.filePath("b.pirouette")));
        DampingWheel &wheel = *live.scene.wheel("w");
        const auto engine = Engine::of(live.engine);
        QList<double> ticks;
        double landed = 0;
        connect(&wheel, &DampingWheel::ticked, this, [&] { ticks << toMs(engine->now()); });
        connect(&wheel, &DampingWheel::landed, this, [&] { landed = toMs(engine->now()); });
        wheel.spinTo(1);
        live.advance(20'000);
        QVERIFY(ticks.size() >= 6);
        for (const double tick : std::as_const(ticks))
            expect({{tick - 2, 0}, {tick + 2, -250}});
        expect({{landed + 400, 200}});
    }
};

PIROUETTE_TEST(SoundTracksTest)
#include "tst_sound_tracks.moc"
