#include "bench_peers.h"
#include "bench_support.h"

#include <QRegularExpression>

namespace pirouette::bench {
namespace {

constexpr int costRounds = 7;

struct Cost {
    double bytes = 0;
    double creation = 0;
    double teardown = 0;
};

/// Per item, once it has run a frame.
Cost costOf(Lab &lab, QQmlComponent &component, int count)
{
    Cost cost;
    lab.qml().collectGarbage();
    const auto before = static_cast<double>(heapBytes());
    std::unique_ptr<Crowd> crowd;
    cost.creation = nanosOf([&] {
                        crowd = std::make_unique<Crowd>(component, count);
                        lab.settleQt();
                    }) /
                    count;
    lab.qtFrame(16);
    lab.pirouetteFrame(16);
    lab.qml().collectGarbage();
    cost.bytes = (static_cast<double>(heapBytes()) - before) / count;
    cost.teardown = nanosOf([&] {
                        crowd.reset();
                        lab.settleQt();
                    }) /
                    count;
    return cost;
}

void benchDeclared(const Pairing &pairing, int count)
{
    Lab lab;
    if (pairing.peer.contains(u"Timeline") && !lab.hasQtTimeline())
        return;
    const QString duration = QStringLiteral("4000");
    const std::array components{lab.component(itemWith({}, duration)), lab.component(itemWith(pairing.ours, duration)),
                                lab.component(itemWith(pairing.theirs, duration))};
    std::array<std::vector<Cost>, 3> costs;
    for (int round = 0; round < (count > 20'000 ? 1 : costRounds); ++round) {
        for (std::size_t side = 0; side < components.size(); ++side)
            costs[side].push_back(costOf(lab, *components[side], count));
    }
    const auto medianOf = [&costs](std::size_t side, double Cost::*part) {
        std::vector<double> values(costs[side].size());
        for (std::size_t round = 0; round < values.size(); ++round)
            values[round] = costs[side][round].*part - costs[0][round].*part;
        return median(values);
    };
    // Only the first round also pays for the engine's own lists, which later ones reuse.
    report("memory: " + pairing.work, costs[1][0].bytes - costs[0][0].bytes, pairing.peer,
           costs[2][0].bytes - costs[0][0].bytes, "B");
    report("creating and starting: " + pairing.work, medianOf(1, &Cost::creation), pairing.peer,
           medianOf(2, &Cost::creation), "ns");
    report("teardown: " + pairing.work, medianOf(1, &Cost::teardown), pairing.peer, medianOf(2, &Cost::teardown), "ns");
}

bool benchFromCode(int count)
{
    Lab lab;
    const auto plain = lab.component(itemWith({}, {}));
    const auto script = lab.component(QStringLiteral(R"(Item {
        Component { id: animation; NumberAnimation {} }
        function ours(items) {
            for (const item of items)
                Procedures.to(item, { x: 1000 }, { duration: 4000, curve: "outCubic" });
        }
        function theirs(items) {
            for (const item of items)
                animation.createObject(item, { target: item, property: "x", to: 1000, duration: 4000,
                                               "easing.type": Easing.OutCubic }).start();
        }
    })"));
    const std::unique_ptr<QObject> starter(script->create());
    std::array<std::vector<double>, 2> times;
    std::array<double, 2> reached{};
    for (int round = 0; round < (count > 20'000 ? 1 : costRounds); ++round) {
        for (std::size_t side = 0; side < times.size(); ++side) {
            const Crowd crowd(*plain, count);
            QJSValue items = lab.qml().newArray(static_cast<uint>(count));
            for (quint32 i = 0; i < crowd.items().size(); ++i) {
                QQmlEngine::setObjectOwnership(crowd.items()[i].get(), QQmlEngine::CppOwnership);
                items.setProperty(i, lab.qml().newQObject(crowd.items()[i].get()));
            }
            lab.pirouetteFrame(16);
            lab.qml().collectGarbage();
            lab.settleQt();
            times[side].push_back(nanosOf([&] {
                                      QMetaObject::invokeMethod(starter.get(), side == 0 ? "ours" : "theirs",
                                                                Q_ARG(QVariant, QVariant::fromValue(items)));
                                      lab.settleQt();
                                  }) /
                                  count);
            lab.qtFrame(16);
            lab.pirouetteFrame(16);
            reached[side] = crowd.items().back()->x();
        }
    }
    report(QStringLiteral("Procedures.to"), median(times[0]), QStringLiteral("createObject, start"), median(times[1]),
           "ns");
    return reached[0] > 0 && std::abs(reached[0] - reached[1]) < 1e-4;
}

} // namespace

bool benchCosts(int count, const QString &only)
{
    // These differ only in their curve, or hold further items.
    const QRegularExpression others(QStringLiteral("elastic|Bezier|stagger|moving"));
    for (const Pairing &pairing : pairings()) {
        if (pairing.work.contains(only) && !pairing.work.contains(others))
            benchDeclared(pairing, count);
    }
    return !QStringLiteral("Procedures.to").contains(only) || benchFromCode(count);
}

} // namespace pirouette::bench
