pragma ComponentBehavior: Bound

import Pirouette
import QtQuick
import "internal"

/// A slot machine's reel: give it a model. It has PrizeWheel's members, and fills its own size.
PrizeControl {
    id: root

    /// How many rows the window shows, from 1 to 50. With a fraction, those at the ends show in part.
    property real visibleRows: 3

    implicitWidth: 400
    implicitHeight: 300
    Accessible.name: winnerIndex >= 0 ? qsTr("Prize reel. Result: %1").arg(winnerLabel) : qsTr("Prize reel")

    PirouettePrizeCells {
        id: rows

        readonly property int needed: 2 * Math.ceil(drum.rowsShown / 2) + 3

        wheel: root.wheel
        colors: root.colors
        font: root.font
        labelBox: Qt.size(drum.width - 2 * drum.padding.width, drum.rowHeight - 2 * drum.padding.height)
        // With rows for whole rounds of a short list, no row ever has to change.
        count: wheel.count > 0 && wheel.count <= 24 ? Math.ceil(needed / wheel.count) * wheel.count : needed
    }

    PrizeFocusRing {
        anchors.fill: parent
        radius: 1.3 * cabinet.thickness
        hand: hand
    }

    Item {
        id: drum

        readonly property real rowsShown: Math.max(1, Math.min(50, root.visibleRows || 1))
        readonly property real rowHeight: height / rowsShown
        readonly property size padding: Qt.size(1.05 * cabinet.thickness, 0.08 * rowHeight)
        readonly property bool isFree: root.wheel.running || hand.dragging
        /// A reel at rest clicks onto the middle of its row, wherever in it the pointer is.
        readonly property real toMiddle: 0.5 - rows.position % 1
        /// What is left of the way between that and where the wheel is, in rows. It springs to 0.
        property real slack
        readonly property real position: rows.position + (isFree ? 0 : toMiddle) + slack

        anchors.fill: parent
        anchors.margins: 0.9 * cabinet.thickness
        clip: true
        onIsFreeChanged: click.value = slack + (isFree ? toMiddle : -toMiddle)

        SpringMotion on slack {
            id: click

            to: 0
            epsilon: 0.002
            group: root.wheel.group
        }

        // At speed, the rows would flicker or seem to stand. Soft bands of their colours run in their place.
        Repeater {
            model: rows.blur > 0 ? 3 : 0

            Rectangle {
                id: band

                required property int index
                readonly property real travel: root.wheel.angle / 60
                readonly property int number: (Math.floor(travel) - index) % 1e6 + 1e6

                y: (index - 1 + travel - Math.floor(travel)) * height
                width: drum.width
                height: Math.ceil(drum.height / 2)
                gradient: Gradient {
                    GradientStop {
                        position: 0
                        color: Qt.tint(rows.firstColors[(band.number + 1) % rows.firstColors.length], "#a0efe9f5")
                    }
                    GradientStop {
                        position: 1
                        color: Qt.tint(rows.firstColors[band.number % rows.firstColors.length], "#a0efe9f5")
                    }
                }
            }
        }

        Repeater {
            model: rows

            PrizeCell {
                readonly property real offset: (index + 0.5 - drum.position + 1.5 * rows.count) % rows.count - rows.count / 2

                y: drum.height / 2 + (offset - 0.5) * drum.rowHeight
                width: drum.width
                height: drum.rowHeight
                visible: Math.abs(offset) < (drum.rowsShown + 1) / 2
                delegate: root.delegate
                font: root.font
                labelSize: root.labelSize > 0 ? root.labelSize : rows.labelSize
                labelsVisible: root.labelsVisible
                imagesFill: root.imagesFill
                isFleeting: rows.fleeting
                padding: drum.padding
                fillOpacity: 1 - rows.blur
                contentOpacity: 1 - 0.55 * rows.blur
                inkColor: rows.blur > 0.5 ? "#1d1733" : labelColor

                Rectangle {
                    width: drum.width
                    height: 1
                    opacity: 1 - rows.blur
                    color: "#40100a24"
                }
            }
        }

        Rectangle {
            anchors.fill: parent
            gradient: Gradient {
                GradientStop { position: 0; color: "#b0100a24" }
                GradientStop { position: 0.12; color: "#50100a24" }
                GradientStop { position: 0.34; color: "#00100a24" }
                GradientStop { position: 0.66; color: "#00100a24" }
                GradientStop { position: 0.88; color: "#50100a24" }
                GradientStop { position: 1; color: "#b0100a24" }
            }
        }

        Item {
            objectName: "highlight"
            anchors.fill: parent
            visible: root.winnerIndex >= 0

            SpringMotion on opacity {
                to: root.winnerIndex >= 0 ? 1 : 0
                epsilon: 0.01
                group: root.wheel.group
            }

            Repeater {
                model: 2

                Rectangle {
                    required property int index

                    y: index * (drum.height - height)
                    width: drum.width
                    height: (drum.height - drum.rowHeight) / 2
                    color: "#88100a24"
                }
            }

            PrizeGlow {
                anchors.centerIn: parent
                width: 2 * drum.width
                height: drum.rowHeight
                radius: 0
                lineWidth: 0.09 * cabinet.thickness
                color: root.trimColor
            }
        }
    }

    PirouettePrizeCabinet {
        id: cabinet

        anchors.fill: parent
        visible: root.rimColor.a > 0 || root.trimColor.a > 0
        thickness: Math.max(0, 0.095 * Math.min(root.width, root.height))
        color: root.rimColor
        trimColor: root.trimColor
    }

    Repeater {
        model: 2

        Item {
            required property int index

            x: index * root.width
            y: root.height / 2
            rotation: index === 0 ? -90 : 90

            PrizeWheelPart {
                x: -width / 2
                y: 0.62 * cabinet.thickness - height / 2
                width: 2.4 * cabinet.thickness
                height: width
                visible: root.pointer === null
                kind: PrizeWheelPart.Pointer
                color: root.rimColor
                trimColor: root.trimColor
            }

            PirouettePrizeSlot {
                x: -width / 2
                delegate: root.pointer
            }
        }
    }

    PrizeHand {
        id: hand

        anchors.fill: parent
        control: root
        degreesPerPixel: (rows.span || 360) / Math.max(1, drum.rowHeight)
    }
}
