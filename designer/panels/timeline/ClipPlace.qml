import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// One end of a clip: a place, and an offset from it.
FieldRow {
    id: root

    required property PartInspection parts
    /// "from" or "to".
    required property string end
    readonly property var values: parts.values
    readonly property var places: parts.places

    ColumnLayout {
        spacing: Theme.small

        ChoiceField {
            objectName: "part." + root.end
            choices: (root.end === "from" ? [{ value: "<previous>", text: qsTr("End of the previous clip"), icon: "clip" }] : []).concat(Array.from(root.places))
            value: root.values[root.end]
            placeholderText: root.values[root.end + "Text"]
            Accessible.name: root.label
            Layout.fillWidth: true
            onEdited: place => root.parts.set(root.end, place)
        }
        RowLayout {
            spacing: Theme.small
            visible: root.values[root.end] !== "<previous>"

            NumberField {
                objectName: "part." + root.end + "X"
                prefix: "+X"
                label: qsTr("Offset in x")
                value: root.values[root.end + "X"]
                Layout.fillWidth: true
                onEdited: offset => root.parts.set(root.end + "X", offset)
            }
            NumberField {
                objectName: "part." + root.end + "Y"
                prefix: "+Y"
                label: qsTr("Offset in y")
                value: root.values[root.end + "Y"]
                Layout.fillWidth: true
                onEdited: offset => root.parts.set(root.end + "Y", offset)
            }
        }
    }
}
