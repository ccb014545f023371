pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Templates as T

/// A scene to start from, playing in small. With no `source` it is the empty scene.
T.AbstractButton {
    id: root

    property url source
    property string description
    readonly property bool lit: hovered || visualFocus

    implicitHeight: picture.height + 84
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.description: description

    background: Rectangle {
        radius: Theme.radiusLarge
        color: root.lit ? Theme.field : Theme.panel
        border.color: root.lit ? Theme.accent : Theme.line
    }

    Rectangle {
        id: picture

        x: Theme.medium
        y: Theme.medium
        width: root.width - 2 * Theme.medium
        height: Math.round(width * 9 / 16)
        color: Theme.sunken

        Icon {
            anchors.centerIn: parent
            name: "plus"
            size: 32
            color: root.lit ? Theme.accent : Theme.textFaint
        }
        Lazy {
            active: String(root.source) !== ""

            TemplatePreview {
                id: preview

                width: picture.width
                height: picture.height
                enabled: false
                Component.onCompleted: play(root.source)

                Timer {
                    interval: 12000
                    running: true
                    repeat: true
                    onTriggered: preview.play(root.source)
                }
            }
        }
    }
    Column {
        x: Theme.large
        y: picture.y + picture.height + Theme.large
        width: root.width - 2 * Theme.large
        spacing: Theme.small

        Caption {
            width: parent.width
            text: root.text
            font: Theme.strongFont
        }
        Caption {
            width: parent.width
            text: root.description
            color: Theme.textMuted
            wrapMode: Text.Wrap
            maximumLineCount: 2
        }
    }
}
