#include "document/logic/sentences.h"

#include "document/logic/conditions.h"
#include "document/scene_lookup.h"
#include "format/scene_links.h"
#include "format/variable_text.h"

#include <QCoreApplication>

namespace pirouette::designer {

namespace {

class Sentences
{
    Q_DECLARE_TR_FUNCTIONS(Sentences)
};

QString nameIn(const NamedParts &parts, const QString &id)
{
    return id.isEmpty() ? QStringLiteral("…") : parts.find(id).name;
}

QString readingPhrase(const NamedParts &parts, const format::Condition &condition, const QString &label)
{
    QString source = nameIn(parts, condition.source);
    if (label.isEmpty())
        return source;
    return source + (condition.read.contains(u'.') ? QStringLiteral(": ") : QStringLiteral(" ")) + label;
}

QString allOf(const NamedParts &parts, QStringList clauses, const format::Conditions &when)
{
    for (qsizetype i = 0; i < when.size(); ++i) {
        // "card is hovered and is not pressed" names its item once.
        const QString subject = nameIn(parts, when.at(i).source) + u' ';
        const QString clause = conditionSentence(parts, when.at(i));
        const bool goesOn = i > 0 && when.at(i - 1).source == when.at(i).source && clause.startsWith(subject);
        clauses.append(goesOn ? clause.mid(subject.size()) : clause);
    }
    return clauses.join(Sentences::tr(" and "));
}

} // namespace

QString valuePhrase(const QVariant &value)
{
    if (value.typeId() == QMetaType::Bool)
        return value.toBool() ? Sentences::tr("on") : Sentences::tr("off");
    const QString text = format::variableText(value).simplified();
    return value.typeId() == QMetaType::QString ? Sentences::tr("“%1”").arg(text) : text;
}

QString conditionSentence(const NamedParts &parts, const format::Condition &condition)
{
    const Readable readable = readableOf(parts, condition);
    if (readable.isFlag())
        return readingPhrase(parts, condition, asksForTrue(condition) ? readable.label : readable.oppositeLabel);
    const format::TestKind *test = format::findByName(format::testKinds(), condition.test);
    return readingPhrase(parts, condition, readable.label) +
           (test ? u' ' + test->label + u' ' + valuePhrase(condition.value) : QString());
}

QString eventSentence(const NamedParts &parts, const QString &event, const QString &source, const QString &name)
{
    const format::EventKind &kind = format::eventOf(format::Trigger{.event = event});
    if (kind.name == u"keyPressed" && !name.isEmpty())
        return Sentences::tr("%1 is pressed").arg(name);
    if (kind.isNamed() && !name.isEmpty()) {
        return source.isEmpty() ? Sentences::tr("%1 is received").arg(valuePhrase(name))
                                : Sentences::tr("%1 sends %2").arg(nameIn(parts, source), valuePhrase(name));
    }
    if (source.isEmpty())
        return kind.label;
    QStringList words = kind.ownLabel.split(u' ');
    std::ranges::replace(words, QStringLiteral("it"), nameIn(parts, source));
    return words.join(u' ');
}

QString causeSentence(const NamedParts &parts, const format::Trigger &trigger)
{
    return allOf(parts, {eventSentence(parts, trigger.event, trigger.source, trigger.name)}, trigger.when);
}

QString actionSentence(const NamedParts &parts, const format::Trigger &trigger)
{
    const format::ActionKind &action = format::actionOf(trigger);
    QString sentence = action.sentence;
    if (!action.needsTarget() && !trigger.target.isEmpty())
        sentence += Sentences::tr(" to %1");
    // A name may hold either mark.
    const bool plays = action.value == format::ActionKind::Value::Sound;
    const QString value = trigger.valueFrom
                              ? bindingSentence(parts, *trigger.valueFrom)
                              : valuePhrase(plays ? trigger.value.toString().section(u'/', -1) : trigger.value);
    QStringList words = sentence.split(u' ');
    for (QString &word : words)
        word = word == u"%1" ? nameIn(parts, trigger.target) : word == u"%2" ? value : word;
    return words.join(u' ');
}

QString transitionWay(const format::Machine &machine, const format::Transition &transition)
{
    const auto nameOf = [&](const QString &id) {
        const format::State *state = findById(machine.states, id);
        return state ? state->name : Sentences::tr("any state");
    };
    return nameOf(transition.from) + QStringLiteral(" → ") + nameOf(transition.to);
}

QString transitionSentence(const NamedParts &parts, const format::Transition &transition)
{
    QStringList clauses;
    if (transition.after.typeId() == QMetaType::QString)
        clauses.append(Sentences::tr("it has finished"));
    else if (transition.after.isValid())
        clauses.append(Sentences::tr("%1 ms have passed").arg(format::variableText(transition.after)));
    if (!transition.event.isEmpty())
        clauses.append(eventSentence(parts, transition.event, transition.source, transition.name));
    const QString sentence = allOf(parts, clauses, transition.when);
    return sentence.isEmpty() ? Sentences::tr("at once") : sentence;
}

QString bindingSentence(const NamedParts &parts, const format::Binding &binding)
{
    QString sentence = conditionSentence(parts, binding.reading);
    if (binding.factor != 1)
        sentence += " × " + format::variableText(binding.factor);
    if (binding.offset != 0)
        sentence += (binding.offset < 0 ? " − " : " + ") + format::variableText(std::abs(binding.offset));
    return sentence;
}

} // namespace pirouette::designer
