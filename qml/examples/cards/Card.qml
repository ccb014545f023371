import QtQuick
import Pirouette

Item {
    id: root

    // From 0 to 51.
    required property int number
    property bool raisable: true
    readonly property string rank: ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"][number % 13]
    // The second character of each asks for plain text, not an emoji.
    readonly property string suit: ["♣\ufe0e", "♦\ufe0e", "♠\ufe0e", "♥\ufe0e"][Math.floor(number / 13)]
    readonly property string name: rank + " " + suit
    readonly property color ink: Math.floor(number / 13) % 2 ? "#c8372d" : "#22262e"

    signal clicked

    objectName: "card"
    width: 88
    height: 124
    antialiasing: true

    Rectangle {
        y: 3
        width: parent.width
        height: parent.height
        radius: 10
        color: "#40000000"
    }
    Rectangle {
        y: hover.hovered && root.raisable ? -10 : 0
        width: parent.width
        height: parent.height
        radius: 10
        color: "#fbf8f0"
        border.color: "#d9d2bf"

        Behavior on y { SpringMotionAnimation { response: 240; bounce: 0.3 } }

        Text { x: 10; y: 6; text: root.rank; color: root.ink; font { pixelSize: 20; weight: Font.Bold } }
        Text { anchors.centerIn: parent; text: root.suit; color: root.ink; font.pixelSize: 44 }
        Text {
            anchors { right: parent.right; bottom: parent.bottom; rightMargin: 10; bottomMargin: 6 }
            rotation: 180
            text: root.rank
            color: root.ink
            font { pixelSize: 20; weight: Font.Bold }
        }
    }
    HoverHandler { id: hover }
    TapHandler { gesturePolicy: TapHandler.ReleaseWithinBounds; onTapped: root.clicked() }
}
