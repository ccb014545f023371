#pragma once

#include "document/work.h"

/// Edits of what goes by a name: variables, the values of a custom item, and what a component sends and receives. Each
/// keeps what names them working.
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

/// After an edit of the open component, which was `before`: if one name that it sends or waits for has become another,
/// the triggers and transitions of its instances follow.
void followRenamedName(Work &work, const QUrl &sceneUrl, const format::Scene &before);

/// Its keys and its binding follow. With an empty `name` it goes, and they with it.
void renameOwnValue(format::Scene &scene, const QString &itemId, const QString &property, const QString &name);

} // namespace pirouette::designer
