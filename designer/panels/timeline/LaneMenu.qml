import Pirouette.Designer

/// What can be added to a row's item, at the playhead.
PopupMenu {
    id: root

    required property TimelineController controller
    property string itemId
    property var trackIds: []

    /// `lane` is one of `LaneLayout.visibleLanes`.
    function offer(lane: var): void {
        itemId = lane.item;
        trackIds = lane.tracks;
        popup();
    }

    MenuEntry {
        text: qsTr("Add a clip")
        iconName: "clip"
        enabled: root.itemId !== ""
        onTriggered: root.controller.commands.addClipFor(root.itemId)
    }
    MenuDivider {}
    MenuEntry {
        text: qsTr("Key the position")
        iconName: "addKey"
        enabled: root.itemId !== ""
        onTriggered: root.controller.commands.addKeys(root.itemId, ["x", "y"])
    }
    MenuEntry {
        text: qsTr("Key the rotation")
        iconName: "addKey"
        enabled: root.itemId !== ""
        onTriggered: root.controller.commands.addKeys(root.itemId, ["rotation"])
    }
    MenuEntry {
        text: qsTr("Key the scale")
        iconName: "addKey"
        enabled: root.itemId !== ""
        onTriggered: root.controller.commands.addKeys(root.itemId, ["scale"])
    }
    MenuEntry {
        text: qsTr("Key the opacity")
        iconName: "addKey"
        enabled: root.itemId !== ""
        onTriggered: root.controller.commands.addKeys(root.itemId, ["opacity"])
    }
    MenuDivider {}
    MenuEntry {
        text: qsTr("Remove from this timeline")
        iconName: "trash"
        enabled: root.trackIds.length > 0
        onTriggered: root.controller.commands.removeTracks(root.trackIds)
    }
}
