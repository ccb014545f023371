import Pirouette.Designer

/// What can be added to a row's item, at the playhead.
PopupMenu {
    id: root

    required property PartActions actions
    property string itemId
    property list<string> trackIds

    function offer(lane: LaneLabel): void {
        itemId = lane.itemId;
        trackIds = lane.trackIds;
        popup();
    }

    MenuEntry {
        text: qsTr("Add a clip")
        iconName: "clip"
        enabled: root.itemId !== ""
        onTriggered: root.actions.addClipFor(root.itemId)
    }
    MenuDivider {}
    MenuEntry {
        text: qsTr("Key the position")
        iconName: "addKey"
        enabled: root.itemId !== ""
        onTriggered: root.actions.addKeys(root.itemId, ["x", "y"])
    }
    MenuEntry {
        text: qsTr("Key the rotation")
        iconName: "addKey"
        enabled: root.itemId !== ""
        onTriggered: root.actions.addKeys(root.itemId, ["rotation"])
    }
    MenuEntry {
        text: qsTr("Key the scale")
        iconName: "addKey"
        enabled: root.itemId !== ""
        onTriggered: root.actions.addKeys(root.itemId, ["scale"])
    }
    MenuEntry {
        text: qsTr("Key the opacity")
        iconName: "addKey"
        enabled: root.itemId !== ""
        onTriggered: root.actions.addKeys(root.itemId, ["opacity"])
    }
    MenuDivider {}
    MenuEntry {
        text: qsTr("Remove from this timeline")
        iconName: "trash"
        enabled: root.trackIds.length > 0
        onTriggered: root.actions.removeTracks(root.trackIds)
    }
}
