#include "panels/inspector/inspection.h"

#include "controls/fields/part_form.h"
#include "controls/row_model.h"
#include "document/item_geometry.h"
#include "document/logic/sentences.h"
#include "editor/shown_values.h"
#include "format/asset_paths.h"
#include "format/fonts.h"
#include "format/interaction_links.h"
#include "panels/inspector/own_values.h"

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
    if (editor()->partsSelected() || !change.touches(Change::pose | Change::logic | Change::SceneValues |
                                                     Change::ItemSelection | Change::PartSelection | Change::Sounds))
        return;
    if (change.touches(Change::ItemSelection))
        m_proportions.clear();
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

void Inspection::tryBurst()
{
    for (const QString &id : selection().items) {
        if (format::kindOf(*editor()->items().find(id)).throwsSprites)
            QMetaObject::invokeMethod(editor()->stage()->itemById(id), "burst");
    }
}

void Inspection::set(const format::Field &field, const QVariant &given)
{
    const QVariant value = editor()->admit(field, given).value_or(QVariant());
    if (!value.isValid())
        return;
    const QString label = tr("Change %1").arg(field.label.toLower());
    if (selection().items.isEmpty()) {
        document().edit(label, [&](format::Scene &scene) { setPartField(scene, field.name, value); }, field.name);
        return;
    }
    if (const format::ItemKind *kind = format::findByName(format::itemKinds(), m_kind);
        kind->isComponent && kind->isOwnValue(field.name))
        return setInstanceVariable(*editor(), field.name, value);
    ItemValues values;
    const bool isSide = field.name == u"width" || field.name == u"height";
    const bool inProportion = isSide && editor()->proportionsLocked();
    for (const QString &id : selection().items)
        values.append(
            {id, inProportion ? sizeInProportion(id, field.name, value.toDouble()) : QVariantMap{{field.name, value}}});
    setItemValues(*editor(), label, values, field.name + selection().items.join(u' '));
    if (const format::Item &item = *editor()->items().find(editor()->currentItem());
        isSide && format::kindOf(item).holdsItems && !format::propertyValue(item, "clip").toBool())
        editor()->inform(
            tr("A group's size is only its box. To enlarge what it holds, change Scale or drag a handle."));
}

QVariantMap Inspection::sizeInProportion(const QString &id, const QString &side, double length)
{
    const format::Item &item = *editor()->items().find(id);
    const QSizeF shown(shownValue(*editor(), item, "width").toDouble(),
                       shownValue(*editor(), item, "height").toDouble());
    Proportion &proportion = m_proportions[id];
    if (proportion.given != shown)
        proportion.model = shown;
    if (proportion.model.isEmpty())
        return {{side, length}};
    const double growth = length / (side == u"width" ? proportion.model.width() : proportion.model.height());
    const double most =
        format::kindOf(item).field(side)->maximum / std::max(proportion.model.width(), proportion.model.height());
    const QSizeF size = proportion.model * std::min(growth, most);
    proportion.given = {tidy(size.width()), tidy(size.height())};
    return {{"width", proportion.given.width()}, {"height", proportion.given.height()}};
}

void Inspection::showItem(const format::Item &item)
{
    const format::Item current = withAllVariables(*editor(), item);
    QList<format::Item> others;
    for (const QString &id : selection().items) {
        if (id != current.id)
            others.append(withAllVariables(*editor(), *editor()->items().find(id)));
    }
    const format::ItemKind &kind = format::kindOf(current);
    QString subject = kind.name;
    for (const format::Field &field : kind.fields) {
        if (kind.isOwnValue(field.name))
            subject += u' ' + field.name + QString::number(static_cast<int>(field.type));
    }
    // The scene's own form has the name of this kind too.
    m_form.show("item " + subject, kind.fields, [&](const format::Field &field) {
        QVariant value = shownValue(*editor(), current, field.name);
        // A field with no default has what the live item chooses.
        if (const QQuickItem *live =
                !value.isValid() && editor()->stage() ? editor()->stage()->itemById(current.id) : nullptr)
            value = live->property(field.name.toLatin1());
        const auto differs = [&](const format::Item &other) {
            const QVariant its = shownValue(*editor(), other, field.name);
            return its.isValid() && its != value;
        };
        const auto binding = current.bindings.find(field.name);
        return FieldReading{
            .value = value,
            .mixed = std::ranges::any_of(others, differs),
            .keying = editor()->animating() ? keyingOf(*editor(), {current.id, field.name}) : Keying::Unkeyable,
            .places = choicesOf(field),
            .bindable = others.isEmpty() && format::canBind(current, field.name, {}),
            .binding = binding == current.bindings.end() ? QString() : bindingSentence(editor()->parts(), *binding),
            .fault = field.isSound() ? editor()->sounds().soundOf(value.toString()).error : QString()};
    });
}

QVariantList Inspection::choicesOf(const format::Field &field) const
{
    QVariantList choices;
    for (const QString &path : field.type == format::Field::Type::Font ? scene().fonts : QStringList()) {
        for (const QString &family : format::loadFont(path, document().baseUrl()).families) {
            if (const QVariant choice = choiceOf(family, family, "font"); !choices.contains(choice))
                choices.append(choice);
        }
    }
    if (field.type != format::Field::Type::Id)
        return choices;
    choices.append(choiceOf(QStringLiteral(""), tr("Nothing")));
    for (const format::Item &item : scene().items) {
        if (!editor()->isSelected(item.id))
            choices.append(choiceOf(item.id, item.name, item.kind));
    }
    return choices;
}

} // namespace pirouette::designer
