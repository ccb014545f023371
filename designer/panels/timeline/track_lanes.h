#pragma once

#include "document/timeline/clip_edits.h"
#include "editor/part_actions.h"
#include "panels/timeline/lane_shapes.h"
#include "panels/timeline/time_canvas.h"

namespace pirouette::designer {

/// The clips, keys and markers of the rows in view, and the gestures that select, move, trim, stretch and add them.
class TrackLanes : public pirouette::designer::TimeCanvas
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pirouette::designer::PartActions *actions MEMBER m_actions NOTIFY actionsChanged REQUIRED FINAL)

public:
    using TimeCanvas::TimeCanvas;

    void paint(QPainter *painter) override;

    /// Where a part is drawn, or would be if it were in view. Empty if its row is folded away.
    QRectF rectOfPart(const QString &id) const;

signals:
    void actionsChanged();
    /// The right button was pressed, and what was under it is selected.
    void menuRequested();

protected:
    void press(const QMouseEvent &event) override;
    void drag(const QMouseEvent &event) override;
    void release() override;
    bool isEditing() const override { return m_gesture.has_value(); }
    void giveUp() override { m_gesture.reset(); }
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void hoverMoveEvent(QHoverEvent *event) override;
    void hoverLeaveEvent(QHoverEvent *event) override;

private:
    struct Hit {
        QStringList ids;
        TimeSpan span;
        std::optional<ClipEdge> edge;
        /// Whether the edge is the whole selection's.
        bool stretches = false;
    };

    struct Gesture {
        /// Nothing for a marquee.
        std::optional<Hit> hit;
        QPointF pressPoint;
        /// Where the press was in the content, which may scroll during the drag.
        double pressTime = 0;
        double pressScroll = 0;
        bool extends = false;
        bool moved = false;
        PartIds selectionBefore;
        QList<double> magnets;
        QRectF marquee;
        /// The time that the drag has snapped to.
        std::optional<double> guide;
    };

    QList<LaneShape> shapesAt(double y, double left, double right) const;
    std::optional<Hit> hitAt(QPointF point) const;
    std::optional<Hit> gripAt(QPointF point) const;
    /// The key whose stretch of line is at `point`.
    PartIds keyAfter(QPointF point) const;
    void dragParts(Gesture &gesture, const Hit &hit, double x, bool snaps);
    void dragMarquee(Gesture &gesture, QPointF point);
    void setHovered(const QStringList &ids);

    PartActions *m_actions = nullptr;
    std::optional<Gesture> m_gesture;
    QStringList m_hovered;
};

} // namespace pirouette::designer
