#pragma once

#include "core/spring/spring_flight.h"
#include "engine/properties/value_kind.h"

#include <QObject>
#include <QSharedData>

#include <functional>
#include <memory>

class QQmlProperty;

namespace pirouette {

class Channel;
class ChannelTable;
class Motion;
class Overlay;
class RestFollower;
struct ChannelTarget;
struct Claim;

/// A value of any type: `other` is used where the kind cannot be mixed.
struct PropertyValue {
    Numbers numbers{0};
    QVariant other;

    bool operator==(const PropertyValue &) const = default;
};

/// Where a property would be if nothing moved it. Motions that overlap share one.
struct Rest : QSharedData {
    explicit Rest(PropertyValue resting) : value(std::move(resting)) {}

    PropertyValue value;
};
using RestRef = QExplicitlySharedDataPointer<Rest>;

/// How a property is written: by one of an Item's setters, by a call in its own type, or as a QVariant.
enum class Route : std::uint8_t { X, Y, Width, Height, Rotation, Scale, Opacity, Colour, Typed, General, None };

/// What a driver is doing with a property, for a motion that is about to take it over.
struct Outlook {
    /// Its value at this moment, unless the property has that already.
    std::optional<Numbers> now;
    /// Where it will leave the property, if it ever does.
    std::optional<Numbers> end;
    /// For a timeline, which regains the property after a newer motion: the milliseconds it has left.
    std::optional<double> regainsFor;
};

/// Whatever writes channels. It only takes note of these calls, as a destructor may be running.
class Driver
{
public:
    virtual Motion &motion() = 0;
    virtual Outlook outlook(const Claim &claim) = 0;
    /// A newer driver has taken the channel, or its object is destroyed. Returns whether the claim waits to regain it.
    virtual bool claimLost(Claim &claim) = 0;
    /// It has regained the channel, or the rest value or the route has changed.
    virtual void claimChanged(Claim &claim) = 0;
    /// It is to leave the property alone for the rest of its run. Its motion's `takenOver()` follows.
    virtual void letGo(Claim &claim);
    /// The value and velocity for another to go on from, if it is moving the property or was stopped at this instant.
    virtual std::optional<SpringFlight::State> momentum(const Claim &) { return std::nullopt; }
    /// Whether it has put the property away from the claim's rest, to stay there until it is asked to bring it back.
    virtual bool hides(const Claim &) const { return false; }
    /// Whether it stands in for an assignment, as in a Behavior.
    virtual bool isAssignment() const { return false; }

protected:
    ~Driver() = default;
};

/// Shared ownership of a channel, in one pointer.
using ChannelRef = QExplicitlySharedDataPointer<Channel>;

/// One property of one object: the cheapest correct way to write it, and who has a claim on it.
/// Writes keep a binding and bypass a Behavior. They do nothing once the object is gone, or if the value is not finite.
class PIROUETTE_EXPORT Channel : public QSharedData
{
public:
    ~Channel();

    /// Null once destroyed.
    QObject *object() const { return m_object; }
    ValueKind kind() const { return m_kind; }
    QMetaType metaType() const;
    /// In the object's meta-object.
    int index() const { return m_index; }
    /// General while a write must go through `write()`.
    Route route() const { return m_follower || m_additive ? Route::General : m_route; }
    /// Whether it is an Item's x, y, width or height.
    bool isGeometry() const { return m_route <= Route::Height; }
    bool hasBinding() const;
    /// Of an additive motion's layer, the channel that it lies over; else null. See Overlay.
    Channel *beneath() const { return m_additive ? m_additive->beneath.data() : nullptr; }
    /// Whether it only keeps what is written, for a StateMix to show.
    bool isStandIn() const { return m_additive && m_additive->standIn; }
    /// Of a stand-in: called after each write.
    void setListener(std::function<void()> listener) { m_additive->standIn->listener = std::move(listener); }

    /// Without what additive motions are laying over it.
    PropertyValue read() const;
    /// Its value at this very moment, which an owner other than `reader` may not have written yet.
    PropertyValue readFor(const Claim &reader) const;
    void write(const Numbers &numbers);
    void write(const PropertyValue &value);

