#pragma once

#include "format/scene_components.h"

#include <QUrl>

/// What a scene needs from the machine that shows it. Each gives warnings, and needs a QGuiApplication.
namespace pirouette {

/// Loads the scene's font files, and tells of those that are missing or damaged. The scene's file is at `sceneUrl`.
PIROUETTE_EXPORT QStringList loadFonts(const format::Scene &scene, const QUrl &sceneUrl);
/// The families that are neither installed nor loaded.
PIROUETTE_EXPORT QStringList missingFonts(const format::Scene &scene);
/// All that, and the pictures, sounds and components that cannot be read; of its components too.
PIROUETTE_EXPORT QStringList unmetNeeds(const format::Scene &scene, const QUrl &sceneUrl,
                                        const format::ComponentScenes &drafts = {});

} // namespace pirouette
