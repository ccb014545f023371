pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The field that suits one property of the current item, and in Animate mode its key button.
RowLayout {
    id: root

    required property string name
    required property Inspection inspection
    required property TimelineController controller
    property string label
    property string prefix
    property string suffix
    /// What a number is multiplied by to be shown: 100 for a percentage.
    property real factor: 1
    /// For a choice, or a number with few values: `{ value, text }`, and an `icon` each to show them side by side.
    property var choices: []
    readonly property var rule: inspection.rules[name]
    readonly property var value: inspection.values[name]

    function set(wanted: var): void {
        inspection.set(name, wanted, label);
    }

    spacing: 0
    Layout.fillWidth: true
    Layout.preferredWidth: 100

    Lazy {
        active: root.rule !== undefined
        delegate: {
            if (root.choices.length > 0)
                return root.choices[0].icon ? segments : dropDown;
            const editors = { number: numberField, color: colorField, bool: checkField, text: lineField };
            return editors[root.rule?.type] ?? lineField;
        }
    }
    KeySlot {
        controller: root.controller
        propertyName: root.rule?.keyable ? root.name : ""
    }
    Component {
        id: numberField

        NumberField {
            objectName: "field." + root.name
            Layout.fillWidth: true
            label: root.label + " " + root.prefix
            prefix: root.prefix
            suffix: root.suffix
            value: (root.value ?? 0) * root.factor
            from: (root.rule?.minimum ?? 0) * root.factor
            to: (root.rule?.maximum ?? 0) * root.factor
            step: (root.rule?.step ?? 1) * root.factor
            decimals: 1
            onEdited: number => root.set(Number((number / root.factor).toFixed(4)))
        }
    }
    Component {
        id: colorField

        ColorField {
            objectName: "field." + root.name
            Layout.fillWidth: true
            label: root.label
            value: root.value ?? "black"
            onEdited: picked => root.set(picked)
        }
    }
    Component {
        id: checkField

        CheckField {
            objectName: "field." + root.name
            Layout.fillWidth: true
            text: root.prefix
            value: root.value ?? false
            Accessible.name: root.prefix || root.label
            onEdited: ticked => root.set(ticked)
        }
    }
    Component {
        id: lineField

        LineField {
            objectName: "field." + root.name
            Layout.fillWidth: true
            placeholderText: root.prefix
            value: String(root.value ?? "")
            Accessible.name: root.label
            onEdited: typed => root.set(typed)
        }
    }
    Component {
        id: dropDown

        ChoiceField {
            objectName: "field." + root.name
            Layout.fillWidth: true
            choices: root.choices
            value: root.value
            placeholderText: String(root.value ?? "")
            Accessible.name: root.label
            onEdited: picked => root.set(picked)
        }
    }
    Component {
        id: segments

        Segmented {
            objectName: "field." + root.name
            Layout.fillWidth: true
            iconsOnly: true
            choices: root.choices
            value: root.value
            onEdited: picked => root.set(picked)
        }
    }
}
