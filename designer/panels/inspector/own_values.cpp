#include "panels/inspector/own_values.h"

#include "document/logic/variable_edits.h"
#include "document/scene_lookup.h"
#include "format/item_values.h"
#include "format/kinds/value_kinds.h"
#include "format/scene_file.h"

namespace pirouette::designer {

format::Item withAllVariables(Editor &editor, format::Item item)
{
    const format::ItemKind &kind = format::kindOf(item);
    const format::Scene *component = kind.isComponent ? editor.componentOf(item) : nullptr;
    for (const format::Variable &variable : component ? component->variables : QList<format::Variable>()) {
        QVariant &value = item.properties[kind.ownValueName(variable.name)];
        value = format::acceptValue(format::variableKindOf(variable.value)->field, value).value_or(variable.value);
    }
    return item;
}

void setInstanceVariable(Editor &editor, const QString &property, const QVariant &value)
{
    const auto set = [&](format::Scene &scene) {
        for (const QString &id : editor.selection().items) {
            format::Item &item = *editById(scene.items, id);
            format::Item plain = item;
            plain.properties.remove(property);
            const QVariant usual = withAllVariables(editor, plain).properties.value(property);
            const format::VariableKind *kind = format::variableKindOf(usual);
            const auto accepted = kind ? format::acceptValue(kind->field, value) : std::nullopt;
            if (!accepted || format::ownValuesOf(plain).size() >= format::sceneLimits::ownValues)
                continue;
            item = plain;
            // A file has a colour as text, and only the component knows that it is one.
            if (*accepted != usual)
                item.properties.insert(property, kind->field.type == format::Field::Type::Color
                                                     ? format::colorText(accepted->value<QColor>())
                                                     : *accepted);
        }
    };
    editor.document()->edit(OwnValues::tr("Change %1").arg(property.section(u'.', 1)), set, property);
}

const format::Item *OwnValues::current() const
{
    const format::Item *item = editor()->items().find(editor()->currentItem());
    return item && !format::kindOf(*item).ownValues.isEmpty() && !format::kindOf(*item).isComponent ? item : nullptr;
}

void OwnValues::follow(const Change &change)
{
    if (!change.touches(Change::ItemSelection) && !change.touchesItem(editor()->currentItem()))
        return;
    const format::Item item = current() ? *current() : format::Item();
    QList<OwnValueRow> rows;
    for (const QString &name : format::ownValuesOf(item).keys())
        rows.append({name});
    m_names.show(rows);
    m_hasPreview = item.properties.contains("preview");
    emit changed();
}

void OwnValues::add(const QString &type)
{
    const format::VariableKind *kind = format::findByName(format::variableKinds(), type);
    const format::Item *item = current();
    if (!kind || !item || m_names.rowCount() >= format::sceneLimits::ownValues)
        return;
    const QString property = format::kindOf(*item).ownValueName(freeValueName(format::ownValuesOf(*item).keys(), type));
    document().edit(tr("Add property"), [&](format::Scene &scene) {
        editById(scene.items, item->id)->properties.insert(property, kind->field.defaultValue);
    });
}

void OwnValues::rename(const QString &before, const QString &after)
{
    const format::Item *item = current();
    if (!item || after.trimmed().isEmpty())
        return;
    QStringList others = format::ownValuesOf(*item).keys();
    others.removeAll(before);
    document().edit(tr("Rename property"), [&](format::Scene &scene) {
        renameOwnValue(scene, item->id, format::kindOf(*item).ownValueName(before),
                       freeValueName(others, after.trimmed()));
    });
}

void OwnValues::remove(const QString &name)
{
    if (const format::Item *item = current()) {
        editor()->remove(tr("Delete property"), [&](format::Scene &scene) {
            renameOwnValue(scene, item->id, format::kindOf(*item).ownValueName(name), {});
        });
    }
}

} // namespace pirouette::designer
