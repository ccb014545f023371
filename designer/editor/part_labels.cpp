#include "editor/part_labels.h"

#include "format/item_values.h"

namespace pirouette::designer {

QString labelOf(const Editor &editor, const format::Operand &operand)
{
    if (!operand.key.isEmpty())
        return operand.key;
    if (const format::Item *item = editor.items().find(operand.item))
        return item->name;
    return operand.value.isValid() ? Editor::tr("pose") : Editor::tr("rest");
}

const format::Field *keyedFieldOf(const Editor &editor, const format::Track &track)
{
    return format::keyedField(track, [&](const QString &id) {
        const format::Item *item = editor.items().find(id);
        return item ? &format::kindOf(*item) : nullptr;
    });
}

QString labelOf(const Editor &editor, const format::Track &track)
{
    const format::Field *field = keyedFieldOf(editor, track);
    return field ? field->label : track.property;
}

} // namespace pirouette::designer
