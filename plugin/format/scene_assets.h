#pragma once

#include "format/asset_paths.h"
#include "format/item_values.h"

/// What a scene names outside itself: the values of its fields of type Asset and Font, in items, entries and keys.
namespace pirouette::format {

using AssetMapper = std::function<QString(const QString &path)>;

/// A copy in which each value of that type that is not empty is replaced by what `map` gives. What does not change
/// stays shared.
PIROUETTE_EXPORT Scene mapTexts(Scene scene, Field::Type type, const AssetMapper &map);

/// The same for the assets whose field has that `suffix`. The empty one is for pictures.
PIROUETTE_EXPORT Scene mapAssetsEndingIn(const QString &suffix, Scene scene, const AssetMapper &map);

/// The same for the type Asset: pictures, components and previews.
PIROUETTE_EXPORT Scene mapAssets(Scene scene, const AssetMapper &map);
PIROUETTE_EXPORT Timeline mapAssets(Timeline timeline, const KindLookup &kinds, const AssetMapper &map);
PIROUETTE_EXPORT Item mapAssets(Item item, const AssetMapper &map);

/// Turns paths into absolute URLs, for a scene file at `sceneUrl`.
PIROUETTE_EXPORT AssetMapper assetResolver(const QUrl &sceneUrl);

} // namespace pirouette::format
