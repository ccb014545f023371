#include "panels/inspector/inspection.h"

#include "controls/fields/part_form.h"
#include "editor/shown_values.h"
#include "format/item_values.h"

namespace pirouette::designer {

Inspection::Inspection(QObject *parent) : EditorClient(parent), m_form(this)
{
    connect(&m_form, &FieldForm::edited, this, &Inspection::set);
    connect(&m_form, &FieldForm::keyToggled, this,
            [this](const QString &name) { toggleKeys(*editor(), selection().items, name); });
}

void Inspection::follow(const Change &change)
{
    // Selected parts take the inspector's place.
    if (editor()->partsSelected() ||
        !change.touches(Change::pose | Change::SceneValues | Change::ItemSelection | Change::PartSelection))
        return;
    const format::Item *item = editor()->items().find(editor()->currentItem());
    if (item)
        showItem(*item);
    else
        showPart(m_form, scene());
    if (const QString name = item ? item->name : QString(); std::exchange(m_name, name) != name)
        emit nameChanged();
    if (const QString kind = item ? item->kind : QString(); std::exchange(m_kind, kind) != kind)
        emit kindChanged();
}

void Inspection::set(const format::Field &field, const QVariant &value)
{
    const QString label = tr("Change %1").arg(field.label.toLower());
    if (selection().items.isEmpty()) {
        document().edit(label, [&](format::Scene &scene) { setPartField(scene, field.name, value); }, field.name);
        return;
    }
    ItemValues values;
    for (const QString &id : selection().items)
        values.append({id, {{field.name, value}}});
    setItemValues(*editor(), label, values, field.name + selection().items.join(u' '));
}

void Inspection::showItem(const format::Item &current)
{
    QList<const format::Item *> selected;
    for (const QString &id : selection().items)
        selected.append(editor()->items().find(id));
    m_form.show(current.kind, format::kindOf(current).fields, [&](const format::Field &field) {
        const QVariant value = shownValue(*editor(), current, field.name);
        const auto differs = [&](const format::Item *other) {
            const QVariant its = other == &current ? value : shownValue(*editor(), *other, field.name);
            return its.isValid() && its != value;
        };
        return FieldReading{.value = value,
                            .mixed = std::ranges::any_of(selected, differs),
                            .keying = editor()->animating() ? keyingOf(*editor(), {current.id, field.name})
                                                            : Keying::Unkeyable};
    });
}

} // namespace pirouette::designer
