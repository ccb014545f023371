#pragma once

#include "format/curve_text.h"
#include "format/interaction_links.h"
#include "format/kinds/trigger_kinds.h"
#include "format/kinds/value_kinds.h"
#include "format/nesting.h"
#include "format/scene_links.h"

#include <QJsonArray>
#include <QRandomGenerator>

namespace pirouette::test {

/// Makes a valid scene that uses every field, with awkward text and numbers. The same seed gives the same scene.
class RandomScene
{
public:
    explicit RandomScene(quint32 seed) : m_random(seed) {}

    format::Scene make()
    {
        m_scene = {.size = {number(100, 900), number(100, 900)}, .background = color(), .unknown = unknown()};
        addItems({}, 1 + below(8), 0);
        for (int i = below(4); i > 0; --i)
            m_scene.timelines.append(timeline());
        for (int i = below(4); i > 0; --i) {
            const format::Field &field = format::variableKinds().at(below(format::variableKinds().size())).field;
            m_scene.variables.append(
                format::Variable{id(), QStringLiteral("値%1").arg(i), value(field), time(), unknown()});
        }
        for (int i = below(3); i > 0; --i)
            m_scene.machines.append(machine());
        for (format::Item &item : m_scene.items)
            bind(item);
        for (int i = below(6); i > 0; --i)
            m_scene.triggers.append(trigger());
        format::measureNesting(m_scene.timelines);
        return m_scene;
    }

private:
    using Type = format::Field::Type;

    int below(qsizetype count) { return m_random.bounded(static_cast<int>(count)); }
    bool coin() { return below(2) == 0; }
    double number(double low, double high) { return low + m_random.generateDouble() * (high - low); }
    double time() { return coin() ? below(10) * 100 : number(0, 1000); }
    QColor color() { return QColor::fromRgba(m_random.generate()); }
    QString id() { return QStringLiteral("id%1").arg(++m_ids); }
    QString pick(const QStringList &list) { return list.isEmpty() ? QString() : list.at(below(list.size())); }
    QJsonObject unknown() { return below(4) ? QJsonObject() : QJsonObject{{"later", QJsonArray{text(), 0.1, true}}}; }
    format::CurveText curve() { return *format::readCurve(pick({"", "outBack", "steps(3)", "ease-in"}), nullptr); }

    QString text()
    {
        return pick({"",
                     "hero",
                     "hero",
                     "a \"b\" \\",
                     "two\nlines\r\t",
                     "勇者 🎉",
                     "class",
                     "parent",
                     "width",
                     "root",
                     "007",
                     "<b>x</b>",
                     "onClicked",
                     "Math",
                     "*/ } //",
                     "${x} `",
                     "line\u2028break",
                     "print",
                     "{値1}",
                     "#123456"});
    }

    QVariant value(const format::Field &property)
    {
        const double amount = number(std::max(property.minimum, -200.0), std::min(property.maximum, 200.0));
        switch (property.type) {
        case Type::Number:
            return amount;
        case Type::Integer:
            return static_cast<int>(amount);
        case Type::Bool:
            return coin();
        case Type::Color:
            return color();
        case Type::Text:
        case Type::Paragraph:
        case Type::Font:
            return text();
        case Type::Choice:
            return property.choices.at(below(property.choices.size())).value;
        case Type::Colors:
            return QVariantList{color(), color()};
        case Type::Path:
            return pick({"M 0 0 Q 50 -50 100 0", "m0 0l9-9a5 5 0 019 9z", "M 0 0 C 0 90 30 90 30 0 L 60 0"});
        default:
            return QString();
        }
    }

