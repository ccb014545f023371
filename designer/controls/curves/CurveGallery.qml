pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

/// Curves to pick from, by shelf or by search. It marks `curve` and never writes it: a pick is `edited`, then
/// `committed`.
ColumnLayout {
    id: root

    property string curve
    property real playhead: 0
    property string shelf
    readonly property var entries: catalog.find(shelf, search.text)

    signal edited(string curve)
    signal committed
    signal dismissed

    function pick(index: int): void {
        if (index < 0 || index >= entries.length)
            return;
        grid.currentIndex = index;
        edited(entries[index].text);
        committed();
    }
    function focusSearch(): void {
        search.forceActiveFocus();
    }

    spacing: Theme.medium
    Component.onCompleted: {
        shelf = catalog.shelfOf(draft.identity);
        grid.currentIndex = Math.max(0, entries.findIndex(entry => entry.identity === draft.identity));
    }

    CurveCatalog {
        id: catalog
    }
    CurveDraft {
        id: draft

        text: root.curve
    }
    RowLayout {
        spacing: Theme.small
        Layout.fillHeight: false

        LineField {
            id: search

            objectName: "curveSearch"
            iconName: "search"
            placeholderText: qsTr("Search: bounce, overshoot, inOut…")
            reverts: false
            Layout.fillWidth: true
            onAccepted: {
                if (text.trim() !== "")
                    root.pick(0);
                grid.forceActiveFocus();
            }
            Keys.onDownPressed: grid.forceActiveFocus(Qt.TabFocusReason)
            Keys.onEscapePressed: grid.forceActiveFocus()
        }
        IconButton {
            objectName: "closeCurves"
            iconName: "close"
            text: qsTr("Close")
            onClicked: root.dismissed()
        }
    }
    Segmented {
        objectName: "curveShelf"
        choices: catalog.shelves
        value: search.text.trim() === "" ? root.shelf : ""
        Layout.fillWidth: true
        onEdited: picked => {
            search.clear();
            root.shelf = picked;
        }
    }
    GridView {
        id: grid

        objectName: "curveGrid"
        cellWidth: Math.floor(width / 4)
        // Part of a row shows that there is more.
        cellHeight: Math.floor(height / (Math.max(1, Math.floor(height / 62 - 0.35)) + 0.35))
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        highlightMoveDuration: 0
        activeFocusOnTab: true
        model: root.entries
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Curves")
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.leftMargin: -Theme.tiny
        Layout.rightMargin: -Theme.tiny
        T.ScrollBar.vertical: ThinScrollBar {}
        Keys.onShortcutOverride: event => event.accepted = [Qt.Key_Left, Qt.Key_Right, Qt.Key_Up, Qt.Key_Down, Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key)
        Keys.onSpacePressed: root.pick(currentIndex)
        Keys.onReturnPressed: root.pick(currentIndex)
        Keys.onEnterPressed: root.pick(currentIndex)

        delegate: T.AbstractButton {
            id: tile

            required property int index
            required property var modelData
            readonly property bool chosen: modelData.identity === draft.identity
            readonly property bool aimedAt: hovered || (grid.activeFocus && grid.currentIndex === index)

            objectName: "curveTile." + modelData.text
            width: grid.cellWidth
            height: grid.cellHeight
            text: modelData.name
            hoverEnabled: true
            focusPolicy: Qt.NoFocus
            Accessible.role: Accessible.RadioButton
            Accessible.checked: chosen
            Accessible.description: modelData.about
            onClicked: {
                grid.forceActiveFocus();
                root.pick(index);
            }

            Rectangle {
                anchors.fill: parent
                anchors.margins: Theme.tiny
                radius: Theme.radius + 1
                color: tile.chosen ? Theme.accentSoft : tile.aimedAt ? Theme.field : Theme.sunken
                border.width: tile.chosen || tile.aimedAt ? 1 : 0
                border.color: tile.chosen ? Theme.accent : Theme.lineStrong
            }
            CurveThumbnail {
                anchors.fill: parent
                anchors.margins: Theme.medium
                anchors.bottomMargin: Theme.huge
                text: tile.modelData.text
                playhead: root.playhead
                color: tile.chosen || tile.aimedAt ? Theme.accentHover : Theme.textMuted
                areaOpacity: tile.chosen || tile.aimedAt ? 0.25 : 0.08
                dotColor: tile.chosen || tile.aimedAt ? Theme.text : Theme.accent
            }
            Caption {
                anchors.left: parent.left
                anchors.right: parent.right
                anchors.bottom: parent.bottom
                anchors.margins: Theme.medium - Theme.tiny
                height: Theme.huge - Theme.medium
                text: tile.text
                font: Theme.smallFont
                color: tile.chosen ? Theme.text : Theme.textMuted
                elide: Text.ElideMiddle
                horizontalAlignment: Text.AlignHCenter
            }
            Tip {
                text: tile.modelData.about
                shortcut: tile.modelData.text
                visible: tile.hovered
            }
        }

        EmptyHint {
            anchors.centerIn: parent
            width: parent.width - 2 * Theme.huge
            visible: grid.count === 0
            title: qsTr("No curve matches")
            text: qsTr("Try another word, or paste a curve into the editor's text field.")
        }
    }
}
