#include "controls/curves/curve_fitting.h"

#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

namespace pirouette::designer {

namespace {

struct BezierFit {
    curves::Bezier curve;
    double error = HUGE_VAL;
};

/// Once both x are chosen, the best y are a linear least-squares problem.
BezierFit fitBezierHeights(const Easing &easing, double x1, double x2)
{
    constexpr int samples = 24;
    glm::dmat2 products(0);
    glm::dvec2 sums(0);
    double squares = 0;
    for (int sample = 1; sample < samples; ++sample) {
        const double t = static_cast<double>(sample) / samples;
        const glm::dvec2 weights(3 * t * (1 - t) * (1 - t), 3 * t * t * (1 - t));
        const double wanted = easing(glm::dot(weights, {x1, x2}) + t * t * t) - t * t * t;
        products += glm::outerProduct(weights, weights);
        sums += weights * wanted;
        squares += wanted * wanted;
    }
    const glm::dvec2 y = glm::inverse(products) * sums;
    // Among equal fits, as a line has, evenly spread handles are the easiest to take hold of.
    const double uneven = 1e-9 * std::hypot(x1 - 1 / 3.0, x2 - 2 / 3.0);
    const auto rounded = [](double value) { return std::round(std::clamp(value, -3.0, 4.0) * 100) / 100 + 0.0; };
    return {{x1, rounded(y.x), x2, rounded(y.y)}, squares - glm::dot(y, sums) + uneven};
}

} // namespace

double tidyCurveNumber(double value)
{
    return std::round(std::clamp(value, -1e6, 1e6) * 1000) / 1000 + 0.0;
}

curves::Bezier nearestBezier(const Easing &easing)
{
    BezierFit best;
    // Both x in hundredths: first every fifth, then those around the best.
    const auto search = [&](int first1, int first2, int span, int stride) {
        for (int x1 = std::max(first1, 0); x1 <= std::min(first1 + span, 100); x1 += stride) {
            for (int x2 = std::max(first2, 0); x2 <= std::min(first2 + span, 100); x2 += stride) {
                if (const BezierFit fit = fitBezierHeights(easing, x1 / 100.0, x2 / 100.0); fit.error < best.error)
                    best = fit;
            }
        }
    };
    search(0, 0, 100, 5);
    const auto before = [](double x) { return static_cast<int>(std::lround(x * 100)) - 5; };
    search(before(best.curve.x1), before(best.curve.x2), 10, 1);
    return best.curve;
}

std::optional<curves::Bezier> closeBezier(const Easing &easing)
{
    if (const auto *own = std::get_if<curves::Bezier>(&easing.shape()->form))
        return *own;
    const curves::Bezier fit = nearestBezier(easing);
    return widestGap(easing, {fit}).size < 0.03 ? std::optional(fit) : std::nullopt;
}

curves::Keys::Key keyOnCurve(const Easing &easing, double x)
{
    // Taken a little way off, since a corner is seldom exactly on a thousandth.
    const auto slopeOn = [&](double side) {
        return std::clamp((easing(x + side * 0.002) - easing(x + side * 0.001)) / (side * 0.001), -50.0, 50.0);
    };
    double in = slopeOn(x < 0.002 ? 1 : -1);
    double out = slopeOn(x > 0.998 ? -1 : 1);
    if (std::abs(in - out) < 1.5)
        in = out = (in + out) / 2;
    const auto rounded = [](double slope) { return std::round(slope * 10) / 10 + 0.0; };
    return {x, tidyCurveNumber(easing(x)), rounded(in), rounded(out)};
}

CurveGap widestGap(const Easing &easing, const curves::Shape &other)
{
    CurveGap widest;
    for (int place = 0; place <= 200; ++place) {
        const double x = place / 200.0;
        if (const double size = std::abs(easing(x) - other(x)); size > widest.size)
            widest = {x, size};
    }
    return widest;
}

curves::Keys nearestKeys(const Easing &easing)
{
    constexpr std::size_t most = 24;
    curves::Keys fit{{keyOnCurve(easing, 0)}};
    for (int place = 10; place <= 990 && fit.keys.size() + 1 < most; ++place) {
        const double x = place / 1000.0;
        const bool turns = (easing(x) - easing(x - 0.001)) * (easing(x + 0.001) - easing(x)) < 0;
        if (turns && std::abs(easing(x) - fit.keys.back().y) > 0.01)
            fit.keys.push_back(keyOnCurve(easing, x));
    }
    fit.keys.push_back(keyOnCurve(easing, 1));

    while (fit.keys.size() < most) {
        const CurveGap gap = widestGap(easing, {fit});
        const auto next = std::find_if(fit.keys.begin(), fit.keys.end(), [&](auto &key) { return key.x >= gap.x; });
        if (gap.size < 0.01 || next->x == gap.x)
            break;
        fit.keys.insert(next, keyOnCurve(easing, gap.x));
    }
    return fit;
}

} // namespace pirouette::designer
