#pragma once

#include "format/scene_components.h"

#include <QUrl>

/// What a scene needs from the machine that shows it. Each gives warnings, and needs a QGuiApplication.
namespace pirouette::format {

/// The pictures that are missing, damaged or cut off. The scene's file is at `sceneUrl`.
PIROUETTE_EXPORT QStringList faultyPictures(const Scene &scene, const QUrl &sceneUrl);
/// The fonts that are not installed.
PIROUETTE_EXPORT QStringList missingFonts(const Scene &scene);
/// Both, of its components too, and the components that cannot be read.
PIROUETTE_EXPORT QStringList unmetNeeds(const Scene &scene, const QUrl &sceneUrl, const ComponentScenes &drafts = {});

} // namespace pirouette::format
