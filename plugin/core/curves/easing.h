#pragma once

#include "core/curves/curve_table.h"
#include "core/export.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <functional>
#include <memory>

namespace pirouette {

/// A curve as an immutable value that is cheap to copy, and safe to sample from any thread unless it runs user code.
/// The default is linear.
class PIROUETTE_EXPORT Easing
{
public:
    Easing() = default;
    explicit Easing(curves::Shape shape);
    /// Where the function's result is not finite, the curve gives x.
    explicit Easing(std::function<double(double)> function);

    /// f(x), with x clamped to 0..1 (NaN counts as 0). Always finite, exact at 0 and 1, and the same for the same x.
    /// Only the first sample of a curve and its copies allocates.
    double operator()(double x) const
    {
        if (!m_body)
            return x > 0 ? (x < 1 ? x : 1) : 0;
        const curves::Table *table = m_body->table.load(std::memory_order_acquire);
        if (table && x > 0 && x < 1) [[likely]] {
            const double y = (*table)(x);
            if (!std::isnan(y)) [[likely]]
                return y;
        }
        return sampleSlowly(x);
    }

    /// Whether sampling calls user code, which may do anything (destroy this Easing too).
    bool runsUserCode() const { return m_body && m_body->function; }

    /// What the curve is made of. Null if it runs user code.
    const curves::Shape *shape() const;

    /// 1 - f(x).
    Easing reversed() const;

    /// Whether one is a copy of the other, or both are linear.
    bool isSameAs(const Easing &other) const { return m_body == other.m_body; }

private:
    struct Body {
        Body() = default;
        Body(const Body &) = delete;
        Body &operator=(const Body &) = delete;
        ~Body() { delete table.load(); }

        /// Built by the first sample that needs it.
        mutable std::atomic<const curves::Table *> table = nullptr;
        curves::Shape shape;
        std::function<double(double)> function;
        /// The shape's values at 0 and 1.
        double first = 0;
        double last = 1;
    };

    double sampleSlowly(double x) const;

    std::shared_ptr<const Body> m_body;
};

} // namespace pirouette
