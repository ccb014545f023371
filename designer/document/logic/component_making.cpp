#include "document/logic/component_making.h"

#include "document/document.h"
#include "document/free_names.h"
#include "document/item_edits.h"
#include "document/item_geometry.h"
#include "document/logic/machine_edits.h"
#include "document/logic/sentences.h"
#include "document/scene_lookup.h"
#include "format/interaction_links.h"
#include "format/scene_links.h"
#include "format/timeline_parts.h"
#include "format/variable_text.h"

#include <QCoreApplication>

namespace pirouette::designer {

using format::Scene;
using format::Trigger;

namespace {

/// Divides a scene between a new component and what stays around it. The group `instance` holds what goes inside.
class ComponentMaker
{
    Q_DECLARE_TR_FUNCTIONS(ComponentMaker)

public:
    ComponentMaker(const NamedParts &parts, QString instance)
        : outer(parts.scene()), m_whole(parts.scene()), m_parts(parts), m_instance(std::move(instance))
    {
        divideItems();
        divideTimelines();
        checkLinks();
        divideMachines();
        divideVariables();
        outer.triggers.clear();
        for (const Trigger &trigger : m_whole.triggers)
            divideTrigger(trigger);
        forwardNames();
        checkConditions(inner, true);
        checkConditions(outer, false);
    }

    Scene outer;
    Scene inner{.background = QColor(0, 0, 0, 0)};
    QString obstacle;

private:
    bool isVariable(const QString &id) const { return m_parts.find(id).kind == u"variable"; }

    void refuse(const QString &user, const QString &used)
    {
        obstacle =
            tr("%1 needs “%2”, and a component can only hold both or neither.").arg(user, m_parts.find(used).name);
    }

    void divideItems()
    {
        const qsizetype group = indexOfId(outer.items, m_instance);
        const qsizetype count = subtreeEnd(outer.items, group) - group - 1;
        inner.fonts = outer.fonts;
        inner.items = outer.items.mid(group + 1, count);
        outer.items.remove(group + 1, count);
        for (format::Item &item : inner.items) {
            m_inside.insert(item.id);
            item.parent = item.parent == m_instance ? QString() : item.parent;
        }
        format::Item &instance = outer.items[group];
        const QRectF frame = frameOf(instance);
        inner.size = frame.size().expandedTo({1, 1}).boundedTo({16384, 16384});
        instance.kind = QStringLiteral("scene");
        instance.properties.clear();
        setFrame(instance, {frame.topLeft(), inner.size});
    }

    void divideTimelines()
    {
        outer.timelines.clear();
        for (const format::Timeline &timeline : m_whole.timelines) {
            format::Timeline in = timeline;
            format::Timeline out = timeline;
            in.tracks.removeIf([&](const format::Track &track) { return !m_inside.contains(track.target.item); });
            out.tracks.removeIf([&](const format::Track &track) { return m_inside.contains(track.target.item); });
            for (const format::Timeline *half : {&in, &out}) {
                format::forEachOperand(*half, [&](const format::Operand &operand, format::OperandUse) {
                    if (!operand.item.isEmpty() && m_inside.contains(operand.item) != (half == &in))
                        refuse(tr("A clip of “%1”").arg(timeline.name), operand.item);
                });
            }
            if (!in.tracks.isEmpty() && out.tracks.isEmpty()) {
                m_inside.insert(timeline.id);
                for (const format::Marker &marker : timeline.markers)
                    m_inside.insert(marker.id);
                inner.timelines.append(in);
                continue;
            }
            if (!in.tracks.isEmpty()) {
                // The halves have to stay in step, so they keep one length and pause together.
                in.markers.removeIf([](const format::Marker &marker) { return !marker.pauses; });
                for (format::Timeline *half : {&in, &out}) {
                    if (format::lengthOf(*half) < format::lengthOf(timeline))
                        half->markers.append(
                            {.id = Document::freshId("marker"), .time = format::lengthOf(timeline), .name = "end"});
                }
                m_halved.insert(timeline.id);
                inner.timelines.append(in);
            }
            outer.timelines.append(out);
        }
    }

