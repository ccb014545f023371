pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick

/// A labelled row of one or two properties. It hides for an item that lacks the first.
FieldRow {
    id: root

    required property Inspection inspection
    required property TimelineController controller
    /// Each is `{ name }`, with any of PropertyField's `prefix`, `suffix`, `factor` and `choices`.
    required property var fields
    property bool relevant: true

    visible: relevant && inspection.rules[fields[0].name] !== undefined

    Repeater {
        model: root.fields.length

        PropertyField {
            required property int index
            readonly property var field: root.fields[index]

            inspection: root.inspection
            controller: root.controller
            name: field.name
            label: root.label || prefix
            prefix: field.prefix ?? ""
            suffix: field.suffix ?? ""
            factor: field.factor ?? 1
            choices: field.choices ?? []
        }
    }
}
