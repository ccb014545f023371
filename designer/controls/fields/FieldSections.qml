pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick

/// Sections of a FieldForm, which are its `model`, for a ColumnLayout.
Repeater {
    id: root

    /// A control's objectName is this, a dot and its field's name.
    property string group: "field"
    property bool showsKeys: false
    property bool showsBindings: false

    Section {
        id: section

        required property FieldSection modelData

        title: modelData.title
        expanded: modelData.expanded
        onExpandedChanged: modelData.expanded = expanded

        Connections {
            target: section.modelData

            function onExpandedChanged(): void {
                section.expanded = section.modelData.expanded;
            }
        }
        FieldLines {
            model: section.modelData.lines
            group: root.group
            showsKeys: root.showsKeys
            showsBindings: root.showsBindings
        }
    }
}
