pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Templates as T

/// A swatch that opens a picker, and the colour as text. It shows `value` and never writes it: a change is `edited`.
Item {
    id: root

    property color value: "white"
    /// It stands for several values that differ.
    property bool mixed: false
    /// The accessible name.
    property string label: qsTr("Colour")
    /// Only the swatch, for a table.
    property bool compact: false

    signal edited(color value)

    implicitWidth: compact ? Theme.controlHeight : 120
    implicitHeight: Theme.controlHeight

    LineField {
        anchors.fill: parent
        visible: !root.compact
        leftPadding: Theme.controlHeight + Theme.tiny
        value: root.value.toString().toUpperCase()
        mixed: root.mixed
        Accessible.name: root.label
        onEdited: typed => {
            const bare = typed.trim();
            const picked = Colors.parse(/^[0-9a-f]+$/i.test(bare) ? "#" + bare : bare);
            if (picked !== undefined)
                root.edited(picked);
        }
    }
    T.AbstractButton {
        id: swatch

        width: Theme.controlHeight
        height: root.height
        text: qsTr("Pick: %1").arg(root.label)
        padding: Theme.small + 1
        hoverEnabled: true
        focusPolicy: Qt.TabFocus
        onClicked: picker.active = !picker.active

        contentItem: Rectangle {
            radius: 3
            color: root.mixed ? "transparent" : root.value
            border.color: swatch.hovered || swatch.visualFocus ? Theme.text : Theme.lineStrong
        }
    }
    Instantiator {
        id: picker

        active: false
        delegate: Popover {
            parent: root
            x: root.width - width
            Component.onCompleted: open()
            onClosed: picker.active = false

            ColorPicker {
                value: root.value
                onEdited: picked => root.edited(picked)
            }
        }
    }
}
