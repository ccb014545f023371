#pragma once

#include "journey.h"
#include "panels/timeline/track_lanes.h"

namespace pirouette::test {

/// A journey with the steps that a person takes in the timeline panel.
class AnimateJourney : public Journey
{
public:
    using Journey::Journey;

    /// An empty scene with these rectangles of 160 by 100, in Animate.
    void startWith(const QList<std::pair<QString, QPoint>> &rectangles)
    {
        startEmptyScene();
        for (const auto &[name, position] : rectangles)
            add("rectangle", name, position);
        enter(designer::Editor::Animate);
    }

    designer::TrackLanes &lanes() const { return *qobject_cast<designer::TrackLanes *>(find("trackLanes")); }
    format::Timeline timeline() const { return editor().timeline(); }
    double playhead() const { return editor().transport()->time(); }

    /// Empty if there is none. No property means the item's clips.
    format::Track track(const QString &itemName, const QString &property = {}) const
    {
        return timeline().tracks.value(designer::findTrack(timeline(), item(itemName).id, property));
    }

    QList<double> keyTimes(const QString &itemName, const QString &property) const
    {
        QList<double> times;
        for (const format::Key &key : track(itemName, property).keys)
            times.append(key.time);
        return times;
    }

    /// Each gives a point of the window: at `time`, on the ruler or level with a part or a row's label.
    QPoint onRuler(double time) const { return {xOf(time), centreOf("timeRuler").y() + 4}; }
    QPoint onPart(const QString &id, double time) const
    {
        return {xOf(time), lanes().mapToScene(lanes().rectOfPart(id).center()).toPoint().y()};
    }
    QPoint onLane(const QString &label, double time) const { return {xOf(time), centreOf("lane." + label).y()}; }

    void scrubTo(double time) { click(onRuler(time)); }
    void pick(const QString &itemName) { click("row." + itemName); }
    void dragItem(const QString &itemName, QPoint byWindowPixels, Qt::KeyboardModifiers modifiers = {})
    {
        drag(centreOf(live(itemName)), centreOf(live(itemName)) + byWindowPixels, modifiers);
    }

private:
    int xOf(double time) const { return lanes().mapToScene({lanes().view()->xOf(time), 0}).toPoint().x(); }
};

} // namespace pirouette::test
