#pragma once

#include "format/scene.h"

#include <QSet>

namespace pirouette::designer {

/// Gives a part the id that it is to have in the scene: its own if that is free, else a new one that begins so.
using IdRenewer = std::function<void(QString &id, const QString &prefix)>;

/// For items that are copied from one scene into another, or into the same: copies the machines that are theirs alone,
/// and the variables that they need. A variable that the scene has is shared, unless only the originals use it.
///
/// `ids` has the items' new ids, and gains those of the variables, the states, and the states' timelines. Those are
/// added without their tracks.
void copyMachinesAndVariables(format::Scene &scene, const format::Scene &from, QHash<QString, QString> &ids,
                              const IdRenewer &renew);

} // namespace pirouette::designer
