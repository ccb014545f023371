#pragma once

#include "export/qml_lines.h"
#include "format/scene.h"

namespace pirouette::designer {

struct QmlSource {
    QString text;
    /// Of the items, timelines and variables, and of the states and markers that something names.
    QmlIds ids;
};

/// A QML file that looks and acts as MotionScene does with `scene`, whose asset paths must be URLs by now.
QmlSource sceneAsQml(const format::Scene &scene);

} // namespace pirouette::designer
