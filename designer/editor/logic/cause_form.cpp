#include "editor/logic/cause_form.h"

#include "document/logic/machine_edits.h"
#include "document/logic/trigger_edits.h"
#include "document/scene_lookup.h"
#include "format/scene_file.h"
#include "format/scene_links.h"

namespace pirouette::designer {

void CauseForm::edit(const auto &change, const QString &mergeKey)
{
    const bool isTrigger = findById(scene().triggers, m_partId) != nullptr;
    const auto apply = [&](format::Scene &scene) {
        if (format::Trigger *trigger = editById(scene.triggers, m_partId)) {
            change(*trigger);
            refitTrigger(scene, *trigger, editor()->currentItem());
        } else if (format::Transition *transition = editTransition(scene, m_partId)) {
            change(*transition);
            refitTransition(scene, *transition, editor()->currentItem());
        }
    };
    editor()->editLogic(isTrigger ? tr("Change trigger") : tr("Change transition"), apply, mergeKey);
}

void CauseForm::show(const auto &listener)
{
    const NamedParts &parts = editor()->parts();
    const format::EventKind &event = format::eventOf(listener);
    m_event = listener.event;
    m_source = listener.source;
    m_sources = partsAsChoices(parts.ofKind(event.source));
    m_hasSource = event.needsSource() || !m_sources.isEmpty();
    if (!event.needsSource())
        m_sources.prepend(choiceOf(QStringLiteral(""), tr("from anywhere")));
    m_nameLabel = event.nameLabel;
    m_name = listener.name;
    QList<NamedPart> readable = listener.when.isEmpty() ? QList<NamedPart>() : parts.all();
    readable.removeIf([](const NamedPart &part) { return part.kind == u"marker"; });
    m_conditionSources = partsAsChoices(readable);
    QList<ConditionRow> rows;
    for (const format::Condition &condition : listener.when)
        rows.append(rowOfCondition(parts, condition, false));
    m_conditions.show(rows);
}

void CauseForm::setPartId(const QString &id)
{
    if (std::exchange(m_partId, id) != id && editor())
        follow({Change::everything});
}

void CauseForm::setEvent(const QString &event)
{
    edit([&](auto &listener) {
        if (std::exchange(listener.event, event) != event)
            listener.name.clear();
    });
}

void CauseForm::setSource(const QString &source)
{
    edit([&](auto &listener) { listener.source = source; });
}

void CauseForm::setName(const QString &name)
{
    if (m_event == u"keyPressed" && !name.trimmed().isEmpty() && format::keyName(name.trimmed()).isEmpty())
        editor()->inform(tr("No key is called “%1”. Type a name such as Space, Esc, Left, A or Ctrl+S.").arg(name));
    else
        edit([&](auto &listener) { listener.name = name.trimmed(); });
}

void CauseForm::addCondition()
{
    const auto condition = suggestedCondition(editor()->parts(), editor()->currentItem());
    if (!condition)
        editor()->inform(tr("There is nothing to test yet. Add a variable or an item first."));
    else if (m_conditions.rowCount() < format::sceneLimits::conditions)
        edit([&](auto &listener) { listener.when.append(*condition); });
}

void CauseForm::removeCondition(int index)
{
    edit([&](auto &listener) {
        if (index >= 0 && index < listener.when.size())
            listener.when.removeAt(index);
    });
}

void CauseForm::changeCondition(int index, const QString &field, const QVariant &value)
{
    const auto change = [&](auto &listener) {
        if (index >= 0 && index < listener.when.size())
            listener.when[index] = changedCondition(editor()->parts(), listener.when.at(index), field, value);
    };
    edit(change, m_partId + field + QString::number(index));
}

void CauseForm::follow(const Change &change)
{
    if (!change.touches(Change::logic))
        return;
    m_events = kindsAsChoices(format::eventKinds());
    if (const format::Trigger *trigger = findById(scene().triggers, m_partId)) {
        show(*trigger);
    } else if (const format::Transition *transition = findTransition(scene(), m_partId)) {
        m_events.prepend(choiceOf(QStringLiteral(""), tr("at any time")));
        show(*transition);
    }
    emit changed();
}

} // namespace pirouette::designer
