#pragma once

#include "format/scene.h"

#include <QSize>

#include <optional>

namespace pirouette::designer {

/// What a person asks of a render. Parts go by name, and whatever is empty or absent is chosen for them.
struct RenderRequest {
    QString output;
    QString timeline;
    /// Key → item name.
    QMap<QString, QString> references;
    QString wheel;
    std::optional<int> land;
    int seed = 1;
    std::optional<int> fps;
    std::optional<int> width;
    std::optional<double> duration;
    /// What the scene is laid over.
    QColor background;
};

/// A request, checked against a scene, with everything decided.
struct RenderPlan {
    /// The scene as it is played: no marker pauses, and its start plays only endless timelines and the chosen one.
    format::Scene scene;
    /// Ids; either may be empty.
    QString timeline;
    QString wheel;
    std::optional<int> land;
    int seed = 1;
    int fps = 60;
    QSize size;
    QColor background;
    /// Absent if it depends on when the motion ends.
    std::optional<double> duration;
};

/// Nothing, with `error` set, if the request does not suit the scene.
std::optional<RenderPlan> planRender(const format::Scene &scene, const RenderRequest &request, QString *error);

} // namespace pirouette::designer
