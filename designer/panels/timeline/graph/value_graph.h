#pragma once

#include "editor/part_actions.h"
#include "panels/timeline/graph/value_plot.h"
#include "panels/timeline/time_canvas.h"

namespace pirouette::designer {

/// The selected items' numbers over time, and the gestures that move their keys and bend their curves.
class ValueGraph : public pirouette::designer::TimeCanvas
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pirouette::designer::PartActions *actions MEMBER m_actions NOTIFY actionsChanged REQUIRED FINAL)
    Q_PROPERTY(bool empty READ empty NOTIFY plotted FINAL)

public:
    explicit ValueGraph(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;
    const ValuePlot &plot() const { return m_plot; }
    bool empty() const { return m_plot.curves().isEmpty(); }

signals:
    void actionsChanged();
    void plotted();
    /// The right button was pressed, and what was under it is selected.
    void menuRequested();

protected:
    void press(const QMouseEvent &event) override;
    void drag(const QMouseEvent &event) override;
    void release() override;
    bool isEditing() const override { return m_gesture.has_value(); }
    void giveUp() override { release(); }
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    /// With neither a key nor a handle, it is a marquee.
    struct Gesture {
        QPointF pressPoint;
        std::optional<ValuePlot::KeyPoint> key;
        std::optional<ValuePlot::Handle> handle;
        PartIds kept;
        bool moved = false;
        QRectF marquee;
    };

    void replot();
    /// Leaves the items selected, so that their curves stay.
    void selectKeys(const PartIds &ids);
    void dragKeys(const Gesture &gesture, QPointF by, Qt::KeyboardModifiers modifiers);
    void dragHandle(const ValuePlot::Handle &handle, QPointF point);

    PartActions *m_actions = nullptr;
    ValuePlot m_plot;
    std::optional<Gesture> m_gesture;
};

} // namespace pirouette::designer
