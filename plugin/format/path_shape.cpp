#include "format/path_shape.h"

#include "format/path_text.h"

#include <QTransform>

#include <private/qquickpath_p.h>

namespace pirouette::format {

std::optional<QPainterPath> shapeOfPath(const QString &text, QString *error)
{
    const auto plain = plainPathText(text, error);
    if (!plain)
        return {};
    QPainterPath shape;
    QQuickPathSvg svg;
    svg.setPath(*plain);
    svg.addToPath(shape, {});
    return shape;
}

std::shared_ptr<const Trail> trailOf(const QPainterPath &shape)
{
    // Qt flattens a curve to within half a unit, so the shape is made this large first.
    constexpr double fineness = 65536;
    const QRectF bounds = shape.controlPointRect();
    const double scale = std::exp2(std::round(std::log2(fineness / std::max({bounds.width(), bounds.height(), 1e-6}))));
    auto trail = std::make_shared<Trail>();
    for (const QPolygonF &polygon : shape.toSubpathPolygons(QTransform::fromScale(scale, scale))) {
        for (qsizetype i = 0; i < polygon.size(); ++i)
            trail->add({polygon[i].x() / scale, polygon[i].y() / scale}, i > 0);
    }
    if (shape.isEmpty())
        trail->add({shape.currentPosition().x(), shape.currentPosition().y()}, false);
    return trail;
}

std::shared_ptr<const Trail> trailOf(const QString &text)
{
    QString error;
    const auto shape = text.isEmpty() ? std::nullopt : shapeOfPath(text, &error);
    return shape ? trailOf(*shape) : nullptr;
}

} // namespace pirouette::format
