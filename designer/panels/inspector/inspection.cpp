#include "panels/inspector/inspection.h"

#include "document/scene_lookup.h"
#include "format/item_properties.h"

namespace pirouette::designer {

namespace {

QVariantMap rulesOfKind(format::Item::Kind kind)
{
    // In the order of ItemProperty::Type.
    const QStringList types{"number", "integer", "bool", "color", "text", "choice", "asset"};
    QVariantMap rules;
    for (const format::ItemProperty &property : format::itemProperties(kind))
        rules.insert(property.name, QVariantMap{{"type", types.at(static_cast<int>(property.type))},
                                                {"minimum", property.minimum},
                                                {"maximum", property.maximum},
                                                {"step", property.step},
                                                {"choices", property.choices},
                                                {"keyable", property.keyable}});
    return rules;
}

} // namespace

void Inspection::attach()
{
    for (const auto signal : {&Editor::sceneChanged, &Editor::selectionChanged, &Editor::poseChanged})
        connect(editor(), signal, this, &Inspection::refresh);
    refresh();
}

void Inspection::set(const QString &property, const QVariant &value, const QString &label)
{
    ItemValues values;
    for (const QString &id : editor()->selection())
        values.append({id, {{property, value}}});
    editor()->setValues(tr("Change %1").arg(label.toLower()), values, property + editor()->selection().join(u' '));
}

void Inspection::resizeScene(double width, double height)
{
    if (width >= 1 && height >= 1)
        document().edit(
            tr("Resize the scene"), [&](format::Scene &scene) { scene.size = {width, height}; }, "sceneSize");
}

void Inspection::setBackground(const QColor &color)
{
    document().edit(
        tr("Change the background"), [&](format::Scene &scene) { scene.background = QColor::fromRgba(color.rgba()); },
        "background");
}

void Inspection::refresh()
{
    const format::Item *item = findById(scene().items, editor()->currentItem());
    QVariantMap values;
    if (item) {
        values.insert("name", item->name);
        for (const format::ItemProperty &property : format::itemProperties(item->kind))
            values.insert(property.name, editor()->shownValue(*item, property.name));
    } else {
        values = {
            {"width", scene().size.width()}, {"height", scene().size.height()}, {"background", scene().background}};
    }
    const bool newValues = std::exchange(m_values, values) != values;
    if (const QString kind = item ? format::kindName(item->kind) : QString(); std::exchange(m_kind, kind) != kind) {
        m_rules = item ? rulesOfKind(item->kind) : QVariantMap();
        emit kindChanged();
    }
    if (newValues)
        emit valuesChanged();
}

} // namespace pirouette::designer
