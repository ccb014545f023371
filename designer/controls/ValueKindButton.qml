pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick

/// A plus that asks which kind of value to add.
IconButton {
    id: root

    signal chosen(string type)

    iconName: "plus"
    onClicked: menu.popup(0, height)

    PopupMenu {
        id: menu

        implicitWidth: 160

        Repeater {
            model: KindCatalog.valueKinds

            MenuEntry {
                required property var modelData

                objectName: root.objectName + "." + modelData.value
                text: modelData.text
                onTriggered: root.chosen(modelData.value)
            }
        }
    }
}
