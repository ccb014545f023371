#include "format/machine_checks.h"

#include <QHash>
#include <QSet>

namespace pirouette::format {

QStringList instantCycleOf(const Machine &machine)
{
    // Only a state's first such transition can ever be taken, so each state has at most one next.
    QHash<QString, QString> next;
    QStringList fromAny;
    for (const Transition &transition : machine.transitions) {
        const bool waits = transition.after.isValid() && transition.after != QVariant(0.0);
        if (waits || !transition.event.isEmpty() || !transition.when.isEmpty())
            continue;
        if (transition.from != anyState && !next.contains(transition.from))
            next.insert(transition.from, transition.to);
        else if (transition.from == anyState && fromAny.size() < 2 && !fromAny.contains(transition.to))
            fromAny.append(transition.to);
    }
    QHash<QString, QString> names;
    for (const State &state : machine.states)
        names.insert(state.id, state.name);
    QSet<QString> seen;
    for (const State &first : machine.states) {
        QStringList way;
        QString state = first.id;
        for (; !state.isEmpty() && !seen.contains(state);
             state = next.value(state, fromAny.value(fromAny.value(0) == state ? 1 : 0))) {
            seen.insert(state);
            way.append(state);
        }
        if (const qsizetype start = way.indexOf(state); start >= 0) {
            QStringList cycle;
            for (const QString &id : way.mid(start))
                cycle.append(names.value(id));
            return cycle;
        }
    }
    return {};
}

QStringList unreachableStatesOf(const Machine &machine)
{
    QHash<QString, QStringList> goals;
    for (const Transition &transition : machine.transitions)
        goals[transition.from].append(transition.to);
    QSet<QString> reached;
    for (QStringList open = goals.take(anyState.toString()) << machine.initial; !open.isEmpty();) {
        reached.insert(open.last());
        const QString state = open.takeLast();
        open += goals.take(state);
    }
    QStringList others;
    for (const State &state : machine.states) {
        if (!reached.contains(state.id))
            others.append(state.id);
    }
    return others;
}

} // namespace pirouette::format
