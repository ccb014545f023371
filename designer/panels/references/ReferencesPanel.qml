pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The keys that an application fills in for the current timeline, each with the item that it is previewed on.
Rectangle {
    id: root

    required property TimelineController controller
    readonly property ReferenceList references: controller.references
    readonly property var rows: references.rows

    objectName: "referencesPanel"
    implicitHeight: 150
    color: Theme.panel

    RowLayout {
        id: header

        x: Theme.large
        width: root.width - x - Theme.small
        height: Theme.headerHeight
        spacing: 0

        Caption {
            text: qsTr("References")
            font: Theme.strongFont
            Layout.fillWidth: true
        }
        IconButton {
            objectName: "endPreview"
            visible: root.references.previewing
            iconName: "restart"
            iconColor: Theme.live
            text: qsTr("Back to the stand-ins")
            onClicked: root.references.endPreview()
        }
        TextButton {
            objectName: "makeReference"
            flat: true
            horizontalPadding: Theme.medium
            iconName: "reference"
            text: qsTr("Make")
            tip: qsTr("Make reference: the selected item becomes a stand-in for one that your application chooses")
            enabled: root.references.canMake
            Accessible.name: qsTr("Make reference")
            onClicked: root.references.make()
        }
    }

    ScrollColumn {
        y: header.height
        width: root.width
        height: root.height - y
        spacing: Theme.small

        Caption {
            text: root.rows.length === 0 ? qsTr("To play this timeline on any actor or target, select an item and make it a reference.") : root.references.previewing ? qsTr("Previewing. This is not saved.") : qsTr("Pick another item to preview on it.")
            font: Theme.smallFont
            color: root.references.previewing ? Theme.live : Theme.textFaint
            wrapMode: Text.Wrap
            lineHeight: 1.2
            Layout.fillWidth: true
            Layout.leftMargin: Theme.large
            Layout.rightMargin: Theme.large
        }

        Repeater {
            model: root.rows.length

            RowLayout {
                id: row

                required property int index
                readonly property var reference: root.rows[index]
                readonly property string key: reference?.key ?? ""

                spacing: Theme.small
                Layout.leftMargin: Theme.medium
                Layout.rightMargin: Theme.small

                LineField {
                    objectName: "referenceKey." + row.key
                    value: row.key
                    color: Theme.live
                    placeholderText: qsTr("Key")
                    Layout.fillWidth: true
                    Layout.preferredWidth: 80
                    onEdited: name => root.references.rename(row.key, name)
                }
                ChoiceField {
                    objectName: "referenceItem." + row.key
                    choices: row.reference ? root.references.candidates(row.key) : []
                    value: row.reference?.shown
                    placeholderText: qsTr("None")
                    Accessible.name: qsTr("Preview %1 on").arg(row.key)
                    Layout.fillWidth: true
                    Layout.preferredWidth: 110
                    onEdited: itemId => root.references.preview(row.key, itemId)
                }
                IconButton {
                    objectName: "removeReference." + row.key
                    implicitWidth: Theme.huge - Theme.small
                    iconName: "close"
                    iconSize: 12
                    text: qsTr("Remove the reference, and keep the item's motion")
                    onClicked: root.references.remove(row.key)
                }
            }
        }

        Item {
            Layout.preferredHeight: Theme.small
        }
    }
}
