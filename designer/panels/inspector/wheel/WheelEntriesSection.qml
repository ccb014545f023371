pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

/// A wheel's entry table, with the ways to fill it.
Section {
    id: root

    required property WheelEntryEdits edits
    readonly property int count: list.count
    readonly property int numberWidth: 40
    readonly property int chanceWidth: 44
    readonly property int moreWidth: 18
    /// The row whose menu or picture was opened last.
    property int menuRow: 0

    signal spinWanted(int row)

    title: count > 0 ? qsTr("Entries (%L1)").arg(count) : qsTr("Entries")

    actions: [
        IconButton {
            objectName: "wheel.paste"
            iconName: "paste"
            text: qsTr("Replace with a list or cells from the clipboard")
            onClicked: root.edits.paste()
        },
        IconButton {
            objectName: "wheel.import"
            iconName: "importFile"
            text: qsTr("Replace with a workbook, a CSV or a text file")
            onClicked: listPicker.open()
        },
        IconButton {
            objectName: "wheel.clear"
            enabled: root.count > 0
            iconName: "trash"
            text: qsTr("Remove all entries")
            onClicked: root.edits.clear()
        }
    ]

    component Heading: Caption {
        id: heading

        property string tip

        font: Theme.smallFont
        color: Theme.textFaint

        HoverHandler {
            id: hover
        }
        Tip {
            text: heading.tip
            visible: hover.hovered && heading.tip !== ""
        }
    }

    Caption {
        objectName: "wheel.problem"
        visible: text !== ""
        text: root.edits.problem || (root.edits.unwinnable ? qsTr("All odds are 0, so nothing can be drawn.") : "")
        color: Theme.danger
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
    Caption {
        visible: root.count === 0
        text: qsTr("Type an entry below, paste a list from a spreadsheet, or import a file.")
        color: Theme.textMuted
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
    RowLayout {
        visible: root.count > 0
        spacing: Theme.tiny

        Heading {
            text: qsTr("Label")
            leftPadding: Theme.controlHeight + Theme.small
            Layout.fillWidth: true
        }
        Heading {
            text: qsTr("Size")
            tip: qsTr("How wide its wedge is, beside the others")
            leftPadding: Theme.medium
            Layout.preferredWidth: root.numberWidth
        }
        Heading {
            text: qsTr("Odds")
            tip: qsTr("How often it wins, beside the others. It follows the size until you set it; 0 never wins")
            leftPadding: Theme.medium
            Layout.preferredWidth: root.numberWidth
        }
        Heading {
            text: qsTr("Chance")
            tip: qsTr("The share of spins that it wins")
            horizontalAlignment: Text.AlignRight
            Layout.preferredWidth: root.chanceWidth
            Layout.rightMargin: root.moreWidth + Theme.tiny
        }
    }
    ListView {
        id: list

        objectName: "wheel.entries"
        visible: count > 0
        model: root.edits.rows
        clip: true
        interactive: count > 10
        boundsBehavior: Flickable.StopAtBounds
        currentIndex: -1
        cacheBuffer: 0
        Layout.fillWidth: true
        Layout.rightMargin: -Theme.large
        Layout.preferredHeight: (count > 10 ? 10.5 : count) * (Theme.rowHeight + Theme.tiny)
        T.ScrollBar.vertical: ThinScrollBar {}

        delegate: WheelEntryRow {
            id: row

            width: list.width - Theme.large
            edits: root.edits
            numberWidth: root.numberWidth
            chanceWidth: root.chanceWidth
            moreWidth: root.moreWidth
            onPictureWanted: {
                root.menuRow = index;
                picturePicker.open();
            }
            onMenuWanted: {
                root.menuRow = index;
                menu.ownColor = ownColor;
                menu.ownOdds = ownOdds;
                menu.hasPicture = String(picture) !== "";
                menu.popup(list, row.mapToItem(list, row.width - menu.width, row.height));
            }
        }

        PopupMenu {
            id: menu

            property bool ownColor
            property bool ownOdds
            property bool hasPicture

            MenuEntry {
                objectName: "wheel.spinHere"
                text: qsTr("Test spin to this entry")
                iconName: "play"
                onTriggered: root.spinWanted(root.menuRow)
            }
            MenuDivider {}
            MenuEntry {
                text: menu.hasPicture ? qsTr("Change picture…") : qsTr("Add a picture…")
                iconName: "image"
                onTriggered: picturePicker.open()
            }
            MenuEntry {
                visible: menu.hasPicture
                text: qsTr("Remove picture")
                onTriggered: root.edits.setRole(root.menuRow, "image", undefined)
            }
            MenuEntry {
                visible: menu.ownColor
                text: qsTr("Automatic colour")
                onTriggered: root.edits.setRole(root.menuRow, "color", undefined)
            }
            MenuEntry {
                objectName: "wheel.resetOdds"
                visible: menu.ownOdds
                text: qsTr("Odds follow size")
                onTriggered: root.edits.setRole(root.menuRow, "odds", undefined)
            }
            MenuEntry {
                enabled: root.menuRow > 0
                text: qsTr("Move up")
                iconName: "chevronUp"
                onTriggered: root.edits.move(root.menuRow, root.menuRow - 1)
            }
            MenuEntry {
                objectName: "wheel.moveDown"
                enabled: root.menuRow < root.count - 1
                text: qsTr("Move down")
                iconName: "chevronDown"
                onTriggered: root.edits.move(root.menuRow, root.menuRow + 1)
            }
            MenuDivider {}
            MenuEntry {
                objectName: "wheel.remove"
                text: qsTr("Remove")
                iconName: "trash"
                onTriggered: root.edits.remove(root.menuRow)
            }
        }
    }
    LineField {
        function commit(): void {
            const label = text;
            clear();
            root.edits.add(label);
            list.positionViewAtEnd();
        }

        objectName: "wheel.add"
        iconName: "plus"
        placeholderText: qsTr("Add an entry, or paste several")
        Layout.fillWidth: true
        onEdited: commit()
        // Enter keeps the focus here, for the next entry.
        Keys.onReturnPressed: commit()
        Keys.onEnterPressed: commit()
        Keys.onPressed: event => event.accepted = event.matches(StandardKey.Paste) && root.edits.pasteAt(root.count)

        FilePicker {
            id: listPicker

            title: qsTr("Import entries")
            patterns: ["*.xlsx", "*.csv", "*.tsv", "*.txt"]
            onPicked: file => root.edits.importFile(file)
        }
        FilePicker {
            id: picturePicker

            title: qsTr("Choose a picture")
            patterns: FilePatterns.pictures
            onPicked: file => root.edits.setPicture(root.menuRow, file)
        }
    }
}
