import Pirouette.Designer

/// A check box for one field of the selected clips or markers.
CheckField {
    id: root

    required property PartInspection parts
    required property string field
    readonly property var values: parts.values

    objectName: "part." + field
    value: values[field] === true
    onEdited: checked => root.parts.set(root.field, checked)
}
