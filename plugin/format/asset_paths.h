#pragma once

#include "core/export.h"

#include <QUrl>

/// A path in a scene is relative to the scene file, or absolute, or a `qrc:` or `file:` URL.
namespace pirouette::format {

/// False for whatever names another machine or another scheme. The empty path, no file, is local.
PIROUETTE_EXPORT bool isLocalAsset(const QString &path);

/// Where `path` leads from the scene file at `sceneUrl`. Empty if the path is empty or not local.
PIROUETTE_EXPORT QUrl resolveAsset(const QString &path, const QUrl &sceneUrl);

/// What QFile opens for a `file:` or `qrc:` URL. Empty for any other.
PIROUETTE_EXPORT QString filePathOf(const QUrl &url);

/// The URL of a path that QFile opens: a relative one, an absolute one, or one that begins with ":/".
PIROUETTE_EXPORT QUrl urlOfFile(const QString &path);

} // namespace pirouette::format
