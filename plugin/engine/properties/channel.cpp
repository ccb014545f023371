#include "engine/properties/channel.h"

#include "engine/motion.h"
#include "engine/properties/channel_table.h"
#include "engine/properties/item_writing.h"
#include "engine/properties/overlay.h"
#include "engine/properties/rest_follower.h"

#include <QQmlProperty>

namespace pirouette {

void Driver::letGo(Claim &claim)
{
    claim.release();
    claimLost(claim);
}

Channel::Channel() = default;

Channel::~Channel()
{
    if (beneath())
        beneath()->overlay()->remove(*this);
    ChannelTable::remove(*this);
}

QMetaType Channel::metaType() const
{
    return m_object ? property().propertyMetaType() : QMetaType();
}

bool Channel::hasBinding() const
{
    return m_object && !beneath() && !isStandIn() && hasQmlBinding(*m_object, m_index, m_partIndex);
}

const QQmlProperty &Channel::property() const
{
    if (!m_property) {
        const char *name = m_object->metaObject()->property(m_index).name();
        m_property = std::make_unique<QQmlProperty>(m_object, QString::fromUtf8(name));
    }
    return *m_property;
}

void Channel::connectChanges(const QObject &receiver) const
{
    const int signal = m_object ? m_object->metaObject()->property(m_index).notifySignalIndex() : -1;
    if (signal >= 0) {
        QMetaObject::connect(m_object, signal, &receiver, receiver.metaObject()->indexOfSlot("propertyChanged()"),
                             Qt::DirectConnection);
    }
}

bool Channel::isMoved() const
{
    return owner() || (overlay() && overlay()->isWriting());
}

PropertyValue Channel::read() const
{
    if (isStandIn())
        return m_additive->standIn->value;
    if (beneath())
        return {beneath()->overlay()->read(*this), {}};
    return overlay() ? PropertyValue{overlay()->readBeneath(), {}} : readShown();
}

PropertyValue Channel::readShown() const
{
    PropertyValue value;
    if (!m_object)
        return value;
    if (m_route <= Route::Opacity) {
        const double number = readFromItem(*m_object, m_route);
        value.numbers.x = std::isfinite(number) ? number : 0;
    } else if (m_route == Route::General && m_kind == ValueKind::Other) {
        const std::optional<bool> own = ownFlagOf(*m_object, m_index);
        value.other = own ? *own : property().read();
    } else if (m_route == Route::General) {
        value.numbers = toNumbers(plainValue(property().read()), m_kind).value_or(Numbers(0));
    } else {
        QVariant typed = toVariant(Numbers(0), m_kind);
        std::array<void *, 1> arguments{typed.data()};
        QMetaObject::metacall(m_object, QMetaObject::ReadProperty, m_index, arguments.data());
        value.numbers = toNumbers(typed, m_kind).value_or(Numbers(0));
    }
    return value;
}

PropertyValue Channel::readFor(const Claim &reader) const
{
    const auto now = isFreeFor(reader) ? std::nullopt : owner()->driver->outlook(*owner()).now;
    return now ? PropertyValue{asStored(overlay() ? *now + overlay()->leftover() : *now, m_kind), {}} : read();
}

void Channel::catchUpOwner(const Claim &claim) const
{
    if (!isFreeFor(claim))
        const Motion::Call call(owner()->driver->motion());
}

void Channel::write(const Numbers &numbers)
{
    if (!m_object || !isFinite(numbers))
        return;
    if (!m_follower)
        return writeNumbers(numbers);
    // A handler may release the last reference to this channel, or the follower.
    const ChannelRef alive(this);
    writeNumbers(m_follower->beginWrite(numbers));
    if (m_follower)
        m_follower->endWrite();
}

void Channel::writeStandIn(const PropertyValue &value)
{
    m_additive->standIn->value = value;
    // It may take the listener away, or release this channel.
    if (const auto listener = m_additive->standIn->listener)
        listener();
}

void Channel::writeNumbers(const Numbers &numbers)
{
    if (isStandIn())
        writeStandIn({numbers, {}});
    else if (beneath())
        beneath()->overlay()->write(*this, numbers);
    else if (overlay())
        overlay()->writeBeneath(numbers);
    else
        writeShown(numbers);
}

void Channel::writeShown(const Numbers &numbers)
{
    if (writeToItem(*m_object, *m_object->bindingStorage(), m_route, numbers.x))
        return;
    if (m_route != Route::Typed && m_route != Route::Colour)
        return writeKeepingBinding(QQmlProperty(property()), toVariant(numbers, m_kind));
    QVariant value = toVariant(numbers, m_kind);
    writeTyped(*m_object, m_index, value.data());
}

void Channel::write(const PropertyValue &value)
{
    if (m_kind != ValueKind::Other)
        write(value.numbers);
    else if (isStandIn())
        writeStandIn(value);
    else if (m_object)
        writeKeepingBinding(QQmlProperty(property()), value.other);
}

void Channel::objectDestroyed()
{
    m_object = nullptr;
    m_target = nullptr;
    for (Claim *claim = m_first; claim; claim = claim->following()) {
        claim->state = Claim::State::Idle;
        claim->driver->claimLost(*claim);
    }
}

void Claim::link(bool last)
{
    Claim *&first = channel->m_first;
    next = first ? first : this;
    previous = first ? first->previous : this;
    previous->next = next->previous = this;
    if (!first || !last)
        first = this;
}

void Claim::unlink()
{
    if (channel->m_first == this)
        channel->m_first = next == this ? nullptr : next;
    previous->next = next;
    next->previous = previous;
}

void Claim::setChannel(ChannelRef other)
{
    if (channel) {
        release();
        setRest({}, false);
        unlink();
    }
    channel = std::move(other);
    if (channel)
        link(false);
}

std::shared_ptr<Motion> Claim::take()
{
    Claim *old = channel->owner();
    lost = false;
    if (old == this)
        return nullptr;
    if (channel->overlay())
        channel->overlay()->absorb();
    unlink();
    link(true);
    state = State::Driving;
    if (!old)
        return nullptr;
    if (!old->driver->claimLost(*old))
        old->release();
    return old->driver->motion().shared_from_this();
}

void Claim::release()
{
    const bool owned = channel->owner() == this;
    if (std::exchange(state, State::Idle) != State::Driving)
        return;
    unlink();
    link(false);
    if (Claim *older = owned ? channel->owner() : nullptr)
        older->driver->claimChanged(*older);
}

void Claim::setRest(const RestRef &value, bool follow)
{
    rest = value;
    if (std::exchange(followsRest, follow) == follow)
        return;
    auto &follower = channel->m_follower;
    if (!follower)
        follower = std::make_unique<RestFollower>(*channel);
    if (follower->addClaims(follow ? 1 : -1) == 0)
        follower.reset();
    // A lane that calls the Item's setter would count as someone else.
    else if (Claim *owner = channel->owner(); follow && owner && owner != this)
        owner->driver->claimChanged(*owner);
}

} // namespace pirouette
