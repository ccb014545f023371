import QtQuick

Rectangle {
    id: root

    property color tint

    width: 88
    height: 124
    radius: 10
    color: tint
    border { color: "#fbf8f0"; width: 4 }

    Rectangle {
        anchors.centerIn: parent
        width: 40
        height: 40
        radius: 4
        rotation: 45
        color: Qt.lighter(root.tint, 1.25)
        border { color: "#b0fbf8f0"; width: 2 }
    }
    Rectangle { anchors.centerIn: parent; width: 12; height: 12; radius: 6; color: "#fbf8f0" }
}
