#pragma once

#include "format/entries/entry_values.h"
#include "visuals/wheel/label_fitting.h"

#include <QFont>

/// Where everything stands on a prize wheel's face. Lengths are shares of its radius, so one layout serves any size.
namespace pirouette {

/// A coloured wedge: one segment, or several that are too thin to tell apart.
struct FaceBand {
    double start = 0;
    double span = 0;
    QColor color;
};

struct FaceLabel {
    int index = 0;
    QColor color;
    /// `text.box` is in a frame with its origin at the centre of the wheel, turned by this angle.
    double turn = 0;
    FittedLabel text;
    /// The picture is a square, upright when its segment is at the top. Its side is 0 where there is none.
    double pictureSide = 0;
    double pictureDistance = 0;
};

struct FaceLayout {
    QFont font;
    QList<FaceBand> bands;
    QList<FaceLabel> labels;
    /// Positions in ascending order, the first at 0. Each stands on a boundary.
    std::vector<double> pegs;
    /// Labels run across their wedges and not along them.
    bool upright = false;
    /// Some label has no room, so the hub is large and names the entry under the pointer.
    bool crowded = false;

    double hubRadius() const { return crowded ? 0.38 : 0.15; }
};

/// The radius beyond which the pegs stand.
constexpr double faceContentRadius = 0.89;

PIROUETTE_EXPORT FaceLayout layOutFace(const format::Entries &entries, const WheelSegments &segments,
                                       const QList<QColor> &palette, const QFont &font);

/// How far the pegs push the pointer aside, from -1 to 1, when `position` is under it and the wheel turns by `sign`.
PIROUETTE_EXPORT double pegDeflection(const std::vector<double> &pegs, double position, int sign);

} // namespace pirouette
