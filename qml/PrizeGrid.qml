pragma ComponentBehavior: Bound

import Pirouette
import QtQuick
import "internal"

/// A ring of cells, round which a light runs: give it a model. It has PrizeWheel's members, and fills its own size.
PrizeControl {
    id: root

    /// From 2 to 100. With 0, each of up to 24 entries has a cell, and a longer list passes through 12.
    property int cellCount: 0
    /// Replaces what is in the middle, and is given its size.
    property Component hub

    implicitWidth: 400
    implicitHeight: 400
    // The light is the pointer, so it goes against the wheel.
    wheel.direction: DampingWheel.CounterClockwise
    Accessible.name: winnerIndex >= 0 ? qsTr("Prize grid. Result: %1").arg(winnerLabel) : qsTr("Prize grid")

    PirouettePrizeCells {
        id: ring

        wheel: root.wheel
        colors: root.colors
        font: root.font
        labelBox: Qt.size(board.placeOf(0).width - 2 * board.padding.width, board.placeOf(0).height - 2 * board.padding.height)
        count: board.cellCount
    }

    PrizeFocusRing {
        anchors.fill: parent
        radius: 1.3 * cabinet.thickness
        hand: hand
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: 0.9 * cabinet.thickness
        color: Qt.darker(root.rimColor, 1.6)
    }

    PirouettePrizeCabinet {
        id: cabinet

        anchors.fill: parent
        visible: root.rimColor.a > 0 || root.trimColor.a > 0
        thickness: Math.max(0, 0.075 * Math.min(root.width, root.height))
        color: root.rimColor
        trimColor: root.trimColor
    }

    Item {
        id: board

        readonly property int cellCount: Math.max(2, Math.min(100, root.cellCount > 0 ? root.cellCount : root.wheel.count > 24 ? 12 : root.wheel.count || 8))
        readonly property var places: ring.ring(cellCount, Qt.size(width, height))
        readonly property real gap: 0.035 * Math.min(places[0].width, places[0].height) + 0.04 * cabinet.thickness
        /// A delegate is not cut to round corners, so it has square ones.
        readonly property real cellRadius: root.delegate === null ? 2.2 * gap : 0
        readonly property size padding: Qt.size(1.3 * gap, 1.3 * gap)
        /// At speed the light would jump about. One that goes round once with each turn of the wheel stands in for it.
        readonly property real roughPosition: (-root.wheel.angle % 360 + 360) % 360 / 360 * cellCount
        readonly property int lit: Math.floor(ring.blur > 0.5 ? roughPosition : ring.position)
        readonly property int sign: root.wheel.velocity > 0 ? -1 : 1
        /// How many cells behind the light still glow.
        readonly property real tail: Math.min(cellCount / 3, Math.abs(root.wheel.velocity) * root.wheel.count / 360 / 8)
        property real dimness

        /// The one after the last cell is the middle.
        function placeOf(cell: int): rect {
            const place = places[Math.max(0, Math.min(cell, places.length - 1))];
            return Qt.rect(place.x + gap, place.y + gap, Math.max(0, place.width - 2 * gap), Math.max(0, place.height - 2 * gap));
        }

        anchors.fill: parent
        anchors.margins: 1.15 * cabinet.thickness

        SpringMotion on dimness {
            to: root.winnerIndex >= 0 ? 0.62 : root.wheel.running || hand.dragging ? 0.5 : 0
            epsilon: 0.01
            group: root.wheel.group
        }

        Repeater {
            model: ring

            PrizeCell {
                id: cell

                readonly property rect place: board.placeOf(index)
                readonly property int behind: (board.sign * (board.lit - index) + board.cellCount) % board.cellCount

                x: place.x
                y: place.y
                width: place.width
                height: place.height
                radius: board.cellRadius
                delegate: root.delegate
                font: root.font
                labelSize: root.labelSize > 0 ? root.labelSize : ring.labelSize
                labelsVisible: root.labelsVisible
                imagesFill: root.imagesFill
                isFleeting: ring.fleeting
                padding: board.padding
                // Colours that changed at every frame would flash.
                fillColor: isFleeting ? ring.firstColors[Math.abs(index) % ring.firstColors.length] : segmentColor
                inkColor: ring.textColorOn(fillColor)
                contentOpacity: isFleeting ? 0.55 : 1

                Rectangle {
                    anchors.fill: parent
                    radius: cell.radius
                    opacity: board.dimness * Math.min(1, cell.behind / (1 + board.tail))
                    color: "#100a24"
                }
            }
        }

        Item {
            readonly property rect place: board.placeOf(board.lit)

            objectName: "light"
            x: place.x
            y: place.y
            width: place.width
            height: place.height
            visible: root.wheel.running || hand.dragging || root.winnerIndex >= 0

            PrizeGlow {
                anchors.fill: parent
                visible: root.pointer === null
                radius: board.cellRadius
                lineWidth: 0.75 * board.gap
                color: root.trimColor
            }

            PirouettePrizeSlot {
                anchors.fill: parent
                sizes: true
                delegate: root.pointer
            }
        }

        Item {
            id: middle

            readonly property rect place: board.placeOf(board.cellCount)
            /// A long list's cells change as the light runs, so the middle names the one that it is on.
            readonly property bool names: root.winnerIndex >= 0 || (root.wheel.running && root.wheel.count > board.cellCount)

            x: place.x
            y: place.y
            width: place.width
            height: place.height

            PrizeWheelPart {
                anchors.centerIn: parent
                width: Math.min(middle.width, middle.height, 0.4 * Math.min(board.width, board.height))
                height: width
                visible: root.hub === null && !middle.names
                kind: PrizeWheelPart.Hub
                color: root.rimColor
                trimColor: root.trimColor
            }

            PirouettePrizeLabel {
                objectName: "caption"
                anchors.fill: parent
                anchors.margins: 2 * board.gap
                visible: root.hub === null && middle.names
                text: visible ? ring.currentLabel : ""
                font: root.font
                color: root.winnerIndex >= 0 ? root.trimColor : ring.textColorOn(Qt.darker(root.rimColor, 1.6))
                largestSize: Math.min(0.45 * middle.height, middle.width * (ring.currentLabel.length <= 4 ? 0.45 : 0.2))
            }

            PirouettePrizeSlot {
                anchors.fill: parent
                sizes: true
                delegate: root.hub
            }
        }
    }

    PrizeHand {
        id: hand

        anchors.fill: parent
        control: root
        gearing: -1
    }
}
