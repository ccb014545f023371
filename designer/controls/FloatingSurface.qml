pragma ComponentBehavior: Bound

import QtQuick

/// The background of whatever floats above the panels, with a shadow that every renderer can draw.
Rectangle {
    id: root

    radius: Theme.radiusLarge
    color: Theme.raised
    border.color: Theme.lineStrong

    Repeater {
        model: 4

        Rectangle {
            required property int index

            z: -1
            anchors.fill: root
            anchors.margins: -2 * (index + 1)
            anchors.topMargin: -index
            radius: root.radius + 2 * (index + 1)
            color: "black"
            opacity: 0.08
        }
    }
}
