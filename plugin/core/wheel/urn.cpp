#include "core/wheel/urn.h"

#include <bit>

namespace pirouette {

Urn::Urn(const std::vector<double> &odds) : m_firstLeaf(std::bit_ceil(odds.size()))
{
    m_sums.resize(2 * m_firstLeaf);
    for (std::size_t i = 0; i < odds.size(); ++i) {
        m_sums[m_firstLeaf + i] = odds[i];
        m_count += odds[i] > 0 ? 1 : 0;
    }
    for (std::size_t node = m_firstLeaf - 1; node > 0; --node)
        m_sums[node] = m_sums[2 * node] + m_sums[2 * node + 1];
}

int Urn::take(double unit)
{
    double mark = unit * m_sums[1];
    std::size_t node = 1;
    while (node < m_firstLeaf) {
        node *= 2;
        // Rounding must not lead into a side that is empty.
        if (mark >= m_sums[node] && m_sums[node + 1] > 0)
            mark -= m_sums[node++];
    }
    const int index = static_cast<int>(node - m_firstLeaf);
    setOdds(index, 0);
    return index;
}

void Urn::setOdds(int index, double odds)
{
    std::size_t node = m_firstLeaf + index;
    m_count += (odds > 0 ? 1 : 0) - (m_sums[node] > 0 ? 1 : 0);
    m_sums[node] = odds;
    for (node /= 2; node > 0; node /= 2)
        m_sums[node] = m_sums[2 * node] + m_sums[2 * node + 1];
}

} // namespace pirouette
