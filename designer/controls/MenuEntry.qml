import QtQuick
import QtQuick.Templates as T

T.MenuItem {
    id: root

    property string iconName: checked ? "check" : icon.name
    /// Shown at the right. It is only a label: a Shortcut does the work.
    property string shortcut

    implicitWidth: 200
    implicitHeight: visible ? Theme.rowHeight : 0
    leftPadding: Theme.huge + Theme.medium
    rightPadding: keys.implicitWidth + Theme.large + Theme.small
    hoverEnabled: true
    opacity: enabled ? 1 : Theme.disabledOpacity

    contentItem: Caption {
        text: root.text
    }
    background: Rectangle {
        radius: Theme.radius
        color: root.highlighted ? Theme.accentSoft : "transparent"
    }

    Icon {
        x: Theme.medium
        anchors.verticalCenter: parent.verticalCenter
        name: root.iconName
        color: root.highlighted ? Theme.text : Theme.textMuted
    }
    Caption {
        id: keys

        x: root.width - width - Theme.medium
        height: root.height
        text: root.subMenu ? "›" : root.shortcut
        font: Theme.smallFont
        color: Theme.textFaint
    }
}
