#include "types/qt_easing.h"

#include "core/curves/curve_trace.h"
#include "types/bad_input.h"

#include <QPointF>
#include <QPointer>

#include <array>
#include <mutex>
#include <optional>
#include <utility>

namespace pirouette {

namespace {

/// Qt calls the pool's functions from any thread: Animators run in the render thread.
struct EasingPool {
    struct Slot {
        Easing easing;
        std::weak_ptr<const Easing> lease;
        quint64 lastTaken = 0;
    };

    std::mutex mutex;
    std::array<Slot, QtEasing::poolSize> entries;
    quint64 takings = 0;
};

EasingPool &easingPool()
{
    static EasingPool pool;
    return pool;
}

qreal sampleEasingSlot(std::size_t index, qreal x)
{
    EasingPool &pool = easingPool();
    const std::scoped_lock lock(pool.mutex);
    return pool.entries[index].easing(x);
}

template <std::size_t... Index>
constexpr std::array<QEasingCurve::EasingFunction, sizeof...(Index)> easingSlotFunctions(std::index_sequence<Index...>)
{
    return {[](qreal x) { return sampleEasingSlot(Index, x); }...};
}

QEasingCurve qtStandardCurve(const curves::Standard &standard)
{
    using Family = curves::Standard::Family;
    QEasingCurve curve(static_cast<QEasingCurve::Type>(QEasingCurve::InQuad + 4 * static_cast<int>(standard.family) +
                                                       static_cast<int>(standard.mode)));
    if (standard.family == Family::Elastic || standard.family == Family::Bounce)
        curve.setAmplitude(standard.amplitude);
    if (standard.family == Family::Elastic)
        curve.setPeriod(standard.period);
    if (standard.family == Family::Back)
        curve.setOvershoot(standard.overshoot);
    return curve;
}

/// Qt's solver is approximate, and far out for some control points.
bool qtCurveFollows(const QEasingCurve &curve, const curves::Bezier &bezier)
{
    constexpr int samples = 256;
    for (int sample = 0; sample <= samples; ++sample) {
        const double share = static_cast<double>(sample) / samples;
        // The second is crowded toward the ends, where the curve may stand upright.
        for (const double x : {share, share * share * (3 - 2 * share)}) {
            if (!(std::abs(curve.valueForProgress(x) - bezier(x)) <= 2e-4))
                return false;
        }
    }
    return true;
}

std::optional<QEasingCurve> qtOwnCurve(const curves::Shape *shape)
{
    if (!shape || shape->reversed)
        return std::nullopt;
    if (std::holds_alternative<curves::Line>(shape->form))
        return QEasingCurve();
    if (const auto *standard = std::get_if<curves::Standard>(&shape->form))
        return qtStandardCurve(*standard);
    if (const auto *bezier = std::get_if<curves::Bezier>(&shape->form)) {
        QEasingCurve curve(QEasingCurve::BezierSpline);
        curve.addCubicBezierSegment({bezier->x1, bezier->y1}, {bezier->x2, bezier->y2}, {1, 1});
        if (qtCurveFollows(curve, *bezier))
            return curve;
    }
    return std::nullopt;
}

} // namespace

QtEasing::QtEasing(const Easing &easing, const QObject *owner)
{
    if (std::optional<QEasingCurve> own = qtOwnCurve(easing.shape())) {
        m_curve = std::move(*own);
        return;
    }
    const QPointer<const QObject> guardedOwner(owner);
    const Easing plain = easing.runsUserCode() ? Easing(curves::Shape{curves::trace(easing, 1e-4)}) : easing;

    EasingPool &pool = easingPool();
    std::unique_lock lock(pool.mutex);
    auto &entries = pool.entries;
    auto slot = std::find_if(entries.begin(), entries.end(),
                             [&](const EasingPool::Slot &entry) { return *entry.easing.shape() == *plain.shape(); });
    if (slot == entries.end()) {
        slot = std::min_element(entries.begin(), entries.end(), [](const auto &a, const auto &b) {
            return std::pair(!a.lease.expired(), a.lastTaken) < std::pair(!b.lease.expired(), b.lastTaken);
        });
        if (!slot->lease.expired()) {
            lock.unlock();
            warn(guardedOwner, QStringLiteral("easing is linear: at most %1 different curves that Qt has no type for "
                                              "can be in use at once")
                                   .arg(poolSize));
            return;
        }
        slot->easing = plain;
    }
    slot->lastTaken = ++pool.takings;
    m_lease = slot->lease.lock();
    if (!m_lease)
        m_lease = std::make_shared<const Easing>(plain);
    slot->lease = m_lease;

    static constexpr auto functions = easingSlotFunctions(std::make_index_sequence<poolSize>());
    m_curve.setCustomType(functions[static_cast<std::size_t>(slot - entries.begin())]);
}

} // namespace pirouette
