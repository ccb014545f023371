#pragma once

#include "engine/properties/value_kind.h"

#include <QObject>
#include <QVarLengthArray>

#include <memory>

class QQmlProperty;
class QQuickItem;

namespace pirouette {

class Channel;
class ChannelTable;
struct ChannelTarget;

/// Whatever writes channels: it is told when others take them, and asked for its values at exact times.
class Driver
{
public:
    /// Writes the values for the engine's present time, which another motion is about to read.
    virtual void settle() = 0;
    /// A newer driver has claimed the channel, the newest has let go of it, or its object is destroyed. Only take
    /// note: the claims are being changed, and in the last case a destructor is running.
    virtual void channelChanged(Channel &channel) = 0;
    /// Comes before `channelChanged` for each claim that is gone for good.
    virtual void claimDropped(const void * /*part*/) {}
    /// Follows a newer driver's claims, once they are all made: the place to emit signals.
    virtual void takenOver() = 0;
    /// The reference that keeps this driver alive during the calls above.
    virtual std::shared_ptr<Driver> retain() = 0;

protected:
    ~Driver() = default;
};

/// A value of any type: `other` is used where the kind cannot be mixed.
struct PropertyValue {
    Numbers numbers{0};
    QVariant other;
};

struct Claim {
    Driver *driver;
    /// Tells apart the parts of one driver.
    const void *part;
    /// A timeline's rest value. A claim that has one waits under newer claims; any other is dropped for them.
    const PropertyValue *rest = nullptr;
};

/// One property of one object: the cheapest correct way to write it, and who is driving it.
/// Writes keep a binding and bypass a Behavior. They do nothing once the object is gone, or if the value is not finite.
class Channel
{
public:
    ~Channel();

    /// Null once destroyed.
    QObject *object() const { return m_object; }
    ValueKind kind() const { return m_kind; }
    QMetaType metaType() const;
    /// The object, if this is an Item's x or y.
    QQuickItem *itemOfX() const;
    QQuickItem *itemOfY() const;

    PropertyValue read() const;
    /// Has the owner, unless that is `reader`, write its value for the present time, and reads it.
    PropertyValue readSettled(const Driver &reader) const;
    /// For the kind Real.
    void write(double value);
    void write(const Numbers &numbers);
    void write(const PropertyValue &value);

    /// The driver with the newest claim, or null.
    Driver *owner() const { return m_claims.isEmpty() ? nullptr : m_claims.last().driver; }
    bool isFreeFor(const Driver &driver) const { return m_claims.isEmpty() || owner() == &driver; }
    bool isClaimedBy(const void *part) const;
    /// The rest value of the timelines that are driving it, or null.
    const PropertyValue *sharedRest() const;

    /// Returns the driver that owned it until now, if another. Call its `takenOver()` after all claims are made.
    [[nodiscard]] std::shared_ptr<Driver> claim(const Claim &claim);
    void release(const void *part);

private:
    friend class ChannelTable;
    friend class ChannelRef;
    friend struct ChannelTarget;

    enum class Route : std::uint8_t { X, Y, Width, Height, Double, General };

    Channel() = default;
    const QQmlProperty &property() const;
    void writeGeneral(const QVariant &value);
    void objectDestroyed();

    QObject *m_object = nullptr;
    ChannelTarget *m_target = nullptr;
    /// The next channel of the same object.
    Channel *m_next = nullptr;
    /// Made on first use where the route is a direct one.
    mutable std::unique_ptr<QQmlProperty> m_property;
    QVarLengthArray<Claim, 1> m_claims;
    int m_references = 0;
    int m_index = -1;
    /// Of a part of a value, such as font.pixelSize.
    std::int16_t m_partIndex = -1;
    ValueKind m_kind = ValueKind::Other;
    Route m_route = Route::General;
};

/// Shared ownership of a channel, in one pointer.
class ChannelRef
{
public:
    ChannelRef() = default;
    explicit ChannelRef(Channel *channel) : m_channel(channel)
    {
        if (m_channel)
            ++m_channel->m_references;
    }
    ChannelRef(const ChannelRef &other) : ChannelRef(other.m_channel) {}
    ChannelRef(ChannelRef &&other) noexcept : m_channel(std::exchange(other.m_channel, nullptr)) {}
    ChannelRef &operator=(ChannelRef other) noexcept
    {
        std::swap(m_channel, other.m_channel);
        return *this;
    }
    ~ChannelRef()
    {
        if (m_channel && --m_channel->m_references == 0)
            delete m_channel;
    }

    Channel *get() const { return m_channel; }
    Channel *operator->() const { return m_channel; }
    Channel &operator*() const { return *m_channel; }
    explicit operator bool() const { return m_channel != nullptr; }

private:
    Channel *m_channel = nullptr;
};

} // namespace pirouette
