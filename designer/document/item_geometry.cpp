#include "document/item_geometry.h"

#include "format/item_values.h"

#include <QtMath>

namespace pirouette::designer {

namespace {

double restNumber(const format::Item &item, const QString &name)
{
    return format::propertyValue(item, name).toDouble();
}

} // namespace

QRectF frameOf(const format::Item &item)
{
    return {restNumber(item, "x"), restNumber(item, "y"), restNumber(item, "width"), restNumber(item, "height")};
}

void setFrame(format::Item &item, const QRectF &frame)
{
    format::setPropertyValue(item, "x", tidy(frame.x()));
    format::setPropertyValue(item, "y", tidy(frame.y()));
    format::setPropertyValue(item, "width", tidy(frame.width()));
    format::setPropertyValue(item, "height", tidy(frame.height()));
}

QPointF pivotInParent(const format::Item &item)
{
    const QRectF frame = frameOf(item);
    return frame.topLeft() +
           QPointF(restNumber(item, "pivotX") * frame.width(), restNumber(item, "pivotY") * frame.height());
}

QTransform parentTransform(const format::Item &item)
{
    const QPointF pivot = pivotInParent(item);
    const QPointF corner = frameOf(item).topLeft() - pivot;
    const double scale = restNumber(item, "scale");
    QTransform transform;
    transform.translate(pivot.x(), pivot.y());
    transform.scale(restNumber(item, "xScale"), restNumber(item, "yScale"));
    transform.scale(scale, scale).rotate(restNumber(item, "rotation"));
    return transform.translate(corner.x(), corner.y());
}

QTransform sceneTransform(const ItemIndex &items, const QString &id)
{
    QTransform transform;
    for (const format::Item *item = items.find(id); item; item = items.find(item->parent))
        transform *= parentTransform(*item);
    return transform;
}

void keepPose(format::Item &item, const QTransform &change)
{
    const QPointF pivot = pivotInParent(item);
    setFrame(item, frameOf(item).translated(change.map(pivot) - pivot));
    if (change.type() <= QTransform::TxTranslate)
        return;
    const double turn = qRadiansToDegrees(std::atan2(change.m12(), change.m11()));
    const double growth = std::sqrt(std::abs(change.determinant()));
    format::setPropertyValue(item, "rotation", tidy(restNumber(item, "rotation") + turn));
    format::setPropertyValue(item, "scale", tidyShare(restNumber(item, "scale") * growth));
}

void setBox(format::Item &item, const QRectF &box)
{
    const QRectF frame = frameOf(item);
    const QPointF pivot = pivotInParent(item) - frame.topLeft() - box.topLeft();
    // Turns in depth are not in parentTransform(), and only a pivot that stays needs no transform.
    const bool isFlat = restNumber(item, "xRotation") == 0 && restNumber(item, "yRotation") == 0;
    if (isFlat && restNumber(item, "pivotX") == 0.5 && restNumber(item, "pivotY") == 0.5)
        return setFrame(item, box.translated(parentTransform(item).map(box.center()) - box.center()));
    setFrame(item, box.translated(frame.topLeft()));
    if (box.width() > 0)
        format::setPropertyValue(item, "pivotX", tidyShare(pivot.x() / box.width()));
    if (box.height() > 0)
        format::setPropertyValue(item, "pivotY", tidyShare(pivot.y() / box.height()));
}

QPointF freeCentre(const format::Scene &scene, const QRectF &area, QSizeF size)
{
    constexpr double gap = 20;
    QList<QRectF> taken;
    for (const format::Item &item : scene.items) {
        const QRectF frame = frameOf(item);
        const bool backdrop = 2 * frame.width() * frame.height() > scene.size.width() * scene.size.height();
        if (item.parent.isEmpty() && !backdrop)
            taken.append(frame.adjusted(-gap, -gap, gap, gap));
    }
    constexpr int reach = 16;
    std::optional<QPointF> best;
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const QPointF way(column * area.width() / (2 * reach), row * area.height() / (2 * reach));
            QRectF spot({}, size);
            spot.moveCenter(area.center() + way);
            const bool nearer = !best || way.manhattanLength() < best->manhattanLength();
            if (nearer && area.contains(spot) &&
                std::ranges::none_of(taken, [&](const QRectF &other) { return other.intersects(spot); }))
                best = way;
        }
    }
    return area.center() + best.value_or(QPointF());
}

double tidy(double number)
{
    // Adding 0 turns -0 into 0.
    return std::round(number * 100) / 100 + 0.0;
}

double tidyShare(double share)
{
    return std::round(share * 1e4) / 1e4 + 0.0;
}

} // namespace pirouette::designer
