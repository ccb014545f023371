#pragma once

#include "format/entries/entry_values.h"
#include "visuals/wheel/label_fitting.h"

#include <QFont>
#include <QUrl>

/// Where everything stands on a prize wheel's face. Lengths are shares of its radius, so one layout serves any size.
namespace pirouette {

/// A coloured wedge: one segment, or several that are too thin to tell apart.
struct FaceBand {
    double start = 0;
    double span = 0;
    QColor color;
};

/// A picture that covers its wedge.
struct FaceFill {
    double start = 0;
    double span = 0;
    double turn = 0;
    QString file;
};

enum class LabelOrientation : std::uint8_t { Automatic, Radial, Tangent, Upright };

struct FaceLabel {
    int index = 0;
    QColor color;
    /// It stands on a picture.
    bool outlined = false;
    /// Of the middle of its wedge.
    double bearing = 0;
    /// `text.box` is measured from the centre of the wheel, with the wedge along +x if it is radial, and along -y if it
    /// is tangent. An upright one's is measured from its place.
    FittedLabel text;
    /// The place of the picture, and of an upright label, along the bearing.
    double distance = 0;
    /// The picture is a square, from that place. Empty where there is none.
    QRectF picture;
};

/// What a PrizeWheel's settings ask of its face.
struct FaceStyle {
    LabelOrientation orientation = LabelOrientation::Automatic;
    /// 0 fits them.
    double labelSize = 0;
    bool labelsVisible = true;
    /// From 0 to 360.
    double pointerAngle = 0;
    /// Of a hub of the application's own; else 0.
    double hubRadius = 0;
    /// A local picture in place of the wedges.
    QString artwork;
    /// If set, pictures cover their wedges. It gives the local file for an entry's `image`, or nothing.
    std::function<QString(const QUrl &)> fileToFill;
};

struct FaceLayout {
    QFont font;
    QString artwork;
    QList<FaceBand> bands;
    QList<FaceFill> fills;
    QList<FaceLabel> labels;
    /// Positions in ascending order, the first at 0. Each stands on a boundary.
    std::vector<double> pegs;
    /// Never Automatic.
    LabelOrientation orientation = LabelOrientation::Radial;
    /// Labels are turned half round, as the winner's would else be upside down.
    bool flipped = false;
    /// A picture is upright when its wedge is at this bearing: the quarter nearest to the pointer.
    double pictureBearing = 0;
    /// Some label has no room, so the hub is large and names the entry under the pointer.
    bool crowded = false;
    double ownHubRadius = 0;

    double hubRadius() const { return ownHubRadius > 0 ? ownHubRadius : crowded ? 0.38 : 0.15; }
};

/// The radius beyond which the pegs stand.
constexpr double faceContentRadius = 0.89;
/// In degrees. Thinner bands would shimmer as they turn.
constexpr double thinnestBand = 1.5;

PIROUETTE_EXPORT FaceLayout layOutFace(const format::Entries &entries, const WheelSegments &segments,
                                       const QList<QColor> &palette, const QFont &font, const FaceStyle &style = {});

/// How far the pegs push the pointer aside, from -1 to 1, when `position` is under it and the wheel turns by `sign`.
PIROUETTE_EXPORT double pegDeflection(const std::vector<double> &pegs, double position, int sign);

} // namespace pirouette