    void addItems(const QString &parent, int count, int depth)
    {
        for (; count > 0; --count) {
            format::Item item{id(),   text(),   pick(format::namesOf(format::itemKinds())), parent, {}, {},
                              coin(), unknown()};
            for (const format::Field &property : format::kindOf(item).fields) {
                if (below(3) == 0)
                    format::setPropertyValue(item, property.name, value(property));
            }
            for (int i = format::kindOf(item).hasEntries ? below(4) : 0; i > 0; --i) {
                item.entries.append(coin() ? QVariantMap{{"label", text()}}
                                           : QVariantMap{{"label", text()}, {"odds", number(1, 5)}, {"a b", text()}});
            }
            m_scene.items.append(item);
            if (format::kindOf(item).holdsItems && depth < 3)
                addItems(item.id, below(4), depth + 1);
        }
    }

    format::Item anyItem() { return m_scene.items.at(below(m_scene.items.size())); }

    format::Operand place()
    {
        const QString key = coin() ? QString() : text();
        if (coin())
            return {.key = key, .item = anyItem().id};
        return {.key = key, .value = QVariantMap{{"x", number(-99, 99)}, {"rotation", number(0, 720)}}};
    }

    QVector3D offset() { return coin() ? QVector3D() : QVector3D(static_cast<float>(number(-9, 9)), 0.1F, 0); }

    format::Track track()
    {
        const format::Item target = anyItem();
        format::Track track{.id = id(), .target = {coin() ? QString() : text(), target.id}, .unknown = unknown()};
        const auto &properties = format::kindOf(target).fields;
        const format::Field &property = properties.at(below(properties.size()));
        if (property.keyable && coin()) {
            track.kind = format::Track::Kind::Property;
            track.property = property.name;
            for (int i = below(4); i > 0; --i)
                track.keys.append({id(), time(), {.value = value(property)}, curve(), unknown()});
            return track;
        }
        for (int i = below(4); i > 0; --i) {
            track.clips.append({id(),          time(),
                                time(),        curve(),
                                place(),       place(),
                                offset(),      offset(),
                                number(-1, 1), time(),
                                time(),        curve(),
                                coin(),        coin(),
                                coin(),        coin(),
                                coin(),        coin(),
                                unknown(),     coin() ? QString() : value({.type = Type::Path}).toString(),
                                coin(),        static_cast<Turning>(below(4)),
                                coin()});
        }
        track.additive = below(4) == 0;
        for (format::Clip &clip : track.clips) {
            if (track.additive)
                clip.from = clip.to = {.value = QVariantMap{{"rotation", number(-9, 9)}}};
        }
        return track;
    }

    /// Its clips play timelines that are in the scene already, so none plays itself.
    format::Track nestedTrack()
    {
        format::Track track{.id = id(), .kind = format::Track::Kind::Nested};
        for (int i = 1 + below(2); i > 0; --i) {
            const format::Timeline inner = m_scene.timelines.at(below(m_scene.timelines.size()));
            format::GivenReferences references;
            for (const QString &key : format::standInsByKey(inner).keys()) {
                if (coin())
                    references.insert(key, {coin() ? QString() : text(), anyItem().id});
            }
            track.nested.append({id(), time(), inner.id, number(0.5, 3), 1 + below(2), references, coin(), unknown()});
        }
        return track;
    }

    format::Timeline timeline()
    {
        format::Timeline timeline{id(), text(), 1 + below(120), coin() ? -1 : 1 + below(3), coin(), {}, {}, unknown()};
        for (int i = below(4); i > 0; --i)
            timeline.tracks.append(track());
        if (!m_scene.timelines.isEmpty() && coin())
            timeline.tracks.append(nestedTrack());
        for (int i = 1 + below(3); i > 0; --i) {
            const QVariant payload = coin() ? QVariant() : QVariantMap{{text(), QVariantList{1.5, text()}}};
            timeline.markers.append({id(), 50 + time(), text(), payload, coin(), coin(), unknown()});
        }
        return timeline;
    }

