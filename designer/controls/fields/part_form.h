#pragma once

#include "controls/fields/field_form.h"
#include "format/kinds/part_kinds.h"

/// A form for one part whose fields its controls take as they are.
namespace pirouette::designer {

template <typename Part>
void showPart(FieldForm &form, const Part &part)
{
    const format::PartKind<Part> &kind = format::describe<Part>();
    form.show(kind.name, {kind.fields.begin(), kind.fields.end()}, [&](const format::Field &field) {
        const QVariant value = format::findByName(kind.fields, field.name)->get(part);
        return FieldReading{.value = field.type == format::Field::Type::Curve ? value.value<format::CurveText>().text
                                                                              : value};
    });
}

/// Ignores a value that the field cannot have.
template <typename Part>
void setPartField(Part &part, const QString &name, const QVariant &value)
{
    const format::PartField<Part> &field = *format::findByName(format::describe<Part>().fields, name);
    if (const auto accepted = format::acceptValue(field, value))
        field.set(part, *accepted);
}

} // namespace pirouette::designer
