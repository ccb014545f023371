#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QTransform>

#include <memory>

namespace pirouette {

/// How far from its place an item is drawn: any affine map, in parts that can each fade to nothing.
struct ItemOffset {
    /// The map as a turn and a stretch about `pivot`, and a shift. No offset if the map is not finite, or huge.
    static ItemOffset of(const QTransform &map, QPointF pivot);

    QTransform map() const;
    /// The same at 0, and no offset at 1.
    ItemOffset faded(double amount) const;
    /// Whether it is too small to see, as rounding leaves it.
    bool isNone() const;

    QPointF shift;
    QPointF pivot;
    double degrees = 0;
    double xScale = 1;
    double yScale = 1;
    double skew = 0;
};

/// Draws an item at an offset, and leaves its properties alone. Input and `mapToItem` follow the offset.
class OffsetDrawing
{
public:
    explicit OffsetDrawing(QQuickItem &item);
    ~OffsetDrawing();

    const ItemOffset &offset() const { return m_offset; }
    /// Call it before each motion: it puts the offset outside the item's other transforms, which QML may have replaced.
    void attach();
    /// Calls no handler.
    void show(const ItemOffset &offset);
    /// What the item's other transforms come to.
    QTransform otherTransforms() const;
    /// Leaves the item for good.
    void detach();

private:
    class Transform;

    QPointer<QQuickItem> m_item;
    /// An item that has never been offset has none.
    std::unique_ptr<Transform> m_transform;
    ItemOffset m_offset;
};

} // namespace pirouette
