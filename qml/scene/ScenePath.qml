import Pirouette
import Pirouette.Scene

/// Any outline, scaled to the item's size, that can be posed.
PirouetteShape {
    id: figure

    /// SVG path text, in any units.
    property string path: "M50 24C60 -6 100 0 100 32C100 58 66 76 50 92C34 76 0 58 0 32C0 0 40 -6 50 24Z"
    /// "fit" or "stretch".
    property string fillMode: "fit"
    /// "nonzero" or "evenodd", as in SVG.
    property string fillRule: "nonzero"

    painting.form: PirouetteShapePainting.Path
    painting.path: figure.path
    painting.fillMode: figure.fillMode
    painting.fillRule: figure.fillRule
}