    QString idOfA(const QString &kind, const format::Timeline &timeline)
    {
        if (kind == u"timeline" || kind == u"marker")
            return kind == u"timeline" ? timeline.id : timeline.markers.value(0).id;
        QStringList ids;
        for (const format::Item &item : std::as_const(m_scene.items)) {
            if (format::isOfKind(item.kind, kind))
                ids.append(item.id);
        }
        for (const format::Variable &variable : kind == u"variable" ? m_scene.variables : QList<format::Variable>())
            ids.append(variable.id);
        for (const format::Machine &machine : kind == u"state" ? m_scene.machines : QList<format::Machine>())
            ids.append(machine.initial);
        return pick(ids);
    }

    format::Variable anyVariable() { return m_scene.variables.value(below(m_scene.variables.size() + 1)); }

    format::Conditions conditions()
    {
        const format::Variable variable = anyVariable();
        if (variable.id.isEmpty())
            return coin() ? format::Conditions() : format::Conditions{{anyItem().id, "hovered", "!=", coin()}};
        return {{variable.id, {}, pick({"==", "!="}), value(format::variableKindOf(variable.value)->field)}};
    }

    void bind(format::Item &item)
    {
        const format::Variable variable = anyVariable();
        const QString property = pick(format::namesOf(format::kindOf(item).fields));
        if (!variable.id.isEmpty() && format::canBind(item, property, variable.value))
            item.bindings.insert(property, {{variable.id}, coin() ? 1 : number(0, 2), coin() ? 0 : number(0, 9)});
    }

    format::Machine machine()
    {
        format::Machine machine{.id = id(), .name = text(), .unknown = unknown()};
        for (int i = 1 + below(3); i > 0; --i) {
            const QString timeline = m_scene.timelines.value(below(m_scene.timelines.size() + 1)).id;
            machine.states.append({id(), text() + QString::number(i), timeline, number(0, 99), 0, unknown()});
        }
        const auto anyState = [&] { return machine.states.at(below(machine.states.size())).id; };
        machine.initial = anyState();
        for (int i = below(5); i > 0; --i) {
            machine.transitions.append({.id = id(),
                                        .from = coin() ? anyState() : "*",
                                        .to = anyState(),
                                        .when = conditions(),
                                        .after = 50 + time(),
                                        .duration = time(),
                                        .curve = curve(),
                                        .unknown = unknown()});
        }
        return machine;
    }

    format::Trigger trigger()
    {
        const format::Timeline timeline = m_scene.timelines.value(below(m_scene.timelines.size() + 1));
        const format::EventKind &event = format::eventKinds().at(below(format::eventKinds().size()));
        const format::ActionKind &action = format::actionKinds().at(below(format::actionKinds().size()));
        format::Trigger trigger{
            id(), event.name, idOfA(event.source, timeline), action.name, idOfA(action.target, timeline),
            {},   unknown()};
        trigger.when = conditions();
        trigger.name = event.name == u"received" ? text() : QString();
        if (action.value == format::ActionKind::Value::Sound) {
            trigger.value = QString();
            trigger.volume = number(0, 2);
        }
        if (action.value == format::ActionKind::Value::Name)
            trigger.value = text();
        if (action.target == u"variable") {
            const format::Variable variable = anyVariable();
            const format::VariableKind &kind = *format::variableKindOf(variable.value);
            trigger.target =
                action.variableKind.isEmpty() || action.variableKind == kind.name ? variable.id : QString();
            if (!trigger.target.isEmpty() && action.value == format::ActionKind::Value::OfTarget)
                trigger.value = value(kind.field);
            if (trigger.value.isValid() && coin()) {
                trigger.value.clear();
                trigger.valueFrom = {{variable.id}, kind.name == u"number" ? -1.0 : 1.0};
            }
        }
        if (coin())
            trigger.references.insert(QStringLiteral("hero"), anyItem().id);
        return trigger;
    }

    QRandomGenerator m_random;
    format::Scene m_scene;
    int m_ids = 0;
};

} // namespace pirouette::test
