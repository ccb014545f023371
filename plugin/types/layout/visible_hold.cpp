#include "types/layout/visible_hold.h"

#include <QQuickItem>

// No public call suspends a binding, or has it evaluated again.
#include <private/qqmlabstractbinding_p.h>
#include <private/qqmlproperty_p.h>

namespace pirouette {
namespace {

QQmlAbstractBinding::Ptr visibleBindingOf(QQuickItem &item)
{
    static const int index = QQuickItem::staticMetaObject.indexOfProperty("visible");
    return QQmlAbstractBinding::Ptr(QQmlPropertyPrivate::binding(&item, QQmlPropertyIndex(index)));
}

} // namespace

void holdVisible(QQuickItem &item, bool visible)
{
    holdVisible(item);
    item.setVisible(visible);
}

void holdVisible(QQuickItem &item)
{
    if (const auto binding = visibleBindingOf(item))
        binding->setEnabled(false, QQmlPropertyData::DontRemoveBinding);
}

void releaseVisible(QQuickItem &item)
{
    if (const auto binding = visibleBindingOf(item))
        binding->setEnabled(true, QQmlPropertyData::DontRemoveBinding);
    else
        item.setVisible(true);
}

} // namespace pirouette
