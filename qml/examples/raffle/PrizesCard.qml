pragma ComponentBehavior: Bound

import Pirouette
import QtQuick

/// The prizes, in the order in which they are drawn.
RaffleCard {
    id: root

    required property PrizeDraw draw
    /// A journal knows a prize by its name, so one that has been drawn for keeps it.
    readonly property var drawnFor: new Set(draw.winners.map(winner => winner.prizeIndex).concat(draw.interrupted ? [draw.currentPrizeIndex] : []))

    /// Puts `added` in place of `count` prizes from `index` on.
    function splice(index: int, count: int, added: var): void {
        const prizes = Array.from(draw.prizes);
        draw.prizes = prizes.slice(0, index).concat(added, prizes.slice(index + count));
    }

    title: qsTr("2. The prizes, in order")

    Repeater {
        model: root.draw.prizes.length

        Row {
            id: row

            required property int index
            readonly property var prize: root.draw.prizes[index] ?? { name: "", count: 0 }

            spacing: 8

            RaffleField {
                objectName: "count" + row.index
                width: 76
                hint: qsTr("Count")
                value: row.prize.count
                onEdited: text => {
                    if (/^\d{1,5}$/.test(text))
                        root.splice(row.index, 1, [{ name: row.prize.name, count: Number(text) }]);
                }
            }
            RaffleText {
                anchors.verticalCenter: parent.verticalCenter
                width: 14
                text: "×"
            }
            RaffleField {
                objectName: "name" + row.index
                width: root.innerWidth - 76 - 14 - remove.width - 3 * row.spacing
                enabled: !root.drawnFor.has(row.index)
                hint: qsTr("Prize")
                value: row.prize.name
                onEdited: text => {
                    if (text.trim() !== "")
                        root.splice(row.index, 1, [{ name: text.trim(), count: row.prize.count }]);
                }
            }
            RaffleButton {
                id: remove

                objectName: "remove" + row.index
                height: 38
                enabled: !root.drawnFor.has(row.index)
                text: qsTr("Remove")
                textSize: 13
                onClicked: root.splice(row.index, 1, [])
            }
        }
    }
    RaffleButton {
        objectName: "addPrize"
        text: qsTr("Add a prize")
        onClicked: root.splice(root.draw.prizes.length, 0, [{ name: qsTr("Prize %1").arg(root.draw.prizes.length + 1), count: 1 }])
    }
}