    /// Sprites that fly to an item, and timelines that play others.
    void checkLinks()
    {
        for (const format::Item &item : m_whole.items) {
            const format::Field *link = format::kindOf(item).firstOf(format::Field::Type::Id);
            const QString other = link ? format::propertyValue(item, link->name).toString() : QString();
            if (!other.isEmpty() && m_inside.contains(other) != m_inside.contains(item.id))
                refuse(u'“' + item.name + u'”', other);
        }
        for (const format::Timeline &timeline : std::as_const(outer.timelines)) {
            for (const format::NestedClip &clip : format::nestedClipsOf(timeline)) {
                if (m_inside.contains(clip.timeline) || m_halved.contains(clip.timeline))
                    refuse(tr("A clip of “%1”").arg(timeline.name), clip.timeline);
            }
        }
    }

    void divideMachines()
    {
        const QSet<QString> own = machinesOf(m_whole, m_inside);
        outer.machines.clear();
        for (const format::Machine &machine : m_whole.machines) {
            const bool moves = own.contains(machine.id);
            (moves ? inner : outer).machines.append(machine);
            for (const format::State &state : machine.states) {
                if (moves)
                    m_inside.insert(state.id);
                if (!moves && (m_inside.contains(state.timeline) || m_halved.contains(state.timeline))) {
                    obstacle = tr("The machine “%1” moves some of these items and some others. Select them all.")
                                   .arg(machine.name);
                } else if (moves && !state.timeline.isEmpty() && !m_inside.contains(state.timeline)) {
                    // It has no track.
                    m_inside.insert(state.timeline);
                    inner.timelines.append(outer.timelines.takeAt(indexOfId(outer.timelines, state.timeline)));
                }
            }
        }
    }

    /// The side that hears a trigger's event, or if both can, the side that it works on or reads.
    bool hearsInside(const Trigger &trigger) const
    {
        const bool eitherSide =
            isVariable(trigger.source) || (trigger.source.isEmpty() && trigger.event != u"received");
        const auto readsInside = [this](const format::Condition &each) {
            return m_inside.contains(each.source) && !isVariable(each.source);
        };
        // Where the variables go depends on this.
        const bool actsInside = m_inside.contains(trigger.target) && !isVariable(trigger.target);
        return eitherSide ? actsInside || std::ranges::any_of(trigger.when, readsInside)
                          : m_inside.contains(trigger.source);
    }

    /// The ids of variables.
    struct Uses {
        QSet<QString> read;
        QSet<QString> written;
    };

    Uses usesOf(Scene side, bool isInside) const
    {
        Uses uses;
        side.variables = m_whole.variables;
        side.triggers = m_whole.triggers;
        side.triggers.removeIf([&](const Trigger &each) { return hearsInside(each) != isInside; });
        for (Trigger &trigger : side.triggers) {
            // What is given a value from outside has to stay there, since a name carries none.
            if (isInside || !trigger.valueFrom)
                uses.written.insert(std::exchange(trigger.target, {}));
        }
        uses.read = format::variablesUsedBy(side);
        return uses;
    }

    void divideVariables()
    {
        const Uses inside = usesOf(inner, true);
        const Uses outside = usesOf(outer, false);
        outer.variables.clear();
        for (const format::Variable &variable : m_whole.variables) {
            const bool isRead = inside.read.contains(variable.id);
            const bool moves =
                !outside.read.contains(variable.id) &&
                (isRead || (inside.written.contains(variable.id) && !outside.written.contains(variable.id)));
            if (moves || isRead)
                inner.variables.append(variable);
            if (moves) {
                m_inside.insert(variable.id);
                continue;
            }
            outer.variables.append(variable);
            if (!isRead)
                continue;
            // What the binding gives is smooth already.
            inner.variables.last().smoothing = 0;
            editById(outer.items, m_instance)->bindings.insert("variables." + variable.name, {{variable.id}});
        }
    }

    void divideTrigger(const Trigger &trigger)
    {
        const bool heardInside = hearsInside(trigger);
        const bool actsInside = m_inside.contains(trigger.target);
        for (const QString &item : trigger.references) {
            if (m_halved.contains(trigger.target) || m_inside.contains(item) != actsInside)
                refuse(tr("A trigger of “%1”").arg(m_parts.find(trigger.target).name), item);
        }
        place(trigger, heardInside, actsInside);
        if (!m_halved.contains(trigger.target))
            return;
        Trigger half = trigger;
        half.id = Document::freshId("trigger");
        place(half, heardInside || (trigger.event == u"sceneStarted" && trigger.when.isEmpty()), true);
    }

