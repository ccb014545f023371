#pragma once

#include "engine/properties/channel.h"
#include "engine/properties/naming.h"

#include <QHash>

#include <array>

namespace pirouette {

/// Finds the one Channel of a property, however it is named: through an alias, a group or directly.
class ChannelTable
{
public:
    /// Null, with the reason in `error`, if the object has no such property that can be written.
    ChannelRef find(QObject &object, const QString &name, QString *error);
    ChannelRef find(const QQmlProperty &property, QString *error);
    /// A layer over the channel, for an additive motion. A key that is not null gives the same one while that lasts.
    static ChannelRef layerOver(Channel &channel, const void *key);
    /// A channel for the same property that writes nothing, and begins with `value`.
    static ChannelRef standInFor(Channel &channel, const PropertyValue &value);
    /// Those that are in use, layers included.
    std::vector<ChannelRef> channelsOf(const QObject &object) const;
    /// The active motions that move a property of the object, or will. Some may come twice.
    std::vector<Motion *> motionsOf(const QObject &object) const;
    /// Has those motions let go of the channels and their layers, and returns them: call their `takenOver()` next.
    std::vector<Motion *> release(const std::vector<ChannelRef> &channels) const;

private:
    friend class Channel;
    friend struct ChannelTarget;

    /// A new channel has no references yet.
    Channel &findOrAdd(QObject &object, int index, int partIndex);
    static Channel &add(ChannelTarget &target, int index, int partIndex);
    static void remove(Channel &channel);

    QHash<const QObject *, ChannelTarget *> m_targets;
};

/// Writes as Qt's animations do: a binding survives, and a Behavior is bypassed.
void writeKeepingBinding(const QQmlProperty &property, const QVariant &value);
/// The same at a third of the cost, for a property that is not bindable and a value of exactly its type.
void writeTyped(QObject &object, int index, void *value);
/// The memory that a signal of the object passes through on its way to a QML listener. Any may be null.
std::array<const void *, 4> listenersOf(const QObject &object);
/// `property.name()`, without a new string where that is one that an Item has a route for.
QString nameOf(const QQmlProperty &property);
bool hasQmlBinding(QObject &object, int index, int partIndex = -1);
bool hasQmlBinding(QObject &object, const char *property);
/// What an Item's `visible` or `enabled` was set to, whatever its parents have. Nothing for any other property.
PIROUETTE_EXPORT std::optional<bool> ownFlagOf(QObject &object, int index);
/// Whether it is the x or the y of an Item whose anchors set that.
bool isAnchored(const Channel &channel);

} // namespace pirouette
