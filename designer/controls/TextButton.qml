import QtQuick
import QtQuick.Templates as T

/// A button with a label, and perhaps an icon before it.
T.Button {
    id: root

    property string iconName
    /// The one action that a view invites.
    property bool primary: false
    property string tip
    readonly property color foreground: primary ? Theme.ink : checked ? Theme.accent : Theme.text

    implicitWidth: row.implicitWidth + leftPadding + rightPadding
    implicitHeight: Theme.controlHeight
    horizontalPadding: Theme.large
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : Theme.disabledOpacity
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    background: Rectangle {
        radius: Theme.radius
        color: {
            if (root.primary)
                return root.hovered && !root.down ? Theme.accentHover : Theme.accent;
            if (root.checked)
                return Theme.accentSoft;
            if (root.flat)
                return root.down ? Theme.pressed : root.hovered ? Theme.hover : "transparent";
            return root.down ? Theme.lineStrong : root.hovered ? Theme.fieldHover : Theme.field;
        }
        border.width: root.visualFocus ? 1 : 0
        border.color: root.primary ? Theme.text : Theme.accent
    }

    Row {
        id: row

        anchors.centerIn: parent
        spacing: Theme.small + Theme.tiny

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            visible: name !== ""
            name: root.iconName
            size: 14
            color: root.foreground
        }
        Caption {
            text: root.text
            font: root.primary ? Theme.strongFont : Theme.font
            color: root.foreground
        }
    }
    Tip {
        text: root.tip
        visible: root.hovered && root.tip !== ""
    }
}
