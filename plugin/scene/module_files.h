#pragma once

#include "format/kinds/item_kinds.h"

#include <QQuickItem>
#include <QUrl>

#include <functional>

/// Items that are made from the module's own QML files.
namespace pirouette {

/// For "Scene/SceneText" or "internal/ScenePointer".
QUrl moduleFileUrl(const QString &type);
/// The file of a kind's live item.
PIROUETTE_EXPORT QUrl sceneComponentUrl(const format::ItemKind &kind);

/// `owner` gives the QML engine, and owns the item. `prepare` is called before the item's bindings are first
/// evaluated. Null, after a warning, on failure.
QQuickItem *createModuleItem(QObject &owner, const QUrl &url, const std::function<void(QQuickItem &)> &prepare);

/// Takes it out of sight now, and destroys it later: one of its handlers may be running. It may be null.
void discardItem(QQuickItem *item);

} // namespace pirouette
