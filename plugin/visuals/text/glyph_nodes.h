#pragma once

#include <QRectF>

class QQuickText;
class QSGNode;

namespace pirouette {

struct ShownLine;

struct DrawnGlyphs {
    /// The caller owns it.
    QSGNode *node = nullptr;
    /// In the item.
    QRectF bounds;
    double fontSize = 0;
};

/// Draws the characters of a line that lie in [from, to) of the shown text, where and as the Text would. A ligature
/// goes with its first character. Only for `updatePaintNode`.
DrawnGlyphs drawGlyphs(QQuickText &item, const ShownLine &line, int from, int to);

} // namespace pirouette
