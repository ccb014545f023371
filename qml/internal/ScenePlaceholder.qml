pragma ComponentBehavior: Bound

import QtQuick

/// What the designer shows in an item that has nothing to draw: a locator, sprites, or an image without its file.
Rectangle {
    id: root

    property bool locator: false
    property bool emitter: false
    readonly property color ink: root.locator ? "#ffc857" : root.emitter ? "#ff7ac8" : "#8a90a8"
    readonly property real side: Math.min(root.width, root.height)

    anchors.fill: parent
    antialiasing: true
    color: Qt.alpha(root.ink, 0.12)
    radius: root.locator ? root.side / 2 : 4
    border.color: root.ink
    border.width: 1.5

    // A cross, or for sprites a star.
    Repeater {
        model: root.emitter ? [0, 45, 90, 135] : root.locator ? [0, 90] : [45, 135]

        Rectangle {
            required property int modelData

            anchors.centerIn: root
            antialiasing: true
            width: root.side * 0.5
            height: 1.5
            rotation: modelData
            color: root.ink
        }
    }
}
