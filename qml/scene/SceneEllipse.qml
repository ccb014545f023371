import Pirouette.Scene

/// An ellipse that can be posed. Its border runs clockwise from the top.
PirouetteShape {
    roundBorder: false
}
