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
    /// Only the swatch, for a table. The text is then in the picker.
    property bool compact: false

    signal edited(color value)

    implicitWidth: compact ? Theme.controlHeight : 120
    implicitHeight: Theme.controlHeight

    HexField {
        anchors.fill: parent
        visible: !root.compact
        leftPadding: Theme.controlHeight + Theme.tiny
        shown: root.value
        mixed: root.mixed
        Accessible.name: root.label
        onPicked: picked => root.edited(picked)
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

            Column {
                spacing: Theme.medium

                ColorPicker {
                    id: shades

                    value: root.value
                    onEdited: picked => root.edited(picked)
                }
                HexField {
                    objectName: "color.hex"
                    width: shades.width
                    visible: root.compact
                    shown: root.value
                    Accessible.name: root.label
                    onPicked: picked => root.edited(picked)
                }
            }
        }
    }
}
