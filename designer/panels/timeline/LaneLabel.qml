import Pirouette.Designer
import QtQuick

/// The name of one row: an item, one of its tracks, or a track that has no item.
Rectangle {
    id: root

    required property PartActions actions
    required property LaneLayout view
    // These come from a row of `view.labels`.
    required property int lane
    required property string group
    required property string itemId
    required property string propertyName
    required property string label
    required property string iconName
    required property list<string> trackIds
    required property int keying
    required property bool isItem
    required property bool nested
    required property bool reference
    required property bool foldable
    required property bool folded
    required property bool selected

    signal menuRequested

    objectName: "lane." + label
    color: selected && isItem ? Theme.accentSoft : hover.hovered ? Theme.hover : "transparent"
    Accessible.role: Accessible.ListItem
    Accessible.name: title.text

    HoverHandler {
        id: hover
    }

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onPressed: mouse => {
            forceActiveFocus();
            root.view.pickItem(root.itemId, (mouse.modifiers & Qt.ShiftModifier) !== 0);
        }
        onClicked: mouse => {
            if (mouse.button === Qt.RightButton)
                root.menuRequested();
        }
    }

    IconButton {
        x: Theme.tiny
        width: Theme.huge - Theme.small
        visible: root.foldable
        iconName: root.folded ? "chevronRight" : "chevronDown"
        text: root.folded ? qsTr("Show the properties") : qsTr("Hide the properties")
        onClicked: root.view.toggleFold(root.group)
    }

    Icon {
        x: Theme.huge
        anchors.verticalCenter: parent.verticalCenter
        visible: !root.nested
        name: root.iconName
        size: 14
        color: root.reference ? Theme.live : Theme.textMuted
    }

    Caption {
        id: title

        x: Theme.huge + Theme.iconSize + Theme.small
        width: more.x - x - (root.nested ? Theme.huge : 0)
        height: root.height
        text: root.label
        color: root.nested ? Theme.textMuted : Theme.text
    }

    KeyButton {
        x: more.x - width
        anchors.verticalCenter: parent.verticalCenter
        objectName: "laneKey." + root.propertyName
        label: root.label
        keying: root.keying
        onClicked: root.actions.toggleKey(root.itemId, root.propertyName)
    }

    IconButton {
        id: more

        objectName: "laneMenu." + title.text
        x: root.width - width - Theme.small
        visible: hover.hovered || (root.selected && root.isItem)
        iconName: root.isItem ? "plus" : "trash"
        iconSize: 14
        text: root.isItem ? qsTr("Add a clip or a key") : qsTr("Delete this track")
        onClicked: {
            if (root.isItem)
                root.menuRequested();
            else
                root.actions.removeTracks(root.trackIds);
        }
    }
}
