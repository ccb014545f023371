#include "core/stagger.h"

namespace pirouette {

double Stagger::turnOf(int index) const
{
    if (count < 2)
        return 0;
    const int lastColumn = width() - 1;
    const int column = index % width();
    const int row = index / width();
    if (origin < 0 && from == From::Center) {
        const double nearest = std::hypot(lastColumn % 2, lastRow() % 2) / 2;
        return std::hypot(column - lastColumn / 2.0, row - lastRow() / 2.0) - nearest;
    }
    if (origin < 0 && from == From::Edges) {
        const int across = std::min(column, lastColumn - column);
        const int down = std::min(row, lastRow() - row);
        return lastRow() == 0 || lastColumn == 0 ? across + down : std::min(across, down);
    }
    const int source = std::min(count - 1, origin >= 0 ? origin : (from == From::Last ? count : 0));
    const int sourceRow = source / width();
    return std::hypot(column - source % width(), row - sourceRow);
}

Nanos Stagger::longest() const
{
    if (ms == 0 || count < 2)
        return 0;
    // The farthest is in a corner, of which a short last row makes more, or else in the middle.
    const int lastRowStart = lastRow() * width();
    Nanos longest = 0;
    for (const int index : {0, width() - 1, std::max(0, lastRowStart - 1), lastRowStart, count - 1,
                            lastRow() / 2 * width() + (width() - 1) / 2})
        longest = std::max(longest, offsetOf(index));
    return longest;
}

} // namespace pirouette
