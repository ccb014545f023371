pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T

/// A button that shows an icon. Its `text` is its tooltip and its accessible name.
T.Button {
    id: root

    property alias iconName: glyph.name
    property alias iconSize: glyph.size
    property color iconColor: checked ? Theme.accent : hovered ? Theme.text : Theme.textMuted
    /// Shown in the tooltip.
    property string shortcut

    implicitWidth: Theme.controlHeight
    implicitHeight: Theme.controlHeight
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : Theme.disabledOpacity

    background: Rectangle {
        radius: Theme.radius
        color: root.down ? Theme.pressed : root.checked ? Theme.accentSoft : root.hovered ? Theme.hover : "transparent"
        border.width: root.visualFocus ? 1 : 0
        border.color: Theme.accent
    }

    Icon {
        id: glyph

        anchors.centerIn: parent
        color: root.iconColor
    }
    Instantiator {
        active: root.hovered && root.text !== ""
        delegate: Tip {
            parent: root
            text: root.text
            shortcut: root.shortcut
            Component.onCompleted: visible = true
        }
    }
}
