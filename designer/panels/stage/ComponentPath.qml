pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// Says which component is open, and leads back out.
FloatingSurface {
    id: root

    required property ComponentActions components
    readonly property var opened: components.opened

    visible: opened.length > 0
    implicitWidth: row.implicitWidth + 2 * Theme.small
    implicitHeight: Theme.controlHeight + 2 * Theme.small
    border.color: Theme.guide

    RowLayout {
        id: row

        anchors.centerIn: parent
        spacing: 0

        Repeater {
            model: root.opened.length

            TextButton {
                required property int index

                objectName: "closeComponent." + index
                flat: true
                horizontalPadding: Theme.medium
                iconName: "chevronLeft"
                text: index === 0 ? qsTr("Scene") : root.opened[index - 1] ?? ""
                tip: qsTr("Go back. Your edits stay, and are saved with the scene.")
                onClicked: root.components.close(index)
            }
        }
        Icon {
            name: "scene"
            color: Theme.guide
            Layout.leftMargin: Theme.small
        }
        Caption {
            leftPadding: Theme.small
            text: root.opened[root.opened.length - 1] ?? ""
            font: Theme.strongFont
            Layout.maximumWidth: 140
        }
        Caption {
            leftPadding: Theme.medium
            rightPadding: Theme.medium
            text: qsTr("Edits reach every instance")
            color: Theme.textFaint
        }
    }
}
