pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T

/// A font's family, which opens a list to search. It shows `value` and never writes it: a pick is `edited`.
T.AbstractButton {
    id: root

    /// As for a ChoiceField. Each value is a family.
    property var choices: []
    property string value
    /// It stands for several values that differ.
    property bool mixed: false
    readonly property var chosen: mixed ? undefined : choices.find(choice => choice.value === value)

    signal edited(string family)

    implicitWidth: 120
    implicitHeight: Theme.controlHeight
    leftPadding: Theme.medium
    rightPadding: Theme.huge
    text: mixed ? Theme.mixedText : chosen?.text ?? value
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.description: text
    onClicked: list.active = !list.active
    onVisibleChanged: list.active = false

    contentItem: Caption {
        text: root.text
        color: root.chosen ? Theme.text : Theme.textFaint
    }
    background: FieldFrame {
        hovered: root.hovered
        focused: root.visualFocus || list.active
    }

    Icon {
        x: root.width - width - Theme.small
        anchors.verticalCenter: parent.verticalCenter
        name: "chevronDown"
    }
    Instantiator {
        id: list

        active: false

        delegate: FontPopover {
            parent: root
            x: root.width - width
            choices: root.choices
            value: root.value
            Component.onCompleted: open()
            onPicked: family => root.edited(family)
            onClosed: list.active = false
        }
    }
}
