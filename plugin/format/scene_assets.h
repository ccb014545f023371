#pragma once

#include "format/scene.h"

#include <QUrl>

#include <functional>

/// The files that a scene shows. A path is relative to the scene file, or absolute, or a `qrc:` or `file:` URL.
/// Paths stand in an image's `source`, in the keys of a `source` track, and in a wheel entry's `image`.
namespace pirouette::format {

/// False for whatever names another machine or another scheme. The empty path, no file, is local.
PIROUETTE_EXPORT bool isLocalAsset(const QString &path);

/// Where `path` leads from the scene file at `sceneUrl`. Empty if the path is empty or not local.
PIROUETTE_EXPORT QUrl resolveAsset(const QString &path, const QUrl &sceneUrl);

/// What QFile opens for a `file:` or `qrc:` URL. Empty for any other.
PIROUETTE_EXPORT QString filePathOf(const QUrl &url);

/// The URL of a path that QFile opens: a relative one, an absolute one, or one that begins with ":/".
PIROUETTE_EXPORT QUrl urlOfFile(const QString &path);

using AssetMapper = std::function<QString(const QString &path)>;

/// A copy in which each path that is not empty is replaced by what `map` gives. What does not change stays shared.
PIROUETTE_EXPORT Scene mapAssets(Scene scene, const AssetMapper &map);
PIROUETTE_EXPORT Timeline mapAssets(Timeline timeline, const AssetMapper &map);
PIROUETTE_EXPORT Item mapAssets(Item item, const AssetMapper &map);

/// Turns paths into absolute URLs, for a scene file at `sceneUrl`.
PIROUETTE_EXPORT AssetMapper assetResolver(const QUrl &sceneUrl);

} // namespace pirouette::format
