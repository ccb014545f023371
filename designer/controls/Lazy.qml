import QtQuick

/// Makes its child, as a child of its own parent, only while `active`. On Qt 6.4 a Loader refuses bound components.
Repeater {
    property bool active: true

    model: active ? 1 : 0
}
