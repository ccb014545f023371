import QtQuick

/// A titled panel whose contents stand in a column, and scroll if they must.
Rectangle {
    id: root

    property string title
    default property alias rows: column.data
    readonly property real innerWidth: width - 48

    radius: 16
    color: "#221c47"

    RaffleText {
        x: 24
        y: 20
        text: root.title
        color: "white"
        font.pixelSize: 22
        font.weight: Font.DemiBold
    }
    Flickable {
        id: view

        anchors.fill: parent
        anchors.margins: 24
        anchors.topMargin: 64
        contentHeight: column.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        Column {
            id: column

            width: root.innerWidth
            spacing: 9
        }
    }
    Rectangle {
        x: root.width - 12
        y: view.y + view.visibleArea.yPosition * view.height
        width: 4
        height: view.visibleArea.heightRatio * view.height
        visible: view.contentHeight > view.height
        radius: 2
        color: "#8983b3"
    }
}
