PoseItem {
    property var entries
}
