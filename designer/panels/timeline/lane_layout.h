#pragma once

#include "format/scene.h"

#include "document/timeline/timeline_queries.h"

#include <QObject>
#include <QSizeF>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

class TimelineController;

/// One row of the timeline: an item with its clips, or one of its keyed properties.
struct LaneRow {
    /// The same for all the rows of one target.
    QString group;
    QString item;
    QString label;
    /// Empty in a row of clips.
    QString property;
    /// The index of the track that it draws; -1 for an item that has no track for clips.
    qsizetype track = -1;
    /// In an item's own row: the indices of the tracks of its nested rows.
    QList<qsizetype> children;
    /// False in an item's own row. Besides properties, a file may give an item further tracks of clips.
    bool nested = false;
    bool reference = false;
    bool folded = false;
    bool selected = false;

    bool operator==(const LaneRow &) const = default;
};

/// Which rows the timeline has, and which rows and times are in view. The markers' row stays at the top; the others
/// scroll under it.
class LaneLayout : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A TimelineController has one.")
    /// The size of the lanes on screen, markers included.
    Q_PROPERTY(QSizeF viewport READ viewport WRITE setViewport NOTIFY viewChanged FINAL)
    Q_PROPERTY(int laneHeight READ laneHeight CONSTANT FINAL)
    Q_PROPERTY(int laneCount READ laneCount NOTIFY lanesChanged FINAL)
    /// Whether the timeline has no clip, key or marker yet.
    Q_PROPERTY(bool empty READ empty NOTIFY viewChanged FINAL)
    /// The rows in view, as maps of what their labels show.
    Q_PROPERTY(QVariantList visibleLanes READ visibleLanes NOTIFY lanesChanged FINAL)
    Q_PROPERTY(double scrollY READ scrollY WRITE setScrollY NOTIFY viewChanged FINAL)
    /// The time that stands `margin` pixels from the left edge, and the times that fit in view and that can be reached.
    Q_PROPERTY(double startTime READ startTime WRITE setStartTime NOTIFY viewChanged FINAL)
    Q_PROPERTY(double visibleTime READ visibleTime NOTIFY viewChanged FINAL)
    Q_PROPERTY(double reachableTime READ reachableTime NOTIFY viewChanged FINAL)
    Q_PROPERTY(double playheadX READ playheadX NOTIFY playheadXChanged FINAL)

public:
    static constexpr double margin = 14;

    explicit LaneLayout(TimelineController &controller);

    QSizeF viewport() const { return m_viewport; }
    void setViewport(QSizeF size);
    static int laneHeight() { return 26; }
    int laneCount() const { return static_cast<int>(m_lanes.size()); }
    const QList<LaneRow> &lanes() const { return m_lanes; }
    bool empty() const { return m_empty; }
    QVariantList visibleLanes() const;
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
    /// The time between the ruler's labels: 1, 2 or 5 times a power of ten.
    double gridStep() const;
    /// `time` on the nearest of the `magnets` (in order) within a few pixels; nothing if none is that near.
    std::optional<double> attract(double time, const QList<double> &magnets) const;

    /// Shows the whole timeline, with room to go on.
    Q_INVOKABLE void fit();
    /// Keeps the time at `x` in place.
    Q_INVOKABLE void zoom(double factor, double x);
    Q_INVOKABLE void toggleFold(const QString &group);
    void revealTime(double time);
    void revealItem(const QString &itemId);

    void refresh();
    void reset();

signals:
    void viewChanged();
    /// The rows, or which of them are in view.
    void lanesChanged();
    void playheadXChanged();

private:
    /// What the rows depend on, besides the tracks.
    struct Inputs {
        QList<format::Item> items;
        QStringList selection;
        QMap<QString, QString> cast;
        QSet<QString> folded;

        bool operator==(const Inputs &) const = default;
    };

    QList<LaneRow> buildLanes() const;

    TimelineController &m_controller;
    QList<LaneRow> m_lanes;
    QSet<QString> m_folded;
    QList<format::Track> m_tracks;
    Inputs m_inputs;
    QSizeF m_viewport{800, 200};
    double m_scrollY = 0;
    double m_startTime = 0;
    double m_pixelsPerMs = 0.4;
    /// The time that fit() last showed. The view keeps showing it as the panel is resized, until the user zooms.
    std::optional<double> m_fitted;
    bool m_empty = true;
};

} // namespace pirouette::designer
