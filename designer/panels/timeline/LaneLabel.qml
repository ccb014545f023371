import Pirouette.Designer
import QtQuick

/// The name of one row: an item, or one of its keyed properties.
Rectangle {
    id: root

    required property TimelineController controller
    /// One of `LaneLayout.visibleLanes`; undefined past the last.
    required property var lane
    readonly property string itemId: lane?.item ?? ""
    readonly property string propertyName: lane?.property ?? ""
    readonly property bool isItem: !lane?.nested
    readonly property bool selected: lane?.selected ?? false

    signal menuRequested

    objectName: "lane." + (lane?.label ?? "")
    visible: lane !== undefined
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
            root.controller.pickItem(root.itemId, (mouse.modifiers & Qt.ShiftModifier) !== 0);
        }
        onClicked: mouse => {
            if (mouse.button === Qt.RightButton)
                root.menuRequested();
        }
    }

    IconButton {
        x: Theme.tiny
        width: Theme.huge - Theme.small
        visible: root.lane?.foldable ?? false
        iconName: root.lane?.folded ? "chevronRight" : "chevronDown"
        text: root.lane?.folded ? qsTr("Show the properties") : qsTr("Hide the properties")
        onClicked: root.controller.layout.toggleFold(root.lane.group)
    }

    Icon {
        x: Theme.huge
        anchors.verticalCenter: parent.verticalCenter
        visible: root.isItem
        name: root.lane?.icon ?? ""
        size: 14
        color: root.lane?.reference ? Theme.live : Theme.textMuted
    }

    Caption {
        id: title

        x: Theme.huge + Theme.iconSize + Theme.small
        width: more.x - x - (root.isItem ? 0 : Theme.huge)
        height: root.height
        text: root.lane?.label ?? ""
        color: root.isItem ? Theme.text : Theme.textMuted
    }

    KeyButton {
        x: more.x - width
        anchors.verticalCenter: parent.verticalCenter
        visible: root.propertyName !== "" && root.itemId !== ""
        controller: root.controller
        itemId: root.itemId
        propertyName: root.propertyName
        objectName: "laneKey." + propertyName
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
                root.controller.commands.removeTracks(root.lane.tracks);
        }
    }
}
