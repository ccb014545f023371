#include "support/qml_stage.h"
#include "support/test_registry.h"

#include <QTest>

using namespace pirouette;

class LongRunTest : public QObject
{
    Q_OBJECT

private slots:
    void sixtyDaysLeaveNoDrift()
    {
        const test::QmlStage stage(R"(
            property int chained
            property int marks
            Procedure on x { to: 1000; duration: 1000; loops: Playable.Infinite }
            Procedure on y { to: 700; duration: 700; loops: Playable.Infinite; loopMode: Playable.PingPong; speed: 0.25 }
            Procedure { id: chain; duration: 100003; running: true; onFinished: { root.chained++; start() } }
            TimelineDirector { running: true; loops: Playable.Infinite
                PropertyTrack { target: root; property: "z"; KeyPoint { value: 0 } KeyPoint { time: 360000; value: 360000 } }
                TimelineMarker { time: 1; onReached: root.marks++ } })");
        stage.eval("MotionEngine.step = 60000");
        constexpr qint64 ms = qint64{60} * 24 * 3600 * 1000 + 124;
        stage.advance(ms);

        QCOMPARE(stage.number("MotionEngine.time"), ms);
        QCOMPARE(stage.number("x"), static_cast<double>(ms % 1000));
        QCOMPARE(stage.number("y"), static_cast<double>(700 - std::abs(ms / 4 % 1400 - 700)));
        QCOMPARE(stage.number("z"), static_cast<double>(ms % 360'000));
        QCOMPARE(stage.number("chained"), ms / 100'003);
        QCOMPARE(stage.number("chain.time"), ms % 100'003);
        QCOMPARE(stage.number("marks"), ms / 360'000 + 1);
    }
};

PIROUETTE_TEST(LongRunTest)
#include "tst_long_run.moc"
