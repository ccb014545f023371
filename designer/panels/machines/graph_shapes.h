#pragma once

#include "format/interaction.h"

#include <QPainterPath>

namespace pirouette::designer {

inline constexpr QSizeF stateBoxSize(124, 32);

/// Where the states and transitions of a machine are drawn.
struct GraphShapes {
    struct Arrow {
        QPainterPath line;
        QPolygonF head;
        QPointF label;
    };

    explicit GraphShapes(const format::Machine &machine = {});

    /// The id of the state at that point, or "*" for the box of any state, or empty.
    QString boxAt(QPointF point) const;
    /// The centre of a place that is clear of every box.
    QPointF freePlace() const;

    /// Centres, by id.
    QHash<QString, QPointF> boxes;
    /// In the order of the transitions.
    QList<Arrow> arrows;
    /// From the origin to past the last of it all.
    QSizeF extent{0, 0};
};

} // namespace pirouette::designer
