#include "panels/machines/graph_arrows.h"

#include <QPainter>

namespace pirouette::designer {

GraphArrows::GraphArrows(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &GraphArrows::changed, this, [this] { update(); });
    connect(this, &GraphArrows::graphChanged, this,
            [this] { connect(m_graph, &MachineGraph::changed, this, &GraphArrows::changed); });
}

void GraphArrows::paint(QPainter *painter)
{
    painter->translate(-m_origin);
    const QList<GraphShapes::Arrow> &arrows = m_graph->shapes().arrows;
    for (qsizetype i = 0; i < arrows.size(); ++i) {
        const QColor color = i == m_graph->selectedArrow() ? m_selectedColor : m_color;
        painter->strokePath(arrows.at(i).line, QPen(color, 1.5));
        painter->setPen(Qt::NoPen);
        painter->setBrush(color);
        painter->drawPolygon(arrows.at(i).head);
    }
    if (m_dragFrom == m_dragTo)
        return;
    painter->setPen(QPen(m_selectedColor, 1.5, Qt::DashLine));
    painter->drawLine(m_dragFrom, m_dragTo);
}

} // namespace pirouette::designer
