#pragma once

#include "panels/timeline/time_canvas.h"

namespace pirouette::designer {

/// The scale of times. A drag scrubs; with Shift, or on one of its ends, it sets the loop range.
class TimeRuler : public pirouette::designer::TimeCanvas
{
    Q_OBJECT
    QML_ELEMENT

public:
    using TimeCanvas::TimeCanvas;

    void paint(QPainter *painter) override;

protected:
    bool showsParts() const override { return false; }
    void press(const QMouseEvent &event) override;
    void drag(const QMouseEvent &event) override;
    void release() override;
    void hoverMoveEvent(QHoverEvent *event) override;

private:
    /// If an end of the loop range is at `point`: the time of its other end.
    std::optional<double> farEndOfRange(QPointF point) const;

    bool m_pressed = false;
    /// The end of the loop range that stays, while the other is dragged.
    std::optional<double> m_rangeAnchor;
    QList<double> m_magnets;
};

} // namespace pirouette::designer
