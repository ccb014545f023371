import Pirouette

/// Holds items and poses them together.
PoseItem {
    width: 100
    height: 100
}
