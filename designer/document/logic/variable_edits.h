#pragma once

#include "document/work.h"

/// Edits of variables, and of the values that a custom item has of its own. Each keeps what names them working.
namespace pirouette::designer {

/// `wanted` as one word that a variable may be called, and that differs from those `taken`.
QString freeValueName(const QStringList &taken, const QString &wanted);

/// Returns its id.
QString addVariable(format::Scene &scene, const QString &wantedName, const QVariant &value);

/// In the scene that is being edited. Its texts follow; and if it is a component, so does each use of it in the scene
/// at `sceneUrl` and in the drafts.
void renameVariable(Work &work, const QUrl &sceneUrl, const QString &id, const QString &name);

/// The same for one that goes: with its triggers, transitions and bindings, and the values that instances give it.
void removeVariable(Work &work, const QUrl &sceneUrl, const QString &id);

/// Its keys and its binding follow. With an empty `name` it goes, and they with it.
void renameOwnValue(format::Scene &scene, const QString &itemId, const QString &property, const QString &name);

} // namespace pirouette::designer
