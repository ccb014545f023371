import Pirouette
import QtQuick
import QtQuick.Dialogs

/// Opens a list, shows how it was read, and lets the organiser put a wrong guess right.
RaffleCard {
    id: root

    required property WheelEntries list
    required property bool isSample
    property string names

    signal fileChosen(url file)

    /// "B" or "2" is a column's place, and anything else its heading. Empty leaves it to be guessed.
    function columnFrom(text: string): var {
        const name = text.trim();
        return name === "" ? undefined : /^\d+$/.test(name) ? Number(name) : /^[A-Z]$/i.test(name) ? parseInt(name, 36) - 9 : name;
    }

    function showFirstNames(): void {
        names = Array.from({ length: Math.min(list.count, 5) }, (_, index) => list.get(index).label).join(", ") + (list.count > 5 ? "…" : "");
    }

    title: qsTr("1. Who is in the draw")
    Component.onCompleted: showFirstNames()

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
        text: root.list.errorString || qsTr("%L1 entries: %2").arg(root.list.count).arg(root.names)
        color: root.list.errorString ? "#ff8f9c" : "white"
    }
    Repeater {
        // What follows "If that is wrong" names a property, and the controls below are for that.
        model: root.list.errorString ? [] : Array.from(root.list.notes, note => note.replace(/ (If that is wrong, s|S)et .*$/, ""))

        RaffleText {
            required property string modelData

            width: parent ? parent.width : 0
            text: qsTr("Note: %1").arg(modelData)
            font.pixelSize: 13
        }
    }
    RaffleText {
        topPadding: 8
        text: qsTr("If it is not read as you meant:")
        font.pixelSize: 14
    }
    Row {
        spacing: 12

        RaffleField {
            objectName: "labelColumn"
            width: root.innerWidth / 2 - 6
            hint: qsTr("Name columns, such as B, C")
            value: Array.from(root.list.labelColumn ?? []).join(", ")
            onEdited: text => {
                const columns = text.split(",").map(root.columnFrom).filter(column => column !== undefined);
                root.list.labelColumn = columns.length > 0 ? columns : undefined;
            }
        }
        RaffleField {
            objectName: "oddsColumn"
            width: root.innerWidth / 2 - 6
            hint: qsTr("Tickets column, or 0 for none")
            value: root.list.oddsColumn === "" ? "0" : root.list.oddsColumn ?? ""
            onEdited: text => {
                const column = root.columnFrom(text);
                root.list.sizeColumn = column === undefined ? undefined : "";
                root.list.oddsColumn = column === 0 ? "" : column;
            }
        }
    }
    Flow {
        width: root.innerWidth
        spacing: 8

        RaffleButton {
            text: qsTr("It has headings")
            textSize: 13
            bright: root.list.header === true
            onClicked: root.list.header = bright ? undefined : true
        }
        RaffleButton {
            text: qsTr("It has none")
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

            title: qsTr("Open a list")
            nameFilters: [qsTr("Lists (*.xlsx *.csv *.tsv *.txt)"), qsTr("All files (*)")]
            onAccepted: root.fileChosen(selectedFile)
        }
        Connections {
            function onModelReset(): void {
                root.showFirstNames();
            }

            target: root.list
        }
    }
}
