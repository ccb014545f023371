#pragma once

#include "panels/timeline/lane_shapes.h"
#include "panels/timeline/time_canvas.h"

class QPainter;

namespace pirouette::designer {

/// Draws the rows that are in view, and nothing else.
class LanePainter
{
public:
    LanePainter(QPainter &painter, const LaneLayout &layout, const LaneStyle &style, QStringList hovered);

    void paint(QSizeF size);
    /// The background alone: the timeline's length, the lines of the ruler's times, and those of the markers.
    void paintGround(QSizeF size);

private:
    void paintGrid(const QRectF &area);
    void paintLane(qsizetype index, double width);
    void paintKeyLine(const format::Track &track, double y, double width);
    void paintKeyTexts(const format::Track &track, const QRectF &row);
    void paintCrossfade(const QRectF &overlap);
    void paintDiamond(const LaneShape &shape);
    void paintMarker(const LaneShape &shape);
    bool isSelected(const LaneShape &shape) const;

    QPainter &m_painter;
    Editor &m_editor;
    const LaneLayout &m_layout;
    const LaneStyle &m_style;
    QStringList m_hovered;
};

} // namespace pirouette::designer
