#pragma once

#include <QByteArray>

namespace pirouette::designer {

/// The JSON Schema of scene files, made from the descriptions of their parts. docs/scene.schema.json is a copy.
QByteArray sceneSchema();

} // namespace pirouette::designer
