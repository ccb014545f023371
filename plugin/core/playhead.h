#pragma once

#include "core/nanos.h"

namespace pirouette {

/// `span` × `factor`; exact where the factor is ±1, however long the span.
inline Nanos scaled(Nanos span, double factor)
{
    if (std::abs(factor) == 1)
        return factor > 0 ? span : -span;
    return roundNanos(static_cast<double>(span) * factor);
}

/// `span` ÷ `divisor`, likewise. A divisor of 0 gives `never`.
inline Nanos divided(Nanos span, double divisor)
{
    if (divisor == 0)
        return never;
    return std::abs(divisor) == 1 ? scaled(span, divisor) : roundNanos(static_cast<double>(span) / divisor);
}

/// A position that moves with time at a rate that may change. It is reckoned from the last change, so that
/// steps leave no trace in it.
class Playhead
{
public:
    Nanos positionAt(Nanos time) const { return m_position + scaled(time - m_time, m_rate); }

    /// When it is at `position`; `never` if it stands still.
    Nanos timeAt(Nanos position) const
    {
        const Nanos span = divided(position - m_position, m_rate);
        return span >= never ? never : m_time + span;
    }

    double rate() const { return m_rate; }

    void set(Nanos time, Nanos position, double rate)
    {
        m_time = time;
        m_position = position;
        m_rate = rate;
    }

    void setRate(Nanos time, double rate) { set(time, positionAt(time), rate); }

private:
    Nanos m_time = 0;
    Nanos m_position = 0;
    double m_rate = 0;
};

} // namespace pirouette
