#include "bench_support.h"

#include <QColor>
#include <QQmlProperty>

#include <array>

namespace pirouette::bench {
namespace {

struct BehaviorPairing {
    const char *work;
    const char *property;
    const char *ours;
    const char *peer;
    const char *theirs;
    /// Qt steps its spring by Euler's rule, so the two only swing alike.
    double tolerance = 1e-3;
};

/// Sets every item off anew, and then plays a few frames, on each side in turn.
bool benchBehavior(const BehaviorPairing &pairing, int count)
{
    Lab lab;
    const auto componentWith = [&](const char *animation) {
        return lab.component(QStringLiteral("Rectangle { required property int n; Behavior on %1 { %2 } }")
                                 .arg(QLatin1String(pairing.property), QLatin1String(animation)));
    };
    const std::array components{componentWith(pairing.ours), componentWith(pairing.theirs)};
    const std::array crowds{Crowd(*components[0], count), Crowd(*components[1], count)};
    const bool isColour = qstrcmp(pairing.property, "color") == 0;
    std::array<std::vector<QQmlProperty>, 2> properties;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const auto &item : crowds[side].items())
            properties[side].emplace_back(item.get(), QLatin1String(pairing.property));
    }

    std::array<std::vector<double>, 2> retargets;
    std::array<std::vector<double>, 2> frames;
    double difference = 0;
    for (int round = 0; round < 15; ++round) {
        const QVariant goal = isColour ? QVariant(QColor(round % 2 == 0 ? Qt::red : Qt::blue)) : 1000.0 - round * 50;
        for (std::size_t side = 0; side < 2; ++side) {
            const auto frame = [&] { side == 0 ? lab.pirouetteFrame(16) : lab.qtFrame(16); };
            retargets[side].push_back(nanosOf([&] {
                                          for (const QQmlProperty &property : properties[side])
                                              property.write(goal);
                                          lab.settleQt();
                                      }) /
                                      count);
            frame();
            for (int i = 0; i < 3; ++i)
                frames[side].push_back(nanosOf(frame) / count);
        }
        const auto shown = [&](std::size_t side) {
            const QVariant value = properties[side].back().read();
            return isColour ? value.value<QColor>().redF() : value.toDouble();
        };
        difference = std::max(difference, std::abs(shown(0) - shown(1)));
    }
    const QString work = QLatin1String(pairing.work);
    report("a frame: " + work, median(frames[0]), QLatin1String(pairing.peer), median(frames[1]), "ns");
    report("a retarget: " + work, median(retargets[0]), QLatin1String(pairing.peer), median(retargets[1]), "ns");
    return difference <= pairing.tolerance;
}

} // namespace

bool benchBehaviors(int count)
{
    const char *number = "NumberAnimation { duration: 400; easing.type: Easing.OutCubic }";
    const std::array pairings{
        BehaviorPairing{"Behavior on x, curve", "x", "CurveAnimation { duration: 400; curve: 'outCubic' }",
                        "NumberAnimation", number},
        BehaviorPairing{"Behavior on x, easing", "x", "CurveAnimation { duration: 400; easing.type: Easing.OutCubic }",
                        "NumberAnimation", number},
        BehaviorPairing{"Behavior on color", "color", "CurveAnimation { duration: 400 }", "ColorAnimation",
                        "ColorAnimation { duration: 400 }", 0.05},
        BehaviorPairing{"Behavior on x, a spring", "x", "SpringMotionAnimation { stiffness: 6.25; damping: 0.625 }",
                        "SpringAnimation", "SpringAnimation { spring: 0.1; damping: 0.01 }", 100}};
    bool equal = true;
    for (const BehaviorPairing &pairing : pairings)
        equal = benchBehavior(pairing, count) && equal;
    return equal;
}

} // namespace pirouette::bench
