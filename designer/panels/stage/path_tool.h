#pragma once

#include "editor/editor_client.h"
#include "panels/stage/path_gestures.h"
#include "panels/stage/path_subject.h"

namespace pirouette::designer {

/// Draws a path with the pen, and edits the points of a path item or of a clip's way. While it is not Off, it has the
/// stage's pointer in place of StageTool. Points are in the scene's coordinates.
class PathTool : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(double zoom READ zoom WRITE setZoom NOTIFY changed FINAL)
    Q_PROPERTY(Task task READ task NOTIFY taskChanged FINAL)
    /// What edit() would begin.
    Q_PROPERTY(Task offer READ offer NOTIFY taskChanged FINAL)
    /// Whether one of the points is selected.
    Q_PROPERTY(bool pointSelected READ pointSelected NOTIFY changed FINAL)
    Q_PROPERTY(Qt::CursorShape cursor MEMBER m_cursor NOTIFY changed FINAL)

public:
    enum Task { Off, Drawing, Editing, Bending };
    Q_ENUM(Task)

    using EditorClient::EditorClient;

    double zoom() const { return m_zoom; }
    void setZoom(double zoom);
    Task task() const { return m_task; }
    Task offer() const;
    bool pointSelected() const { return m_selected.has_value(); }

    /// As they show now, with the handles that only the pen has.
    const Contours &contours() const { return m_contours; }
    std::optional<NodeIndex> selected() const { return m_selected; }
    /// Where a press would add a point, or which point it would take.
    std::optional<QPointF> aim() const { return m_aim; }
    const QList<QLineF> &guides() const { return m_guides; }

    Q_INVOKABLE void draw();
    /// Begins on the selected path or clip.
    Q_INVOKABLE void edit();
    Q_INVOKABLE void finish();

    Q_INVOKABLE void hover(QPointF point, int modifiers);
    Q_INVOKABLE void leave();
    Q_INVOKABLE void press(QPointF point, int modifiers);
    Q_INVOKABLE void drag(QPointF point, int modifiers);
    Q_INVOKABLE void release();
    /// Takes back the gesture under way, if there is one.
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void doubleClick();

    /// These work on the selected point.
    void toggleSmooth();
    Q_INVOKABLE void removePoint();
    Q_INVOKABLE void nudge(QPointF by);

signals:
    void taskChanged();
    void changed();

protected:
    void follow(const Change &change) override;

private:
    void begin(Task task, const QString &id);
    void read();
    void write(const QString &label, const Contours &contours);
    std::optional<PathGesture> gestureAt(QPointF point, int modifiers) const;

    double m_zoom = 1;
    Task m_task = Off;
    /// Of the item or the clip.
    QString m_id;
    /// It stays as it is through a gesture.
    std::unique_ptr<PathSubject> m_subject;
    Contours m_contours;
    std::optional<NodeIndex> m_selected;
    std::optional<PathGesture> m_gesture;
    bool m_moved = false;
    /// How many presses ago a point was added.
    int m_pressesSinceAdding = 2;
    std::optional<QPointF> m_aim;
    QList<QLineF> m_guides;
    Qt::CursorShape m_cursor = Qt::ArrowCursor;
};

} // namespace pirouette::designer
