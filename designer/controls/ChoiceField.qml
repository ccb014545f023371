pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T

/// A drop-down list. It shows `value` and never writes it: a pick is `edited`.
T.ComboBox {
    id: root

    /// Each is `{ value, text }`, and may have an `icon`.
    property var choices: []
    property var value
    /// Shown while no choice has that value.
    property string placeholderText
    /// Opened by the pointer, it has the keys only until it closes.
    property bool borrowsFocus: false
    readonly property int chosen: choices.findIndex(choice => choice.value === value)

    signal edited(var value)

    implicitWidth: 120
    implicitHeight: Theme.controlHeight
    leftPadding: Theme.medium
    rightPadding: Theme.huge
    model: choices.length
    displayText: choices[chosen]?.text ?? placeholderText
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : Theme.disabledOpacity
    onChosenChanged: currentIndex = chosen
    onActivated: index => {
        if (index >= 0)
            edited(choices[index].value);
    }

    contentItem: Caption {
        text: root.displayText
        color: root.chosen < 0 ? Theme.textFaint : Theme.text
    }
    indicator: Icon {
        x: root.width - width - Theme.small
        y: (root.height - height) / 2
        name: "chevronDown"
    }
    background: FieldFrame {
        hovered: root.hovered
        focused: root.visualFocus || root.popup.visible
    }
    delegate: MenuEntry {
        required property int index

        width: ListView.view.width
        text: root.choices[index]?.text ?? ""
        iconName: index === root.chosen ? "check" : root.choices[index]?.icon ?? ""
        highlighted: root.highlightedIndex === index
    }
    popup: Popover {
        width: Math.max(root.width, 200)
        padding: Theme.small
        focus: false
        onAboutToShow: {
            root.currentIndex = root.chosen;
            root.borrowsFocus = !root.activeFocus;
            root.forceActiveFocus();
        }
        onClosed: root.focus = root.focus && !root.borrowsFocus

        contentItem: ListView {
            implicitHeight: Math.min(contentHeight, 12 * Theme.rowHeight)
            clip: true
            model: root.popup.visible ? root.delegateModel : null
            currentIndex: root.highlightedIndex
            highlightMoveDuration: 0
            boundsBehavior: Flickable.StopAtBounds
            T.ScrollBar.vertical: ThinScrollBar {}
        }
    }
}
