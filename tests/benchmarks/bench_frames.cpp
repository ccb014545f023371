#include "bench_peers.h"
#include "bench_support.h"

#include <cstdio>

namespace pirouette::bench {
namespace {

constexpr int frameMs = 16;

/// Those that the pairings move: the crowd's own, and their children.
std::vector<QQuickItem *> allItemsOf(const Crowd &crowd)
{
    std::vector<QQuickItem *> items;
    for (const auto &item : crowd.items()) {
        if (item->childItems().isEmpty())
            items.push_back(item.get());
        std::ranges::copy(item->childItems(), std::back_inserter(items));
    }
    return items;
}

double largestDifference(const std::vector<QQuickItem *> &ours, const std::vector<QQuickItem *> &theirs)
{
    const auto lookOf = [](const QQuickItem &item) {
        const auto colour = item.property("color").value<QColor>();
        return std::array<double, 7>{item.x(),       item.y(),      item.rotation(), item.scale(),
                                     item.opacity(), colour.redF(), colour.blueF()};
    };
    double largest = 0;
    // A sample, so that the check does not push the items out of the cache any more than a frame does.
    for (std::size_t i = 0; i < ours.size(); i += 97) {
        const auto a = lookOf(*ours[i]);
        const auto b = lookOf(*theirs[i]);
        for (std::size_t k = 0; k < a.size(); ++k)
            largest = std::max(largest, std::abs(a[k] - b[k]));
    }
    return largest;
}

bool benchPairing(const Pairing &pairing, int count)
{
    Lab lab;
    if (pairing.peer.contains(u"Timeline") && !lab.hasQtTimeline()) {
        std::printf("%s: %s is not installed\n", qPrintable(pairing.work), qPrintable(pairing.peer));
        return true;
    }
    // Each item has a duration of its own, so that no side can share a curve's result between items.
    const QString duration = QStringLiteral("(4000 + box.n % 1000 * 4)");
    const auto ourComponent = lab.component(itemWith(pairing.ours, duration));
    const auto theirComponent = lab.component(itemWith(pairing.theirs, duration));
    const Crowd ours(*ourComponent, std::max(1, count / pairing.items));
    const Crowd theirs(*theirComponent, std::max(1, count / pairing.items));
    const std::vector<QQuickItem *> ourItems = allItemsOf(ours);
    const std::vector<QQuickItem *> theirItems = allItemsOf(theirs);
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
        difference = std::max(difference, largestDifference(ourItems, theirItems));
    }
    // The floor writes the very items that Pirouette does, so that their layout in memory is the same.
    for (int frame = 1; pairing.floor && frame <= rounds; ++frame) {
        floorTimes.push_back(nanosOf([&] {
                                 for (QQuickItem *item : ourItems)
                                     pairing.floor(*item, 1.0 / frame);
                             }) /
                             count);
    }
    report("a frame: " + pairing.work, median(ourTimes), pairing.peer, median(theirTimes), "ns");
    if (pairing.floor)
        report(QStringLiteral("  the floor: its setters alone"), median(floorTimes), pairing.peer, median(theirTimes),
               "ns");
    std::printf("%56s allocations in steady frames: %zu; largest difference: %.1g\n", "", allocations, difference);
    return difference <= pairing.tolerance;
}

} // namespace

bool benchFrames(int count, const QString &only)
{
    bool equal = true;
    for (const Pairing &pairing : pairings())
        equal = (!pairing.work.contains(only) || benchPairing(pairing, count)) && equal;
    return equal;
}

} // namespace pirouette::bench
