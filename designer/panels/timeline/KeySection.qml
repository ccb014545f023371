import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The value of the selected keys, which are all of one property.
Section {
    id: root

    required property PartInspection parts
    readonly property var values: parts.values
    readonly property string type: values.rule.type
    /// As in an item's inspector, opacities and scales are percentages.
    readonly property real factor: values.rule.step === 0.01 ? 100 : 1

    title: qsTr("Key")

    FieldRow {
        label: qsTr("Value")

        NumberField {
            objectName: "part.number"
            label: qsTr("Value")
            visible: root.type === "number"
            value: root.type === "number" ? (root.values.value ?? 0) * root.factor : 0
            from: root.values.rule.from * root.factor
            to: root.values.rule.to * root.factor
            step: root.values.rule.step * root.factor
            suffix: root.factor === 1 ? "" : "%"
            decimals: root.values.rule.decimals
            Layout.fillWidth: true
            onEdited: number => root.parts.set("value", Number((number / root.factor).toFixed(4)))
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
    Caption {
        objectName: "mixedValues"
        visible: root.values.mixed
        text: qsTr("These keys differ. This is the first one's value, and a change sets them all.")
        font: Theme.smallFont
        color: Theme.textFaint
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}
