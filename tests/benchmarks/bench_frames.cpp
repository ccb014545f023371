#include "bench_peers.h"
#include "bench_support.h"

#include <cstdio>

namespace pirouette::bench {
namespace {

constexpr int frameMs = 16;

double largestDifference(const Crowd &a, const Crowd &b)
{
    double largest = 0;
    for (std::size_t i = 0; i < a.items().size(); ++i)
        largest = std::max(largest, (a.items()[i]->position() - b.items()[i]->position()).manhattanLength());
    return largest;
}

bool benchPairing(const Pairing &pairing, int count)
{
    Lab lab;
    if (pairing.needsTimeline && !lab.hasQtTimeline()) {
        std::printf("%s: %s is not installed\n", qPrintable(pairing.work), qPrintable(pairing.peer));
        return true;
    }
    // Each item has a duration of its own, so that no side can share a curve's result between items.
    const QString duration = QStringLiteral("(4000 + box.n % 1000)");
    const auto ourComponent = lab.component(itemWith(pairing.ours, duration));
    const auto theirComponent = lab.component(itemWith(pairing.theirs, duration));
    const Crowd ours(*ourComponent, count);
    const Crowd theirs(*theirComponent, count);
    lab.settleQt();

    // Each side runs a few frames in a row, as it would in an application, and the first of them is not timed.
    constexpr int burst = 4;
    const int rounds = count > 20'000 ? 8 : 40;
    std::vector<double> ourTimes;
    std::vector<double> theirTimes;
    std::vector<double> floorTimes;
    std::size_t allocations = 0;
    double difference = 0;
    for (int round = 0; round < rounds; ++round) {
        const auto timeBurst = [&](std::vector<double> &times, const std::function<void()> &frame) {
            frame();
            for (int i = 1; i < burst; ++i)
                times.push_back(nanosOf(frame) / count);
        };
        timeBurst(ourTimes, [&] {
            const std::size_t before = allocationCount();
            lab.pirouetteFrame(frameMs);
            allocations += round > 0 ? allocationCount() - before : 0;
        });
        timeBurst(theirTimes, [&] { lab.qtFrame(frameMs); });
        difference = std::max(difference, largestDifference(ours, theirs));
        // The floor writes the very items that Pirouette does, so that their layout in memory is the same.
        double x = -1;
        timeBurst(floorTimes, [&] {
            --x;
            for (const auto &item : ours.items())
                item->setX(x);
        });
    }
    report("a frame: " + pairing.work, median(ourTimes), pairing.peer, median(theirTimes), "ns");
    report({}, median(ourTimes), QStringLiteral("the floor (setX)"), median(floorTimes), "ns");
    std::printf("%44s allocations in steady frames: %zu; largest difference: %.1g px of 1000\n", "", allocations,
                difference);
    // Qt solves a Bézier to about a thousandth.
    return difference <= (pairing.work.contains(u"Bezier") ? 2 : 1e-4);
}

} // namespace

bool benchFrames(int count)
{
    bool equal = true;
    for (const Pairing &pairing : pairings())
        equal = benchPairing(pairing, count) && equal;
    return equal;
}

} // namespace pirouette::bench
