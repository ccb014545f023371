pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick

/// A number that is dragged sideways, or typed as a sum. It shows `value` and never writes it: a change is `edited`.
/// Shift makes a drag or an arrow key ten times coarser, and Alt ten times finer.
Item {
    id: root

    property real value: 0
    /// It stands for several values that differ.
    property bool mixed: false
    property real from: -1e6
    property real to: 1e6
    /// The change for one pixel of dragging, or one arrow key.
    property real step: 1
    property int decimals: 2
    /// A letter or two before the number, and a unit after it.
    property string prefix
    property string suffix
    /// The accessible name.
    property string label: prefix
    property color textColor: Theme.text
    readonly property bool dragging: area.pressed && area.moved
    /// Why the last text was not taken, while that shows.
    property string refusal

    signal edited(real value)

    function offer(wanted: real): void {
        const next = Number(Math.max(from, Math.min(to, wanted)).toFixed(decimals));
        if (next !== value || mixed)
            edited(next);
    }
    function stepFor(modifiers: int): real {
        return step * (modifiers & Qt.ShiftModifier ? 10 : modifiers & Qt.AltModifier ? 0.1 : 1);
    }

    implicitWidth: 72
    implicitHeight: Theme.controlHeight

    LineField {
        id: input

        anchors.fill: parent
        leftPadding: Theme.medium + (root.prefix === "" ? 0 : Math.max(mark.implicitWidth, 10) + Theme.small + 1)
        rightPadding: unit.visible ? unit.implicitWidth + Theme.medium : Theme.tiny
        value: String(Number(root.value.toFixed(root.decimals)))
        mixed: root.mixed
        textColor: root.textColor
        mayElide: false
        invalid: root.refusal !== ""
        inputMethodHints: Qt.ImhPreferNumbers
        Accessible.name: root.label
        onEdited: typed => {
            const result = Sums.result(typed, root.suffix, root.mixed ? NaN : root.value);
            if (!isNaN(result))
                root.offer(result);
            else if (typed.trim() !== "")
                root.refusal = qsTr("“%1” is not a number, or a sum such as 960-240.").arg(typed.slice(0, 40));
        }
        Keys.onUpPressed: event => root.offer(root.value + root.stepFor(event.modifiers))
        Keys.onDownPressed: event => root.offer(root.value - root.stepFor(event.modifiers))
    }
    Caption {
        id: mark

        x: Theme.medium
        height: parent.height
        text: root.prefix
        font: Theme.smallFont
        color: root.dragging ? Theme.accent : Theme.textFaint
    }
    Caption {
        id: unit

        x: parent.width - width - Theme.medium + Theme.tiny
        height: parent.height
        // A long number needs the room more.
        visible: text !== "" && !root.mixed && input.leftPadding + input.contentWidth <= x
        text: root.suffix
        font: Theme.smallFont
        color: Theme.textFaint
    }
    Instantiator {
        active: root.refusal !== ""

        delegate: Tip {
            objectName: "refusedNumber"
            parent: root
            text: root.refusal
            delay: 0
            timeout: 4000
            Component.onCompleted: visible = true
            onClosed: root.refusal = ""
        }
    }
    MouseArea {
        id: area

        property bool moved: false
        property real lastX
        property real wanted

        anchors.fill: parent
        visible: !input.activeFocus
        cursorShape: Qt.SizeHorCursor
        preventStealing: true
        onPressed: mouse => {
            moved = false;
            lastX = mapToItem(null, mouse.x, 0).x;
            wanted = root.value;
        }
        onPositionChanged: mouse => {
            const now = mapToItem(null, mouse.x, 0).x;
            if (!moved && Math.abs(now - lastX) < 3)
                return;
            moved = true;
            const stride = root.stepFor(mouse.modifiers);
            wanted = Math.max(root.from, Math.min(root.to, wanted + Math.round(now - lastX) * stride));
            lastX += Math.round(now - lastX);
            root.offer(wanted);
        }
        onReleased: {
            if (!moved)
                input.forceActiveFocus();
        }
    }
}
