#include "types/layout/item_drag.h"

#include <QQuickItem>

// A handler anywhere in the scene may have the item as its target, and nothing public tells which one has the pointer.
#include <private/qpointingdevice_p.h>
#include <private/qquickdeliveryagent_p_p.h>
#include <private/qquickitem_p.h>

namespace pirouette {
namespace {

bool isActiveOn(const QObject *drag, const QQuickItem &item)
{
    return drag && drag->property("active").toBool() && drag->property("target").value<QQuickItem *>() == &item;
}

bool drags(const QObject &grabber, const QQuickItem &item)
{
    // A MouseArea's drag is still active in `onReleased`, where an application puts the item down.
    if (grabber.inherits("QQuickMouseArea"))
        return grabber.property("pressed").toBool() && isActiveOn(grabber.property("drag").value<QObject *>(), item);
    return (grabber.inherits("QQuickDragHandler") || grabber.inherits("QQuickPinchHandler")) &&
           isActiveOn(&grabber, item);
}

} // namespace

QObject *draggerOf(const QQuickItem &item)
{
    for (const QInputDevice *device : QInputDevice::devices()) {
        const auto *pointer = qobject_cast<const QPointingDevice *>(device);
        if (!pointer)
            continue;
        for (const auto &point : QPointingDevicePrivate::get(pointer)->activePoints.values()) {
            if (point.exclusiveGrabber && drags(*point.exclusiveGrabber, item))
                return point.exclusiveGrabber;
        }
    }
    return nullptr;
}

bool isInPointerEvent(QQuickItem &item)
{
    const auto *agent = item.window() ? QQuickItemPrivate::get(&item)->deliveryAgentPrivate() : nullptr;
    return agent && !agent->eventsInDelivery.isEmpty();
}

DragWatch::DragWatch(QObject &dragger)
{
    connect(&dragger, dragger.isQuickItemType() ? SIGNAL(pressedChanged()) : SIGNAL(activeChanged()), this,
            SIGNAL(changed()));
    connect(&dragger, &QObject::destroyed, this, &DragWatch::changed, Qt::QueuedConnection);
}

} // namespace pirouette
