#include "bench_support.h"

#include "engine/engine.h"

#include <cstdio>

namespace pirouette::bench {
namespace {

constexpr int layoutFrameMs = 16;

/// A Flow of cards, all of which move when the gap before them changes.
class CardFlow
{
public:
    CardFlow(Lab &lab, int count, const QString &inFlow, const QString &inCard)
    {
        const auto component = lab.component(
            QStringLiteral("Flow { width: 1000; property int gap: 10; %1\n Item { width: parent.gap; height: 10 } "
                           "Repeater { model: %2; Item { width: 10; height: 10; %3 } } }")
                .arg(inFlow, QString::number(count), inCard));
        m_flow.reset(qobject_cast<QQuickItem *>(component->create()));
        lab.pirouetteFrame(0);
    }

    void reflow()
    {
        m_flow->setProperty("gap", 30 - m_flow->property("gap").toInt());
        m_flow->ensurePolished();
    }

    QPointF firstCardShownAt() const { return m_flow->childItems().at(1)->mapToScene({}); }

private:
    std::unique_ptr<QQuickItem> m_flow;
};

/// A frame has to have work, so a hundred items move in both scenes.
bool benchIdleLayoutMotions(int count)
{
    constexpr int movers = 100;
    Lab lab;
    const auto mover =
        lab.component(QStringLiteral("Item { property int n; Procedure on x { to: 1000; duration: 1e9 } }"));
    const Crowd moving(*mover, movers);
    bool wasIdle = true;
    const auto timeFrames = [&](std::vector<double> &times, const QString &inCard) {
        CardFlow cards(lab, count, {}, inCard);
        cards.reflow();
        lab.pirouetteFrame(1000);
        wasIdle = wasIdle && lab.engine().activeCount() == movers;
        for (int frame = 0; frame < 1000; ++frame)
            times.push_back(nanosOf([&] { lab.pirouetteFrame(layoutFrameMs); }));
    };
    std::vector<double> ourTimes;
    std::vector<double> theirTimes;
    for (int round = 0; round < 3; ++round) {
        timeFrames(ourTimes, QStringLiteral("LayoutMotion {}"));
        timeFrames(theirTimes, {});
    }
    report(QStringLiteral("a whole frame of 100 tweens, among idle LayoutMotions"), median(ourTimes),
           QStringLiteral("among plain items"), median(theirTimes), "ns");
    return wasIdle;
}

bool benchGlidingLayoutMotions(int count)
{
    constexpr int frames = 30;
    Lab lab;
    CardFlow ours(lab, count, {}, QStringLiteral("LayoutMotion { duration: 1000 }"));
    CardFlow theirs(lab, count,
                    QStringLiteral("move: Transition { NumberAnimation { properties: 'x,y'; duration: 1000; "
                                   "easing.type: Easing.OutCubic } }"),
                    {});
    std::vector<double> ourStarts;
    std::vector<double> theirStarts;
    std::vector<double> ourFrames;
    std::vector<double> theirFrames;
    double difference = 0;
    for (int round = 0; round < 5; ++round) {
        ourStarts.push_back(nanosOf([&] { ours.reflow(); }) / count);
        theirStarts.push_back(nanosOf([&] {
                                  theirs.reflow();
                                  lab.settleQt();
                              }) /
                              count);
        for (int frame = 0; frame < frames; ++frame)
            ourFrames.push_back(nanosOf([&] { lab.pirouetteFrame(layoutFrameMs); }) / count);
        for (int frame = 0; frame < frames; ++frame)
            theirFrames.push_back(nanosOf([&] { lab.qtFrame(layoutFrameMs); }) / count);
        difference = std::max(difference, (ours.firstCardShownAt() - theirs.firstCardShownAt()).manhattanLength());
        lab.pirouetteFrame(1000);
        lab.qtFrame(1000);
        lab.settleQt();
    }
    const QString peer = QStringLiteral("a Flow's move Transition");
    report(QStringLiteral("a frame: LayoutMotion, gliding"), median(ourFrames), peer, median(theirFrames), "ns");
    report(QStringLiteral("a reflow that starts it"), median(ourStarts), peer, median(theirStarts), "ns");
    std::printf("%56s largest difference: %.1g\n", "", difference);
    return difference < 1e-3;
}

} // namespace

bool benchLayout(int count)
{
    const bool idles = benchIdleLayoutMotions(count);
    return benchGlidingLayoutMotions(count) && idles;
}

} // namespace pirouette::bench
