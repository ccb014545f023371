pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

/// One trigger, as a line that unfolds into its controls.
Rectangle {
    id: root

    required property TriggerList list
    // These come from a row of `list.triggers`.
    required property int index
    required property string triggerId
    required property string cause
    required property string effect
    required property bool unfinished
    readonly property bool open: list.openId === triggerId

    objectName: "trigger." + index
    implicitHeight: column.implicitHeight
    radius: Theme.radius + Theme.tiny
    color: !open && line.hovered ? Theme.field : Theme.sunken
    border.color: open ? Theme.lineStrong : Theme.line

    ColumnLayout {
        id: column

        width: root.width
        spacing: 0

        T.AbstractButton {
            id: line

            objectName: "triggerLine"
            implicitHeight: Theme.rowHeight
            leftPadding: Theme.medium
            rightPadding: root.open ? 2 * remover.width : Theme.medium
            text: root.cause + " → " + root.effect
            hoverEnabled: true
            focusPolicy: Qt.TabFocus
            Layout.fillWidth: true
            onClicked: root.list.openId = root.open ? "" : root.triggerId

            Item {
                id: words

                /// What is left for the two halves. The shorter keeps all that it needs.
                readonly property real room: width - arrow.width

                x: line.leftPadding
                width: line.availableWidth
                height: line.height

                Caption {
                    id: causeText

                    width: Math.min(implicitWidth, Math.max(words.room / 2, words.room - effectText.implicitWidth))
                    height: words.height
                    text: root.cause
                    font: Theme.smallFont
                    color: line.visualFocus ? Theme.accent : Theme.textMuted
                }
                Icon {
                    id: arrow

                    x: causeText.width + Theme.tiny
                    anchors.verticalCenter: parent.verticalCenter
                    name: root.unfinished ? "warning" : "arrowRight"
                    size: 12
                    color: root.unfinished ? Theme.danger : Theme.live
                }
                Caption {
                    id: effectText

                    x: arrow.x + arrow.width + Theme.tiny
                    width: words.width - x + Theme.small
                    height: words.height
                    text: root.effect
                    font: Theme.smallFont
                }
            }

            IconButton {
                objectName: "duplicateTrigger"
                x: remover.x - width
                visible: root.open
                iconName: "plus"
                iconSize: 14
                text: qsTr("Another action for the same event and conditions")
                onClicked: root.list.duplicate()
            }
            IconButton {
                id: remover

                objectName: "removeTrigger"
                x: line.width - width
                visible: root.open
                iconName: "trash"
                iconSize: 14
                text: qsTr("Remove this trigger")
                onClicked: root.list.remove(root.triggerId)
            }
            Tip {
                text: root.unfinished ? qsTr("Unfinished, so it does nothing: %1").arg(line.text) : line.text
                visible: line.hovered && !root.open && (root.unfinished || causeText.truncated || effectText.truncated)
            }
        }
        Lazy {
            active: root.open

            ColumnLayout {
                spacing: Theme.small
                Layout.margins: Theme.medium
                Layout.topMargin: Theme.small

                CauseEditor {
                    editor: root.list.editor
                    partId: root.triggerId
                    prefix: "trigger"
                }
                ActionEditor {
                    list: root.list
                }
            }
        }
    }
}
