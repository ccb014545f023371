pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick

/// A state in the graph. A drag moves it, and a drag from its dot leads to another.
Rectangle {
    id: root

    required property MachineActions actions
    // These come from a row of a MachineGraph's `boxes`.
    required property string stateId
    required property string name
    required property point centre
    required property bool initial
    required property bool selected
    required property bool unreachable
    /// A transition is being dragged onto it.
    property bool aimedAt: false
    readonly property bool isAny: stateId === "*"

    signal picked
    /// Each point is in the graph.
    signal leading(point to)
    signal led(point to)
    signal abandoned

    objectName: "state." + (isAny ? "*" : name)
    x: centre.x - width / 2
    y: centre.y - height / 2
    radius: isAny ? height / 2 : Theme.radius + Theme.tiny
    color: selected ? Theme.animate : isAny ? Theme.sunken : body.containsMouse ? Theme.fieldHover : Theme.field
    border.color: aimedAt ? Theme.accent : selected ? Theme.animate : Theme.lineStrong
    border.width: aimedAt ? 2 : 1
    Accessible.role: Accessible.Button
    Accessible.name: name
    Accessible.onPressAction: picked()

    Icon {
        id: mark

        x: Theme.medium
        anchors.verticalCenter: parent.verticalCenter
        visible: root.initial || root.unreachable
        name: root.initial ? "play" : "warning"
        size: 12
        color: root.selected ? Theme.ink : root.initial ? Theme.live : Theme.danger
    }
    Caption {
        anchors.fill: parent
        leftPadding: mark.visible ? Theme.huge : Theme.large
        rightPadding: leftPadding
        text: root.name
        font: root.isAny ? Theme.font : Theme.strongFont
        color: root.selected ? Theme.ink : root.isAny ? Theme.textMuted : Theme.text
        horizontalAlignment: Text.AlignHCenter
    }
    MouseArea {
        id: body

        property point grip
        property bool moving: false

        anchors.fill: parent
        enabled: !root.isAny
        hoverEnabled: true
        preventStealing: true
        onPressed: mouse => {
            grip = Qt.point(mouse.x, mouse.y);
            moving = false;
            root.picked();
        }
        onPositionChanged: mouse => {
            moving = pressed && (moving || Math.hypot(mouse.x - grip.x, mouse.y - grip.y) > 4);
            if (moving)
                root.actions.moveState(root.stateId, Qt.point(root.centre.x + mouse.x - grip.x, root.centre.y + mouse.y - grip.y));
        }

        Tip {
            text: root.initial ? qsTr("The machine starts here") : qsTr("No transition leads here yet")
            visible: body.containsMouse && !body.pressed && mark.visible
        }
    }
    MouseArea {
        id: dot

        objectName: "connect"
        x: root.isAny ? 0 : root.width - 12
        width: root.width + 12 - x
        height: root.height
        hoverEnabled: true
        preventStealing: true
        cursorShape: Qt.CrossCursor
        onPositionChanged: mouse => {
            if (pressed)
                root.leading(mapToItem(root.parent, mouse.x, mouse.y));
        }
        onReleased: mouse => containsMouse && mouse.x >= 0 && mouse.x < width && mouse.y >= 0 && mouse.y < height ? root.abandoned() : root.led(mapToItem(root.parent, mouse.x, mouse.y))
        onCanceled: root.abandoned()

        Rectangle {
            x: dot.width - 12 - width / 2
            anchors.verticalCenter: parent.verticalCenter
            width: dot.containsMouse ? 14 : 10
            height: width
            radius: width / 2
            color: dot.containsMouse ? Theme.accent : Theme.panel
            border.color: Theme.accent
            border.width: 1.5
        }
        Tip {
            text: qsTr("Drag to another state for a transition")
            visible: dot.containsMouse && !dot.pressed
        }
    }
}
