#include "types/playback/procedure_sequence.h"

#include "engine/properties/channel_table.h"

#include <QQmlProperty>

namespace pirouette {

Nanos ProcedureSequence::length() const
{
    return endOfChildren(true);
}

void ProcedureSequence::setTarget(const QQmlProperty &property)
{
    m_subject.edit() = {property.object(), nameOf(property)};
}

void ProcedureSequence::componentComplete()
{
    if (m_subject.isEdited())
        startByDefault();
    Playable::componentComplete();
}

std::unique_ptr<Node> ProcedureSequence::build(Build &build)
{
    return buildBranch(build, nullptr);
}

} // namespace pirouette
