#include "core/curves/easing.h"

namespace pirouette {

Easing::Easing(std::function<double(double)> function)
    : m_function(std::make_shared<const std::function<double(double)>>(std::move(function)))
{
}

double Easing::operator()(double x) const
{
    x = std::clamp(x, 0.0, 1.0);
    return m_function ? (*m_function)(x) : x;
}

} // namespace pirouette
