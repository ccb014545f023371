#include "panels/inspector/part_inspection.h"

#include "document/timeline/part_edits.h"
#include "document/timeline/part_fields.h"
#include "format/item_properties.h"
#include "format/scene_links.h"
#include "panels/timeline/property_labels.h"
#include "panels/timeline/timeline_controller.h"

#include <QRegularExpression>

namespace pirouette::designer {

namespace {

/// How to edit a key's value. An application's own property is known only by the value that it has.
QVariantMap editingRuleOf(const QString &property, const QVariant &value)
{
    using Type = format::ItemProperty::Type;
    const format::ItemProperty *known = format::findProperty(property);
    const Type guess = value.typeId() == QMetaType::Bool      ? Type::Bool
                       : value.typeId() == QMetaType::QString ? Type::Text
                                                              : Type::Number;
    const format::ItemProperty rule =
        known ? *known : format::ItemProperty{.type = guess, .minimum = -1e9, .maximum = 1e9};
    const char *type = rule.type == Type::Bool                                   ? "bool"
                       : rule.type == Type::Color                                ? "color"
                       : rule.type == Type::Number || rule.type == Type::Integer ? "number"
                                                                                 : "text";
    return {{"type", property.isEmpty() ? "" : type},
            {"from", rule.minimum},
            {"to", rule.maximum},
            {"step", rule.step},
            {"decimals", rule.type == Type::Integer ? 0 : 2}};
}

/// The properties that the clip tweens in vain, since a later track keys them.
QString keysOverClip(const format::Timeline &timeline, const format::Track &track, const format::Clip &clip)
{
    QStringList hidden;
    for (auto later = &track + 1; later != timeline.tracks.data() + timeline.tracks.size(); ++later) {
        const QString &name = later->property;
        const bool tweened = (clip.tweenPosition && (name == u"x" || name == u"y")) ||
                             (clip.tweenRotation && name.endsWith(u"rotation", Qt::CaseInsensitive)) ||
                             (clip.tweenScale && name.endsWith(u"scale", Qt::CaseInsensitive));
        if (tweened && later->target == track.target)
            hidden.append(propertyLabel(name));
    }
    return hidden.join(u", ");
}

} // namespace

PartInspection::PartInspection(TimelineController &controller) : QObject(&controller), m_controller(controller)
{
    m_values = fieldsOf(format::Key());
    m_values.insert(fieldsOf(format::Clip()));
    m_values.insert(fieldsOf(format::Marker()));
    m_values.insert(
        {{"time", 0}, {"subject", ""}, {"hiddenBy", ""}, {"mixed", false}, {"rule", editingRuleOf({}, {})}});
}

void PartInspection::set(const QString &name, const QVariant &value)
{
    const PartIds ids = m_controller.selection();
    const QString markerName = m_values.value("name").toString();
    const format::Timeline before = m_controller.timeline();
    const auto change = [&](format::Timeline &timeline) {
        if (name == u"time")
            return moveParts(timeline, ids, value.toDouble() - spanOfParts(timeline, ids).value_or(TimeSpan()).start);
        editParts(timeline, &format::Track::clips, ids,
                  [&](format::Clip &clip, const auto &) { setField(clip, name, value, before); });
        editParts(timeline, &format::Track::keys, ids,
                  [&](format::Key &key, const format::Track &track) { setField(key, name, value, track.property); });
        editMarkers(timeline, ids, [&](format::Marker &marker) { setField(marker, name, value); });
    };
    m_controller.edit(m_clips > 0  ? tr("Edit clip")
                      : m_keys > 0 ? tr("Edit key")
                                   : tr("Edit marker"),
                      change, QStringLiteral("part:") + name);

    static const QRegularExpression unnamed(QStringLiteral("^marker\\d*$"));
    if (m_values.value("name") != markerName && !markerName.contains(unnamed))
        m_controller.warnOfRename(markerName, m_values.value("name").toString());
}

void PartInspection::refresh()
{
    const format::Timeline &timeline = m_controller.timeline();
    const PartIds &ids = m_controller.selection();
    // With nothing selected the last values stay, so that no field of the closing inspector is left undefined.
    if (ids.isEmpty())
        return;

    m_clips = m_keys = m_markers = 0;
    QStringList subjects;
    QString property;
    bool mixed = false;
    for (const format::Track &track : timeline.tracks) {
        const int counted = m_clips + m_keys;
        for (const format::Clip &clip : track.clips) {
            if (!ids.contains(clip.id) || m_clips++ > 0)
                continue;
            m_values.insert(fieldsOf(clip));
            m_values.insert("hiddenBy", keysOverClip(timeline, track, clip));
        }
        for (const format::Key &key : track.keys) {
            if (!ids.contains(key.id))
                continue;
            property = m_keys == 0 || property == track.property ? track.property : QString();
            // The first key of a track has no curve worth showing.
            if (m_keys++ == 0)
                m_values.insert(fieldsOf(key));
            else if (m_clips == 0 && m_values.value("curve").toString().isEmpty())
                m_values.insert("curve", key.curve.text);
            mixed = mixed || fieldsOf(key).value("value") != m_values.value("value");
        }
        if (m_clips + m_keys > counted && subjects.size() < 4 && !subjects.contains(m_controller.nameOf(track.target)))
            subjects.append(m_controller.nameOf(track.target));
    }
    for (const format::Marker &marker : timeline.markers) {
        if (ids.contains(marker.id) && m_markers++ == 0)
            m_values.insert(fieldsOf(marker));
    }
    const QString subject = subjects.size() < 4 ? subjects.join(u", ") : subjects.first(3).join(u", ") + u'…';
    m_values.insert(
        {{"time", spanOfParts(timeline, ids).value_or(TimeSpan()).start},
         {"subject",
          property.isEmpty() || m_clips > 0 ? subject : subject + QStringLiteral(" · ") + propertyLabel(property)},
         {"mixed", mixed},
         {"rule", editingRuleOf(property, m_values.value("value"))}});
    if (m_clips > 0)
        refreshPlaces();
    emit changed();
}

void PartInspection::refreshPlaces()
{
    const QMap<QString, QString> standIns = format::standInsByKey(m_controller.timeline());
    QVariantList references{QVariantMap{{"value", ""}, {"text", tr("Rest pose")}, {"icon", "restart"}}};
    QVariantList others;
    for (const format::Item &item : m_controller.scene().items) {
        const QString key = standIns.key(item.id);
        if (key.isEmpty())
            others.append(QVariantMap{{"value", item.id}, {"text", item.name}, {"icon", format::kindName(item.kind)}});
        else
            references.append(QVariantMap{{"value", item.id}, {"text", key}, {"icon", "reference"}});
    }
    if (std::exchange(m_places, references + others) != m_places)
        emit placesChanged();
}

} // namespace pirouette::designer
