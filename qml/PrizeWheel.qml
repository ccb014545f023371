pragma ComponentBehavior: Bound

import Pirouette
import QtQuick
import "internal"

/// A finished prize wheel: give it a model. It draws in the largest square that it can centre.
PrizeControl {
    id: root

    enum LabelOrientation { Automatic, Radial, Tangent, Upright }

    /// Along the wedge, across it, or level however the wheel turns.
    property int labelOrientation: PrizeWheel.Automatic
    /// A local picture in place of the wedges and pegs. It is cut to a circle, with entry 0 clockwise from its top.
    property url faceImage
    /// Replaces the hub. It has a size of its own, and does not turn.
    property Component hub

    implicitWidth: 400
    implicitHeight: 400
    Accessible.name: winnerIndex >= 0 ? qsTr("Prize wheel. Result: %1").arg(winnerLabel) : qsTr("Prize wheel")

    Item {
        id: body

        anchors.centerIn: parent
        width: Math.max(0, Math.min(root.width, root.height))
        height: width

        PrizeFocusRing {
            anchors.centerIn: parent
            width: body.width * 0.96
            height: width
            radius: width / 2
            hand: hand
        }

        PrizeWheelPart {
            anchors.fill: parent
            visible: root.rimColor.a > 0 || root.trimColor.a > 0
            kind: PrizeWheelPart.Rim
            color: root.rimColor
            trimColor: root.trimColor
        }

        PrizeWheelFace {
            id: face

            objectName: "face"
            anchors.centerIn: parent
            anchors.alignWhenCentered: false
            width: body.width * 0.82
            height: width
            // Wrapped, because the renderer's single precision cannot tell large angles apart.
            rotation: root.wheel.angle % 360
            wheel: root.wheel
            colors: root.colors
            font: root.font
            trimColor: root.trimColor
            labelOrientation: root.labelOrientation
            labelSize: root.labelSize
            labelsVisible: root.labelsVisible
            imagesFill: root.imagesFill
            faceImage: root.faceImage
            ownHubRadius: root.hub !== null && width > 0 ? Math.max(ownHub.width, ownHub.height) / width : 0
            delegated: root.delegate !== null
            onLayoutChanged: highlight.wedge = Qt.binding(() => face.wedge(root.winnerIndex))

            PrizeWheelContent {
                anchors.fill: parent
                face: face
                delegate: root.delegate
            }

            PrizeWheelPart {
                id: highlight

                objectName: "highlight"
                anchors.fill: parent
                visible: root.winnerIndex >= 0
                kind: PrizeWheelPart.Highlight
                trimColor: root.trimColor

                SpringMotion on opacity {
                    to: root.winnerIndex >= 0 ? 1 : 0
                    epsilon: 0.01
                    group: root.wheel.group
                }
            }
        }

        PrizeWheelPart {
            id: plainHub

            anchors.centerIn: parent
            anchors.alignWhenCentered: false
            // A fifth of the picture is shadow.
            width: face.width * face.hubRadius / 0.8
            height: width
            visible: root.hub === null
            kind: face.crowded ? PrizeWheelPart.PlainHub : PrizeWheelPart.Hub
            color: root.rimColor
            trimColor: root.trimColor

            Text {
                objectName: "caption"
                anchors.centerIn: parent
                width: plainHub.width * 0.64
                height: plainHub.height * 0.4
                visible: face.crowded
                text: visible ? face.currentLabel.slice(0, 200) : ""
                textFormat: Text.PlainText
                color: root.winnerIndex >= 0 ? root.trimColor : face.textColorOn(root.rimColor)
                font.family: root.font.family
                font.weight: root.font.weight
                font.pixelSize: Math.max(1, plainHub.width * (text.length > 30 ? 0.07 : text.length > 12 ? 0.09 : text.length > 4 ? 0.115 : 0.2))
                wrapMode: Text.Wrap
                elide: Text.ElideRight
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                Accessible.ignored: true
            }
        }

        PirouettePrizeSlot {
            id: ownHub

            anchors.centerIn: parent
            delegate: root.hub
        }

        Item {
            id: pointerMount

            // The pegs let go as the wheel comes to rest, so that the pointer then shows the winner truly.
            readonly property real push: hand.dragging ? hand.sign : Math.max(-1, Math.min(1, root.wheel.velocity / 25))
            readonly property real swing: push === 0 ? 0 : -22 * Math.abs(push) * face.deflection(root.wheel.angle, Math.sign(push))

            anchors.fill: parent
            rotation: face.pointerAngle

            PrizeWheelPart {
                objectName: "pointer"
                x: (body.width - width) / 2
                y: body.height * 0.044 - height / 2
                width: body.width * 0.2
                height: width
                visible: root.pointer === null
                rotation: pointerMount.swing
                kind: PrizeWheelPart.Pointer
                color: root.rimColor
                trimColor: root.trimColor
            }

            PirouettePrizeSlot {
                x: (body.width - width) / 2
                transformOrigin: Item.Top
                rotation: pointerMount.swing
                delegate: root.pointer
            }
        }

        PrizeHand {
            id: hand

            anchors.fill: parent
            control: root
            reach: 0.95
        }
    }
}
