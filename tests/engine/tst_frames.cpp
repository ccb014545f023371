#include "support/qml_stage.h"
#include "support/test_registry.h"

#include <QTest>
#include <QThread>

using namespace pirouette;
using test::QmlStage;

/// Frames between steps. All but the last few tests play the display themselves.
class FramesTest : public QObject
{
    Q_OBJECT

    /// Without an event loop the timer never fires, so the test supplies both steps and frames.
    static void step(const QmlStage &stage, double ms) { stage.engine().runStep(fromMs(ms)); }
    static void frame(const QmlStage &stage, double ms) { stage.engine().runFrame(fromMs(ms)); }

private slots:
    void theFrameRateChangesNoValue()
    {
        for (const int hertz : {60, 120, 144}) {
            const QmlStage stage("Procedure on x { to: 100; duration: 1000 }", Engine::Mode::Smooth);
            int steps = 0;
            for (int count = 1; count <= hertz / 2; ++count) {
                const double time = count * 1000.0 / hertz;
                while ((steps + 1) * 20 <= time)
                    step(stage, ++steps * 20);
                frame(stage, time);
                QVERIFY(std::abs(stage.number("x") - time / 10) < 1e-6);
            }
            QCOMPARE(stage.number("x"), 50);
        }
    }

    void aFrameStopsAtTheEndAndLeavesTheSignalToTheStep()
    {
        const QmlStage stage("Procedure on x { id: p; to: 100; duration: 10 }", Engine::Mode::Smooth);
        frame(stage, 5);
        frame(stage, 16);
        QCOMPARE(stage.number("x"), 100);
        QVERIFY(stage.eval("p.running").toBool());
        step(stage, 20);
        QVERIFY(!stage.eval("p.running").toBool());
    }

    void aFrameStopsAtAPausingMarkerButPassesOthers()
    {
        const QmlStage stage(R"(TimelineDirector { running: true
            PropertyTrack { target: root; property: "x"; KeyPoint { value: 0 } KeyPoint { time: 100; value: 100 } }
            TimelineMarker { time: 3 } TimelineMarker { time: 12; pauses: true } })",
                             Engine::Mode::Smooth);
        frame(stage, 8);
        QCOMPARE(stage.number("x"), 8);
        frame(stage, 16);
        QCOMPARE(stage.number("x"), 12);
    }

    void aHandlerSeesItsOwnTimeAndTheStepPutsTheFrameBack()
    {
        const QmlStage stage(R"(property real seen
            ProcedureSequence { running: true
                Procedure { target: root; by: ({ x: 25 }); duration: 25; onFinished: root.seen = root.x }
                Procedure { target: root; by: ({ x: 100 }); duration: 100 } })",
                             Engine::Mode::Smooth);
        step(stage, 20);
        frame(stage, 43);
        QCOMPARE(stage.number("x"), 43);
        step(stage, 40);
        QCOMPARE(stage.number("seen"), 25);
        QCOMPARE(stage.number("x"), 43);
    }

    void whatAHandlerPausesStandsAtItsTime()
    {
        const QmlStage stage(R"(Procedure on x { id: p; to: 100; duration: 100 }
            Procedure { duration: 5; running: true; onFinished: p.pause() })",
                             Engine::Mode::Smooth);
        frame(stage, 10);
        frame(stage, 16);
        step(stage, 20);
        QCOMPARE(stage.number("x"), 5);
    }

    void aCallFromOutsideFirstDeliversWhatIsDue()
    {
        const QmlStage stage(R"(property string story
            Procedure { id: p; duration: 10; running: true
                onFinished: root.story += "finished at " + MotionEngine.time; onInterrupted: root.story += "interrupted" })",
                             Engine::Mode::Smooth);
        frame(stage, 16);
        QVERIFY(!stage.eval("p.stop()").toBool());
        QCOMPARE(stage.eval("story").toString(), QStringLiteral("finished at 10"));
    }

    void theTimerRunsOnlyWhileSomethingDoes()
    {
        const QmlStage stage("Procedure { id: p; duration: 60 }", Engine::Mode::Smooth);
        QVERIFY(!stage.engine().isTimerRunning());
        stage.eval("p.start()");
        QVERIFY(stage.engine().isTimerRunning());
        stage.eval("p.pause()");
        QVERIFY(!stage.engine().isTimerRunning());
        stage.eval("p.resume()");
        QTRY_VERIFY(!stage.eval("p.running").toBool());
        QVERIFY(!stage.engine().isTimerRunning());
    }

    void onlySmoothModeHasValuesBetweenSteps()
    {
        for (const auto mode : {Engine::Mode::Smooth, Engine::Mode::Stepped}) {
            const QmlStage stage(R"(property int between
                onXChanged: between += Math.round(x * 1000) % 100000 !== 0
                Procedure on x { id: p; to: 600; duration: 600 })",
                                 mode);
            stage.eval("MotionEngine.step = 100");
            QTRY_VERIFY_WITH_TIMEOUT(!stage.eval("p.running").toBool(), 30'000);
            QCOMPARE(stage.number("between") > 0, mode == Engine::Mode::Smooth);
        }
    }

    void aStallCountsAs250MsAndLosesNoSignal()
    {
        const QmlStage stage("Procedure { duration: 1e6; running: true } Procedure { id: brief; duration: 150 }",
                             Engine::Mode::Stepped);
        QTRY_VERIFY(stage.engine().now() > 0);
        stage.eval("brief.start()");
        const Nanos before = stage.engine().now();
        QThread::msleep(700);
        while (stage.engine().now() == before)
            QCoreApplication::processEvents();
        // The step grid rounds it by less than a step.
        QVERIFY(std::abs(toMs(stage.engine().now() - before) - 250) <= 20);
        QVERIFY(!stage.eval("brief.running").toBool());
    }
};

PIROUETTE_TEST(FramesTest)
#include "tst_frames.moc"
