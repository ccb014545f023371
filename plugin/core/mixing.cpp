#include "core/mixing.h"

#include <glm/common.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat3x3.hpp>

#include <cmath>

namespace pirouette {
namespace {

glm::dquat asQuaternion(const Numbers &n)
{
    return glm::normalize(glm::dquat(n.w, n.x, n.y, n.z));
}

Numbers asNumbers(const glm::dquat &q)
{
    return {q.x, q.y, q.z, q.w};
}

template <typename Function>
glm::dvec3 eachOf(const glm::dvec3 &v, Function function)
{
    return {function(v.x), function(v.y), function(v.z)};
}

/// The matrices of Björn Ottosson's Oklab. Its last matrix is linear and so has no effect on a mix: cube-rooted cone
/// responses mix exactly as L, a and b do.
struct ConeSpace {
    glm::dmat3 fromLinear{0.4122214708, 0.2119034982, 0.0883024619, 0.5363325363, 0.6806995451,
                          0.2817188376, 0.0514459929, 0.1073969566, 0.6299787005};
    glm::dmat3 toLinear = glm::inverse(fromLinear);
};

const ConeSpace &coneSpace()
{
    static const ConeSpace space;
    return space;
}

glm::dvec3 toCones(const glm::dvec3 &srgb)
{
    const auto decode = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
    return eachOf(coneSpace().fromLinear * eachOf(srgb, decode), [](double c) { return std::cbrt(c); });
}

glm::dvec3 fromCones(const glm::dvec3 &cones)
{
    const auto encode = [](double c) { return c <= 0.0031308 ? c * 12.92 : 1.055 * std::pow(c, 1 / 2.4) - 0.055; };
    return eachOf(coneSpace().toLinear * (cones * cones * cones), encode);
}

Numbers mixColours(const Numbers &from, const Numbers &to, double amount, bool oklab)
{
    const glm::dvec3 a = oklab ? toCones(from) : glm::dvec3(from);
    const glm::dvec3 b = oklab ? toCones(to) : glm::dvec3(to);
    const double alpha = mix(from.w, to.w, amount);
    const glm::dvec3 mixed = alpha > 0 ? glm::mix(a * from.w, b * to.w, amount) / alpha : glm::mix(a, b, amount);
    return glm::clamp(Numbers(oklab ? fromCones(mixed) : mixed, alpha), 0.0, 1.0);
}

} // namespace

Numbers mix(const Numbers &from, const Numbers &to, double amount, Mixing mixing)
{
    if (amount == 0)
        return from;
    if (amount == 1)
        return to;
    switch (mixing) {
    case Mixing::Srgb:
    case Mixing::Oklab:
        return mixColours(from, to, amount, mixing == Mixing::Oklab);
    case Mixing::Slerp:
        return asNumbers(glm::normalize(glm::slerp(asQuaternion(from), asQuaternion(to), amount)));
    case Mixing::Linear:
        break;
    }
    return from + (to - from) * amount;
}

Numbers movedBy(const Numbers &from, const Numbers &by, Mixing mixing)
{
    return mixing == Mixing::Slerp ? asNumbers(asQuaternion(by) * asQuaternion(from)) : from + by;
}

bool isFinite(const Numbers &numbers)
{
    return std::isfinite(numbers.x) && std::isfinite(numbers.y) && std::isfinite(numbers.z) && std::isfinite(numbers.w);
}

} // namespace pirouette
