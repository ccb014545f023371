#include "export/scene_schema.h"

#include "format/kinds/item_kinds.h"
#include "format/kinds/part_kinds.h"
#include "format/kinds/trigger_kinds.h"
#include "format/kinds/value_kinds.h"
#include "format/scene_file.h"
#include "format/scene_report.h"
#include "format/timeline_parts.h"

#include <QJsonArray>

namespace pirouette::designer {

namespace {

using format::Field;

QJsonObject ofType(const QJsonValue &type, const QString &description = {})
{
    QJsonObject schema{{"type", type}};
    if (!description.isEmpty())
        schema.insert(u"description", description);
    return schema;
}

QJsonObject with(QJsonObject schema, const QJsonObject &more)
{
    for (auto each = more.begin(); each != more.end(); ++each)
        schema.insert(each.key(), each.value());
    return schema;
}

QJsonObject definition(const QString &name)
{
    return {{"$ref", "#/$defs/" + name}};
}

QJsonObject listOf(const QString &name)
{
    return {{"type", "array"}, {"items", definition(name)}};
}

QJsonObject anyName(const QStringList &names)
{
    return {{"enum", QJsonArray::fromStringList(names)}};
}

/// What holds for the objects that have this `type`.
QJsonObject whenTypeIs(const QString &type, const QJsonObject &schema)
{
    const QJsonObject typed{{"type", QJsonObject{{"const", type}}}};
    return {{"if", QJsonObject{{"properties", typed}, {"required", QJsonArray{"type"}}}}, {"then", schema}};
}

QJsonObject valuesOf(const Field &field)
{
    using enum Field::Type;
    const QJsonObject range{{"minimum", field.minimum}, {"maximum", field.maximum}};
    QJsonArray choices;
    switch (field.type) {
    case Number:
        return with(ofType("number"), range);
    case Integer:
        return with(ofType("integer"), range);
    case Loops:
        return {{"anyOf", QJsonArray{with(ofType("integer"), range), QJsonObject{{"const", "infinite"}}}}};
    case Bool:
        return ofType("boolean");
    case Text:
    case Paragraph:
    case Font:
        return ofType("string");
    case Path:
        return ofType("string", "SVG path text.");
    case Choice:
        for (const format::Choice &choice : field.choices)
            choices.append(choice.value.toString());
        return {{"enum", choices}};
    case Color:
        return definition("color");
    case Colors:
        return listOf("color");
    case Id:
        return with(ofType("string"), {{"description", "The id of the " + field.partKind + u'.'}});
    case References:
        return with(ofType("object", "For each key of the timeline, an item's id."),
                    {{"additionalProperties", ofType("string")}});
    case Asset:
        return definition("asset");
    case Curve:
        return definition("curve");
    case Target:
        return ofType("string", "An item's id: the target, or the stand-in of its key.");
    case Place:
        return definition("place");
    case Offset:
        return definition("offset");
    case KeyValue:
        return ofType(QJsonArray{"number", "string", "boolean"});
    case Data:
        break;
    }
    return {{"description", "Any JSON value."}};
}

QJsonObject propertiesOf(const auto &fields)
{
    QJsonObject properties;
    for (const Field &field : fields) {
        QJsonObject schema = valuesOf(field);
        const QVariant &usual = field.defaultValue;
        if (field.type == Field::Type::Color && usual.isValid())
            schema.insert(u"default", format::colorText(usual.value<QColor>()));
        else if (usual.typeId() == QMetaType::QString || usual.canConvert<double>())
            schema.insert(u"default", QJsonValue::fromVariant(usual));
        properties.insert(field.name, schema);
        if (field.type == Field::Type::Target || field.type == Field::Type::Place)
            properties.insert(field.name + "Key", ofType("string"));
        if (field.type == Field::Type::References)
            properties.insert(
                format::referenceKeysName,
                with(schema, {{"description", "For each key of the timeline, the key of this one that it follows."}}));
    }
    return properties;
}

QJsonObject partWith(const QJsonObject &properties)
{
    return {{"type", "object"}, {"properties", with(properties, {{"id", definition("id")}})}};
}

/// Adds the definition of the part, and returns the property that lists them.
template <typename Part>
QJsonObject definePart(QJsonObject &definitions, const QJsonObject &moreProperties = {}, const QJsonObject &rules = {})
{
    const format::PartKind<Part> &kind = format::describe<Part>();
    definitions.insert(kind.name, with(partWith(with(propertiesOf(kind.fields), moreProperties)), rules));
    return {{kind.list, listOf(kind.name)}};
}

QJsonObject defineTracks(QJsonObject &definitions)
{
    QJsonObject properties{{"type", anyName(format::namesOf(format::trackKinds()))}};
    format::forEachPartList([&]<typename Part>(QList<Part> format::Track::*) {
        properties = with(properties, definePart<Part>(definitions));
    });
    const QJsonObject named{{"required", QJsonArray{"property"}}};
    QJsonObject needs;
    QJsonArray rules;
    for (const format::TrackKind &kind : format::trackKinds()) {
        needs.insert(kind.list, kind.hasProperty ? named : QJsonObject{{"not", named}});
        rules.append(whenTypeIs(kind.name, needs.value(kind.list).toObject()));
    }
    return definePart<format::Track>(definitions, properties, {{"dependentSchemas", needs}, {"allOf", rules}});
}

void defineItems(QJsonObject &definitions)
{
    // What all kinds agree on is said once.
    QJsonObject common = propertiesOf(format::itemKinds().first().fields);
    for (const format::ItemKind &kind : format::itemKinds()) {
        const QJsonObject own = propertiesOf(kind.fields);
        for (const QString &name : common.keys()) {
            if (own.value(name) != common.value(name))
                common.remove(name);
        }
    }
    QJsonArray rules;
    for (const format::ItemKind &kind : format::itemKinds()) {
        QJsonObject own = propertiesOf(kind.fields);
        for (const QString &name : common.keys())
            own.remove(name);
        if (kind.holdsItems)
            own.insert(u"items", listOf("item"));
        if (kind.hasEntries)
            own.insert(u"entries", with(listOf("entry"), {{"maxItems", qint64{format::sceneLimits::entriesPerWheel}}}));
        if (!kind.ownValues.isEmpty())
            own.insert(kind.ownValues, with(ofType("object"), {{"additionalProperties", definition("value")}}));
        definitions.insert(kind.name + "Item", QJsonObject{{"description", kind.purpose}, {"properties", own}});
        rules.append(whenTypeIs(kind.name, definition(kind.name + "Item")));
    }
    const QJsonObject naming{
        {"name", ofType("string", "What application code asks for. Left out, it is the id.")},
        {"type", anyName(format::namesOf(format::itemKinds()))},
        {"locked", with(ofType("boolean"), {{"default", false}})},
        {"bindings", with(ofType("object", "By property."), {{"additionalProperties", definition("binding")}})}};
    definitions.insert(u"item",
                       with(partWith(with(common, naming)), {{"required", QJsonArray{"type"}}, {"allOf", rules}}));
    const QJsonValue label = QJsonArray{"string", "number"};
    definitions.insert(u"entry",
                       with(ofType(QJsonArray{"string", "number", "object"},
                                   "A label, or an object whose other fields are kept as roles."),
                            {{"properties", with(propertiesOf(format::entryFields()), {{"label", ofType(label)}})}}));
}

/// What triggers and transitions share.
QJsonObject causeProperties()
{
    return {{"event", anyName(format::namesOf(format::eventKinds()))},
            {"source", ofType("string", "The id of the part that the event comes from.")},
            {"name", ofType("string", "The key or the name to wait for. Beside any other event, the name to send.")},
            {"when", listOf("condition")}};
}

QJsonObject triggerSchema()
{
    const QJsonObject references = with(ofType("object", "For an action that starts a timeline: each key's item id."),
                                        {{"additionalProperties", ofType("string")}});
    QJsonObject properties =
        with(causeProperties(), {{"action", anyName(format::namesOf(format::actionKinds()))},
                                 {"target", ofType("string", "The id of the part that the action works on.")},
                                 {"value", definition("value")},
                                 {"valueFrom", definition("binding")},
                                 {"references", references}});
    properties = with(properties, propertiesOf(QList{format::triggerSoundField(), format::triggerVolumeField()}));
    return with(partWith(properties), {{"required", QJsonArray{"event", "action"}}});
}

/// Returns the properties of the scene that list them.
QJsonObject defineInteraction(QJsonObject &definitions)
{
    const QJsonObject name{{"name", ofType("string")}};
    const QJsonObject condition{{"source", ofType("string", "The id of the variable, item, timeline or state.")},
                                {"read", ofType("string", "Such as hovered or winner.label. A variable needs none.")},
                                {"test", anyName(format::namesOf(format::testKinds()))},
                                {"value", definition("value")}};
    const auto only = [](const QJsonObject &properties) {
        return with(ofType("object"),
                    {{"properties", properties}, {"required", QJsonArray{"source"}}, {"additionalProperties", false}});
    };
    definitions.insert(u"value", ofType(QJsonArray{"number", "string", "boolean"}));
    definitions.insert(u"condition", only(condition));
    definitions.insert(u"binding", only(with(condition, propertiesOf(format::describe<format::Binding>().fields))));

    const QJsonObject after{
        {"anyOf", QJsonArray{with(ofType("number"), {{"minimum", 0}}), QJsonObject{{"const", "finished"}}}}};
    const QJsonObject way{{"from", ofType("string", "A state, or * for any other, which is the default.")},
                          {"to", ofType("string")},
                          {"after", after}};
    QJsonObject machine = with(name, {{"initial", ofType("string", "A state. Left out, it is the first.")}});
    machine = with(machine, definePart<format::State>(definitions, with(name, {{"timeline", ofType("string")}})));
    machine = with(machine, definePart<format::Transition>(definitions, with(causeProperties(), way),
                                                           {{"required", QJsonArray{"to"}}}));
    const QJsonObject variable{{"type", anyName(format::namesOf(format::variableKinds()))},
                               {"value", definition("value")}};
    const QJsonObject variables = definePart<format::Variable>(definitions, with(name, variable));
    return with(variables, definePart<format::Machine>(definitions, machine));
}

QJsonObject valueDefinitions()
{
    const auto only = [](const QList<Field> &fields) {
        return QJsonObject{{"properties", propertiesOf(fields)}, {"additionalProperties", false}};
    };
    const QJsonObject remote{{"pattern", R"(^([/\\]{2}|(?!qrc:|file:)[a-zA-Z][a-zA-Z0-9+.-]+:))"}};
    return {
        {"id", ofType("string", "Unique among all parts of the scene. Left out, it is the name, or a number.")},
        {"color", with(ofType("string", "#rgb, #rrggbb, #aarrggbb or an SVG colour name."),
                       {{"pattern", "^(#([0-9a-fA-F]{3}){1,4}|#[0-9a-fA-F]{8}|[a-zA-Z ]+)$"}})},
        {"asset", with(ofType("string", "A path relative to the scene file, an absolute path, or a qrc: or file: URL."),
                       {{"not", remote}})},
        {"curve", ofType("string", "Such as outCubic or cubic-bezier(0.4, 0, 0.2, 1). Left out, it is linear.")},
        {"place",
         with(ofType(QJsonArray{"string", "object"}, "An item's id, or a pose. Left out, it is the rest pose."),
              only(format::poseFields()))},
        {"offset", with(ofType("object"), only(format::offsetFields()))}};
}

/// What fits on a line stays on one, so that a changed field is one changed line.
QByteArray foldedJson(const QJsonValue &value, qsizetype depth)
{
    constexpr qsizetype lineLength = 140;
    QByteArray oneLine = format::jsonText(value);
    if (oneLine.size() + 2 * depth <= lineLength || !(value.isObject() || value.isArray()))
        return oneLine;
    QByteArrayList members;
    const QJsonObject object = value.toObject();
    for (auto each = object.begin(); each != object.end(); ++each)
        members.append(format::jsonText(each.key()) + ": " + foldedJson(each.value(), depth + 1));
    for (const QJsonValue each : value.toArray())
        members.append(foldedJson(each, depth + 1));
    const QByteArray indent = '\n' + QByteArray(2 * depth, ' ');
    return oneLine.front() + indent + "  " + members.join(',' + indent + "  ") + indent + oneLine.back();
}

} // namespace

QByteArray sceneSchema()
{
    QJsonObject definitions = valueDefinitions();
    defineItems(definitions);
    definitions.insert(u"trigger", triggerSchema());
    QJsonObject lists = with(defineTracks(definitions), {{"name", ofType("string")}});
    lists = with(lists, definePart<format::Marker>(definitions));

    QJsonObject properties =
        with(propertiesOf(format::describe<format::Scene>().fields), definePart<format::Timeline>(definitions, lists));
    properties = with(properties, defineInteraction(definitions));
    properties.insert(u"version", with(ofType("integer"), {{"minimum", 1}, {"maximum", format::sceneVersion}}));
    properties.insert(format::fontFileField().name,
                      with(listOf("asset"), {{"maxItems", qint64{format::sceneLimits::fonts}}}));
    properties.insert(u"items", listOf("item"));
    properties.insert(u"triggers", listOf("trigger"));
    const QJsonObject schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                             {"title", QStringLiteral("Pirouette scene, up to version %1").arg(format::sceneVersion)},
                             {"description", "A *.pirouette file. Other fields are allowed, and survive a save. "
                                             "`pirouette check` also follows ids, reads curves, and knows what each "
                                             "version has."},
                             {"type", "object"},
                             {"properties", properties},
                             {"required", QJsonArray{"version"}},
                             {"$defs", definitions}};
    return foldedJson(schema, 0) + '\n';
}

} // namespace pirouette::designer
