pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Templates as T

/// The scene's items, frontmost first. Rows are dragged to reorder them, or into a group.
Rectangle {
    id: root

    required property Editor editor
    required property ItemActions actions
    /// While rows are dragged: the row that they are over, or -1, and where on it.
    property int dropRow: -1
    property int dropWhere: ItemTreeModel.Above
    property int dropIndent: 0

    signal menuRequested

    function renameCurrent(): void {
        const row = list.itemAtIndex(showCurrent()) as ItemTreeRow;
        if (row)
            row.renaming = true;
    }
    /// Returns its row.
    function showCurrent(): int {
        const index = rows.rowOf(editor.currentItem);
        if (index >= 0) {
            list.forceLayout();
            list.currentIndex = index;
            list.positionViewAtIndex(index, ListView.Contain);
        }
        return index;
    }
    function aim(contentY: real): void {
        const place = (contentY - list.originY) / Theme.rowHeight;
        dropRow = Math.max(0, Math.min(list.count - 1, Math.floor(place)));
        list.positionViewAtIndex(dropRow, ListView.Contain);
        const row = list.itemAtIndex(dropRow) as ItemTreeRow;
        const share = place - dropRow;
        const into = KindCatalog.holdsItems(row.kind) && share > 0.25 && share < 0.75;
        dropWhere = into ? ItemTreeModel.Into : share < 0.5 ? ItemTreeModel.Above : ItemTreeModel.Below;
        dropIndent = row.indent + (dropWhere === ItemTreeModel.Below && row.open ? 28 : 14);
    }

    color: Theme.panel

    Caption {
        x: Theme.large
        height: Theme.headerHeight
        text: qsTr("Items")
        font: Theme.strongFont
    }
    IconButton {
        objectName: "groupButton"
        x: root.width - width - Theme.medium
        y: (Theme.headerHeight - height) / 2
        enabled: root.editor.currentItem !== ""
        iconName: "group"
        text: qsTr("Group the selection")
        shortcut: KeyNames.shown("Ctrl+G")
        onClicked: root.actions.group()
    }
    MenuEntry {
        id: sceneRow

        objectName: "sceneRow"
        x: Theme.small
        y: Theme.headerHeight
        width: root.width - 2 * Theme.small
        text: qsTr("Scene and triggers")
        iconName: "stage"
        highlighted: root.editor.currentItem === ""
        focusPolicy: Qt.TabFocus
        onClicked: root.editor.selectItems([])
    }
    ListView {
        id: list

        anchors.fill: parent
        anchors.margins: Theme.small
        anchors.topMargin: sceneRow.y + sceneRow.height + Theme.tiny
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        // Rows made ahead of time, in the background, make Qt warn when an edit removes them half-made.
        cacheBuffer: 0
        highlightFollowsCurrentItem: false
        keyNavigationEnabled: false
        Accessible.role: Accessible.Tree
        Accessible.name: qsTr("Items")
        T.ScrollBar.vertical: ThinScrollBar {}

        model: ItemTreeModel {
            id: rows

            editor: root.editor
            onSelectionRevealed: root.showCurrent()
        }
        delegate: ItemTreeRow {
            id: row

            width: list.width - (list.contentHeight > list.height ? Theme.medium : 0)
            rows: list.model
            actions: root.actions
            onDragged: down => root.aim(row.y + down)
            onDropped: {
                const target = root.dropRow;
                root.dropRow = -1;
                row.rows.dropSelection(target, root.dropWhere);
            }
            onMenuRequested: root.menuRequested()
        }

        Rectangle {
            readonly property bool into: root.dropWhere === ItemTreeModel.Into

            x: into ? 0 : root.dropIndent
            y: Math.max(0, list.originY - list.contentY + (root.dropRow + (root.dropWhere === ItemTreeModel.Below ? 1 : 0)) * Theme.rowHeight - (into ? 0 : 1))
            width: list.width - x
            height: into ? Theme.rowHeight : 2
            visible: root.dropRow >= 0
            radius: Theme.radius
            color: "transparent"
            border.color: Theme.accent
        }
    }
    EmptyHint {
        x: Theme.huge
        y: list.y + Theme.huge
        width: root.width - 2 * Theme.huge
        visible: list.count === 0
        text: qsTr("What you add to the stage is listed here, frontmost first.")
    }
}
