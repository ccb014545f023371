import QtQuick

Rectangle {
    id: root

    property alias text: label.text
    property bool filled: true

    signal clicked

    implicitWidth: label.implicitWidth + height
    implicitHeight: 56
    radius: height / 2
    color: filled ? "#f3c563" : "#22ffffff"
    opacity: enabled ? 1 : 0.35
    scale: area.pressed ? 0.97 : 1
    border.width: activeFocus ? 2 : 0
    border.color: "white"
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: clicked()
    Keys.onSpacePressed: clicked()

    Text {
        id: label

        anchors.centerIn: parent
        textFormat: Text.PlainText
        color: root.filled ? "#1d1733" : "#cfc8ec"
        font.pixelSize: root.height * 0.4
        font.weight: Font.DemiBold
    }

    MouseArea {
        id: area

        anchors.fill: parent
        onClicked: root.clicked()
    }
}
