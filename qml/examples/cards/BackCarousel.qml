pragma ComponentBehavior: Bound

import QtQuick
import Pirouette

// Drag it and let go: it glides on, and snaps to a card.
Item {
    id: root

    readonly property var tints: ["#b8433a", "#d08a2e", "#3566b0", "#7a4fb3", "#2f3542"]
    readonly property real pitch: 92
    readonly property color tint: tints[Math.round(-glide.to / pitch)]

    height: 148
    clip: true

    Item {
        id: strip

        SpringMotion on x {
            id: glide

            to: -2 * root.pitch
            response: 450
            bounce: 0.15
            snap: root.pitch
            minimum: -(root.tints.length - 1) * root.pitch
            maximum: 0
        }

        Repeater {
            model: root.tints

            CardBack {
                id: back

                required property int index
                required property color modelData
                readonly property real distance: Math.min(1, Math.abs(strip.x / root.pitch + index))

                x: (root.width - width) / 2 + index * root.pitch
                y: 12
                tint: modelData
                scale: 1 - 0.22 * distance
                opacity: 1 - 0.45 * distance

                TapHandler { onTapped: glide.to = -back.index * root.pitch }
            }
        }
    }

    DragHandler {
        // The handler forgets its velocity as it lets go.
        property real speed: 0

        target: strip
        snapMode: DragHandler.NoSnap
        yAxis.enabled: false
        onCentroidChanged: speed = active ? centroid.velocity.x : speed
        onActiveChanged: active ? glide.stop() : glide.fling(speed)
    }
}
