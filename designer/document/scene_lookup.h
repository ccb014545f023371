#pragma once

#include "format/scene.h"

#include <algorithm>

namespace pirouette::designer {

/// The place of the item, timeline, track, clip, key, marker or trigger with that id; -1 if the list has none.
template <typename Part>
qsizetype indexOfId(const QList<Part> &parts, const QString &id)
{
    const auto found = std::ranges::find(parts, id, &Part::id);
    return found == parts.end() ? -1 : found - parts.begin();
}

template <typename Part>
const Part *findById(const QList<Part> &parts, const QString &id)
{
    const qsizetype index = indexOfId(parts, id);
    return index < 0 ? nullptr : &parts[index];
}

/// For changing a part. Unlike findById() it detaches the list, if the part is there.
template <typename Part>
Part *editById(QList<Part> &parts, const QString &id)
{
    const qsizetype index = indexOfId(parts, id);
    return index < 0 ? nullptr : &parts[index];
}

} // namespace pirouette::designer
