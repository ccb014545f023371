#include "support/qml_stage.h"
#include "support/test_registry.h"

#include <QTest>
#include <QThread>
#include <QVector3D>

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

    void framesThatRunAheadOfTheStepsShowWhatASeekDoes()
    {
        QJSEngine script;
        const QJSValue random =
            script.importModule(QStringLiteral(PIROUETTE_SOURCE_DIR "/tests/qml/support/random.mjs"));
        const QString pose = QStringLiteral("Qt.vector3d(box.x, box.y, box.rotation)");
        for (int seed = 1; seed <= 60; ++seed) {
            const QJSValue tree = random.property("randomTree").call({random.property("seeded").call({seed})});
            const QByteArray text =
                tree.property("text").toString().replace("id: p0;", "id: p0; running: live;").toUtf8();
            const QmlStage played("property bool live: true\n" + text, Engine::Mode::Smooth);
            const QmlStage sought("property bool live\n" + text);
            const int stepMs = seed % 2 == 0 ? 20 : 150;
            const double end = std::min(3000.0, played.number("p0.totalDuration"));
            // A frame waits for the step that ends the root's delay.
            const double begin = played.number("p0.delay") + stepMs;
            for (int time = 17, steps = 0; time < end; time += 17) {
                while ((steps + 1) * stepMs <= time - 10)
                    step(played, ++steps * stepMs);
                frame(played, time);
                sought.eval(QStringLiteral("p0.seek(%1)").arg(time));
                const QVector3D gap = played.eval(pose).value<QVector3D>() - sought.eval(pose).value<QVector3D>();
                QVERIFY2(time < begin + 10 || gap.length() < 1e-3,
                         qPrintable(QStringLiteral("seed %1, time %2: ").arg(seed).arg(time) + text));
            }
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
