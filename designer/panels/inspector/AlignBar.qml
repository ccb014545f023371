pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// Aligns and distributes the selected items, and locks their proportions.
RowLayout {
    id: root

    required property Editor editor
    readonly property bool alone: editor.selectedItemCount === 1

    spacing: 0

    AlignActions {
        id: actions

        editor: root.editor
    }
    Repeater {
        model: [
            { icon: "toLeft", text: qsTr("Align left"), keys: "Alt+A" },
            { icon: "toCentre", text: qsTr("Align centres"), keys: "Alt+H" },
            { icon: "toRight", text: qsTr("Align right"), keys: "Alt+D" },
            { icon: "toTop", text: qsTr("Align top"), keys: "Alt+W" },
            { icon: "toMiddle", text: qsTr("Align middles"), keys: "Alt+V" },
            { icon: "toBottom", text: qsTr("Align bottom"), keys: "Alt+S" }
        ]

        IconButton {
            id: button

            required property int index
            required property var modelData

            objectName: "align." + modelData.icon
            iconName: modelData.icon
            text: root.alone ? qsTr("%1, in its group or the scene").arg(modelData.text) : modelData.text
            shortcut: KeyNames.shown(modelData.keys)
            onClicked: actions.align(index < 3 ? Qt.Horizontal : Qt.Vertical, index % 3 / 2)

            Shortcut {
                sequence: button.modelData.keys
                enabled: button.visible
                onActivated: button.clicked()
            }
        }
    }
    IconButton {
        objectName: "distribute.across"
        iconName: "spreadAcross"
        text: qsTr("Distribute: equal gaps from left to right")
        enabled: root.editor.selectedItemCount > 2
        Layout.leftMargin: Theme.medium
        onClicked: actions.distribute(Qt.Horizontal)
    }
    IconButton {
        objectName: "distribute.down"
        iconName: "spreadDown"
        text: qsTr("Distribute: equal gaps from top to bottom")
        enabled: root.editor.selectedItemCount > 2
        onClicked: actions.distribute(Qt.Vertical)
    }
    Item {
        Layout.fillWidth: true
    }
    IconButton {
        objectName: "lockProportions"
        iconName: "proportions"
        text: qsTr("Lock the proportions, for typed sizes and for the handles")
        checked: root.editor.proportionsLocked
        onClicked: root.editor.proportionsLocked = !root.editor.proportionsLocked
    }
}
