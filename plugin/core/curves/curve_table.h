#pragma once

#include "core/curves/curve_shape.h"

#include <array>

namespace pirouette::curves {

/// A shape as short polynomials, which cost the same few nanoseconds whatever the shape.
/// It is exact at each multiple of 1/64, and checked against the shape in between.
class Table
{
public:
    static constexpr int pieceCount = 64;
    static constexpr double tolerance = 1e-10;

    /// Whether a table can stand for it: the check could miss a narrow step or spike in the others.
    static bool suits(const Shape &shape);

    explicit Table(const Shape &shape);

    /// For x from 0 to below 1. NaN in a piece that failed the check, as one with a corner does.
    double operator()(double x) const
    {
        const double scaled = x * pieceCount;
        const int index = static_cast<int>(scaled);
        return m_pieces[static_cast<std::size_t>(index)](scaled - index);
    }

private:
    /// One cache line.
    struct alignas(64) Piece {
        std::array<double, 8> c;

        double operator()(double t) const
        {
            const double t2 = t * t;
            return (c[0] + c[1] * t) + t2 * (c[2] + c[3] * t) + t2 * t2 * ((c[4] + c[5] * t) + t2 * (c[6] + c[7] * t));
        }
    };

    static Piece fit(const Shape &shape, int index);

    std::array<Piece, pieceCount> m_pieces;
};

} // namespace pirouette::curves
