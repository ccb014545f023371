import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// What the inspector shows while no item is selected.
ColumnLayout {
    id: root

    required property Inspection inspection
    readonly property var values: inspection.values

    spacing: 0

    Section {
        title: qsTr("Stage")

        FieldRow {
            label: qsTr("Size")

            NumberField {
                id: across

                objectName: "sceneWidth"
                prefix: qsTr("W")
                label: qsTr("Width")
                from: 16
                to: 16384
                decimals: 0
                value: root.values.width
                Layout.fillWidth: true
                onEdited: number => root.inspection.resizeScene(number, down.value)
            }
            NumberField {
                id: down

                objectName: "sceneHeight"
                prefix: qsTr("H")
                label: qsTr("Height")
                from: 16
                to: 16384
                decimals: 0
                value: root.values.height
                Layout.fillWidth: true
                onEdited: number => root.inspection.resizeScene(across.value, number)
            }
        }
        FieldRow {
            label: qsTr("Background")

            ColorField {
                label: qsTr("Background")
                value: root.values.background ?? "black"
                Layout.fillWidth: true
                onEdited: picked => root.inspection.setBackground(picked)
            }
        }
    }
    TriggerSection {
        editor: root.inspection.editor
        hint: qsTr("Triggers make the scene run with no code: when it starts, or a button is clicked, they start a timeline or spin a wheel. Add one with +, then try it in Play.")
    }
}