    void place(const Trigger &trigger, bool heardInside, bool actsInside)
    {
        if (heardInside == actsInside) {
            (heardInside ? inner : outer).triggers.append(trigger);
            return;
        }
        const QString name =
            m_names.take(heardInside ? eventSentence(m_parts, trigger.event, trigger.source, trigger.name)
                                     : actionSentence(m_parts, trigger));
        Trigger sender = trigger;
        sender.id = Document::freshId("trigger");
        sender.action = QStringLiteral("send");
        sender.target = heardInside ? QString() : m_instance;
        sender.value = name;
        sender.valueFrom.reset();
        sender.references.clear();
        Trigger receiver = trigger;
        receiver.event = QStringLiteral("received");
        receiver.source = heardInside ? m_instance : QString();
        receiver.name = name;
        receiver.when.clear();
        if (const QString read = trigger.valueFrom ? trigger.valueFrom->reading.source : QString();
            m_inside.contains(read) && isVariable(read)) {
            receiver.valueFrom->reading.source = m_instance;
            receiver.valueFrom->reading.read = "variables." + m_parts.find(read).name;
        }
        (heardInside ? inner : outer).triggers.append(sender);
        (heardInside ? outer : inner).triggers.append(receiver);
    }

    /// What the application sends has to reach the machines that have moved, and what a component that has moved
    /// sends has to reach the listeners that stay.
    void forwardNames()
    {
        const QStringList awaited = format::receivedNames(outer);
        for (const format::Item &item : std::as_const(inner.items)) {
            const Scene *component = format::kindOf(item).isComponent ? m_parts.componentOf(item.id) : nullptr;
            for (const QString &name : component ? format::sentNames(*component) : QStringList()) {
                if (awaited.contains(name))
                    inner.triggers.append(relay(name, item.id, {}));
            }
        }
        for (const QString &name : format::receivedNames({.machines = inner.machines}))
            outer.triggers.append(relay(name, {}, m_instance));
    }

    static Trigger relay(const QString &name, const QString &source, const QString &target)
    {
        return {.id = Document::freshId("trigger"),
                .event = "received",
                .source = source,
                .action = "send",
                .target = target,
                .name = name,
                .value = name};
    }

    void checkConditions(const Scene &side, bool isInside)
    {
        const auto check = [&](const QString &user, const QString &id) {
            if (!id.isEmpty() && !isVariable(id) && m_inside.contains(id) != isInside)
                refuse(user, id);
        };
        format::forEachCondition(side, [&](const format::Condition &condition) {
            check(tr("The condition “%1”").arg(conditionSentence(m_parts, condition)), condition.source);
        });
        for (const format::Machine &machine : side.machines) {
            for (const format::Transition &transition : machine.transitions)
                check(tr("The machine “%1”").arg(machine.name), transition.source);
        }
    }

    const Scene m_whole;
    const NamedParts m_parts;
    const QString m_instance;
    /// The ids of all that moves, and of the timelines that have tracks on both sides.
    QSet<QString> m_inside;
    QSet<QString> m_halved;
    FreeNames m_names{format::sentNames(m_whole) + format::receivedNames(m_whole)};
};

} // namespace

MadeComponent makeComponent(Scene &scene, const QStringList &ids, const format::ComponentScenes &components,
                            const QUrl &baseUrl)
{
    const QStringList members = outermost(scene, ids);
    Scene grouped = scene;
    const QString instance = groupItems(grouped, members);
    if (instance.isEmpty())
        return {.obstacle = QCoreApplication::translate("Designer", "Select the items for the component first.")};
    ComponentMaker maker(NamedParts(grouped, components, baseUrl), instance);
    if (!maker.obstacle.isEmpty())
        return {.obstacle = maker.obstacle};
    const QString name = members.size() == 1 ? findById(scene.items, members.first())->name : "component";
    editById(maker.outer.items, instance)->name = FreeNames(maker.outer.items).take(name);
    scene = maker.outer;
    return {{}, maker.inner, instance};
}

} // namespace pirouette::designer
