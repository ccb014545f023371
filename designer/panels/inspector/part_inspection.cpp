#include "panels/inspector/part_inspection.h"

#include "controls/row_model.h"
#include "document/scene_lookup.h"
#include "document/timeline/part_edits.h"
#include "document/timeline/reference_edits.h"
#include "editor/effect_actions.h"
#include "editor/part_labels.h"
#include "format/scene_links.h"

#include <QRegularExpression>

namespace pirouette::designer {

namespace {

/// The controls of each kind of part, made when they are first needed.
class PartControls
{
public:
    explicit PartControls(PartSetting setting) : m_setting(std::move(setting)) {}

    template <typename Part>
    const QList<format::PartField<Part>> &of(const Part & /*part*/)
    {
        auto &controls = std::get<QList<format::PartField<Part>>>(m_controls);
        if (controls.isEmpty())
            controls = controlsOf<Part>(m_setting);
        return controls;
    }

private:
    template <typename... Parts>
    using ListsOf = std::tuple<QList<format::PartField<Parts>>...>;

    PartSetting m_setting;
    ListsOf<format::Clip, format::Key, format::SoundClip, format::NestedClip, format::Marker> m_controls;
};

/// It shows where the selection begins, and moves all of it.
bool isStart(const format::Field &field)
{
    return field.name == u"start" || field.name == u"time";
}

/// An application's own property is known only by the values that it has.
format::Field fieldOfKeys(const Editor &editor, const format::Track &track)
{
    if (const format::Field *known = keyedFieldOf(editor, track))
        return track.additive ? format::offsetOf(*known) : *known;
    using enum format::Field::Type;
    const int type = track.keys.value(0).value.value.typeId();
    const format::Field guess{track.property,
                              type == QMetaType::Bool      ? Bool
                              : type == QMetaType::QString ? Text
                                                           : Number,
                              track.property};
    return guess.within(guess.minimum, guess.maximum, 0.1);
}

/// All that makes one key's control differ from another's.
QString identityOf(const format::Field &field)
{
    return QStringList{field.name, field.label, QString::number(static_cast<int>(field.type)),
                       QString::number(field.minimum), QString::number(field.maximum)}
        .join(u' ');
}

/// The first key of a track has no curve worth showing.
template <typename Part>
bool isUnused(const format::Field &field, const Part &part, const format::Track *track)
{
    if constexpr (std::is_same_v<Part, format::Key>)
        return field.type == format::Field::Type::Curve &&
               std::ranges::none_of(track->keys, [&](const format::Key &key) { return key.time < part.time; });
    else
        return false;
}

/// What else changes with the field of a part that was edited.
void followEdit(Editor &, auto &, const auto &) {}

void followEdit(Editor &, format::Clip &clip, const format::Clip &old)
{
    // A first clip that comes from elsewhere is an entrance.
    const auto entersFromElsewhere = [](const format::Clip &each) {
        return !each.fromPrevious && (each.from != format::Operand() || !each.fromOffset.isNull());
    };
    clip.holdBefore = clip.holdBefore || (entersFromElsewhere(clip) && !entersFromElsewhere(old));
}

void followEdit(Editor &editor, format::SoundClip &clip, const format::SoundClip &old)
{
    if (clip.source == old.source || clip.source.isEmpty())
        return;
    clip.trim = 0;
    clip.duration = clip.loop ? clip.duration : std::ceil(editor.sounds().soundOf(clip.source).duration());
}

void followEdit(Editor &, format::NestedClip &clip, const format::NestedClip &old)
{
    if (clip.timeline != old.timeline)
        clip.references.clear();
}

/// The properties that the clip tweens in vain, since a later track keys them.
QString keysOverClip(const Editor &editor, const QString &trackId, const format::Clip &clip)
{
    const QList<format::Track> &tracks = editor.timeline().tracks;
    const auto own = std::ranges::find(tracks, trackId, &format::Track::id);
    QStringList hidden;
    for (auto later = own + 1; later != tracks.end(); ++later) {
        const QString &name = later->property;
        const bool tweened = (clip.tweenPosition && (name == u"x" || name == u"y")) ||
                             (clip.tweenRotation && name.endsWith(u"rotation", Qt::CaseInsensitive)) ||
                             (clip.tweenScale && name.endsWith(u"scale", Qt::CaseInsensitive));
        if (tweened && later->target == own->target && !later->additive && !own->additive)
            hidden.append(labelOf(editor, *later));
    }
    return hidden.join(u", ");
}

} // namespace

PartInspection::PartInspection(QObject *parent) : EditorClient(parent), m_form(this)
{
    connect(&m_form, &FieldForm::edited, this, &PartInspection::set);
}

void PartInspection::follow(const Change &change)
{
    if (change.touches(Change::ItemList | Change::References | Change::CurrentTimeline))
        m_places.clear();
    if (!editor()->partsSelected() ||
        !change.touches(Change::PartSelection | Change::Parts | Change::TrackList | Change::ItemList |
                        Change::References | Change::TimelineList | Change::Sounds))
        return;
    findSetting();
    m_count = static_cast<int>(selection().parts.size());
    showFields();
    showSubject();
    emit changed();
}

void PartInspection::findSetting()
{
    m_tracks.clear();
    QSet<QString> played;
    QHash<QString, format::Field> keyed;
    for (const format::Track &track : timeline().tracks) {
        if (!holdsAny(track, selection().parts))
            continue;
        m_tracks.append(track);
        for (const format::NestedClip &clip : track.nested) {
            if (selection().parts.contains(clip.id))
                played.insert(clip.timeline);
        }
        const format::Field field = fieldOfKeys(*editor(), track);
        keyed.insert(identityOf(field), field);
    }
    const bool agree = keyed.size() == 1 && format::kindOf(m_tracks.first()).hasProperty;
    const format::Timeline *inner = played.size() == 1 ? findById(scene().timelines, *played.begin()) : nullptr;
    m_setting = {.keyed = agree ? std::optional(*keyed.begin()) : std::nullopt,
                 .additive = !m_tracks.isEmpty() && std::ranges::all_of(m_tracks, &format::Track::additive),
                 .nestedKeys = inner ? format::standInsByKey(*inner).keys() : QStringList()};
}

void PartInspection::set(const format::Field &field, const QVariant &given)
{
    const QVariant value = editor()->admit(field, given).value_or(QVariant());
    if (!value.isValid())
        return;
    const bool ownProperty = m_setting.keyed && field.name == u"value" && !keyedFieldOf(*editor(), m_tracks.first());
    if (ownProperty && !format::acceptKeyValue(nullptr, value)) {
        editor()->inform(tr("A key cannot hold a web address, since a scene makes no network request."));
        return;
    }
    const PartIds ids = selection().parts;
    const format::Timeline before = timeline();
    m_setting.referenceKeys = keysByStandIn(before);
    PartControls controls(m_setting);
    const auto edit = [&](format::Timeline &timeline) {
        if (isStart(field))
            return moveParts(timeline, ids, value.toDouble() - spanOfParts(timeline, ids).value_or(TimeSpan()).start);
        editParts(timeline, ids, [&]<typename Part>(Part &part, const format::Track *track) {
            const Part old = part;
            // An item is no amount.
            if (const auto *control = format::findByName(controls.of(part), field.name);
                control && !(field.type == format::Field::Type::Place && track->additive))
                control->set(part, value);
            followEdit(*editor(), part, old);
        });
    };
    editor()->editTimeline(tr("Change %1").arg(field.label.toLower()), edit, QStringLiteral("part:") + field.name);

    static const QRegularExpression unnamed(QStringLiteral("^marker\\d*$"));
    for (qsizetype index = 0; index < before.markers.size(); ++index) {
        const QString &old = before.markers.at(index).name;
        if (const QString name = timeline().markers.value(index).name; name != old && !old.contains(unnamed))
            editor()->warnOfRename(old, name);
    }
}

void PartInspection::showFields()
{
    const PartIds &ids = selection().parts;
    const auto forEachSelected = [&](const auto &visit) {
        for (const format::Track &track : std::as_const(m_tracks))
            format::forEachPart(track, [&](const auto &part) { ids.contains(part.id) ? visit(part, &track) : void(); });
        for (const format::Marker &marker : timeline().markers)
            ids.contains(marker.id) ? visit(marker, nullptr) : void();
    };

    PartControls controls(m_setting);
    QStringList kinds;
    QList<format::Field> fields;
    forEachSelected([&]<typename Part>(const Part &part, const format::Track *) {
        if (kinds.contains(format::describe<Part>().name))
            return;
        if (kinds.isEmpty())
            fields = {controls.of(part).begin(), controls.of(part).end()};
        kinds.append(format::describe<Part>().name);
        fields.removeIf([&](const format::Field &field) {
            return !isStart(field) && !format::findByName(controls.of(part), field.name);
        });
    });
    m_kind = kinds.size() == 1 ? kinds.first() : QString();
    if (m_count > 1)
        std::ranges::find_if(fields, isStart)->label = tr("Start");
    if (m_kind == format::describe<format::Clip>().name && m_setting.additive)
        m_kind = QStringLiteral("effect");

    const QString subject = (kinds + m_setting.nestedKeys).join(u'\n') + m_kind + (m_count > 1 ? u'+' : u' ') +
                            (m_setting.keyed ? identityOf(*m_setting.keyed) : "");
    m_form.show(subject, fields, [&](const format::Field &field) {
        if (isStart(field))
            return FieldReading{.value = spanOfParts(timeline(), ids).value_or(TimeSpan()).start};
        FieldReading reading{.places = choicesOf(field)};
        bool found = false;
        forEachSelected([&](const auto &part, const format::Track *track) {
            if (reading.mixed)
                return;
            const QVariant value = format::findByName(controls.of(part), field.name)->get(part);
            const bool counts = !isUnused(field, part, track);
            reading.mixed = found && counts && value != reading.value;
            if (!found)
                reading.value = value;
            found = found || counts;
        });
        reading.fault = field.isSound() ? editor()->sounds().soundOf(reading.value.toString()).error : QString();
        return reading;
    });
}

void PartInspection::showSubject()
{
    constexpr qsizetype mostNamed = 3;
    QStringList names;
    for (const format::Track &track : std::as_const(m_tracks)) {
        if (const QString name = labelOf(*editor(), track.target);
            format::kindOf(track).hasTarget && names.size() <= mostNamed && !names.contains(name))
            names.append(name);
    }
    m_subject = names.size() <= mostNamed ? names.join(u", ") : names.first(mostNamed).join(u", ") + u'…';
    if (m_setting.keyed)
        m_subject += QStringLiteral(" · ") + m_setting.keyed->label;

    const format::Track first = m_tracks.value(0);
    const auto clip = std::ranges::find_if(
        first.clips, [this](const format::Clip &each) { return selection().parts.contains(each.id); });
    m_hiddenBy = clip == first.clips.end() ? QString() : keysOverClip(*editor(), first.id, *clip);
}

QVariantList PartInspection::choicesOf(const format::Field &field)
{
    if (field.type == format::Field::Type::Id)
        return nestableTimelines(*editor());
    if (field.type != format::Field::Type::Place)
        return {};
    if (m_places.isEmpty())
        m_places = places();
    if (m_setting.nestedKeys.isEmpty())
        return m_places;
    return QVariantList{choiceOf(QStringLiteral(""), tr("Its stand-in"), "reference")} + m_places.mid(1);
}

QVariantList PartInspection::places() const
{
    const QHash<QString, QString> keys = keysByStandIn(timeline());
    QVariantList references{choiceOf(QStringLiteral(""), tr("Rest pose"), "restart")};
    QVariantList others;
    for (const format::Item &item : scene().items) {
        if (keys.contains(item.id))
            references.append(choiceOf(item.id, keys.value(item.id), "reference"));
        else
            others.append(choiceOf(item.id, item.name, item.kind));
    }
    return references + others;
}

} // namespace pirouette::designer
