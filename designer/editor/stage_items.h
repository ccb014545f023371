#pragma once

#include "editor/editor.h"

#include <QPolygonF>

namespace pirouette::designer {

/// Where the stage's live items are at this moment. All points are in the scene's coordinates.
class StageItems
{
public:
    explicit StageItems(const Editor &editor) : m_editor(editor) {}

    QQuickItem *live(const QString &id) const;
    /// From a live item's coordinates to the scene's.
    QTransform toScene(const QQuickItem *item) const;
    /// Its four corners, clockwise from the top left; empty if there is no such item.
    QPolygonF outline(const QString &id) const;
    /// Whether it, or a group that holds it, is locked.
    bool isLocked(const QString &id) const;

    /// The selected items that a drag moves: those that are neither locked nor inside another of them.
    QStringList movable() const;
    /// The upright rectangle round these items.
    QRectF bounds(const QStringList &ids) const;

    /// What can be seen and picked at `point`, front to back. Groups are not listed, only what they hold.
    QStringList under(QPointF point) const;
    /// What a click on `leaf` selects: its outermost group, unless the selection is already inside that.
    QString pickable(const QString &leaf) const;
    /// The top-level items that touch `area`.
    QStringList within(const QRectF &area) const;
    /// What the selection can snap to: the scene, and the visible items beside it or at the top.
    QList<QRectF> neighbours() const;

private:
    const Editor &m_editor;
};

} // namespace pirouette::designer
