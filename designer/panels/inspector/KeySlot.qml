pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick

/// In Animate mode, the key button for a property of the selected items. With no property it only keeps fields in line.
Item {
    id: root

    required property TimelineController controller
    property string propertyName

    implicitWidth: 18
    implicitHeight: Theme.controlHeight
    visible: controller.editor.mode === Editor.Animate

    Lazy {
        active: root.visible && root.propertyName !== ""

        KeyButton {
            x: root.width - width
            y: (root.height - height) / 2
            controller: root.controller
            itemId: root.controller.editor.currentItem
            itemIds: root.controller.editor.selection
            propertyName: root.propertyName
        }
    }
}
