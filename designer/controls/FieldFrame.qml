import QtQuick

/// The background of whatever takes a value.
Rectangle {
    property bool hovered: false
    property bool focused: false
    property bool invalid: false

    radius: Theme.radius
    color: focused ? Theme.sunken : hovered ? Theme.fieldHover : Theme.field
    border.width: focused || invalid ? 1 : 0
    border.color: invalid ? Theme.danger : Theme.accent
}
