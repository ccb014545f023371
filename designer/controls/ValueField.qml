pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts

/// The control for a variable's kind of value. It shows `value` and never writes it: a change is `edited`.
RowLayout {
    id: root

    /// "number", "flag", "text" or "color".
    required property string type
    required property var value
    /// The control's objectName, and its accessible name.
    required property string controlName
    required property string label

    signal edited(var value)

    spacing: 0

    Lazy {
        active: root.type === "number"

        NumberField {
            objectName: root.controlName
            label: root.label
            value: typeof root.value === "number" ? root.value : 0
            from: -1e15
            to: 1e15
            decimals: 4
            Layout.fillWidth: true
            onEdited: number => root.edited(number)
        }
    }
    Lazy {
        active: root.type === "flag"

        CheckField {
            objectName: root.controlName
            text: value ? qsTr("on") : qsTr("off")
            value: root.value === true
            Accessible.name: root.label
            Layout.fillWidth: true
            onEdited: ticked => root.edited(ticked)
        }
    }
    Lazy {
        active: root.type === "text"

        LineField {
            objectName: root.controlName
            value: typeof root.value === "string" ? root.value : ""
            placeholderText: root.label
            Layout.fillWidth: true
            onEdited: typed => root.edited(typed)
        }
    }
    Lazy {
        active: root.type === "color"

        ColorField {
            objectName: root.controlName
            label: root.label
            value: root.type === "color" && root.value?.a !== undefined ? root.value : "white"
            Layout.fillWidth: true
            onEdited: picked => root.edited(picked)
        }
    }
}
