pragma ComponentBehavior: Bound

import Pirouette
import QtQuick
import QtQuick.Dialogs

/// Opens a list, shows how it was read, and lets the organiser put a wrong guess right.
RaffleCard {
    id: root

    required property WheelEntries list
    required property bool isSample
    /// How many entries and tickets there are.
    property string totals
    /// Labels that more than one entry has.
    property var twins: []

    signal fileChosen(url file)

    /// "B" or "2" is a column's place, and anything else its heading. Empty leaves it to be guessed.
    function columnFrom(name: string): var {
        return name === "" ? undefined : /^\d+$/.test(name) ? Number(name) : /^[A-Z]$/i.test(name) ? parseInt(name, 36) - 9 : name;
    }

    function takeStock(): void {
        const entries = Array.from({ length: list.count }, (_, index) => list.get(index));
        const tickets = entries.reduce((sum, entry) => sum + entry.odds, 0);
        const isEven = entries.every(entry => entry.odds === entries[0].odds);
        totals = isEven ? qsTr("%L1 entries, each with the same chance").arg(list.count) : qsTr("%L1 entries, with %L2 tickets").arg(list.count).arg(tickets);
        const seen = new Set();
        twins = Array.from(new Set(entries.map(entry => entry.label).filter(label => seen.has(label) || !seen.add(label))));
    }

    title: qsTr("1. Who is in the draw")
    Component.onCompleted: takeStock()

    Row {
        spacing: 16

        RaffleButton {
            id: openButton

            objectName: "open"
            text: qsTr("Open a spreadsheet…")
            onClicked: picker.open()
        }
        RaffleText {
            width: root.innerWidth - openButton.width - 16
            height: openButton.height
            verticalAlignment: Text.AlignVCenter
            text: root.isSample ? qsTr("or drop one here. This is a sample list.") : String(root.list.source).split("/").pop()
        }
    }
    RaffleText {
        objectName: "summary"
        width: root.innerWidth
        maximumLineCount: 6
        text: root.list.errorString || root.totals
        color: root.list.errorString ? "#ff8f9c" : "white"
    }
    GridView {
        id: names

        width: root.innerWidth
        height: 4.5 * cellHeight
        visible: root.list.errorString === ""
        cellWidth: width / 3
        cellHeight: 20
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: root.list

        delegate: RaffleText {
            required property string label
            required property real odds

            width: names.cellWidth - 8
            maximumLineCount: 1
            wrapMode: Text.NoWrap
            elide: Text.ElideMiddle
            text: odds === 1 ? label : qsTr("%1 ×%L2").arg(label).arg(odds)
            font.pixelSize: 13
        }
    }
    RaffleText {
        width: root.innerWidth
        visible: root.twins.length > 0 && root.list.errorString === ""
        text: qsTr("More than one entry is called %1. To tell them apart on the screen, add a name column, such as a team.").arg(root.twins.slice(0, 3).join(", "))
        color: "#f3c563"
        font.pixelSize: 13
    }
    Repeater {
        // What follows "If that is wrong" names a property, and the controls below are for that.
        model: root.list.errorString ? [] : Array.from(root.list.notes, note => note.replace(/ (If that is wrong, s|S)et .*$/, ""))

        RaffleText {
            required property string modelData

            width: root.innerWidth
            text: qsTr("Note: %1").arg(modelData)
            color: modelData.includes("odds") || modelData.includes("weight") ? "#f3c563" : "#b9b3dc"
            font.pixelSize: 13
        }
    }
    RaffleText {
        text: qsTr("If it is not read as you meant:")
        font.pixelSize: 14
    }
    Row {
        spacing: 12

        RaffleField {
            objectName: "labelColumn"
            width: root.innerWidth / 2 - 6
            hint: qsTr("Name columns, such as 2, 3")
            value: Array.from(root.list.labelColumn ?? []).join(", ")
            onEdited: text => {
                const columns = text.split(",").map(name => root.columnFrom(name.trim())).filter(column => column !== undefined);
                root.list.labelColumn = columns.length > 0 ? columns : undefined;
            }
        }
        RaffleField {
            objectName: "oddsColumn"
            width: root.innerWidth / 2 - 6
            hint: qsTr("Tickets column, such as 4")
            value: root.list.oddsColumn === "" ? "0" : root.list.oddsColumn ?? ""
            onEdited: text => {
                const column = root.columnFrom(text.trim());
                root.list.sizeColumn = column === undefined ? undefined : "";
                root.list.oddsColumn = column === 0 ? "" : column;
            }
        }
    }
    Flow {
        width: root.innerWidth
        spacing: 8

        RaffleButton {
            text: qsTr("Headings")
            textSize: 13
            bright: root.list.header === true
            onClicked: root.list.header = bright ? undefined : true
        }
        RaffleButton {
            text: qsTr("No headings")
            textSize: 13
            bright: root.list.header === false
            onClicked: root.list.header = bright ? undefined : false
        }
        RaffleButton {
            text: qsTr("Skip hidden rows")
            textSize: 13
            bright: root.list.skipHidden === true
            onClicked: root.list.skipHidden = bright ? undefined : true
        }
        RaffleButton {
            text: qsTr("Skip rows with no name")
            textSize: 13
            bright: root.list.skipUnnamed
            onClicked: root.list.skipUnnamed = !bright
        }
    }
    Item {
        FileDialog {
            id: picker

            parentWindow: root.Window.window
            title: qsTr("Open a list")
            nameFilters: [qsTr("Lists (*.xlsx *.csv *.tsv *.txt)"), qsTr("All files (*)")]
            onAccepted: root.fileChosen(selectedFile)
        }
        Connections {
            function onModelReset(): void {
                root.takeStock();
            }

            target: root.list
        }
    }
}
