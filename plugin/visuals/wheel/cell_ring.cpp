#include "visuals/wheel/cell_ring.h"

#include <algorithm>

namespace pirouette {

CellRing layOutRing(int cells, QSizeF area)
{
    // The top row and one side are half the ring. Up to six cells leave none for the sides.
    const int half = (cells + 1) / 2;
    const double wideness = area.isEmpty() ? 0.5 : area.width() / (area.width() + area.height());
    const int top = half <= 3 ? half : std::clamp(qRound((half + 2) * wideness), 3, half - 1);
    const int side = half - top;
    const int bottom = cells - top - 2 * side;
    const double height = area.height() / (std::max(side, 1) + 2);
    const double width = area.width() / std::max(top, 1);

    CellRing ring;
    for (int i = 0; i < top; ++i)
        ring.cells.append({i * width, 0, width, height});
    for (int i = 1; i <= side; ++i)
        ring.cells.append({area.width() - width, i * height, width, height});
    for (int i = bottom - 1; i >= 0; --i)
        ring.cells.append({i * area.width() / bottom, area.height() - height, area.width() / bottom, height});
    for (int i = side; i > 0; --i)
        ring.cells.append({0, i * height, width, height});
    const double margin = side > 0 ? width : 0;
    ring.middle = QRectF({}, area).adjusted(margin, height, -margin, -height);
    return ring;
}

} // namespace pirouette
