#include "document/logic/conditions.h"

#include "document/scene_lookup.h"
#include "format/interaction_links.h"
#include "format/kinds/trigger_kinds.h"

#include <QCoreApplication>

namespace pirouette::designer {

namespace {

QString conditionText(const char *text)
{
    return QCoreApplication::translate("Designer", text);
}

/// `name` is empty for a variable of the scene's own.
Readable valueReadable(const QString &read, const QString &name, const QVariant &sample)
{
    if (sample.typeId() != QMetaType::Bool)
        return {read, sample, name};
    return {read, sample, conditionText("%1 is on").arg(name).trimmed(),
            conditionText("%1 is off").arg(name).trimmed()};
}

QList<Readable> winnerReadables(const format::Item &wheel, const format::ReadingKind &kind)
{
    QVariantMap samples{{"label", wheel.entries.value(0).value("label").toString()}};
    for (const QVariantMap &entry : wheel.entries) {
        for (auto role = entry.begin(); role != entry.end(); ++role) {
            if (const format::VariableKind *held =
                    samples.contains(role.key()) ? nullptr : format::variableKindOf(*role))
                samples.insert(role.key(), format::acceptValue(held->field, *role).value_or(held->field.defaultValue));
        }
    }
    QList<Readable> readables;
    for (auto role = samples.cbegin(); role != samples.cend(); ++role)
        readables.insert(role.key() == u"label" ? 0 : readables.size(),
                         valueReadable(kind.name + role.key(), conditionText("winner's %1").arg(role.key()), *role));
    return readables;
}

} // namespace

QList<Readable> readablesOf(const NamedParts &parts, const QString &source)
{
    if (const format::Variable *variable = findById(parts.scene().variables, source))
        return {valueReadable({}, {}, variable->value)};
    QList<Readable> own;
    QList<Readable> pointer;
    for (const format::ReadingKind &kind : format::readingKinds()) {
        if (!format::isOfKind(parts.find(source).kind, kind.source))
            continue;
        if (!kind.takesName()) {
            (kind.source == u"item" ? pointer : own).append({kind.name, false, kind.label, kind.oppositeLabel});
        } else if (const format::Scene *component = parts.componentOf(source)) {
            for (const format::Variable &variable : component->variables)
                own.append(valueReadable(kind.name + variable.name, variable.name, variable.value));
        } else if (const format::Item &item = *findById(parts.scene().items, source); format::kindOf(item).hasEntries) {
            own += winnerReadables(item, kind);
        }
    }
    return own + pointer;
}

Readable readableOf(const NamedParts &parts, const format::Condition &condition)
{
    const QList<Readable> readables = readablesOf(parts, condition.source);
    const auto found = std::ranges::find(readables, condition.read, &Readable::read);
    const bool suits =
        found != readables.end() && (condition.test.isEmpty() || found->sample.typeId() == condition.value.typeId());
    const QString name = found != readables.end() && !found->isFlag() ? found->label : condition.read.section(u'.', 1);
    return suits ? *found
                 : valueReadable(condition.read, name, condition.value.isValid() ? condition.value : QString());
}

format::Condition conditionOn(const QString &source, const Readable &readable, bool holds)
{
    // A file holds a colour as text, and only a variable of its own tells that it is one.
    const bool staysText = readable.sample.typeId() == QMetaType::QColor && !readable.read.isEmpty();
    const QVariant value = staysText ? format::colorText(readable.sample.value<QColor>()) : readable.sample;
    return {source, readable.read, format::testKinds().first().name, readable.isFlag() ? holds : value};
}

bool asksForTrue(const format::Condition &condition)
{
    const format::TestKind *test = format::findByName(format::testKinds(), condition.test);
    return !test || format::passes(*test, true, condition.value);
}

std::optional<format::Condition> suggestedCondition(const NamedParts &parts, const QString &item)
{
    const format::Scene &scene = parts.scene();
    for (const QString &source : {scene.variables.value(scene.variables.size() - 1).id, item, scene.items.value(0).id,
                                  scene.timelines.value(0).id}) {
        if (const QList<Readable> readables = readablesOf(parts, source); !readables.isEmpty())
            return conditionOn(source, readables.first());
    }
    return {};
}

QList<format::Condition> readingsFor(const NamedParts &parts, const format::Variable &variable)
{
    QList<format::Condition> readings;
    for (const NamedPart &part : parts.ofKind("variable") + parts.ofKind("scene") + parts.ofKind("wheel")) {
        for (const Readable &readable : readablesOf(parts, part.id)) {
            // A table's cells are text.
            bool spellsNumber = false;
            const double number =
                format::isOfKind(part.kind, "wheel") ? readable.sample.toString().toDouble(&spellsNumber) : 0;
            const bool isValue = readable.read.isEmpty() || readable.read.contains(u'.');
            if (isValue && part.id != variable.id &&
                format::canTake(variable.value, spellsNumber ? number : readable.sample))
                readings.append({part.id, readable.read});
        }
    }
    return readings;
}

std::optional<format::Binding> bindingOn(const format::Item &item, const QString &property, const QString &source,
                                         const Readable &readable)
{
    // A file does not tell what type a component's variable has.
    const QVariant present = format::propertyValue(item, property);
    const bool suits = !format::kindOf(item).isComponent || present.typeId() == readable.sample.typeId() ||
                       present.typeId() == QMetaType::QString || !format::kindOf(item).isOwnValue(property);
    if (suits && format::canBind(item, property, readable.sample))
        return format::Binding{{source, readable.read}};
    if (present.typeId() == QMetaType::Bool && readable.sample.typeId() == QMetaType::Double)
        return format::Binding{{source, readable.read, ">", 0.0}};
    if (present.typeId() == QMetaType::Bool)
        return format::Binding{conditionOn(source, readable)};
    return {};
}

} // namespace pirouette::designer
