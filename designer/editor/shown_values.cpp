#include "editor/shown_values.h"

#include "document/item_geometry.h"
#include "document/item_links.h"
#include "engine/properties/channel_table.h"
#include "format/item_values.h"

#include <QQmlProperty>

namespace pirouette::designer {

namespace {

/// What the stage shows as a value that a key may have. A curve that overshoots can leave a property's range.
QVariant keyableValue(const format::Field &field, QVariant shown, const QVariant &rest)
{
    if (field.type == format::Field::Type::Number || field.type == format::Field::Type::Integer)
        shown = std::clamp(std::round(shown.toDouble() * 1000) / 1000, field.minimum, field.maximum);
    return format::acceptValue(field, shown).value_or(rest);
}

/// A new position or scale takes the keys along. A scale of 0 only hides the item until a timeline shows it.
void noteMove(ItemMoves &moves, const format::Item &before, const format::Item &after)
{
    format::Item moved = before;
    for (const QString &axis : {QStringLiteral("x"), QStringLiteral("y")})
        format::setPropertyValue(moved, axis, format::propertyValue(after, axis));
    if (const QVariant scale = format::propertyValue(after, "scale");
        scale.toDouble() > 0 && format::propertyValue(before, "scale").toDouble() > 0)
        format::setPropertyValue(moved, "scale", scale);
    if (moved != before)
        moves.insert(after.id, {before, moved});
}

} // namespace

QVariant shownValue(const Editor &editor, const format::Item &item, const QString &property)
{
    const format::Field *field = format::kindOf(item).keyableField(property);
    QQuickItem *live = editor.animating() && editor.stage() ? editor.stage()->itemById(item.id) : nullptr;
    if (!live || !field)
        return format::propertyValue(item, property);
    if (format::kindOf(item).isOwnValue(property))
        return QQmlProperty::read(live, property);
    // A live item is not visible inside what is hidden, and is never enabled on the stage.
    if (property == u"visible" || property == u"enabled")
        return ownFlagOf(*live, live->metaObject()->indexOfProperty(property.toLatin1())).value_or(true);
    if (field->type != format::Field::Type::Asset)
        return live->property(property.toLatin1());
    // It has a picture's URL for its path.
    const format::Timeline &timeline = editor.timeline();
    const QVariant held = heldValue(timeline.tracks.value(findTrack(timeline, item.id, property)), editor.playhead());
    return held.isValid() ? held : format::propertyValue(item, property);
}

QVariantMap frameChanges(const QRectF &frame, const QRectF &wanted)
{
    QVariantMap values;
    const auto note = [&](const char *name, double before, double after) {
        if (tidy(before) != tidy(after))
            values.insert(name, tidy(after));
    };
    note("x", frame.x(), wanted.x());
    note("y", frame.y(), wanted.y());
    note("width", frame.width(), wanted.width());
    note("height", frame.height(), wanted.height());
    return values;
}

void setItemValues(Editor &editor, const QString &label, const ItemValues &values, const QString &mergeKey)
{
    const auto setAll = [&](format::Scene &scene) {
        QList<WantedKey> keys;
        ItemMoves moves;
        for (const auto &[id, properties] : values) {
            const qsizetype index = editor.items().indexOf(id);
            const format::Item before = scene.items.value(index);
            for (auto each = properties.begin(); index >= 0 && each != properties.end(); ++each) {
                const format::Field *keyed =
                    editor.animating() ? format::kindOf(before).keyableField(each.key()) : nullptr;
                if (!keyed)
                    format::setPropertyValue(scene.items[index], each.key(), *each);
                else if (const auto accepted = format::acceptValue(*keyed, *each))
                    keys.append({id, each.key(), *accepted, format::propertyValue(before, each.key())});
            }
            if (index >= 0 && !editor.animating())
                noteMove(moves, before, scene.items.at(index));
        }
        carryMotion(scene, moves);
        if (!keys.isEmpty())
            setKeys(editor.timelineIn(scene), editor.transport()->settle(), keys);
    };
    editor.together([&] {
        if (std::ranges::any_of(values, [&](const auto &item) { return editor.cast().swaps(item.first); }))
            editor.setSubstitutes({});
        editor.document()->revise(label, setAll, mergeKey);
    });
}

Keying::State keyingOf(const Editor &editor, const ItemProperty &property)
{
    const format::Item *item = editor.items().find(property.first);
    if (!item || !canKey(*item, property.second))
        return Keying::Unkeyable;
    const qsizetype track = findTrack(editor.timeline(), property.first, property.second);
    if (track < 0)
        return Keying::NotKeyed;
    return keyAt(editor.timeline().tracks[track], editor.playhead()) ? Keying::KeyedHere : Keying::KeyedElsewhere;
}

PartIds keyShownValues(Editor &editor, const QList<ItemProperty> &properties)
{
    const double time = editor.transport()->settle();
    editor.setSubstitutes({});
    QList<WantedKey> wanted;
    for (const auto &[id, property] : properties) {
        const format::Item *item = editor.items().find(id);
        const format::Field *field = item ? format::kindOf(*item).keyableField(property) : nullptr;
        if (!field)
            continue;
        const QVariant rest = format::propertyValue(*item, property);
        wanted.append({id, property, keyableValue(*field, shownValue(editor, *item, property), rest), rest});
    }
    PartIds keys;
    if (!wanted.isEmpty())
        editor.editTimeline(Editor::tr("Add key"),
                            [&](format::Timeline &timeline) { keys = setKeys(timeline, time, wanted); });
    return keys;
}

void toggleKeys(Editor &editor, const QStringList &itemIds, const QString &property)
{
    const double time = editor.transport()->settle();
    QList<ItemProperty> wanted;
    for (const QString &id : itemIds)
        wanted.append({id, property});
    if (wanted.isEmpty() || keyingOf(editor, wanted.last()) != Keying::KeyedHere) {
        keyShownValues(editor, wanted);
        return;
    }
    const QSet<QString> items(itemIds.begin(), itemIds.end());
    PartIds present;
    for (const format::Track &track : editor.timeline().tracks) {
        const format::Key *key = keyAt(track, time);
        if (key && track.property == property && items.contains(track.target.item))
            present.insert(key->id);
    }
    editor.editTimeline(Editor::tr("Delete key"), [&](format::Timeline &timeline) { removeParts(timeline, present); });
}

} // namespace pirouette::designer
