#include "visuals/shapes/shape_painting.h"

#include "format/kinds/item_kinds.h"
#include "format/path_shape.h"
#include "types/warnings.h"
#include "visuals/shapes/outlines.h"

#include <QPainter>
#include <QtMath>

namespace pirouette {

namespace {

/// In border widths: how far a sharp corner may stand out before it is cut.
constexpr double longestMiter = 2;
/// How far from the border a click still counts.
constexpr double clickSlack = 4;
// A larger shape is painted less finely, since a keyed trim paints it at each frame.
constexpr double mostShapePixels = 4e6;
constexpr double longestShapeSide = 4000;

/// A curve may overshoot, and a binding may give NaN.
double heldWithin(double value, double most)
{
    return value > 0 ? std::min(value, most) : 0;
}

} // namespace

PirouetteShapePainting::PirouetteShapePainting(QQuickItem *parent) : RasteredItem(parent)
{
    connect(this, &PirouetteShapePainting::changed, this, [this] {
        m_paintedDensity = 0;
        polish();
    });
}

void PirouetteShapePainting::setPath(const QString &text)
{
    if (text == m_path)
        return;
    QString error;
    const std::optional<QPainterPath> parsed = text.isEmpty() ? QPainterPath() : format::shapeOfPath(text, &error);
    if (!parsed)
        return warn(parentItem() ? parentItem() : this, error);
    m_path = text;
    m_parsed = *parsed;
    emit changed();
}

bool PirouetteShapePainting::contains(const QPointF &point) const
{
    if (!boundingRect().adjusted(-clickSlack, -clickSlack, clickSlack, clickSlack).contains(point))
        return false;
    const QPainterPath shape = outline();
    const auto isClosed = [](const QPolygonF &line) { return line.isClosed(); };
    if (shape.contains(point) && (m_color.alpha() > 0 || std::ranges::all_of(shape.toSubpathPolygons(), isClosed)))
        return true;
    const QPen band(Qt::black, strokeWidth() + 2 * clickSlack, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    return QPainterPathStroker(band).createStroke(shape).contains(point);
}

double PirouetteShapePainting::strokeWidth() const
{
    // A path may be a straight line, whose box is no thicker than its border.
    return heldWithin(m_borderWidth, m_form == Path ? std::max(width(), height()) : std::min(width(), height()) / 2);
}

QPainterPath PirouetteShapePainting::outline() const
{
    const QRectF area = outlineArea(size(), strokeWidth());
    if (m_form == Ellipse)
        return ellipseOutline(area);
    if (m_form == Star) {
        return starOutline(area, std::clamp(m_points, format::fewestStarPoints, format::mostStarPoints),
                           heldWithin(m_innerRadius, 1), heldWithin(m_rounding, 1));
    }
    QPainterPath fitted = fitInto(m_parsed.boundingRect(), area, m_fillMode != u"stretch").map(m_parsed);
    fitted.setFillRule(m_fillRule == u"evenodd" ? Qt::OddEvenFill : Qt::WindingFill);
    return fitted;
}

QBrush PirouetteShapePainting::fill() const
{
    if (m_gradient == u"none")
        return m_color;
    QLinearGradient ramp({}, m_gradient == u"horizontal" ? QPointF(width(), 0) : QPointF(0, height()));
    ramp.setStops({{0, m_color}, {1, m_gradientColor}});
    return ramp;
}

void PirouetteShapePainting::paint(QPainter &painter, double pixelsPerUnit) const
{
    const QPainterPath shape = outline();
    painter.fillPath(shape, fill());
    const auto [from, to] = std::minmax({heldWithin(m_trimStart, 1), heldWithin(m_trimEnd, 1)});
    if (strokeWidth() <= 0 || from == to)
        return;
    QPen pen(m_borderColor, strokeWidth(), Qt::SolidLine, m_roundBorder ? Qt::RoundCap : Qt::FlatCap,
             m_roundBorder ? Qt::RoundJoin : Qt::MiterJoin);
    pen.setMiterLimit(longestMiter);
    painter.strokePath(to - from == 1 ? shape : trimmedOutline(shape, from, to, 0.02 / pixelsPerUnit), pen);
}

void PirouetteShapePainting::raster()
{
    if (!window() || !isVisible() || std::exchange(m_paintedDensity, density()) == density())
        return;
    const bool isDrawable = width() >= 0 && height() >= 0 && std::isnormal(width() + height());
    if (!isDrawable)
        return showImage({}, {});
    const double overhang = m_form == Ellipse ? 0 : strokeWidth() * (m_roundBorder ? 0.5 : longestMiter + 0.5);
    const QSizeF whole = size() + 2 * QSizeF(overhang, overhang);
    const double scale = std::min({density(), longestShapeSide / std::max(whole.width(), whole.height()),
                                   std::sqrt(mostShapePixels / (whole.width() * whole.height()))});
    // A clear rim keeps the edge smooth when it is turned.
    const int rim = qCeil(overhang * scale) + 1;
    QImage image(qCeil(width() * scale) + 2 * rim, qCeil(height() * scale) + 2 * rim,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(QTransform::fromTranslate(rim, rim).scale(scale, scale));
    paint(painter, scale);
    painter.end();
    showImage(image, {QPointF(-rim, -rim) / scale, QSizeF(image.size()) / scale});
}

void PirouetteShapePainting::geometryChange(const QRectF &now, const QRectF &before)
{
    RasteredItem::geometryChange(now, before);
    if (now.size() != before.size())
        emit changed();
}

void PirouetteShapePainting::itemChange(ItemChange change, const ItemChangeData &data)
{
    RasteredItem::itemChange(change, data);
    if (change == ItemSceneChange || change == ItemVisibleHasChanged)
        polish();
}

} // namespace pirouette
