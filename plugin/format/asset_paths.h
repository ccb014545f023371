#pragma once

#include "core/export.h"

#include <QUrl>

/// A path in a scene is relative to the scene file, or absolute, or a `qrc:` or `file:` URL. It may not name a host,
/// so that opening a scene never reaches another machine. The scene file itself may be on a network share.
namespace pirouette::format {

/// Whether a scene may hold `path`: false for whatever names a host or another scheme. The empty path is no file.
PIROUETTE_EXPORT bool isLocalAsset(const QString &path);

/// Where `path` leads from the scene file at `sceneUrl`. Empty if the path is empty, or leads to a host or a scheme
/// that is neither local nor the scene's own. Resolving the result again changes nothing.
PIROUETTE_EXPORT QUrl resolveAsset(const QString &path, const QUrl &sceneUrl);

/// What QFile opens for a `file:` URL, with or without a host, a `qrc:` one or Android's `assets:`. Else empty.
PIROUETTE_EXPORT QString filePathOf(const QUrl &url);

/// The URL of a path that QFile opens: a relative one, an absolute one, or one that begins with ":/".
PIROUETTE_EXPORT QUrl urlOfFile(const QString &path);

} // namespace pirouette::format
