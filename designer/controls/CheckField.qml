import QtQuick
import QtQuick.Templates as T

/// A check box. It shows `value` and never writes it: a click is `edited`.
T.AbstractButton {
    id: root

    property bool value: false
    property string tip

    signal edited(bool value)

    implicitWidth: implicitContentWidth + leftPadding
    implicitHeight: Theme.controlHeight
    leftPadding: implicitIndicatorWidth + (text === "" ? 0 : Theme.medium)
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : Theme.disabledOpacity
    Accessible.role: Accessible.CheckBox
    Accessible.checked: value
    onClicked: edited(!value)

    contentItem: Caption {
        text: root.text
    }
    indicator: Rectangle {
        y: (root.height - height) / 2
        implicitWidth: Theme.iconSize
        implicitHeight: Theme.iconSize
        radius: Theme.small
        color: root.value ? (root.hovered ? Theme.accentHover : Theme.accent) : root.hovered ? Theme.fieldHover : Theme.field
        border.width: root.visualFocus || !root.value ? 1 : 0
        border.color: root.visualFocus ? Theme.text : Theme.lineStrong

        Icon {
            anchors.centerIn: parent
            visible: root.value
            name: "check"
            size: 14
            color: Theme.ink
        }
    }

    Tip {
        text: root.tip
        visible: root.hovered && root.tip !== ""
    }
}
