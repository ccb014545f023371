#include "visuals/wheel/prize_slot.h"

#include "types/warnings.h"

#include <QQmlContext>
#include <QQmlEngine>

namespace pirouette {

PirouettePrizeSlot::PirouettePrizeSlot(QQuickItem *parent) : QQuickItem(parent)
{
    for (const auto signal : {&PirouettePrizeSlot::delegateChanged, &PirouettePrizeSlot::valuesChanged})
        connect(this, signal, this, &PirouettePrizeSlot::refresh);
    for (const auto signal : {&QQuickItem::widthChanged, &QQuickItem::heightChanged})
        connect(this, signal, this, &PirouettePrizeSlot::refresh);
}

void PirouettePrizeSlot::componentComplete()
{
    QQuickItem::componentComplete();
    refresh();
}

void PirouettePrizeSlot::refresh()
{
    if (isComponentComplete() && m_values.isEmpty())
        updatePolish();
    else if (m_delegate || m_instance)
        polish();
}

void PirouettePrizeSlot::updatePolish()
{
    if (std::exchange(m_made, m_delegate) != m_delegate || !m_delegate) {
        // One of its own handlers may be what replaces it.
        if (auto *item = qobject_cast<QQuickItem *>(m_instance))
            item->setParentItem(nullptr);
        if (QObject *old = std::exchange(m_instance, nullptr))
            old->deleteLater();
        if (m_delegate)
            create();
    }
    const QVariantMap values = m_instance ? valuesFor(*m_instance) : QVariantMap();
    for (auto value = values.begin(); value != values.end() && m_instance; ++value)
        m_instance->setProperty(value.key().toLatin1(), *value);
    if (auto *item = qobject_cast<QQuickItem *>(m_instance); item && m_sizes)
        item->setSize(size());
}

void PirouettePrizeSlot::create()
{
    QQmlContext *context = m_delegate->creationContext();
    m_instance = m_delegate->beginCreate(context ? context : qmlContext(this));
    if (m_instance) {
        m_instance->setParent(this);
        m_delegate->setInitialProperties(m_instance, valuesFor(*m_instance));
        auto *item = qobject_cast<QQuickItem *>(m_instance);
        if (item)
            item->setParentItem(this);
        m_delegate->completeCreate();
        if (item && m_instance && !m_sizes) {
            const auto follow = [this, item] { setImplicitSize(item->width(), item->height()); };
            connect(item, &QQuickItem::widthChanged, this, follow);
            connect(item, &QQuickItem::heightChanged, this, follow);
            follow();
        }
    }
    if (m_delegate && m_delegate->isError())
        warn(this, "the delegate cannot be made: " + m_delegate->errorString().trimmed());
}

QVariantMap PirouettePrizeSlot::valuesFor(const QObject &instance) const
{
    QVariantMap values = m_values;
    values.removeIf([&](QVariantMap::iterator value) {
        return instance.metaObject()->indexOfProperty(value.key().toLatin1()) < 0;
    });
    return values;
}

} // namespace pirouette
