import Pirouette.Designer
import QtQuick

/// Adds or removes a property's key at the playhead. It is filled on a key, and coloured if the property has any.
IconButton {
    id: root

    required property TimelineController controller
    required property string itemId
    required property string propertyName
    /// The items that a click keys. The button shows the state of `itemId`.
    property var itemIds: [itemId]
    property int keyState: PartCommands.NotKeyed

    function refresh(): void {
        keyState = controller.commands.keyState(itemId, propertyName);
    }

    objectName: "key." + propertyName
    implicitWidth: Theme.iconSize
    iconName: keyState === PartCommands.KeyedHere ? "keyFilled" : "key"
    iconSize: 14
    iconColor: keyState !== PartCommands.NotKeyed ? Theme.animate : hovered ? Theme.text : Theme.textFaint
    text: (keyState === PartCommands.KeyedHere ? qsTr("Remove this key of %1") : qsTr("Key %1 here")).arg(propertyName)
    onClicked: controller.commands.toggleKeys(itemId, itemIds, propertyName)
    onItemIdChanged: refresh()
    onPropertyNameChanged: refresh()
    Component.onCompleted: refresh()

    Connections {
        target: root.controller.editor

        function onPoseChanged(): void {
            root.refresh();
        }
    }
}