    /// The claims that do not drive come first, and then the others from the oldest on.
    Claim *firstClaim() const { return m_first; }
    /// The newest claim that drives, or null.
    Claim *owner() const;
    bool isFreeFor(const Claim &claim) const { return !owner() || owner() == &claim; }
    /// Has an owner other than `claim` deliver the events that are due, which may run any handler.
    void catchUpOwner(const Claim &claim) const;
    /// Whether a motion drives it, or its overlay is writing it just now.
    bool isMoved() const;

private:
    friend class ChannelTable;
    friend class Overlay;
    friend class RestFollower;
    friend class StateMix;
    friend struct ChannelTarget;
    friend struct Claim;

    struct StandIn {
        PropertyValue value;
        std::function<void()> listener;
    };

    /// A layer has the first, the channel beneath it the second, and a stand-in the third.
    struct Additive {
        ChannelRef beneath;
        std::unique_ptr<Overlay> overlay;
        std::unique_ptr<StandIn> standIn;
    };

    Channel();
    Overlay *overlay() const { return m_additive ? m_additive->overlay.get() : nullptr; }
    const QQmlProperty &property() const;
    /// Has the property's change signal call the slot `propertyChanged()`.
    void connectChanges(const QObject &receiver) const;
    /// A Row does not set an item's y, nor a Column its x: each adds its padding to whatever value it finds, even one
    /// that a motion is showing. If that explains this change, returns how far the item's place has moved.
    std::optional<Numbers> paddingAdded(const Numbers &before, const Numbers &now) const;
    PropertyValue readShown() const;
    void writeStandIn(const PropertyValue &value);
    void writeNumbers(const Numbers &numbers);
    void writeShown(const Numbers &numbers);
    void objectDestroyed();

    // What each write reads comes first.
    ValueKind m_kind = ValueKind::Other;
    Route m_route = Route::General;
    /// Of a part of a value, such as font.pixelSize.
    std::int16_t m_partIndex = -1;
    QObject *m_object = nullptr;
    std::unique_ptr<RestFollower> m_follower;
    std::unique_ptr<Additive> m_additive;
    Claim *m_first = nullptr;
    int m_index = -1;
    ChannelTarget *m_target = nullptr;
    /// The next channel of the same object.
    Channel *m_next = nullptr;
    /// Made on first use where the route is a direct one.
    mutable std::unique_ptr<QQmlProperty> m_property;
};

/// A driver's place among those that move one channel, for as long as it may do so.
struct PIROUETTE_EXPORT Claim {
    enum class State : std::uint8_t {
        Idle,
        /// It keeps the property away from its rest without owning it: during a delay, or after a seek.
        Showing,
        Driving
    };

    Claim() = default;
    ~Claim() { setChannel({}); }
    Claim(const Claim &) = delete;
    Claim &operator=(const Claim &) = delete;

    /// Leaves its channel, and joins this one, if any, as Idle.
    void setChannel(ChannelRef other);
    /// Becomes the owner. Returns the motion that was, if another: call its `takenOver()` after all claims are made.
    [[nodiscard]] std::shared_ptr<Motion> take();
    void release();
    /// With `follow`, what others write to the property becomes the rest value.
    void setRest(const RestRef &value, bool follow);
    /// The next claim on the channel, or null.
    Claim *following() const { return next == channel->m_first ? nullptr : next; }

    ChannelRef channel;
    Driver *driver = nullptr;
    RestRef rest;
    /// The claims of a channel form a ring.
    Claim *previous = nullptr;
    Claim *next = nullptr;
    State state = State::Idle;
    bool followsRest = false;
    /// Its driver has lost the property for good.
    bool lost = false;
    /// Whether what its driver last showed was written here.
    bool written = false;

private:
    void link(bool last);
    void unlink();
};

inline Claim *Channel::owner() const
{
    return m_first && m_first->previous->state == Claim::State::Driving ? m_first->previous : nullptr;
}

} // namespace pirouette
