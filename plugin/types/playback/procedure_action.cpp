#include "types/playback/procedure_action.h"

#include "types/playback/call_step.h"

namespace pirouette {

void ProcedureAction::setEssential(bool essential)
{
    if (std::exchange(m_essential, essential) != essential)
        settingChanged(&ProcedureAction::essentialChanged);
}

std::unique_ptr<Node> ProcedureAction::build(Build &build)
{
    std::unique_ptr<Node> node = buildBranch(build, timelineOfCall(m_essential));
    if (node) {
        node->branch->markers = std::make_unique<CallListener>([action = QPointer(this)] {
            if (action)
                emit action->triggered();
        });
    }
    return node;
}

} // namespace pirouette
