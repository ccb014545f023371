pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// One variable: its name, its first value, and the rest behind a button.
RowLayout {
    id: root

    required property VariableList list
    // These come from a row of `list.variables`.
    required property string variableId
    required property string name
    required property string type
    required property var value
    required property real smoothing

    function editName(): void {
        nameField.forceActiveFocus();
    }

    objectName: "variable." + name
    spacing: Theme.small

    LineField {
        id: nameField

        objectName: "variableName"
        value: root.name
        Accessible.name: qsTr("Name")
        Layout.fillWidth: true
        Layout.preferredWidth: 100
        Layout.leftMargin: Theme.medium
        onEdited: typed => root.list.rename(root.variableId, typed)
    }
    ValueField {
        type: root.type
        value: root.value
        controlName: "variableValue"
        label: qsTr("First value")
        Layout.fillWidth: true
        Layout.preferredWidth: 100
        onEdited: given => root.list.setValue(root.variableId, given)
    }
    IconButton {
        objectName: "variableMore"
        implicitWidth: 20
        iconName: "more"
        iconColor: root.smoothing > 0 ? Theme.accent : Theme.textMuted
        text: qsTr("Smooth or delete")
        Layout.rightMargin: Theme.small
        onClicked: more.open()

        Popover {
            id: more

            contentItem: ColumnLayout {
                spacing: Theme.medium

                FieldRow {
                    visible: root.type === "number" || root.type === "color"
                    label: qsTr("Smoothing")
                    tip: qsTr("Texts and bindings take this long to reach a new value. Conditions see it at once.")

                    NumberField {
                        objectName: "variableSmoothing"
                        label: qsTr("Smoothing")
                        suffix: "ms"
                        value: root.smoothing
                        from: 0
                        step: 5
                        decimals: 0
                        Layout.preferredWidth: 100
                        onEdited: ms => root.list.setSmoothing(root.variableId, ms)
                    }
                }
                TextButton {
                    objectName: "removeVariable"
                    iconName: "trash"
                    text: qsTr("Delete the variable")
                    Layout.fillWidth: true
                    onClicked: {
                        more.close();
                        root.list.remove(root.variableId);
                    }
                }
            }
        }
    }
}
