pragma ComponentBehavior: Bound

import QtQuick

/// A button for each kind of item.
Row {
    id: root

    /// Only icons, for a narrow stage.
    property bool compact: false

    signal chosen(string kind)

    spacing: Theme.tiny

    Caption {
        height: Theme.controlHeight
        rightPadding: Theme.small
        text: qsTr("Add")
        color: Theme.textFaint
    }
    Repeater {
        model: ["rectangle", "text", "image", "button", "wheel", "locator"]

        TextButton {
            required property string modelData

            objectName: "add." + modelData
            horizontalPadding: Theme.medium
            flat: true
            iconName: modelData
            text: root.compact ? "" : ItemKinds.titles[modelData]
            tip: ItemKinds.purposes[modelData]
            Accessible.name: qsTr("Add: %1").arg(ItemKinds.titles[modelData])
            onClicked: root.chosen(modelData)
        }
    }
}
