#include "core/curves/curve_table.h"

#include <cmath>
#include <limits>

namespace pirouette::curves {

bool Table::suits(const Shape &shape)
{
    return !std::holds_alternative<Line>(shape.form) && !std::holds_alternative<Steps>(shape.form) &&
           !std::holds_alternative<Polyline>(shape.form) && !std::holds_alternative<Keys>(shape.form);
}

Table::Table(const Shape &shape)
{
    for (int index = 0; index < pieceCount; ++index)
        m_pieces[static_cast<std::size_t>(index)] = fit(shape, index);
}

Table::Piece Table::fit(const Shape &shape, int index)
{
    // Close to the Chebyshev points, which spread the error evenly. Being short binary fractions, they give
    // differences without rounding, so that a curve that is a polynomial comes out as itself.
    constexpr std::array nodes{0.0, 3 / 64.0, 12 / 64.0, 25 / 64.0, 39 / 64.0, 52 / 64.0, 61 / 64.0, 1.0};
    constexpr std::size_t last = nodes.size() - 1;
    const auto exact = [&](double t) { return shape((index + t) / pieceCount); };

    // Newton's divided differences, then multiplied out.
    Piece piece{};
    for (std::size_t i = 0; i <= last; ++i)
        piece.c[i] = exact(nodes[i]);
    for (std::size_t order = 1; order <= last; ++order) {
        for (std::size_t i = last; i >= order; --i)
            piece.c[i] = (piece.c[i] - piece.c[i - 1]) / (nodes[i] - nodes[i - order]);
    }
    for (std::size_t node = last; node-- > 0;) {
        for (std::size_t i = node; i < last; ++i)
            piece.c[i] -= nodes[node] * piece.c[i + 1];
    }

    for (std::size_t i = 0; i < last; ++i) {
        const double t = (nodes[i] + nodes[i + 1]) / 2;
        if (!(std::abs(piece(t) - exact(t)) <= tolerance)) {
            piece.c[0] = std::numeric_limits<double>::quiet_NaN();
            break;
        }
    }
    return piece;
}

} // namespace pirouette::curves
