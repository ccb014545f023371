#pragma once

#include "core/export.h"

#include <algorithm>
#include <functional>
#include <memory>

namespace pirouette {

/// A curve as an immutable value that is cheap to copy. The default is linear.
class PIROUETTE_EXPORT Easing
{
public:
    Easing() = default;
    explicit Easing(std::function<double(double)> function);

    /// f(x), with x clamped to 0..1. Always finite.
    double operator()(double x) const;

    /// Whether sampling calls user code, which may do anything.
    bool runsUserCode() const { return m_function != nullptr; }

private:
    std::shared_ptr<const std::function<double(double)>> m_function;
};

} // namespace pirouette
