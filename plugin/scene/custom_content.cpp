#include "scene/custom_content.h"

#include "format/kinds/value_kinds.h"
#include "scene/logic/value_map.h"
#include "scene/module_files.h"
#include "types/bad_input.h"

#include <QQmlContext>
#include <QQmlProperty>

namespace pirouette {

CustomContent::CustomContent(QQuickItem *parent) : QQuickItem(parent), m_values(new ValueMap(this))
{
    connect(m_values, &QQmlPropertyMap::valueChanged, this, &CustomContent::passOn);
}

void CustomContent::setComponent(QQmlComponent *component)
{
    if (m_component == component)
        return;
    if (m_component)
        m_component->disconnect(this);
    m_component = component;
    if (component)
        connect(component, &QQmlComponent::statusChanged, this, &CustomContent::fill);
    fill();
    emit componentChanged();
}

void CustomContent::setInitialValues(const QVariantMap &values)
{
    // A name cannot be taken out of the map.
    for (const QString &name : std::exchange(m_initialValues, values).keys()) {
        if (!values.contains(name))
            m_values->clear(name);
    }
    for (auto given = values.begin(); given != values.end(); ++given) {
        if (!format::isValueName(given.key())) {
            refuse(parentItem(), "the name of a property", u'"' + given.key() + u'"', format::allowedValueNames());
            continue;
        }
        m_values->insert(given.key(), format::withColor(*given));
        passOn(given.key(), m_values->value(given.key()));
    }
    emit initialValuesChanged();
}

void CustomContent::componentComplete()
{
    QQuickItem::componentComplete();
    fill();
}

void CustomContent::geometryChange(const QRectF &geometry, const QRectF &before)
{
    QQuickItem::geometryChange(geometry, before);
    if (m_item)
        m_item->setSize(size());
}

void CustomContent::fill()
{
    if (!isComponentComplete())
        return;
    discardItem(std::exchange(m_item, nullptr));
    QQmlComponent *component = m_component;
    QQmlContext *context = component && component->creationContext() ? component->creationContext() : qmlContext(this);
    QObject *made = component && component->isReady() ? component->beginCreate(context) : nullptr;
    auto *item = qobject_cast<QQuickItem *>(made);
    if (made) {
        made->setParent(this);
        QVariantMap known;
        for (const QString &name : m_initialValues.keys()) {
            if (QQmlProperty(made, name).isWritable())
                known.insert(name, m_values->value(name));
            else
                warn(made, QStringLiteral("the scene gives it the property \"%1\", which it does not have").arg(name));
        }
        component->setInitialProperties(made, known);
        if (item) {
            item->setParentItem(this);
            item->setSize(size());
        } else {
            warn(made, QStringLiteral("a scene's delegate must be an Item"));
        }
        component->completeCreate();
    }
    if (component && component->isError())
        warn(parentItem(), component->errorString().trimmed());
    m_item = item;
    emit itemChanged();
}

void CustomContent::passOn(const QString &name, const QVariant &value)
{
    if (m_item)
        QQmlProperty::write(m_item, name, value);
}

} // namespace pirouette
