pragma ComponentBehavior: Bound

import Pirouette
import QtQuick

/// A raffle among the people of a spreadsheet, in which nobody wins twice. Drop a list of your own on the window.
Rectangle {
    id: root

    /// The newest first.
    property var winners: []
    /// The last winner stays on the wheel until the next draw.
    property int leaving: -1

    function open(file: url): void {
        if (String(staff.source) === String(file))
            staff.reload();
        staff.source = file;
        if (staff.errorString === "") {
            prize.reset();
            leaving = -1;
            winners = [];
        }
    }

    function draw(): void {
        if (leaving >= 0)
            staff.remove(leaving);
        leaving = -1;
        if (staff.count > 0)
            prize.spin();
    }

    width: 1000
    height: 620
    color: "#171330"

    component Line: Text {
        width: side.width
        textFormat: Text.PlainText
        wrapMode: Text.Wrap
        color: "#b9b3dc"
        font.pixelSize: 15
    }

    WheelEntries {
        id: staff

        source: "staff.xlsx"
    }

    PrizeWheel {
        id: prize

        objectName: "wheel"
        x: 20
        y: 20
        width: root.width * 0.6 - 20
        height: root.height - 40
        focus: true
        model: staff
        autoSpin: false
        wheel.scatter: 0.8
        onSpinRequested: root.draw()
        onLanded: (index, entry) => {
            root.winners = [entry.label].concat(root.winners);
            root.leaving = index;
        }
    }

    Column {
        id: side

        x: root.width * 0.6 + 30
        y: 60
        width: root.width - x - 30
        spacing: 10

        Line {
            text: qsTr("%L1 in the draw").arg(staff.count - (root.leaving >= 0 ? 1 : 0))
        }
        Line {
            objectName: "headline"
            text: prize.wheel.running ? "…" : root.leaving >= 0 ? root.winners[0] : staff.count > 0 ? qsTr("Tap to draw") : qsTr("Nobody is left")
            color: prize.trimColor
            font.pixelSize: 30
            font.weight: Font.DemiBold
            bottomPadding: 12
        }
        Repeater {
            model: root.winners.slice(0, 8)

            Line {
                required property int index
                required property string modelData

                text: root.winners.length - index + ".  " + modelData
                color: "white"
                font.pixelSize: 18
            }
        }
    }

    Line {
        x: side.x
        y: root.height - height - 30
        visible: root.winners.length === 0 || staff.errorString !== ""
        text: staff.errorString || qsTr("Drop an .xlsx or .csv file here to use your own list.") + Array.from(staff.notes, note => "\n\n" + qsTr("Note: %1").arg(note)).join("")
        color: staff.errorString ? "#ff8f9c" : "#8983b3"
        font.pixelSize: 12
    }

    DropArea {
        anchors.fill: parent
        onDropped: drop => root.open(drop.urls[0])
    }
}
