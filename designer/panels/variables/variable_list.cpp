#include "panels/variables/variable_list.h"

#include "controls/fields/part_form.h"
#include "document/logic/variable_edits.h"
#include "document/scene_lookup.h"
#include "format/kinds/value_kinds.h"

namespace pirouette::designer {

void VariableList::follow(const Change &change)
{
    if (!change.touches(Change::Variables))
        return;
    QList<VariableRow> rows;
    for (const format::Variable &each : scene().variables)
        rows.append({each.id, each.name, format::variableKindOf(each.value)->name, each.value, each.smoothing});
    m_variables.show(rows);
}

void VariableList::add(const QString &type)
{
    if (const format::VariableKind *kind = format::findByName(format::variableKinds(), type))
        document().edit(tr("Add variable"),
                        [&](format::Scene &scene) { addVariable(scene, type, kind->field.defaultValue); });
}

void VariableList::rename(const QString &id, const QString &name)
{
    QList<format::Variable> others = scene().variables;
    const qsizetype index = indexOfId(others, id);
    if (index < 0 || name.trimmed().isEmpty())
        return;
    others.removeAt(index);
    const QString given = freeValueName(format::namesOf(others), name.trimmed());
    document().editWork(tr("Rename variable"),
                        [&](Work &work) { renameVariable(work, document().sceneUrl(), id, given); });
    if (given != name.trimmed())
        editor()->inform(tr("A variable's name is one word that no other has, so this one is “%1”.").arg(given));
}

void VariableList::setValue(const QString &id, const QVariant &value)
{
    edit(id, [&](format::Variable &variable) {
        variable.value =
            format::acceptValue(format::variableKindOf(variable.value)->field, value).value_or(variable.value);
    });
}

void VariableList::setSmoothing(const QString &id, double ms)
{
    edit(id, [&](format::Variable &variable) { setPartField(variable, "smoothing", ms); });
}

void VariableList::remove(const QString &id)
{
    const Work before = document().work();
    document().editWork(tr("Delete variable"), [&](Work &work) { removeVariable(work, document().sceneUrl(), id); });
    editor()->tellOfLosses(before, {});
}

void VariableList::edit(const QString &id, const std::function<void(format::Variable &)> &change)
{
    const auto apply = [&](format::Scene &scene) {
        if (format::Variable *variable = editById(scene.variables, id))
            change(*variable);
    };
    document().edit(tr("Change variable"), apply, id);
}

} // namespace pirouette::designer
