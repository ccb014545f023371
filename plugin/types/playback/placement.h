#pragma once

#include "core/nanos.h"

#include <QVariant>

#include <optional>

namespace pirouette {

/// What `at` says: where a child stands in a sequence or a director.
struct Placement {
    enum class Kind : std::uint8_t { Default, Absolute, WithPrevious, AfterPrevious };

    /// Empty, after a warning at `owner`, for bad input.
    static std::optional<Placement> read(const QObject *owner, const QVariant &at);
    QVariant toVariant() const;
    bool operator==(const Placement &) const = default;

    Kind kind = Kind::Default;
    double ms = 0;
};

/// Lays children out, one after another.
class ChildPlacer
{
public:
    /// Without an `at`, a child follows the previous one if `inTurn`, else is at 0.
    explicit ChildPlacer(bool inTurn) : m_inTurn(inTurn) {}

    /// Where the next child begins. `total` is its length at a speed of 1.
    Nanos place(const Placement &at, Nanos total, double speed);
    /// Of the child that ends last.
    Nanos end() const { return m_end; }

private:
    Nanos m_previousStart = 0;
    Nanos m_previousEnd = 0;
    Nanos m_end = 0;
    bool m_inTurn;
};

} // namespace pirouette
