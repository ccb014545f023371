#include "document/item_links.h"

#include "document/item_geometry.h"
#include "document/trigger_edits.h"
#include "format/item_properties.h"

namespace pirouette::designer {

void forgetItems(format::Scene &scene, const QSet<QString> &ids)
{
    const auto forget = [&](format::Operand &operand) {
        if (ids.contains(operand.item))
            operand.item.clear();
    };
    for (format::Timeline &timeline : scene.timelines) {
        timeline.tracks.removeIf(
            [&](const format::Track &track) { return track.target.key.isEmpty() && ids.contains(track.target.item); });
        for (format::Track &track : timeline.tracks) {
            forget(track.target);
            for (format::Clip &clip : track.clips) {
                forget(clip.from);
                forget(clip.to);
            }
        }
    }
    dropDanglingTriggers(scene);
}

void carryMotion(format::Scene &scene, const format::Item &before, const format::Item &after)
{
    const auto carry = [&](const QString &property, QVariant &value) {
        const double old = format::propertyValue(before, property).toDouble();
        const double now = format::propertyValue(after, property).toDouble();
        if (old == now || !value.isValid())
            return;
        value = property == u"scale" ? value.toDouble() * now / old : tidy(value.toDouble() + now - old);
    };
    const auto carryPlace = [&](format::Operand &place) {
        if (place.value.typeId() != QMetaType::QVariantMap)
            return;
        QVariantMap pose = place.value.toMap();
        for (auto channel = pose.begin(); channel != pose.end(); ++channel)
            carry(channel.key(), channel.value());
        place.value = pose;
    };
    for (format::Timeline &timeline : scene.timelines) {
        for (format::Track &track : timeline.tracks) {
            if (track.target.item != after.id)
                continue;
            for (format::Key &key : track.keys)
                carry(track.property, key.value.value);
            for (format::Clip &clip : track.clips) {
                carryPlace(clip.from);
                carryPlace(clip.to);
            }
        }
    }
}

} // namespace pirouette::designer
