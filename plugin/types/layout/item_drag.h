#pragma once

#include <QObject>

class QQuickItem;

namespace pirouette {

/// The DragHandler, PinchHandler or MouseArea that is moving the item with a pointer that is still down, or null.
QObject *draggerOf(const QQuickItem &item);
/// Whether a pointer event is being delivered in the item's scene. A layout places its items at other times.
bool isInPointerEvent(QQuickItem &item);

/// Tells when a dragger may have let go.
class DragWatch : public QObject
{
    Q_OBJECT

public:
    explicit DragWatch(QObject &dragger);

signals:
    void changed();
};

} // namespace pirouette
