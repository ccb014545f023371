#pragma once

#include "engine/properties/channel.h"

#include <QHash>

namespace pirouette {

/// Finds the one Channel of a property, however it is named: through an alias, a group or directly.
/// Its source file is the only one of the engine that includes Qt's private headers.
class ChannelTable
{
public:
    /// Null, with the reason in `error`, if the object has no such property that can be written.
    ChannelRef find(QObject &object, const QString &name, QString *error);
    ChannelRef find(const QQmlProperty &property, QString *error);
    /// Whoever has a claim on a property of the object; some may come twice.
    std::vector<Driver *> driversOf(const QObject &object) const;

private:
    friend class Channel;
    friend struct ChannelTarget;

    /// A new channel has no references yet.
    Channel &findOrAdd(QObject &object, int index, int partIndex);
    static void remove(Channel &channel);

    QHash<const QObject *, ChannelTarget *> m_targets;
};

/// Writes as Qt's animations do: a binding survives, and a Behavior is bypassed.
void writeKeepingBinding(const QQmlProperty &property, const QVariant &value);
/// The same, only for a property of type double that is not bindable, at a third of the cost.
void writeDoubleProperty(QObject &object, int index, double value);
/// Where QML notes which signals of the object it listens to, or null.
const void *listenersOf(const QObject &object);
/// `property.name()`, without a new string where that is an Item's x, y, width or height.
QString nameOf(const QQmlProperty &property);
bool hasQmlBinding(QObject &object, const QString &property);

/// For messages: the type's name as QML spells it, and the object's name if it has one.
QString describe(const QObject &object);

} // namespace pirouette
