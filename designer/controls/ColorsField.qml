pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// A list of colours.
ColumnLayout {
    id: root

    property var value: []
    /// The objectName of the button that adds one.
    property string controlName

    signal edited(var colors)

    /// Puts `added` in place of `count` colours from `index` on.
    function splice(index: int, count: int, added: var): void {
        const colors = Array.from(value, each => String(each));
        edited(colors.slice(0, index).concat(added, colors.slice(index + count)));
    }

    spacing: Theme.small

    Repeater {
        model: root.value.length

        RowLayout {
            id: line

            required property int index

            spacing: Theme.small

            ColorField {
                label: qsTr("Colour %1").arg(line.index + 1)
                value: root.value[line.index] ?? "white"
                Layout.fillWidth: true
                onEdited: picked => root.splice(line.index, 1, [String(picked)])
            }
            IconButton {
                iconName: "minus"
                iconSize: 14
                text: qsTr("Remove this colour")
                onClicked: root.splice(line.index, 1, [])
            }
        }
    }
    TextButton {
        objectName: root.controlName
        iconName: "plus"
        text: qsTr("Add a colour")
        Layout.fillWidth: true
        onClicked: root.splice(root.value.length, 0, ["#ffffff"])
    }
}
