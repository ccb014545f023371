pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

/// A few choices side by side. It shows `value` and never writes it: a pick is `edited`.
Rectangle {
    id: root

    /// Each is `{ value, text }`, and may have an `icon`. Its button's objectName is this one's, a dot and the value.
    property var choices: []
    property var value
    property bool iconsOnly: false
    property color chosenColor: Theme.lineStrong
    property color chosenTextColor: Theme.text

    signal edited(var value)

    implicitWidth: row.implicitWidth + 2 * Theme.tiny
    implicitHeight: Theme.controlHeight
    radius: Theme.radius + 1
    color: Theme.sunken

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.margins: Theme.tiny
        spacing: Theme.tiny

        Repeater {
            model: root.choices

            T.AbstractButton {
                id: segment

                required property var modelData
                readonly property bool chosen: modelData.value === root.value
                readonly property color foreground: chosen ? root.chosenTextColor : hovered ? Theme.text : Theme.textMuted

                objectName: root.objectName + "." + modelData.value
                implicitWidth: face.implicitWidth + (root.iconsOnly ? Theme.large : Theme.huge)
                text: modelData.text
                hoverEnabled: true
                focusPolicy: Qt.TabFocus
                Accessible.role: Accessible.RadioButton
                Accessible.checked: chosen
                Layout.fillWidth: true
                Layout.fillHeight: true
                onClicked: root.edited(modelData.value)

                background: Rectangle {
                    radius: Theme.radius - 1
                    color: segment.chosen ? root.chosenColor : segment.hovered ? Theme.hover : "transparent"
                    border.width: segment.visualFocus ? 1 : 0
                    border.color: Theme.text
                }

                Row {
                    id: face

                    anchors.centerIn: parent
                    spacing: Theme.small + Theme.tiny

                    Icon {
                        anchors.verticalCenter: parent.verticalCenter
                        visible: name !== ""
                        name: segment.modelData.icon ?? ""
                        size: 14
                        color: segment.foreground
                    }
                    Caption {
                        visible: !root.iconsOnly
                        text: segment.text
                        font: Theme.strongFont
                        color: segment.foreground
                    }
                }
                Tip {
                    text: segment.modelData.tip ?? segment.text
                    visible: segment.hovered && (root.iconsOnly || segment.modelData.tip !== undefined)
                }
            }
        }
    }
}
