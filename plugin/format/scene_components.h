#pragma once

#include "format/scene.h"

#include <QHash>
#include <QSet>
#include <QUrl>

/// The scene files that a scene shows as components, and those that they show in turn.
namespace pirouette::format {

/// By the URL of each one's file, which its asset paths are relative to.
using ComponentScenes = QHash<QUrl, Scene>;

/// Where a component's `source` leads from the scene at `sceneUrl`. Paths to one file give one URL.
PIROUETTE_EXPORT QUrl componentUrl(const QString &source, const QUrl &sceneUrl);
PIROUETTE_EXPORT QUrl componentUrl(const QUrl &url);

/// The `source` of each of the scene's own components, in the order of the items.
PIROUETTE_EXPORT QStringList componentSources(const Scene &scene);

struct ComponentReading {
    /// Those that could be read. Empty after an error.
    ComponentScenes scenes;
    /// Also those that could not.
    QSet<QUrl> asked;
    /// A component holds itself, or the scene is past a limit once every instance is counted.
    QString error;
    /// Files that cannot be read, and variables that a component does not have.
    QStringList warnings;
};

/// Reads each file once, and none of those in `known`.
PIROUETTE_EXPORT ComponentReading readComponents(const Scene &scene, const QUrl &sceneUrl,
                                                 const ComponentScenes &known = {});

} // namespace pirouette::format
