#pragma once

#include "format/asset_paths.h"
#include "format/scene.h"

#include <functional>

/// The files that a scene shows: the values of its fields of type Asset, in items, entries and keys.
namespace pirouette::format {

using AssetMapper = std::function<QString(const QString &path)>;

/// A copy in which each path that is not empty is replaced by what `map` gives. What does not change stays shared.
PIROUETTE_EXPORT Scene mapAssets(Scene scene, const AssetMapper &map);
PIROUETTE_EXPORT Timeline mapAssets(Timeline timeline, const AssetMapper &map);
PIROUETTE_EXPORT Item mapAssets(Item item, const AssetMapper &map);

/// Turns paths into absolute URLs, for a scene file at `sceneUrl`.
PIROUETTE_EXPORT AssetMapper assetResolver(const QUrl &sceneUrl);

} // namespace pirouette::format
