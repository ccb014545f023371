pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

/// Ties a property of the current item to a variable, or to anything else that can be read.
Popover {
    id: root

    required property Editor editor
    property string label
    readonly property bool bound: form.reading.count > 0

    /// Opens under `button`.
    function show(name: string, label: string, button: Item): void {
        root.label = label;
        form.propertyName = name;
        root.y = button.mapToItem(root.parent, 0, button.height).y + Theme.small;
        open();
    }

    x: Theme.medium
    width: (parent?.width ?? 0) - 2 * Theme.medium
    closePolicy: T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutside
    onClosed: form.propertyName = ""

    contentItem: ColumnLayout {
        spacing: Theme.small + Theme.tiny

        Caption {
            text: qsTr("%1 follows").arg(root.label)
            font: Theme.strongFont
            Layout.fillWidth: true
        }
        ChoiceField {
            objectName: "bindingSource"
            visible: !root.bound && choices.length > 0
            choices: form.sources
            placeholderText: qsTr("A variable, an item or a state")
            Accessible.name: qsTr("What it follows")
            Layout.fillWidth: true
            onEdited: picked => form.change("source", picked)
        }
        TextButton {
            objectName: "bindToNewVariable"
            visible: !root.bound
            iconName: "plus"
            text: qsTr("A new variable")
            Layout.fillWidth: true
            onClicked: form.bindToNewVariable()
        }
        Repeater {
            model: form.reading

            ConditionEditor {
                sources: form.sources
                onEdited: (field, given) => form.change(field, given)
            }
        }
        RowLayout {
            visible: form.scalable
            spacing: Theme.small

            NumberField {
                objectName: "bindingFactor"
                prefix: "×"
                label: qsTr("Times")
                value: form.factor
                step: 0.01
                decimals: 4
                Layout.fillWidth: true
                onEdited: number => form.change("factor", number)
            }
            NumberField {
                objectName: "bindingOffset"
                prefix: "+"
                label: qsTr("Plus")
                value: form.offset
                decimals: 4
                Layout.fillWidth: true
                onEdited: number => form.change("offset", number)
            }
        }
        Hint {
            visible: root.bound
            text: qsTr("It follows in Play. While you edit, the stage shows the value in the inspector.")
        }
        TextButton {
            objectName: "unbind"
            visible: root.bound
            iconName: "close"
            text: qsTr("Unbind")
            onClicked: {
                form.unbind();
                root.close();
            }
        }
    }

    BindingForm {
        id: form

        editor: root.editor
    }
}
