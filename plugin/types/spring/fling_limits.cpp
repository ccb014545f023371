#include "types/spring/fling_limits.h"

#include "core/spring/spring_flight.h"
#include "types/bad_input.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

namespace pirouette {
namespace {

bool isFiniteValue(const QVariant &value)
{
    return toNumbers(value, kindOf(value)).has_value();
}

bool isListOfStops(const QVariant &snap)
{
    return snap.typeId() != QMetaType::QString && snap.canConvert<QVariantList>();
}

/// One number stands for each part of a value that has several.
std::optional<Numbers> limitOf(const QObject *owner, const char *name, const QVariant &value, ValueKind kind)
{
    if (!isScalar(kind) && isNumber(value))
        return Numbers(value.toDouble());
    const auto numbers = toNumbers(value, kind);
    if (!numbers)
        refuse(owner, name, describe(value), describe(kind));
    return numbers;
}

std::optional<Numbers> nearestStop(const QObject *owner, const QVariantList &stops, const Numbers &place,
                                   ValueKind kind)
{
    std::optional<Numbers> nearest;
    for (const QVariant &given : stops) {
        const auto stop = limitOf(owner, "a stop of snap", given, kind);
        if (!stop)
            return std::nullopt;
        if (!nearest || glm::distance(*stop, place) < glm::distance(*nearest, place))
            nearest = stop;
    }
    return nearest.value_or(place);
}

std::optional<Numbers> snapped(const QObject *owner, const QVariant &snap, Numbers place, ValueKind kind)
{
    if (isListOfStops(snap))
        return nearestStop(owner, snap.value<QVariantList>(), place, kind);
    const auto step = snap.isValid() ? limitOf(owner, "snap", snap, kind) : Numbers(0);
    for (int i = 0; step && i < 4; ++i) {
        const double steps = (*step)[i] > 0 ? std::round(place[i] / (*step)[i]) : HUGE_VAL;
        place[i] = std::isfinite(steps) ? steps * (*step)[i] + 0.0 : place[i];
    }
    return step ? std::optional(place) : std::nullopt;
}

} // namespace

bool FlingLimits::checkSnap(const QObject *owner, const QVariant &snap)
{
    const auto step = toNumbers(snap, kindOf(snap));
    const bool good = isListOfStops(snap) ? std::ranges::all_of(snap.value<QVariantList>(), isFiniteValue)
                                          : step && glm::all(glm::greaterThanEqual(*step, Numbers(0)));
    return good || !snap.isValid() ||
           refuse(owner, "snap", describe(snap), QStringLiteral("a step from 0 on, an array of stops, or undefined"));
}

bool FlingLimits::checkBound(const QObject *owner, const char *name, const QVariant &bound)
{
    return !bound.isValid() || isFiniteValue(bound) ||
           refuse(owner, name, describe(bound), QStringLiteral("a finite number, point, size or vector, or undefined"));
}

std::optional<Numbers> FlingLimits::restFor(const QObject *owner, Numbers place, ValueKind kind) const
{
    const Numbers widest(SpringFlight::maxValue);
    const auto rounded = snapped(owner, snap, place, kind);
    const auto lowest = rounded && minimum.isValid() ? limitOf(owner, "minimum", minimum, kind) : -widest;
    const auto highest = rounded && lowest && maximum.isValid() ? limitOf(owner, "maximum", maximum, kind) : widest;
    if (!rounded || !lowest || !highest)
        return std::nullopt;
    // Where the bounds cross, as when content is smaller than its view, the maximum holds.
    place = glm::clamp(glm::min(glm::max(*rounded, *lowest), *highest), -widest, widest);
    // The parts that the kind does not have stay 0.
    return isScalar(kind) ? Numbers(place.x, 0, 0, 0) : toNumbers(toVariant(place, kind), kind);
}

} // namespace pirouette
