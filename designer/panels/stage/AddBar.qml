pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick

/// A button for each kind of item.
Row {
    id: root

    /// The width that it may take.
    required property real room
    /// Only icons, for a narrow stage.
    readonly property bool compact: room < 92 * KindCatalog.addable.length
    /// No caption and less padding, for a narrower one.
    readonly property bool tight: room < 36 * (KindCatalog.addable.length + 1)

    readonly property var drawingKeys: ({ rectangle: "R", ellipse: "O", text: "T" })

    signal chosen(string kind)

    width: Math.min(implicitWidth, room)
    clip: true
    spacing: tight ? 0 : Theme.tiny

    Caption {
        visible: !root.tight
        height: Theme.controlHeight
        rightPadding: Theme.small
        text: qsTr("Add")
        color: Theme.textFaint
    }
    Repeater {
        model: KindCatalog.addable

        TextButton {
            required property string modelData

            objectName: "add." + modelData
            horizontalPadding: root.tight ? Math.max(1, Math.min(Theme.small, Math.floor(root.room / KindCatalog.addable.length / 2) - 8)) : Theme.medium
            flat: true
            iconName: modelData
            text: root.compact ? "" : KindCatalog.label(modelData)
            tip: KindCatalog.purpose(modelData) + (modelData in root.drawingKeys ? " " + qsTr("Press %1 to draw one.").arg(root.drawingKeys[modelData]) : "")
            Accessible.name: qsTr("Add: %1").arg(KindCatalog.label(modelData))
            onClicked: root.chosen(modelData)
        }
    }
}
