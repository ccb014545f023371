#include "scene/logic/scene_pointer.h"

#include "engine/engine.h"
#include "scene/module_files.h"

#include <QMetaMethod>

#include <private/qquickitem_p.h>

namespace pirouette {

namespace {

constexpr const char *pointerProperty = "_pirouettePointer";

QObject *pointerIn(QQuickItem &item)
{
    if (auto *known = item.property(pointerProperty).value<QObject *>())
        return known;
    QQuickItem *made =
        createModuleItem(item, moduleFileUrl(QStringLiteral("internal/ScenePointer")), [&item](QQuickItem &pointer) {
            // A Row or a layout must not make room for it.
            QQuickItemPrivate::get(&pointer)->setTransparentForPositioner(true);
            pointer.setParentItem(&item);
        });
    item.setProperty(pointerProperty, QVariant::fromValue<QObject *>(made));
    return made;
}

} // namespace

PointerUse::PointerUse(QObject &source, const QString &need) : m_speaker(&source)
{
    auto *item = qobject_cast<QQuickItem *>(&source);
    const QByteArray name = need.toLatin1();
    if (!item || source.metaObject()->indexOfProperty(name) >= 0 || signalNamed(item, name).isValid())
        return;
    m_speaker = pointerIn(*item);
    m_counter = name + "Uses";
    count(1);
}

void PointerUse::count(int change)
{
    if (m_speaker && !m_counter.isEmpty() && !QQmlData::wasDeleted(m_speaker->parent()))
        m_speaker->setProperty(m_counter, m_speaker->property(m_counter).toInt() + change);
}

QMetaMethod signalNamed(const QObject *object, const QByteArray &name)
{
    for (int index = object ? object->metaObject()->methodCount() - 1 : -1; index >= 0; --index) {
        const QMetaMethod method = object->metaObject()->method(index);
        if (method.methodType() == QMetaMethod::Signal && !(method.attributes() & QMetaMethod::Cloned) &&
            method.name() == name)
            return method;
    }
    return {};
}

} // namespace pirouette
