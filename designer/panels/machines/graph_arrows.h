#pragma once

#include "panels/machines/machine_graph.h"

#include <QQuickPaintedItem>

namespace pirouette::designer {

/// Draws a graph's transitions, and the one that is being dragged out. It covers the view, not the whole graph.
class GraphArrows : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pirouette::designer::MachineGraph *graph MEMBER m_graph NOTIFY graphChanged REQUIRED FINAL)
    /// The point of the graph that is at its top left.
    Q_PROPERTY(QPointF origin MEMBER m_origin NOTIFY changed FINAL)
    /// Nothing is being dragged while these two are the same.
    Q_PROPERTY(QPointF dragFrom MEMBER m_dragFrom NOTIFY changed FINAL)
    Q_PROPERTY(QPointF dragTo MEMBER m_dragTo NOTIFY changed FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed FINAL)
    Q_PROPERTY(QColor selectedColor MEMBER m_selectedColor NOTIFY changed FINAL)

public:
    explicit GraphArrows(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

signals:
    void graphChanged();
    void changed();

private:
    MachineGraph *m_graph = nullptr;
    QPointF m_origin;
    QPointF m_dragFrom;
    QPointF m_dragTo;
    QColor m_color;
    QColor m_selectedColor;
};

} // namespace pirouette::designer
