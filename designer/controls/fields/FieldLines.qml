pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick

/// The lines of a FieldSection, which are its `model`, for a ColumnLayout.
Repeater {
    id: root

    required property string group
    property bool showsKeys: false
    property bool showsBindings: false

    FieldRow {
        id: row

        required property FieldLine modelData

        label: modelData.label
        tip: modelData.first.tip
        visible: modelData.first.relevant

        Repeater {
            model: row.modelData.fields

            FieldControl {
                required property FieldState modelData

                field: modelData
                controlName: root.group + "." + modelData.name
                showsKey: root.showsKeys
                showsBinding: root.showsBindings
            }
        }
    }
}
