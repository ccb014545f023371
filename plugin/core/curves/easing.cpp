#include "core/curves/easing.h"

namespace pirouette {

Easing::Easing(curves::Shape shape)
{
    if (std::holds_alternative<curves::Line>(shape.form) && !shape.reversed)
        return;
    auto body = std::make_shared<Body>();
    body->first = shape(0);
    body->last = shape(1);
    body->shape = std::move(shape);
    m_body = std::move(body);
}

Easing::Easing(std::function<double(double)> function)
{
    if (!function)
        return;
    auto body = std::make_shared<Body>();
    body->function = std::move(function);
    m_body = std::move(body);
}

const curves::Shape *Easing::shape() const
{
    static const curves::Shape line;
    if (!m_body)
        return &line;
    return m_body->function ? nullptr : &m_body->shape;
}

Easing Easing::reversed() const
{
    if (runsUserCode())
        return Easing([forward = *this](double x) { return 1 - forward(x); });
    curves::Shape other = *shape();
    other.reversed = !other.reversed;
    return Easing(std::move(other));
}

double Easing::sampleSlowly(double x) const
{
    if (m_body->function) {
        // The function may destroy this Easing.
        const std::shared_ptr<const Body> body = m_body;
        x = x > 0 ? std::min(x, 1.0) : 0;
        const double y = body->function(x);
        return std::isfinite(y) ? std::clamp(y, -curves::Shape::maxValue, curves::Shape::maxValue) : x;
    }
    if (!(x > 0))
        return m_body->first;
    if (x >= 1)
        return m_body->last;
    if (!curves::Table::suits(m_body->shape))
        return m_body->shape(x);

    const curves::Table *table = m_body->table.load(std::memory_order_acquire);
    if (!table) {
        auto built = std::make_unique<const curves::Table>(m_body->shape);
        if (m_body->table.compare_exchange_strong(table, built.get()))
            table = built.release();
    }
    const double y = (*table)(x);
    return std::isnan(y) ? m_body->shape(x) : y;
}

} // namespace pirouette
