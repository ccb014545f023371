pragma ComponentBehavior: Bound

import Pirouette
import QtQuick

/// Everyone who has won, the newest first, each with a button for when they are not there.
ListView {
    id: root

    required property PrizeDraw draw
    readonly property var winners: draw.winners

    model: winners.length
    spacing: 4
    clip: true
    boundsBehavior: Flickable.StopAtBounds

    delegate: Rectangle {
        id: row

        required property int index
        readonly property int place: root.winners.length - 1 - index
        readonly property var winner: root.winners[place] ?? { entry: { label: "" }, prize: { name: "" }, forfeited: false }

        width: root.width - 12
        height: 48
        radius: 8
        color: "#221c47"

        RaffleText {
            x: 14
            y: 4
            width: absent.x - 24
            maximumLineCount: 1
            text: row.winner.entry.label
            color: row.winner.forfeited ? "#8983b3" : "white"
            font.pixelSize: 18
            font.strikeout: row.winner.forfeited
        }
        RaffleText {
            x: 14
            y: 27
            width: absent.x - 24
            maximumLineCount: 1
            text: row.winner.forfeited ? qsTr("%1, forfeited").arg(row.winner.prize.name) : row.winner.prize.name
            font.pixelSize: 13
        }
        ConfirmButton {
            id: absent

            objectName: "absent" + row.place
            x: row.width - width - 8
            anchors.verticalCenter: parent.verticalCenter
            visible: !row.winner.forfeited
            enabled: !root.draw.drawing
            activeFocusOnTab: false
            label: qsTr("Not here")
            question: qsTr("Take the prize back?")
            textSize: 13
            onConfirmed: root.draw.forfeit(row.place)
        }
    }

    Rectangle {
        parent: root
        x: root.width - width
        y: root.visibleArea.yPosition * root.height
        width: 4
        height: root.visibleArea.heightRatio * root.height
        visible: root.contentHeight > root.height
        radius: 2
        color: "#8983b3"
    }
}
