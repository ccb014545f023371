import QtQuick
import QtQuick.Templates as T

/// A check box. It shows `value` and never writes it: a click is `edited`.
T.AbstractButton {
    id: root

    property bool value: false
    /// It stands for several values that differ.
    property bool mixed: false
    property string tip
    readonly property bool marked: value || mixed

    signal edited(bool value)

    implicitWidth: implicitContentWidth + leftPadding
    implicitHeight: Theme.controlHeight
    leftPadding: implicitIndicatorWidth + (text === "" ? 0 : Theme.medium)
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : Theme.disabledOpacity
    Accessible.role: Accessible.CheckBox
    Accessible.checked: value
    onClicked: edited(mixed || !value)

    contentItem: Caption {
        text: root.text
    }
    indicator: Rectangle {
        y: (root.height - height) / 2
        implicitWidth: Theme.iconSize
        implicitHeight: Theme.iconSize
        radius: Theme.small
        color: root.marked ? (root.hovered ? Theme.accentHover : Theme.accent) : root.hovered ? Theme.fieldHover : Theme.field
        border.width: root.visualFocus || !root.marked ? 1 : 0
        border.color: root.visualFocus ? Theme.text : Theme.lineStrong

        Icon {
            anchors.centerIn: parent
            visible: root.marked
            name: root.mixed ? "minus" : "check"
            size: 14
            color: Theme.ink
        }
    }

    Tip {
        text: root.tip
        visible: root.hovered && root.tip !== ""
    }
}
