#include "panels/inspector/binding_form.h"

#include "controls/fields/part_form.h"
#include "document/logic/variable_edits.h"
#include "document/scene_lookup.h"
#include "format/interaction_links.h"
#include "panels/inspector/own_values.h"

namespace pirouette::designer {

using format::Binding;
using format::Item;
using format::Scene;

void BindingForm::setPropertyName(const QString &name)
{
    if (std::exchange(m_property, name) != name && editor())
        follow({Change::everything});
}

std::optional<Item> BindingForm::subject() const
{
    const Item *item = m_property.isEmpty() ? nullptr : editor()->items().find(editor()->currentItem());
    return item ? std::optional(withAllVariables(*editor(), *item)) : std::nullopt;
}

std::optional<Binding> BindingForm::firstBindingTo(const Item &item, const QString &source) const
{
    for (const Readable &readable : readablesOf(editor()->parts(), source)) {
        const bool isItself = source == item.id && readable.read == m_property;
        if (auto binding = isItself ? std::nullopt : bindingOn(item, m_property, source, readable))
            return binding;
    }
    return {};
}

void BindingForm::follow(const Change &change)
{
    const auto item = change.touches(Change::logic | Change::ItemValues) ? subject() : std::nullopt;
    if (!item)
        return;
    QList<NamedPart> sources = editor()->parts().all();
    sources.removeIf([&](const NamedPart &part) { return !firstBindingTo(*item, part.id); });
    m_sources = partsAsChoices(sources);
    const Binding binding = item->bindings.value(m_property);
    const bool isBound = item->bindings.contains(m_property);
    const int type = format::propertyValue(*item, m_property).typeId();
    m_scalable = isBound && (type == QMetaType::Double || type == QMetaType::Int);
    m_factor = binding.factor;
    m_offset = binding.offset;
    emit changed();
    m_reading.show(isBound ? QList{rowOfCondition(editor()->parts(), binding.reading, true)} : QList<ConditionRow>());
}

void BindingForm::bindToNewVariable()
{
    const auto item = subject();
    const QVariant value = item ? storableValue(format::propertyValue(*item, m_property)) : QVariant();
    if (!value.isValid())
        return;
    editor()->editLogic(tr("Bind to a new variable"), [&](Scene &scene) {
        const QString variable = addVariable(scene, item->name + u' ' + m_property.section(u'.', -1), value);
        editById(scene.items, item->id)->bindings.insert(m_property, {{variable}});
    });
}

void BindingForm::change(const QString &field, const QVariant &value)
{
    const auto item = subject();
    if (!item || (field != u"source" && !item->bindings.contains(m_property)))
        return;
    std::optional<Binding> binding = item->bindings.value(m_property);
    if (field == u"source") {
        binding = firstBindingTo(*item, value.toString());
    } else if (format::findByName(format::describe<Binding>().fields, field)) {
        setPartField(*binding, field, value);
    } else {
        binding->reading = changedCondition(editor()->parts(), binding->reading, field, value);
        // A new reading shows as it is wherever it can.
        if (const Readable read = readableOf(editor()->parts(), binding->reading); field == u"phrase" && !read.isFlag())
            binding = bindingOn(*item, m_property, binding->reading.source, read);
    }
    const auto shows = [&](const format::Condition &reading) {
        return format::canBind(*item, m_property,
                               reading.test.isEmpty() ? readableOf(editor()->parts(), reading).sample : true);
    };
    if (!binding || !shows(binding->reading)) {
        editor()->inform(tr("This property cannot show that kind of value."));
        return;
    }
    editor()->editLogic(
        tr("Bind"), [&](Scene &scene) { editById(scene.items, item->id)->bindings.insert(m_property, *binding); },
        field);
}

void BindingForm::unbind()
{
    if (const auto item = subject())
        document().edit(tr("Unbind"),
                        [&](Scene &scene) { editById(scene.items, item->id)->bindings.remove(m_property); });
}

} // namespace pirouette::designer
