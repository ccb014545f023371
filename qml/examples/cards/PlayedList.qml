pragma ComponentBehavior: Bound

import QtQuick
import Pirouette

// A list whose rows spring. One that is pushed again on its way keeps its velocity.
ListView {
    id: root

    function add(name: string, ink: color): void {
        plays.insert(0, { name: name, ink: String(ink), turn: plays.count + 1 });
    }

    clip: true
    spacing: 8
    model: ListModel { id: plays }
    delegate: Rectangle {
        id: row

        required property string name
        required property string ink
        required property int turn

        width: root.width
        height: 40
        radius: 8
        color: "#fbf8f0"

        Text { x: 14; anchors.verticalCenter: parent.verticalCenter; text: row.name; color: row.ink; font { pixelSize: 17; weight: Font.Bold } }
        Text {
            anchors { right: parent.right; rightMargin: 14; verticalCenter: parent.verticalCenter }
            text: qsTr("Turn %1").arg(row.turn)
            color: "#6f6a5c"
            font.pixelSize: 13
        }
    }
    add: Transition {
        SpringMotionAnimation { property: "x"; from: root.width; response: 420; bounce: 0.1 }
    }
    displaced: Transition {
        SpringMotionAnimation { properties: "x,y"; response: 380; bounce: 0.35 }
    }

    Text {
        visible: root.count === 0
        text: qsTr("Click a card in your hand.")
        color: "#a9cfc2"
        font.pixelSize: 14
    }
}
