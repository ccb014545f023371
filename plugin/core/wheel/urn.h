#pragma once

#include "core/export.h"

#include <vector>

namespace pirouette {

/// Draws indexes by their odds, without replacement. Each draw costs O(log n).
class PIROUETTE_EXPORT Urn
{
public:
    /// Odds are 0 or more, and their sum is finite.
    explicit Urn(const std::vector<double> &odds = {});

    /// How many can still be drawn.
    int count() const { return m_count; }
    /// Takes out the winner for a uniform `unit` in [0, 1). Needs `count() > 0`.
    int take(double unit);
    /// 0 takes it out, and its own odds put it back.
    void setOdds(int index, double odds);

private:
    /// A binary tree with its root at 1, whose leaves are the odds. Each other node is worked out afresh from its
    /// children, so taking out large odds leaves no rounding behind that would drown small ones.
    std::vector<double> m_sums;
    std::size_t m_firstLeaf;
    int m_count = 0;
};

} // namespace pirouette
