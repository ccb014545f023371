#include "engine/properties/channel.h"

#include "engine/properties/channel_table.h"

#include <QQmlProperty>
#include <QQuickItem>

#include <algorithm>

namespace pirouette {

Channel::~Channel()
{
    ChannelTable::remove(*this);
}

QMetaType Channel::metaType() const
{
    return m_object ? property().propertyMetaType() : QMetaType();
}

QQuickItem *Channel::itemOfX() const
{
    return m_route == Route::X ? static_cast<QQuickItem *>(m_object) : nullptr;
}

QQuickItem *Channel::itemOfY() const
{
    return m_route == Route::Y ? static_cast<QQuickItem *>(m_object) : nullptr;
}

const QQmlProperty &Channel::property() const
{
    if (!m_property) {
        const char *name = m_object->metaObject()->property(m_index).name();
        m_property = std::make_unique<QQmlProperty>(m_object, QString::fromUtf8(name));
    }
    return *m_property;
}

PropertyValue Channel::read() const
{
    PropertyValue value;
    if (!m_object)
        return value;
    if (m_route != Route::General) {
        std::array<void *, 1> arguments{&value.numbers.x};
        QMetaObject::metacall(m_object, QMetaObject::ReadProperty, m_index, arguments.data());
        if (!std::isfinite(value.numbers.x))
            value.numbers.x = 0;
    } else if (m_kind == ValueKind::Other) {
        value.other = property().read();
    } else {
        value.numbers = toNumbers(plainValue(property().read()), m_kind).value_or(Numbers(0));
    }
    return value;
}

PropertyValue Channel::readSettled(const Driver &reader) const
{
    if (!isFreeFor(reader))
        owner()->retain()->settle();
    return read();
}

void Channel::write(double value)
{
    if (!m_object || !std::isfinite(value))
        return;
    if (m_route == Route::General) {
        writeGeneral(value);
    } else if (m_route == Route::Double) {
        writeDoubleProperty(*m_object, m_index, value);
    } else {
        // An Item's own setter would remove a binding, and one can arrive at any time.
        auto &item = *static_cast<QQuickItem *>(m_object);
        const bool ask = !item.bindingStorage()->isEmpty();
        if (m_route == Route::X && !(ask && item.bindableX().hasBinding()))
            item.setX(value);
        else if (m_route == Route::Y && !(ask && item.bindableY().hasBinding()))
            item.setY(value);
        else if (m_route == Route::Width && !(ask && item.bindableWidth().hasBinding()))
            item.setWidth(value);
        else if (m_route == Route::Height && !(ask && item.bindableHeight().hasBinding()))
            item.setHeight(value);
        else
            writeGeneral(value);
    }
}

void Channel::write(const Numbers &numbers)
{
    if (m_kind == ValueKind::Real)
        write(numbers.x);
    else if (m_object && isFinite(numbers))
        writeGeneral(toVariant(numbers, m_kind));
}

void Channel::write(const PropertyValue &value)
{
    if (m_kind != ValueKind::Other)
        write(value.numbers);
    else if (m_object)
        writeGeneral(value.other);
}

void Channel::writeGeneral(const QVariant &value)
{
    // A handler may release the last reference to this channel.
    writeKeepingBinding(QQmlProperty(property()), value);
}

bool Channel::isClaimedBy(const void *part) const
{
    return std::ranges::any_of(m_claims, [part](const Claim &claim) { return claim.part == part; });
}

const PropertyValue *Channel::sharedRest() const
{
    const auto *found = std::ranges::find_if(m_claims, [](const Claim &claim) { return claim.rest != nullptr; });
    return found == m_claims.end() ? nullptr : found->rest;
}

std::shared_ptr<Driver> Channel::claim(const Claim &claim)
{
    Driver *previous = owner();
    const bool takesOver = previous && previous != claim.driver;
    if (takesOver) {
        // Only the owner can have claims that do not wait, and they stand last.
        for (qsizetype i = m_claims.size() - 1; i >= 0 && m_claims[i].driver == previous; --i) {
            if (m_claims[i].rest)
                continue;
            previous->claimDropped(m_claims[i].part);
            m_claims.remove(i);
        }
    }
    m_claims.append(claim);
    if (!takesOver)
        return nullptr;
    previous->channelChanged(*this);
    return previous->retain();
}

void Channel::release(const void *part)
{
    const Driver *previous = owner();
    m_claims.removeIf([part](const Claim &claim) { return claim.part == part; });
    if (owner() && owner() != previous)
        owner()->channelChanged(*this);
}

void Channel::objectDestroyed()
{
    m_object = nullptr;
    m_target = nullptr;
    for (const Claim &claim : std::exchange(m_claims, {})) {
        claim.driver->claimDropped(claim.part);
        claim.driver->channelChanged(*this);
    }
}

} // namespace pirouette
