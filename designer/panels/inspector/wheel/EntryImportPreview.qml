pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

/// The entries that an import would give, each with its chance, and what was guessed to get them.
ColumnLayout {
    id: root

    required property EntryImport draft

    spacing: Theme.medium

    Rectangle {
        radius: Theme.radius
        color: Theme.sunken
        Layout.fillWidth: true
        Layout.fillHeight: true

        ListView {
            id: list

            anchors.fill: parent
            anchors.topMargin: Theme.small
            anchors.bottomMargin: Theme.small
            clip: true
            model: root.draft.rows
            boundsBehavior: Flickable.StopAtBounds
            T.ScrollBar.vertical: ThinScrollBar {}

            delegate: RowLayout {
                id: row

                required property int index
                required property string label
                required property string chance

                objectName: "import.entry." + index
                width: list.width
                height: Theme.rowHeight - Theme.small

                Caption {
                    objectName: "label"
                    text: row.label.slice(0, 200).replace(/\s+/g, " ")
                    leftPadding: Theme.large
                    Layout.fillWidth: true
                }
                Caption {
                    objectName: "chance"
                    text: row.chance
                    color: Theme.textMuted
                    rightPadding: Theme.large + Theme.small
                }
            }
        }
        Caption {
            objectName: "import.error"
            anchors.fill: parent
            anchors.margins: Theme.huge
            visible: text !== ""
            text: root.draft.error
            color: Theme.danger
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
        }
    }
    Repeater {
        model: root.draft.notes

        RowLayout {
            id: note

            required property var modelData

            spacing: Theme.medium

            Icon {
                name: note.modelData.changesDraw ? "warning" : "check"
                color: note.modelData.changesDraw ? Theme.animate : Theme.textFaint
                Layout.alignment: Qt.AlignTop
            }
            Caption {
                objectName: "import.note"
                text: note.modelData.text
                color: note.modelData.changesDraw ? Theme.text : Theme.textMuted
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
        }
    }
}
