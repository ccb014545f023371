import Pirouette

/// A place. It draws nothing.
PoseItem {
    width: 40
    height: 40
}
