pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick

/// One item in the tree.
Rectangle {
    id: root

    required property int index
    required property string itemId
    required property string name
    required property string kind
    required property int depth
    required property bool holdsItems
    required property bool open
    required property bool hidden
    required property bool locked
    required property bool selected
    required property bool animated
    required property ItemTreeModel rows
    required property ItemActions actions
    property bool renaming: false
    readonly property int indent: Theme.small + Math.min(depth, 8) * 14

    /// `y` is in this row's coordinates.
    signal dragged(real y)
    signal dropped
    signal menuRequested

    objectName: "row." + name
    height: Theme.rowHeight
    radius: Theme.radius
    color: selected ? Theme.accentSoft : hover.hovered ? Theme.hover : "transparent"
    Accessible.role: Accessible.TreeItem
    Accessible.name: name
    Accessible.selected: selected

    HoverHandler {
        id: hover
    }
    MouseArea {
        property real pressY
        property bool moved: false
        /// A press on a selected row may begin a drag of them all, so it waits for the release.
        property bool waiting: false

        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        preventStealing: true
        onPressed: mouse => {
            root.forceActiveFocus();
            pressY = mouse.y;
            moved = false;
            waiting = root.selected && mouse.button === Qt.LeftButton;
            if (!root.selected)
                root.rows.pick(root.index, mouse.modifiers);
            if (mouse.button === Qt.RightButton)
                root.menuRequested();
        }
        onPositionChanged: mouse => {
            moved = moved || Math.abs(mouse.y - pressY) > 6;
            if (moved && pressedButtons === Qt.LeftButton)
                root.dragged(mouse.y);
        }
        onReleased: mouse => {
            if (moved)
                root.dropped();
            else if (waiting)
                root.rows.pick(root.index, mouse.modifiers);
        }
        onDoubleClicked: root.renaming = true
    }
    IconButton {
        x: root.indent - Theme.tiny
        width: 18
        visible: root.holdsItems
        iconName: root.open ? "chevronDown" : "chevronRight"
        iconSize: 14
        text: root.open ? qsTr("Fold") : qsTr("Unfold")
        focusPolicy: Qt.NoFocus
        onClicked: root.rows.toggleOpen(root.index)
    }
    Icon {
        id: glyph

        x: root.indent + 16
        anchors.verticalCenter: parent.verticalCenter
        name: root.kind
        size: 14
        color: root.selected ? Theme.accent : KindCatalog.isPlace(root.kind) ? Theme.live : Theme.textMuted
        opacity: root.hidden ? 0.5 : 1
    }
    Caption {
        id: title

        x: glyph.x + glyph.width + Theme.medium
        width: marks.x - x
        height: parent.height
        text: root.name
        color: root.hidden ? Theme.textFaint : Theme.text
    }
    Row {
        id: marks

        x: root.width - width - Theme.tiny

        Icon {
            y: (root.height - height) / 2
            visible: root.animated && !hover.hovered
            name: "keyFilled"
            size: 10
            color: Theme.animate
        }
        IconButton {
            objectName: "lock"
            width: 22
            visible: hover.hovered || root.locked
            iconName: root.locked ? "lock" : "unlock"
            iconSize: 14
            text: root.locked ? qsTr("Unlock") : qsTr("Lock, so that the stage does not pick it")
            focusPolicy: Qt.NoFocus
            onClicked: root.actions.setLocked(root.itemId, !root.locked)
        }
        IconButton {
            objectName: "hide"
            width: 22
            visible: hover.hovered || root.hidden
            iconName: root.hidden ? "eyeOff" : "eye"
            iconSize: 14
            text: root.hidden ? qsTr("Show") : qsTr("Hide")
            focusPolicy: Qt.NoFocus
            onClicked: root.actions.setHidden(root.itemId, !root.hidden)
        }
        Item {
            width: root.locked || root.hidden || hover.hovered ? 0 : Theme.small + Theme.tiny
            height: 1
        }
    }
    Lazy {
        active: root.renaming
        onItemAdded: (index, field) => field.forceActiveFocus()

        LineField {
            x: title.x - Theme.small
            width: root.width - x
            leftPadding: Theme.small
            value: root.name
            Accessible.name: qsTr("Name")
            onEdited: typed => root.actions.rename(root.itemId, typed)
            onClosed: root.renaming = false
            Keys.onPressed: event => event.accepted = event.key === Qt.Key_Up || event.key === Qt.Key_Down
        }
    }
}
