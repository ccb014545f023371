#pragma once

class QQuickItem;

/// Control of an item's `visible` that a binding on it survives. Each of these may run any handler.
namespace pirouette {

/// Gives `visible` a value that its binding, if it has one, cannot change until `releaseVisible`.
void holdVisible(QQuickItem &item, bool visible);
/// Likewise, with the value that it has.
void holdVisible(QQuickItem &item);
/// Lets the binding decide again. Without one, the item becomes visible.
void releaseVisible(QQuickItem &item);

} // namespace pirouette
