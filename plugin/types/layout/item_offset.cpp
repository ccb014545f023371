#include "types/layout/item_offset.h"

#include "core/mixing.h"

#include <QMatrix4x4>
#include <QtMath>

#include <algorithm>
#include <array>

namespace pirouette {
namespace {

bool onlyShifts(const ItemOffset &offset)
{
    return offset.degrees == 0 && offset.xScale == 1 && offset.yScale == 1 && offset.skew == 0;
}

/// The scene graph multiplies floats, which must not overflow.
bool isDrawable(const ItemOffset &offset)
{
    return std::ranges::all_of(std::array{offset.shift.x(), offset.shift.y(), offset.pivot.x(), offset.pivot.y(),
                                          offset.degrees, offset.xScale, offset.yScale, offset.skew},
                               [](double part) { return std::abs(part) <= 1e12; });
}

} // namespace

ItemOffset ItemOffset::of(const QTransform &map, QPointF pivot)
{
    ItemOffset offset{.shift = map.map(pivot) - pivot, .pivot = pivot};
    // A mirror image flips over along the axis that saves it half a turn.
    const double side = map.determinant() < 0 && map.m11() < 0 ? -1 : 1;
    const double angle = std::atan2(side * map.m12(), side * map.m11());
    offset.degrees = qRadiansToDegrees(angle);
    offset.xScale = side * std::hypot(map.m11(), map.m12());
    offset.yScale = std::cos(angle) * map.m22() - std::sin(angle) * map.m21();
    offset.skew = std::cos(angle) * map.m21() + std::sin(angle) * map.m22();
    return isDrawable(offset) ? offset : ItemOffset();
}

QTransform ItemOffset::map() const
{
    if (onlyShifts(*this))
        return QTransform::fromTranslate(shift.x(), shift.y());
    return QTransform::fromTranslate(-pivot.x(), -pivot.y()) * QTransform(xScale, 0, skew, yScale, 0, 0) *
           QTransform::fromTranslate(pivot.x() + shift.x(), pivot.y() + shift.y()).rotate(degrees);
}

ItemOffset ItemOffset::faded(double amount) const
{
    return {shift * (1 - amount), pivot, mix(degrees, 0, amount), mix(xScale, 1, amount), mix(yScale, 1, amount),
            mix(skew, 0, amount)};
}

bool ItemOffset::isNone() const
{
    return shift.manhattanLength() < 1e-3 && std::abs(degrees) < 1e-3 &&
           std::abs(xScale - 1) + std::abs(yScale - 1) + std::abs(skew) < 1e-5;
}

class OffsetDrawing::Transform : public QQuickTransform
{
public:
    explicit Transform(const ItemOffset &offset) : m_offset(offset) {}

    using QQuickTransform::update;

    /// The render thread calls it too, while the main thread waits.
    void applyTo(QMatrix4x4 *matrix) const override
    {
        if (onlyShifts(m_offset))
            matrix->translate(static_cast<float>(m_offset.shift.x()), static_cast<float>(m_offset.shift.y()));
        else
            *matrix *= QMatrix4x4(m_offset.map());
    }

private:
    const ItemOffset &m_offset;
};

OffsetDrawing::OffsetDrawing(QQuickItem &item) : m_item(&item) {}

OffsetDrawing::~OffsetDrawing() = default;

void OffsetDrawing::attach()
{
    if (!m_item)
        return;
    if (!m_transform)
        m_transform = std::make_unique<Transform>(m_offset);
    m_transform->appendToItem(m_item);
}

void OffsetDrawing::show(const ItemOffset &offset)
{
    m_offset = isDrawable(offset) ? offset : ItemOffset();
    if (m_transform)
        m_transform->update();
}

QTransform OffsetDrawing::otherTransforms() const
{
    QMatrix4x4 matrix;
    if (m_item) {
        QQmlListProperty<QQuickTransform> list = m_item->transform();
        for (qsizetype i = list.count(&list) - 1; i >= 0; --i) {
            if (const QQuickTransform *other = list.at(&list, i); other != m_transform.get())
                other->applyTo(&matrix);
        }
    }
    return matrix.toTransform();
}

void OffsetDrawing::detach()
{
    m_item.clear();
    m_transform.reset();
}

} // namespace pirouette
