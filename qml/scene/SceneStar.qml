import Pirouette
import Pirouette.Scene

/// A star or a polygon that can be posed. Its border runs clockwise from the tip at the top.
PirouetteShape {
    id: star

    property int points: 5
    /// How far out the notches between the tips lie. 1 makes a polygon.
    property real innerRadius: 0.5
    /// 0 keeps the corners sharp, and 1 leaves no straight side.
    property real rounding: 0

    painting.form: PirouetteShapePainting.Star
    painting.points: star.points
    painting.innerRadius: star.innerRadius
    painting.rounding: star.rounding
}
