#include "core/frame_steering.h"
#include "core/playhead.h"
#include "core/timeline/clip_stack.h"
#include "core/timing.h"
#include "support/test_registry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace pirouette;

class TimingTest : public QObject
{
    Q_OBJECT

private slots:
    void timeDividesIntoDelayLoopsAndGaps()
    {
        const Timing timing{.delay = 50, .length = 100, .loopDelay = 20, .loops = 3, .pingPong = true};
        QCOMPARE(timing.total(), 50 + 3 * 100 + 2 * 20);
        const std::array<std::array<Nanos, 3>, 7> rows{{{49, 0, Timing::before},
                                                        {50, 0, 0},
                                                        {150, 0, 100},
                                                        {170, 0, 100},
                                                        {180, 1, 90},
                                                        {300, 2, 10},
                                                        {999, 2, 100}}};
        for (const auto &[time, loop, local] : rows) {
            QCOMPARE(timing.locate(time).loop, loop);
            QCOMPARE(timing.locate(time).local, local);
        }
    }

    void aTotalTooLongToCountIsEndless()
    {
        const Timing timing{.length = fromMs(maxMs), .loops = std::numeric_limits<int>::max()};
        QVERIFY(timing.isEndless());
    }

    void aPlayheadIsExactAfterYears()
    {
        const Nanos tenYears = Nanos{3650} * 24 * 3600 * 1000 * nanosPerMs;
        Playhead playhead;
        playhead.set(7, 0, 1);
        QCOMPARE(playhead.positionAt(tenYears + 8), tenYears + 1);
        playhead.setRate(tenYears + 8, -2);
        QCOMPARE(playhead.timeAt(tenYears - 9), tenYears + 13);
    }

    void framesStayEvenAndOnTheClock_data()
    {
        QTest::addColumn<double>("drift");
        QTest::newRow("a slow driver") << 0.92;
        QTest::newRow("a true driver") << 1.0;
        QTest::newRow("a fast driver") << 1.08;
    }

    void framesStayEvenAndOnTheClock()
    {
        QFETCH(double, drift);
        constexpr double frameMs = 1000.0 / 60;
        QRandomGenerator random(1);
        FrameSteering steering;
        Nanos last = 0;
        for (int frame = 1; frame <= 600; ++frame) {
            const Nanos clock = fromMs(frame * frameMs + random.bounded(4.0) - 2);
            const Nanos step = 20 * nanosPerMs;
            const Nanos time = steering.next(fromMs(frameMs * drift), clock, clock / step * step);
            QVERIFY(time > last);
            QVERIFY(std::abs(toMs(time - clock)) < 20);
            // Once it has learnt the drift, a jitter of 2 ms either way is halved at the least.
            if (frame > 120)
                QVERIFY2(std::abs(toMs(time - last) - frameMs) < 1, qPrintable(QString::number(frame)));
            last = time;
        }
    }

    void aStackFindsTheSameClipsAsLookingAtEach()
    {
        QRandomGenerator random(2);
        for (int count = 1; count < 70; ++count) {
            std::vector<ClipSpan> clips(static_cast<std::size_t>(count));
            for (ClipSpan &clip : clips)
                clip = {.start = random.bounded(200), .duration = random.bounded(40), .hold = false};
            const ClipStack stack(clips);
            for (Nanos time = 0; time < 250; ++time) {
                int found = 0;
                for (int level = stack.topAt(time); level != ClipStack::none; level = stack.below(level, time))
                    ++found;
                QCOMPARE(found, std::ranges::count_if(clips, [time](const ClipSpan &clip) {
                             return clip.start <= time && time <= clip.end();
                         }));
            }
        }
    }
};

PIROUETTE_TEST(TimingTest)
#include "tst_timing.moc"
