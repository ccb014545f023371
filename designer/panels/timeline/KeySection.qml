import Pirouette.Designer
import QtQuick.Layouts

/// The value of the selected keys, which are all of one property.
Section {
    id: root

    required property PartInspection parts
    readonly property var values: parts.values
    readonly property string type: values.rule.type

    title: qsTr("Key")

    FieldRow {
        label: qsTr("Value")

        NumberField {
            objectName: "part.number"
            label: qsTr("Value")
            visible: root.type === "number"
            value: root.type === "number" ? root.values.value ?? 0 : 0
            from: root.values.rule.from
            to: root.values.rule.to
            step: root.values.rule.step
            decimals: root.values.rule.decimals
            Layout.fillWidth: true
            onEdited: number => root.parts.set("value", number)
        }
        ColorField {
            objectName: "part.color"
            visible: root.type === "color"
            value: root.type === "color" ? root.values.value ?? "white" : "white"
            Layout.fillWidth: true
            onEdited: picked => root.parts.set("value", picked)
        }
        LineField {
            objectName: "part.text"
            visible: root.type === "text"
            value: root.type === "text" ? root.values.value ?? "" : ""
            placeholderText: qsTr("Empty")
            Layout.fillWidth: true
            onEdited: typed => root.parts.set("value", typed)
        }
        PartSwitch {
            parts: root.parts
            field: "value"
            visible: root.type === "bool"
            text: qsTr("On")
            Layout.fillWidth: true
        }
    }
}
