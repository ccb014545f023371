import QtQuick
import Pirouette

// A click dismisses it at any moment. Halfway in, it turns round.
Rectangle {
    id: root

    property bool open: false

    color: "#a0051512"

    MotionPresence { shown: root.open; duration: 400 }
    MouseArea { anchors.fill: parent; enabled: root.open; hoverEnabled: true; onClicked: root.open = false }

    Rectangle {
        anchors.centerIn: parent
        width: 440
        height: words.height + 64
        radius: 16
        color: "#fbf8f0"

        MotionPresence {
            shown: root.open
            hidden: ({ scale: 0.9 })
            hiddenOffset: Qt.point(0, 48)
            duration: 400
            curve: "outBack"
            exitCurve: "outCubic"
        }

        Column {
            id: words

            anchors.centerIn: parent
            width: parent.width - 64
            spacing: 14

            Text { text: qsTr("Things to try"); color: "#22262e"; font { pixelSize: 22; weight: Font.DemiBold } }
            Text {
                width: parent.width
                text: qsTr("Deal, and sort while the cards are still flying.\nClick a card to play it.\nFling the card backs to choose one.")
                color: "#45433b"
                font.pixelSize: 15
                lineHeight: 1.4
                wrapMode: Text.Wrap
            }
            Text { text: qsTr("Click anywhere to close."); color: "#6f6a5c"; font.pixelSize: 13 }
        }
    }
}
