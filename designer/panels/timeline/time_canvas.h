#pragma once

#include "panels/timeline/lane_layout.h"

#include <QFont>
#include <QQuickPaintedItem>

namespace pirouette::designer {

/// What a painted item takes from Theme.qml.
struct LaneStyle {
    QColor sunken, panel, line, lineStrong, hover;
    QColor text, textMuted, textFaint, ink;
    QColor accent, animate, live, danger;
    QFont font;
};

/// `color` at that opacity.
QColor faded(QColor color, double opacity);

/// Fills whole pixels, which is several times as quick as filling with smooth edges.
void fillPixels(QPainter &painter, const QRectF &area, const QColor &color);
/// A key, or with a smaller radius the summary of several.
void paintKey(QPainter &painter, const LaneStyle &style, QPointF centre, double radius, const QColor &color,
              bool selected);
void paintMarquee(QPainter &painter, const LaneStyle &style, const QRectF &area);

/// What the ruler, the lanes and the graph share: a time axis that the wheel and the middle button zoom and pan.
class TimeCanvas : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(pirouette::designer::LaneLayout *view READ view WRITE setView NOTIFY viewChanged REQUIRED FINAL)
    Q_PROPERTY(QObject *theme READ theme WRITE setTheme NOTIFY themeChanged REQUIRED FINAL)

public:
    explicit TimeCanvas(QQuickItem *parent = nullptr);

    LaneLayout *view() const { return m_view; }
    void setView(LaneLayout *view);
    QObject *theme() const { return m_theme; }
    void setTheme(QObject *theme);

signals:
    void viewChanged();
    void themeChanged();

protected:
    /// Whether an edit or a new selection needs a repaint.
    virtual bool showsParts() const { return true; }
    const LaneStyle &style() const { return m_style; }
    LaneLayout &layout() const { return *m_view; }
    Editor &editor() const { return *m_view->editor(); }
    /// The time at `x`, on the nearest frame unless Ctrl is held.
    double frameAt(double x, Qt::KeyboardModifiers modifiers) const;

    /// Of the left and right buttons.
    virtual void press(const QMouseEvent &event) = 0;
    virtual void drag(const QMouseEvent &event) = 0;
    virtual void release() = 0;
    /// While a drag edits, the canvas takes all keys, and Escape takes the edit back and calls giveUp().
    virtual bool isEditing() const { return false; }
    virtual void giveUp() {}

    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseUngrabEvent() override;
    void wheelEvent(QWheelEvent *event) override;
    bool event(QEvent *event) override;

private:
    void pan(QPointF pixels);

    QPointer<LaneLayout> m_view;
    QPointer<QObject> m_theme;
    LaneStyle m_style;
    std::optional<QPointF> m_panFrom;
};

} // namespace pirouette::designer
