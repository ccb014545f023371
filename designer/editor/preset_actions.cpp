#include "editor/preset_actions.h"

#include "controls/row_model.h"
#include "document/item_edits.h"
#include "document/timeline/presets.h"
#include "editor/shown_values.h"

namespace pirouette::designer {

PresetActions::PresetActions(QObject *parent) : EditorClient(parent), m_clock(this)
{
    m_clock.setLoops(Playable::Infinite);
    connect(&m_clock, &Procedure::valueChanged, this, [this] {
        if (m_trial)
            editor()->showTrial(*m_trial, m_trialTimeline, m_clock.value().toDouble());
    });
}

void PresetActions::follow(const Change &change)
{
    if (change.touches(Change::Edited | Change::Mode | Change::Replaced | Change::CurrentTimeline))
        endPreview();
    if (!change.touches(Change::ItemSelection | Change::ItemList))
        return;
    m_suitable.clear();
    const QStringList subjects = outermost(scene(), selection().items);
    for (const Preset &preset : presets()) {
        const auto suits = [&](const QString &id) { return canKey(*editor()->items().find(id), preset.property); };
        if (std::ranges::any_of(subjects, suits))
            m_suitable.append(preset.name);
    }
    emit changed();
}

QVariantList PresetActions::choices(const QString &role)
{
    QList<Preset> offered = presets();
    offered.removeIf([&](const Preset &preset) { return preset.role != role; });
    return kindsAsChoices(offered);
}

void PresetActions::apply(const QString &name)
{
    endPreview();
    const double start = editor()->transport()->settle();
    if (m_suitable.contains(name)) {
        if (std::ranges::any_of(selection().items, [&](const QString &id) { return editor()->cast().swaps(id); }))
            editor()->setSubstitutes({});
        editor()->addParts(format::findByName(presets(), name)->label,
                           [&](format::Scene &scene) { return addTo(editor()->timelineIn(scene), name, start); });
    }
}

void PresetActions::preview(const QString &name)
{
    endPreview();
    if (!m_suitable.contains(name))
        return;
    const double start = editor()->transport()->settle();
    format::Scene trial = scene();
    format::Timeline &timeline = editor()->timelineIn(trial);
    const PartIds made = addTo(timeline, name, start);
    constexpr double pause = 400;
    const double end = spanOfParts(timeline, made).value_or(TimeSpan{start, start}).end + pause;
    m_trialTimeline = timeline.id;
    m_trial = trial;
    m_clock.setFrom(start);
    m_clock.setTo(end);
    m_clock.setDuration(end - start);
    m_clock.restart();
}

void PresetActions::endPreview()
{
    if (!std::exchange(m_trial, std::nullopt))
        return;
    m_clock.stop();
    editor()->endTrial();
}

PartIds PresetActions::addTo(format::Timeline &timeline, const QString &name, double start) const
{
    const Preset &preset = *format::findByName(presets(), name);
    PartIds made;
    for (const QString &id : outermost(scene(), selection().items)) {
        const format::Item &item = *editor()->items().find(id);
        const auto shown = [&](const QString &property) { return shownValue(*editor(), item, property); };
        if (canKey(item, preset.property))
            made += preset.add({timeline, item, start, shown});
    }
    return made;
}

} // namespace pirouette::designer
