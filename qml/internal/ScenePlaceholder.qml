import QtQuick

/// What the designer shows in an item that has nothing to draw: a locator, or an image without its file.
Rectangle {
    id: root

    property bool locator: false
    readonly property color ink: root.locator ? "#ffc857" : "#8a90a8"
    readonly property real side: Math.min(root.width, root.height)

    anchors.fill: parent
    antialiasing: true
    color: Qt.alpha(root.ink, 0.12)
    radius: root.locator ? root.side / 2 : 4
    border.color: root.ink
    border.width: 1.5

    Rectangle {
        anchors.centerIn: parent
        antialiasing: true
        width: root.side * 0.5
        height: 1.5
        rotation: root.locator ? 0 : 45
        color: root.ink

        Rectangle {
            anchors.fill: parent
            antialiasing: true
            rotation: 90
            color: root.ink
        }
    }
}
