#pragma once

class QObject;
class QQuickItem;

namespace pirouette {

/// The DragHandler, PinchHandler or MouseArea that is moving the item with a pointer that is still down, or null.
QObject *draggerOf(const QQuickItem &item);

} // namespace pirouette
