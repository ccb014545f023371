#include "commands/command_line.h"
#include "export/scene_schema.h"

namespace pirouette::commands {

int runSchema(const QStringList &arguments)
{
    if (!arguments.isEmpty())
        return fail("`pirouette schema` takes no arguments: it prints the JSON Schema of scene files.", Misused);
    say(QString::fromUtf8(designer::sceneSchema().trimmed()));
    return Succeeded;
}

} // namespace pirouette::commands
