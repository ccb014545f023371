import QtQuick

Rectangle {
    id: root

    property string text
    /// The main action of a page, or the one that is chosen among several.
    property bool bright: false
    property int textSize: 16

    signal clicked

    implicitWidth: caption.implicitWidth + 2 * textSize
    implicitHeight: 2.4 * textSize
    radius: 0.5 * textSize
    opacity: enabled ? 1 : 0.35
    color: Qt.lighter(bright ? "#f3c563" : "#332b61", press.containsMouse ? 1.15 : 1)
    border.color: "white"
    border.width: activeFocus ? 2 : 0
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: clicked()
    Keys.onSpacePressed: clicked()
    Keys.onReturnPressed: clicked()

    RaffleText {
        id: caption

        anchors.centerIn: parent
        text: root.text
        color: root.bright ? "#1d1733" : "white"
        font.pixelSize: root.textSize
        font.weight: Font.DemiBold
    }
    MouseArea {
        id: press

        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onClicked: root.clicked()
    }
}
