import QtQuick

Rectangle {
    id: root

    property alias text: label.text

    signal clicked

    width: Math.max(96, label.implicitWidth + 40)
    height: 40
    radius: height / 2
    color: area.containsMouse ? "#ffffff" : "#e4ddff"
    opacity: enabled ? 1 : 0.3
    Accessible.role: Accessible.Button
    Accessible.name: root.text
    Accessible.onPressAction: root.clicked()

    Text {
        id: label

        anchors.centerIn: parent
        color: "#241a55"
        font.pixelSize: 15
        font.bold: true
    }
    MouseArea {
        id: area

        anchors.fill: parent
        hoverEnabled: true
        onClicked: root.clicked()
    }
}
