pragma ComponentBehavior: Bound

import QtQuick

/// A bright line, with a glow, round its own rectangle.
Item {
    id: root

    required property color color
    required property real radius
    required property real lineWidth

    Repeater {
        model: 4

        Rectangle {
            required property int index

            anchors.fill: parent
            anchors.margins: -border.width / 2
            radius: root.radius + border.width / 2
            opacity: index < 3 ? 0.2 : 1
            color: "transparent"
            border.width: root.lineWidth * (4 - index)
            border.color: index < 3 ? root.color : Qt.lighter(root.color, 1.4)
        }
    }
}
