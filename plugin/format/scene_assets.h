#pragma once

#include "format/asset_paths.h"
#include "format/item_values.h"

/// What a scene names outside itself: the values of its fields of type Asset and Font, wherever they stand.
namespace pirouette::format {

using AssetMapper = std::function<QString(const QString &path)>;
using FieldFilter = std::function<bool(const Field &)>;

/// A copy in which each text of those fields that is not empty is replaced by what `map` gives. What does not change
/// stays shared.
PIROUETTE_EXPORT Scene mapTexts(Scene scene, const FieldFilter &which, const AssetMapper &map);

/// The same for the type Asset: pictures, sounds, font files, components and previews.
PIROUETTE_EXPORT Scene mapAssets(Scene scene, const AssetMapper &map);
PIROUETTE_EXPORT Timeline mapAssets(Timeline timeline, const KindLookup &kinds, const AssetMapper &map);
PIROUETTE_EXPORT Item mapAssets(Item item, const AssetMapper &map);

/// Turns paths into absolute URLs, for a scene file at `sceneUrl`.
PIROUETTE_EXPORT AssetMapper assetResolver(const QUrl &sceneUrl);

} // namespace pirouette::format
