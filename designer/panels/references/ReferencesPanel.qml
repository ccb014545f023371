pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The keys that an application fills in for the current timeline, each with the item that it is previewed on.
Rectangle {
    id: root

    required property Editor editor

    objectName: "referencesPanel"
    implicitHeight: 150
    color: Theme.panel

    ReferenceList {
        id: references

        editor: root.editor
    }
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
            visible: references.previewing
            iconName: "restart"
            iconColor: Theme.live
            text: qsTr("Back to the stand-ins")
            onClicked: references.endPreview()
        }
        TextButton {
            objectName: "makeReference"
            flat: true
            horizontalPadding: Theme.medium
            iconName: "reference"
            text: qsTr("Make")
            tip: qsTr("Make reference: the selected item becomes a stand-in for one that your application chooses")
            enabled: references.canMake
            Accessible.name: qsTr("Make reference")
            onClicked: references.make()
        }
    }

    ScrollColumn {
        y: header.height
        width: root.width
        height: root.height - y
        spacing: Theme.small

        Caption {
            text: references.rows.count === 0 ? qsTr("To play this timeline on any actor or target, select an item and make it a reference.") : references.previewing ? qsTr("Previewing. This is not saved.") : qsTr("Pick another item to preview on it.")
            font: Theme.smallFont
            color: references.previewing ? Theme.live : Theme.textFaint
            wrapMode: Text.Wrap
            lineHeight: 1.2
            Layout.fillWidth: true
            Layout.leftMargin: Theme.large
            Layout.rightMargin: Theme.large
        }

        Repeater {
            model: references.rows

            RowLayout {
                id: row

                required property string key
                required property string shown
                required property var candidates

                spacing: Theme.small
                Layout.leftMargin: Theme.medium
                Layout.rightMargin: Theme.small

                LineField {
                    objectName: "referenceKey." + row.key
                    value: row.key
                    textColor: Theme.live
                    placeholderText: qsTr("Key")
                    Layout.fillWidth: true
                    Layout.preferredWidth: 80
                    onEdited: name => references.rename(row.key, name)
                }
                ChoiceField {
                    objectName: "referenceItem." + row.key
                    choices: row.candidates
                    value: row.shown
                    placeholderText: qsTr("None")
                    Accessible.name: qsTr("Preview %1 on").arg(row.key)
                    Layout.fillWidth: true
                    Layout.preferredWidth: 110
                    onEdited: itemId => references.preview(row.key, itemId)
                }
                IconButton {
                    objectName: "removeReference." + row.key
                    implicitWidth: Theme.huge - Theme.small
                    iconName: "close"
                    iconSize: 12
                    text: qsTr("Remove the reference, and keep the item's motion")
                    onClicked: references.remove(row.key)
                }
            }
        }

        Item {
            Layout.preferredHeight: Theme.small
        }
    }
}
