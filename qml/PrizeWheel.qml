pragma ComponentBehavior: Bound

import Pirouette
import QtQuick
import "internal"

/// A finished prize wheel: give it a model. It draws in the largest square that it can centre.
Item {
    id: root

    /// A count, an array of strings or of `{ label, size, odds, color, image }`, or an item model.
    property alias model: dampingWheel.model
    /// Its motion, settings and state.
    readonly property alias wheel: dampingWheel
    /// Whether a tap, a flick and the keyboard work.
    property bool interactive: true
    /// If false they only emit `spinRequested`.
    property bool autoSpin: true
    /// Replaces each label and picture. It may require `index`, `entry`, `segmentColor` and `labelColor`.
    property Component delegate
    /// Replaces the pointer. Draw it pointing down: it hangs from the top edge.
    property Component pointer
    /// For the entries that have no colour of their own. Empty is the default palette.
    property var colors: []
    property color rimColor: "#272049"
    property color trimColor: "#f3c563"
    /// The labels' family and weight. Their size is fitted.
    property font font
    /// The highlighted entry, until the wheel moves or that entry goes; else -1.
    readonly property int winnerIndex: winner.index

    signal landed(int index, var entry)
    /// `velocity` is a flick's, in degrees a second clockwise; 0 for a tap or a key.
    signal spinRequested(real velocity)

    function spin(): bool {
        return dampingWheel.spin();
    }

    function spinTo(index: var): bool {
        return dampingWheel.spinTo(index);
    }

    /// Stops dead, turns back to angle 0, and shows no winner.
    function reset(): void {
        dampingWheel.stop();
        if (!dampingWheel.running)
            dampingWheel.angle = 0;
        winner.index = -1;
    }

    font.weight: Font.DemiBold
    implicitWidth: 400
    implicitHeight: 400
    activeFocusOnTab: interactive || activeFocus
    Accessible.role: Accessible.Button
    Accessible.name: winner.index >= 0 ? qsTr("Prize wheel. Result: %1").arg(winner.label) : qsTr("Prize wheel")
    Accessible.description: dampingWheel.running ? qsTr("Spinning") : winner.index >= 0 ? winner.label : qsTr("%n entries", "", dampingWheel.count)
    Accessible.focusable: interactive
    Accessible.onPressAction: hand.request(0)
    Keys.onPressed: event => {
        event.accepted = interactive && [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (event.accepted && !event.isAutoRepeat)
            hand.request(0);
    }

    DampingWheel {
        id: dampingWheel

        onStarted: winner.index = -1
        onAngleChanged: winner.index = -1
        onCurrentIndexChanged: winner.index = -1
        onEntriesChanged: {
            if (winner.index >= count || face.labelAt(winner.index) !== winner.label)
                winner.index = -1;
            winner.wedge = face.wedge(winner.index);
        }
        onLanded: (index, entry) => {
            winner.label = face.labelAt(index);
            winner.wedge = face.wedge(index);
            winner.index = index;
            root.landed(index, entry);
        }
    }

    QtObject {
        id: winner

        property int index: -1
        property string label
        property point wedge
    }

    Item {
        id: body

        anchors.centerIn: parent
        width: Math.max(0, Math.min(root.width, root.height))
        height: width

        Rectangle {
            anchors.centerIn: parent
            width: body.width * 0.96
            height: width
            visible: root.activeFocus && !hand.gaveFocus
            radius: width / 2
            color: "transparent"
            border.width: 2
            border.color: root.trimColor
        }

        PrizeWheelPart {
            anchors.fill: parent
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
            rotation: dampingWheel.angle % 360
            wheel: dampingWheel
            colors: root.colors
            font: root.font
            trimColor: root.trimColor
            delegated: root.delegate !== null

            PrizeWheelContent {
                anchors.fill: parent
                face: face
                delegate: root.delegate
            }

            PrizeWheelPart {
                objectName: "highlight"
                anchors.fill: parent
                visible: winner.index >= 0
                kind: PrizeWheelPart.Highlight
                wedge: winner.wedge
                trimColor: root.trimColor

                SpringMotion on opacity {
                    to: winner.index >= 0 ? 1 : 0
                    epsilon: 0.01
                    group: dampingWheel.group
                }
            }
        }

        PrizeWheelPart {
            id: hub

            anchors.centerIn: parent
            anchors.alignWhenCentered: false
            // A fifth of the picture is shadow.
            width: face.width * face.hubRadius / 0.8
            height: width
            kind: face.crowded ? PrizeWheelPart.PlainHub : PrizeWheelPart.Hub
            color: root.rimColor
            trimColor: root.trimColor

            Text {
                objectName: "caption"
                anchors.centerIn: parent
                width: hub.width * 0.64
                height: hub.height * 0.4
                visible: face.crowded
                text: visible ? face.currentLabel.slice(0, 200) : ""
                textFormat: Text.PlainText
                color: winner.index >= 0 ? root.trimColor : face.textColorOn(root.rimColor)
                font.family: root.font.family
                font.weight: root.font.weight
                font.pixelSize: Math.max(1, hub.width * (text.length > 30 ? 0.07 : text.length > 12 ? 0.09 : 0.115))
                wrapMode: Text.Wrap
                elide: Text.ElideRight
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                Accessible.ignored: true
            }
        }

        Item {
            id: pointerMount

            // The pegs let go as the wheel comes to rest, so that the pointer then shows the winner truly.
            readonly property real push: hand.dragging ? hand.sign : Math.max(-1, Math.min(1, dampingWheel.velocity / 25))
            readonly property real swing: push === 0 ? 0 : -22 * Math.abs(push) * face.deflection(dampingWheel.angle, Math.sign(push))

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

            Loader {
                x: (body.width - width) / 2
                transformOrigin: Item.Top
                rotation: pointerMount.swing
                sourceComponent: root.pointer
            }
        }

        PrizeWheelHand {
            id: hand

            anchors.fill: parent
            enabled: root.interactive
            wheel: dampingWheel
            focusTarget: root
            onRequested: velocity => {
                root.spinRequested(velocity);
                if (root.autoSpin)
                    spinWheel(velocity);
            }
        }
    }
}
