#include "document/item_links.h"

#include "document/item_geometry.h"
#include "document/logic/dangling.h"
#include "format/item_values.h"
#include "format/timeline_parts.h"

namespace pirouette::designer {

namespace {

void carryValue(const ItemMove &move, const QString &property, QVariant &value)
{
    const format::Field *field = format::kindOf(move.after).field(property);
    const double old = format::propertyValue(move.before, property).toDouble();
    const double now = format::propertyValue(move.after, property).toDouble();
    if (!field || old == now || !value.isValid())
        return;
    const double carried = property == u"scale" ? value.toDouble() * now / old : tidy(value.toDouble() + now - old);
    value = std::clamp(carried, field->minimum, field->maximum);
}

void carryTrack(const ItemMove &move, format::Track &track)
{
    // Its values are amounts, which do not depend on where the item stands.
    if (track.additive)
        return;
    format::forEachOperand(track, [&](format::Operand &operand, format::OperandUse use) {
        if (use == format::OperandUse::Value) {
            carryValue(move, track.property, operand.value);
        } else if (operand.value.typeId() == QMetaType::QVariantMap) {
            QVariantMap pose = operand.value.toMap();
            for (auto channel = pose.begin(); channel != pose.end(); ++channel)
                carryValue(move, channel.key(), channel.value());
            operand.value = pose;
        }
    });
}

} // namespace

void forgetItems(format::Scene &scene, const QSet<QString> &ids)
{
    for (format::Timeline &timeline : scene.timelines) {
        timeline.tracks.removeIf(
            [&](const format::Track &track) { return track.target.key.isEmpty() && ids.contains(track.target.item); });
        format::forEachOperand(timeline, [&](format::Operand &operand, format::OperandUse) {
            if (ids.contains(operand.item))
                operand.item.clear();
        });
    }
    dropDangling(scene);
}

void carryMotion(format::Scene &scene, const ItemMoves &moves)
{
    for (qsizetype timeline = 0; timeline < scene.timelines.size(); ++timeline) {
        for (qsizetype track = 0; track < scene.timelines.at(timeline).tracks.size(); ++track) {
            const auto move = moves.find(scene.timelines.at(timeline).tracks.at(track).target.item);
            if (move != moves.end())
                carryTrack(*move, scene.timelines[timeline].tracks[track]);
        }
    }
}

} // namespace pirouette::designer
