#include "engine/properties/channel_table.h"

#include "engine/motion.h"
#include "engine/properties/overlay.h"

#include <QQuickItem>

#include <private/qqmlguard_p.h>
#include <private/qqmlmetatype_p.h>
#include <private/qqmlproperty_p.h>
#include <private/qquickanchors_p.h>
#include <private/qquickitem_p.h>

namespace pirouette {

/// An object that has channels. The guard tells of its end for a fraction of what a signal connection costs.
struct ChannelTarget : QQmlGuard<QObject> {
    ChannelTarget(ChannelTable &owner, QObject &object) : QQmlGuard(&destroyed, &object), table(owner), key(&object) {}

    static void destroyed(QQmlGuardImpl *guard)
    {
        auto *target = static_cast<ChannelTarget *>(guard);
        for (Channel *channel = target->first; channel; channel = channel->m_next)
            channel->objectDestroyed();
        target->discard();
    }

    void discard()
    {
        table.m_targets.remove(key);
        delete this;
    }

    ChannelTable &table;
    const QObject *key;
    Channel *first = nullptr;
};

namespace {

constexpr QQmlPropertyData::WriteFlags animationWriteFlags{QQmlPropertyData::BypassInterceptor,
                                                           QQmlPropertyData::DontRemoveBinding};

/// In the order of Route.
const QStringList &itemPropertyNames()
{
    static const QStringList names{"x", "y", "width", "height", "rotation", "scale", "opacity"};
    return names;
}

/// The index of each of those in an Item, or -1 where this Qt has made it bindable and `writeToItem` does not know.
const std::vector<int> &itemPropertyIndexes()
{
    static const auto indexes = [] {
        std::vector<int> found;
        for (const QString &name : itemPropertyNames()) {
            const int index = QQuickItem::staticMetaObject.indexOfProperty(qPrintable(name));
            const bool isGeometry = static_cast<Route>(found.size()) <= Route::Height;
            found.push_back(isGeometry || !QQuickItem::staticMetaObject.property(index).isBindable() ? index : -1);
        }
        return found;
    }();
    return indexes;
}

/// General unless the property is one of those.
Route itemRoute(const QObject &object, int index)
{
    const auto found = std::ranges::find(itemPropertyIndexes(), index);
    return object.isQuickItemType() && found != itemPropertyIndexes().end()
               ? static_cast<Route>(found - itemPropertyIndexes().begin())
               : Route::General;
}

/// The object is null where an alias leads into a group that is not there.
std::pair<QObject *, QQmlPropertyIndex> behindAliases(QObject *object, QQmlPropertyIndex index)
{
    while (object) {
        QQmlPropertyPrivate::findAliasTarget(object, index, &object, &index);
        if (!object || !index.hasValueTypeIndex())
            break;
        // Qt names `border.width` as it does `font.pixelSize`, though a border is an object of its own.
        const QMetaProperty group = object->metaObject()->property(index.coreIndex());
        if (!group.metaType().flags().testFlag(QMetaType::PointerToQObject))
            break;
        object = group.read(object).value<QObject *>();
        index = QQmlPropertyIndex(index.valueTypeIndex());
    }
    return {object, index};
}

QVarLengthArray<Claim *, 4> activeClaimsOn(const Channel &channel)
{
    QVarLengthArray<Claim *, 4> claims;
    for (Claim *claim = channel.firstClaim(); claim; claim = claim->following()) {
        if (!claim->lost && claim->driver->motion().isActive())
            claims.append(claim);
    }
    return claims;
}

} // namespace

ChannelRef ChannelTable::find(QObject &object, const QString &name, QString *error)
{
    if (QQmlData::wasDeleted(&object)) {
        *error = QStringLiteral("the target of \"%1\" is destroyed").arg(name);
        return {};
    }
    // The others are not final, so an item may have one of its own by that name.
    const qsizetype known = object.isQuickItemType() ? itemPropertyNames().indexOf(name) : -1;
    if (known >= 0 && static_cast<Route>(known) <= Route::Height)
        return ChannelRef(&findOrAdd(object, itemPropertyIndexes()[known], -1));
    const QQmlProperty property(&object, name, qmlContext(&object));
    if (!property.isProperty()) {
        *error = QStringLiteral("%1 has no property \"%2\"").arg(describe(object), name) +
                 hintFor(name, writableNames(object));
        return {};
    }
    return find(property, error);
}

ChannelRef ChannelTable::find(const QQmlProperty &property, QString *error)
{
    if (!property.object()) {
        *error = QStringLiteral("the target is destroyed");
        return {};
    }
    if (!property.isWritable()) {
        *error =
            QStringLiteral("the property \"%1\" of %2 is read-only").arg(property.name(), describe(*property.object()));
        return {};
    }
    const auto [object, index] = behindAliases(property.object(), QQmlPropertyPrivate::propertyIndex(property));
    if (!object || !index.isValid()) {
        *error = QStringLiteral("the alias \"%1\" of %2 leads to no property")
                     .arg(property.name(), describe(*property.object()));
        return {};
    }
    ChannelRef channel(&findOrAdd(*object, index.coreIndex(), index.valueTypeIndex()));
    if (channel->ref.loadRelaxed() > 1 || channel->m_route != Route::General)
        return channel;

    const QMetaProperty meta = object->metaObject()->property(index.coreIndex());
    QString name = QString::fromUtf8(meta.name());
    if (index.hasValueTypeIndex()) {
        const QMetaObject *valueType = QQmlMetaType::metaObjectForValueType(meta.metaType());
        name += u'.' + QString::fromUtf8(valueType->property(index.valueTypeIndex()).name());
    }
    const QQmlProperty resolved =
        object == property.object() ? property : QQmlProperty(object, name, qmlContext(object));
    const QMetaType type = resolved.propertyMetaType();
    // A `var` property mixes as what it holds.
    channel->m_kind = type == QMetaType::fromType<QVariant>() ? kindOf(plainValue(resolved.read())) : kindOf(type);
    if (channel->m_kind != ValueKind::Other && type == toVariant(Numbers(0), channel->m_kind).metaType() &&
        !index.hasValueTypeIndex() && !meta.isBindable())
        channel->m_route = channel->m_kind == ValueKind::Color ? Route::Colour : Route::Typed;
    else
        channel->m_property = std::make_unique<QQmlProperty>(resolved);
    return channel;
}

ChannelRef ChannelTable::layerOver(Channel &channel, const void *key)
{
    if (!channel.overlay()) {
        channel.m_additive =
            std::make_unique<Channel::Additive>(Channel::Additive{{}, std::make_unique<Overlay>(channel)});
        // A lane that calls the Item's setter would count as someone else.
        if (Claim *owner = channel.owner())
            owner->driver->claimChanged(*owner);
    }
    if (Channel *known = channel.overlay()->find(key))
        return ChannelRef(known);
    Channel &layer = add(*channel.m_target, channel.m_index, channel.m_partIndex);
    layer.m_kind = channel.m_kind;
    layer.m_additive = std::make_unique<Channel::Additive>(Channel::Additive{ChannelRef(&channel), {}});
    channel.overlay()->add(layer, key);
    return ChannelRef(&layer);
}

ChannelRef ChannelTable::standInFor(Channel &channel, const PropertyValue &value)
{
    Channel &standIn = add(*channel.m_target, channel.m_index, channel.m_partIndex);
    standIn.m_kind = channel.m_kind;
    if (channel.m_property)
        standIn.m_property = std::make_unique<QQmlProperty>(*channel.m_property);
    standIn.m_additive = std::make_unique<Channel::Additive>(
        Channel::Additive{.standIn = std::make_unique<Channel::StandIn>(Channel::StandIn{value})});
    return ChannelRef(&standIn);
}

std::vector<ChannelRef> ChannelTable::channelsOf(const QObject &object) const
{
    std::vector<ChannelRef> channels;
    const ChannelTarget *target = m_targets.value(&object);
    for (Channel *channel = target ? target->first : nullptr; channel; channel = channel->m_next)
        channels.emplace_back(channel);
    return channels;
}

std::vector<Motion *> ChannelTable::motionsOf(const QObject &object) const
{
    std::vector<Motion *> motions;
    for (const ChannelRef &channel : channelsOf(object)) {
        for (const Claim *claim : activeClaimsOn(*channel))
            motions.push_back(&claim->driver->motion());
    }
    return motions;
}

std::vector<Motion *> ChannelTable::release(const std::vector<ChannelRef> &channels) const
{
    std::vector<Motion *> motions;
    for (const ChannelRef &chosen : channels) {
        for (const ChannelRef &channel : channelsOf(*chosen->object())) {
            if (channel != chosen && channel->beneath() != chosen.data())
                continue;
            for (Claim *claim : activeClaimsOn(*channel)) {
                motions.push_back(&claim->driver->motion());
                claim->driver->letGo(*claim);
            }
        }
    }
    return motions;
}

Channel &ChannelTable::findOrAdd(QObject &object, int index, int partIndex)
{
    ChannelTarget *&target = m_targets[&object];
    if (!target)
        target = new ChannelTarget(*this, object);
    for (Channel *channel = target->first; channel; channel = channel->m_next) {
        if (channel->m_index == index && channel->m_partIndex == partIndex && !channel->beneath() &&
            !channel->isStandIn())
            return *channel;
    }
    Channel &channel = add(*target, index, partIndex);
    channel.m_route = itemRoute(object, index);
    if (channel.m_route != Route::General)
        channel.m_kind = ValueKind::Real;
    return channel;
}

Channel &ChannelTable::add(ChannelTarget &target, int index, int partIndex)
{
    auto *channel = new Channel;
    channel->m_object = target.object();
    channel->m_target = &target;
    channel->m_index = index;
    channel->m_partIndex = static_cast<std::int16_t>(partIndex);
    channel->m_next = std::exchange(target.first, channel);
    return *channel;
}

void ChannelTable::remove(Channel &channel)
{
    ChannelTarget *target = channel.m_target;
    if (!target)
        return;
    Channel **link = &target->first;
    while (*link != &channel)
        link = &(*link)->m_next;
    *link = channel.m_next;
    if (!target->first)
        target->discard();
}

void writeKeepingBinding(const QQmlProperty &property, const QVariant &value)
{
    QQmlPropertyPrivate::write(property, value, animationWriteFlags);
}

void writeTyped(QObject &object, int index, void *value)
{
    int status = -1;
    QQmlPropertyData::WriteFlags flags = animationWriteFlags;
    std::array<void *, 4> arguments{value, nullptr, &status, &flags};
    QMetaObject::metacall(&object, QMetaObject::WriteProperty, index, arguments.data());
}

std::array<const void *, 4> listenersOf(const QObject &object)
{
    const QQmlData *data = QQmlData::get(&object);
    const auto *list = data && data->notifyList ? &*data->notifyList : nullptr;
    for (int i = list ? list->notifiesSize - 1 : -1; i >= 0; --i) {
        if (list->notifies[i])
            return {data, list, static_cast<const void *>(&list->notifies[i]), list->notifies[i]};
    }
    return {data, list};
}

QString nameOf(const QQmlProperty &property)
{
    const Route route = itemRoute(*property.object(), property.index());
    return route == Route::General ? property.name() : itemPropertyNames()[static_cast<int>(route)];
}

bool hasQmlBinding(QObject &object, int index, int partIndex)
{
    const QMetaProperty property = object.metaObject()->property(index);
    return (property.isBindable() && property.bindable(&object).hasBinding()) ||
           QQmlPropertyPrivate::binding(&object, QQmlPropertyIndex(index)) ||
           (partIndex >= 0 && QQmlPropertyPrivate::binding(&object, QQmlPropertyIndex(index, partIndex)));
}

bool hasQmlBinding(QObject &object, const char *property)
{
    return hasQmlBinding(object, object.metaObject()->indexOfProperty(property));
}

std::optional<bool> ownFlagOf(QObject &object, int index)
{
    static const int visible = QQuickItem::staticMetaObject.indexOfProperty("visible");
    static const int enabled = QQuickItem::staticMetaObject.indexOfProperty("enabled");
    if (!object.isQuickItemType() || (index != visible && index != enabled))
        return {};
    const QQuickItemPrivate *item = QQuickItemPrivate::get(static_cast<QQuickItem *>(&object));
    return bool(index == visible ? item->explicitVisible : item->explicitEnable);
}

bool isAnchored(const Channel &channel)
{
    const Channel &own = channel.beneath() ? *channel.beneath() : channel;
    const Route route = own.object() ? itemRoute(*own.object(), own.index()) : Route::General;
    const QQuickAnchors *anchors =
        route <= Route::Y ? QQuickItemPrivate::get(static_cast<QQuickItem *>(own.object()))->_anchors : nullptr;
    const auto lines = route == Route::X ? QQuickAnchors::Horizontal_Mask : QQuickAnchors::Vertical_Mask;
    return anchors && (anchors->fill() || anchors->centerIn() || anchors->usedAnchors().testAnyFlags(lines));
}

} // namespace pirouette
