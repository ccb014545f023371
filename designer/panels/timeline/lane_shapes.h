#pragma once

#include "panels/timeline/lane_layout.h"

#include <QFont>
#include <QRectF>

namespace pirouette::designer {

/// Something in a row that is drawn and can be picked. It points into the timeline that it was made from.
struct LaneShape {
    /// A summary stands in an item's row for all its keys at one time.
    enum Kind { Clip, Key, Summary, Marker };

    Kind kind = Key;
    /// In the coordinates of the lanes' view.
    QRectF rect;
    TimeSpan span;
    QStringList ids;
    /// A Clip has one of these three.
    const format::Clip *clip = nullptr;
    const format::SoundClip *sound = nullptr;
    const format::NestedClip *nested = nullptr;
    const format::Marker *marker = nullptr;
};

/// The shapes of one row that reach between `left` and `right`, back to front.
QList<LaneShape> shapesOfLane(const format::Timeline &timeline, const LaneLayout &layout, qsizetype lane, double left,
                              double right);

/// The same for the markers' row. A marker's shape takes in its name, as far as the next marker.
QList<LaneShape> shapesOfMarkers(const format::Timeline &timeline, const LaneLayout &layout, const QFont &font,
                                 double left, double right);

/// The bars on either side of the selected parts, by which they are stretched.
struct StretchGrips {
    TimeSpan span;
    QRectF start;
    QRectF end;
};

/// Nothing unless two or more parts are selected, and take some time.
std::optional<StretchGrips> stretchGripsOf(const LaneLayout &layout);

} // namespace pirouette::designer
