#pragma once

#include "engine/properties/channel.h"

#include <QQuickItem>

#include <array>

namespace pirouette {

/// Calls an Item's own setter. False if the route has none, or if that would remove a binding, which can arrive at any
/// time. `bindings` are the object's.
Q_ALWAYS_INLINE bool writeToItem(QObject &object, const QBindingStorage &bindings, Route route, double value)
{
    if (route > Route::Opacity)
        return false;
    auto &item = static_cast<QQuickItem &>(object);
    const auto set = [&](QBindable<qreal> (QQuickItem::*bindable)(), void (QQuickItem::*setter)(qreal)) {
        if (bindable && !const_cast<QBindingStorage &>(bindings).isEmpty() && (item.*bindable)().hasBinding())
            return false;
        (item.*setter)(value);
        return true;
    };
    switch (route) {
    case Route::X:
        return set(&QQuickItem::bindableX, &QQuickItem::setX);
    case Route::Y:
        return set(&QQuickItem::bindableY, &QQuickItem::setY);
    case Route::Width:
        return set(&QQuickItem::bindableWidth, &QQuickItem::setWidth);
    case Route::Height:
        return set(&QQuickItem::bindableHeight, &QQuickItem::setHeight);
    case Route::Rotation:
        return set(nullptr, &QQuickItem::setRotation);
    case Route::Scale:
        return set(nullptr, &QQuickItem::setScale);
    default:
        return set(nullptr, &QQuickItem::setOpacity);
    }
}

/// A write of the value that a property has already sends no signal. So where a motion must hear of every write, it
/// keeps the property this far from a round number.
constexpr double hair = 1e-7;

/// Only a subclass may ask whether an Item's size has been set, or still follows its content.
struct SizedItem : QQuickItem {
    static bool isImplicit(const QQuickItem &item, Route route)
    {
        return route >= Route::Width &&
               !(item.*(route == Route::Width ? &SizedItem::widthValid : &SizedItem::heightValid))();
    }
};

/// The route must be one of an Item's setters.
inline double readFromItem(const QObject &object, Route route)
{
    static constexpr std::array getters{&QQuickItem::x,      &QQuickItem::y,        &QQuickItem::width,
                                        &QQuickItem::height, &QQuickItem::rotation, &QQuickItem::scale,
                                        &QQuickItem::opacity};
    return (static_cast<const QQuickItem &>(object).*getters[static_cast<std::size_t>(route)])();
}

} // namespace pirouette
