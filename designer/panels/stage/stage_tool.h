#pragma once

#include "editor/editor_client.h"
#include "panels/stage/stage_drag.h"

namespace pirouette::designer {

/// Turns the pointer on the stage into selections and edits, and says what to draw over the items.
/// Points are in the scene's coordinates; a list of lines is a list of lists of points.
class StageTool : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// Screen pixels to one of the scene's: handles and snapping keep their size on screen.
    Q_PROPERTY(double zoom READ zoom WRITE setZoom NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList outlines MEMBER m_outlines NOTIFY changed FINAL)
    /// Of the item that a click would select, or that a drop would make a clip to.
    Q_PROPERTY(QVariantList highlight MEMBER m_highlight NOTIFY changed FINAL)
    Q_PROPERTY(bool dropping READ dropping NOTIFY changed FINAL)
    /// The four corners, the middles of the four sides (the top first) and the knob that rotates; or none.
    Q_PROPERTY(QVariantList handles MEMBER m_handles NOTIFY changed FINAL)
    /// Whether one item has the handles, so that its pivot shows.
    Q_PROPERTY(bool hasPivot MEMBER m_hasPivot NOTIFY changed FINAL)
    Q_PROPERTY(QPointF pivot MEMBER m_pivot NOTIFY changed FINAL)
    /// While it is on, the pointer moves that pivot and nothing else. Another selection or mode turns it off.
    Q_PROPERTY(bool pivoting READ pivoting WRITE setPivoting NOTIFY changed FINAL)
    /// The kind of item that the next press draws, or empty.
    Q_PROPERTY(QString drawing READ drawing WRITE setDrawing NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList guides READ guides NOTIFY changed FINAL)
    Q_PROPERTY(QRectF marquee READ marquee NOTIFY changed FINAL)
    Q_PROPERTY(QString readout READ readout NOTIFY changed FINAL)
    Q_PROPERTY(Qt::CursorShape cursor MEMBER m_cursor NOTIFY changed FINAL)

public:
    using EditorClient::EditorClient;

    double zoom() const { return m_zoom; }
    void setZoom(double zoom);
    bool pivoting() const { return m_pivoting; }
    void setPivoting(bool pivoting);
    QString drawing() const { return m_drawing ? m_drawing->name : QString(); }
    void setDrawing(const QString &kind);
    bool dropping() const { return !m_feedback.place.isEmpty(); }
    QVariantList guides() const;
    QRectF marquee() const { return m_feedback.marquee; }
    QString readout() const { return m_feedback.readout; }

    Q_INVOKABLE void hover(QPointF point, int modifiers);
    Q_INVOKABLE void leave();
    Q_INVOKABLE void press(QPointF point, int modifiers);
    Q_INVOKABLE void drag(QPointF point, int modifiers);
    Q_INVOKABLE void release();
    /// Takes back the drag under way, if there is one.
    Q_INVOKABLE void cancel();
    /// A double click: selects what the selected group holds at `point`. False if there is nothing deeper.
    Q_INVOKABLE bool enter(QPointF point);

signals:
    void changed();
    /// The new item is selected.
    void drawn();

protected:
    void follow(const Change &change) override;

private:
    /// Its place in `handles`, or -1.
    int handleAt(QPointF point) const;
    bool grabsPivot(QPointF point, int modifiers) const;
    QString itemAt(QPointF point) const;
    /// Whether a drag from `point` is meant for the current item, such as an actor that has moved behind its target.
    bool grabsCurrentBehind(const QString &front, QPointF point) const;
    void endDrag();
    void refresh();

    double m_zoom = 1;
    QVariantList m_outlines;
    QVariantList m_highlight;
    QVariantList m_handles;
    QPointF m_pivot;
    bool m_hasPivot = false;
    bool m_pivoting = false;
    const format::ItemKind *m_drawing = nullptr;
    Qt::CursorShape m_cursor = Qt::ArrowCursor;
    QString m_hovered;

    QPointF m_pressPoint;
    std::unique_ptr<StageDrag> m_drag;
    bool m_moved = false;
    /// While the drag makes its edit, after which it refreshes once.
    bool m_editing = false;
    /// What the selection becomes if the press turns out to be a click.
    std::optional<QStringList> m_clickSelection;
    DragFeedback m_feedback;
};

} // namespace pirouette::designer
