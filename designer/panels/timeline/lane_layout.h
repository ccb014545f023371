#pragma once

#include "controls/row_model.h"
#include "editor/editor_client.h"
#include "panels/timeline/lane_rows.h"

#include <QSizeF>

namespace pirouette::designer {

/// The step between the labels of a scale: 1, 2 or 5 times a power of ten, and no less than `least`.
double roundStep(double least);

/// Which rows the timeline has, and which rows and times are in view. The markers' row stays at the top; the others
/// scroll under it.
class LaneLayout : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// The size of the lanes on screen, markers included.
    Q_PROPERTY(QSizeF viewport READ viewport WRITE setViewport NOTIFY viewChanged FINAL)
    Q_PROPERTY(int laneHeight READ laneHeight CONSTANT FINAL)
    Q_PROPERTY(int laneCount READ laneCount NOTIFY lanesChanged FINAL)
    /// Whether the timeline has no clip, key or marker yet.
    Q_PROPERTY(bool empty READ empty NOTIFY lanesChanged FINAL)
    /// Of the rows in view.
    Q_PROPERTY(pirouette::designer::RowModel *labels READ labels CONSTANT FINAL)
    Q_PROPERTY(double scrollY READ scrollY WRITE setScrollY NOTIFY viewChanged FINAL)
    /// The time that stands `margin` pixels from the left edge, and the times that fit in view and that can be reached.
    Q_PROPERTY(double startTime READ startTime WRITE setStartTime NOTIFY viewChanged FINAL)
    Q_PROPERTY(double visibleTime READ visibleTime NOTIFY viewChanged FINAL)
    Q_PROPERTY(double reachableTime READ reachableTime NOTIFY viewChanged FINAL)
    Q_PROPERTY(double playheadX READ playheadX NOTIFY playheadXChanged FINAL)

public:
    static constexpr double margin = 14;

    explicit LaneLayout(QObject *parent = nullptr);

    QSizeF viewport() const { return m_viewport; }
    void setViewport(QSizeF size);
    static int laneHeight() { return 26; }
    int laneCount() const { return static_cast<int>(m_lanes.size()); }
    const QList<LaneRow> &lanes() const { return m_lanes; }
    bool empty() const { return m_empty; }
    RowModel *labels() { return &m_labels; }
    double scrollY() const { return m_scrollY; }
    void setScrollY(double y);
    double startTime() const { return m_startTime; }
    void setStartTime(double time);
    double visibleTime() const;
    double reachableTime() const;
    double playheadX() const;

    double pixelsPerMs() const { return m_pixelsPerMs; }
    double xOf(double time) const { return margin + (time - m_startTime) * m_pixelsPerMs; }
    double timeAt(double x) const { return m_startTime + (x - margin) / m_pixelsPerMs; }
    double topOf(qsizetype lane) const { return static_cast<double>(lane + 1) * laneHeight() - m_scrollY; }
    /// May be past either end of lanes().
    qsizetype laneAt(double y) const;
    /// The time between the ruler's labels.
    double gridStep() const;
    /// `time` on the nearest of the `magnets` (in order) within a few pixels; nothing if none is that near.
    std::optional<double> attract(double time, const QList<double> &magnets) const;

    /// Shows the whole timeline, with room to go on.
    Q_INVOKABLE void fit();
    /// Keeps the time at `x` in place.
    Q_INVOKABLE void zoom(double factor, double x);
    Q_INVOKABLE void toggleFold(const QString &group);
    /// Selects an item, or with `toggle` adds or removes it, and no parts.
    Q_INVOKABLE void pickItem(const QString &itemId, bool toggle);
    void revealTime(double time);

signals:
    void viewChanged();
    void lanesChanged();
    /// The parts, their selection, or the names and rest poses of their items.
    void partsChanged();
    void playheadXChanged();

protected:
    void follow(const Change &change) override;

private:
    void rebuild();
    void showLabels();
    void revealAdded();
    void revealItem(const QString &itemId);

    QList<LaneRow> m_lanes;
    Rows<LaneLabelRow> m_labels{this};
    QSet<QString> m_folded;
    /// The transport's.
    double m_length = 0;
    double m_playhead = 0;
    QSizeF m_viewport{800, 200};
    double m_scrollY = 0;
    double m_startTime = 0;
    double m_pixelsPerMs = 0.4;
    /// The time that fit() last showed. The view keeps showing it as the panel is resized, until the user zooms.
    std::optional<double> m_fitted;
    bool m_empty = true;
    /// Whether the timeline has yet to be shown.
    bool m_unseen = true;
};

} // namespace pirouette::designer
