#pragma once

#include "format/timeline.h"

#include <QMap>

namespace pirouette::designer {

/// Who plays the current timeline's references: their stand-ins, or the items that a preview gives them instead.
struct Cast {
    /// Each is key → item id. A key without a stand-in has an empty one.
    QMap<QString, QString> standIns;
    QMap<QString, QString> substitutes;

    /// What an application would pass for this preview. Empty while the stand-ins play.
    QMap<QString, QString> references() const
    {
        QMap<QString, QString> given = substitutes.isEmpty() ? substitutes : standIns;
        given.insert(substitutes);
        return given;
    }
    /// The id of the item that the stage shows for a target or a place.
    QString shownItem(const format::Operand &operand) const { return substitutes.value(operand.key, operand.item); }
    /// Whether the item replaces another, or is replaced.
    bool swaps(const QString &item) const
    {
        return std::ranges::any_of(substitutes.keys(), [&](const QString &key) {
            return substitutes.value(key) == item || standIns.value(key) == item;
        });
    }
};

} // namespace pirouette::designer
