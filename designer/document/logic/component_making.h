#pragma once

#include "format/scene_components.h"

#include <QStringList>

namespace pirouette::designer {

struct MadeComponent {
    /// Why the items cannot become one, or empty.
    QString obstacle;
    /// With the asset paths that the outer scene had.
    format::Scene component;
    /// The id of the item that shows it, which has no `source` yet.
    QString instance;
};

/// Moves the items out of `scene` into a new one, with their tracks, their machines, their triggers and the variables
/// that only they use, and puts an instance in their place. It looks and acts as before: a shared variable is bound to
/// the instance's, and a trigger between the two sides becomes a name that one sends to the other.
/// `components` are those that the scene at `baseUrl` shows.
MadeComponent makeComponent(format::Scene &scene, const QStringList &ids, const format::ComponentScenes &components,
                            const QUrl &baseUrl);

} // namespace pirouette::designer
