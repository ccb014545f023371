import QtQuick
import QtQuick.Templates as T

/// One line of text. It shows `value` and never writes it: Enter or leaving emits `edited`, and Escape gives up.
T.TextField {
    id: root

    property string value
    /// It stands for several values that differ.
    property bool mixed: false
    readonly property string shownValue: mixed ? "" : value
    property string iconName
    property color textColor: Theme.text
    property bool invalid: false
    /// Whether it goes back to `value` once the typing ends. A search box turns this off.
    property bool reverts: true
    /// Text that is too long ends in an ellipsis, until it is edited.
    property bool mayElide: true
    readonly property bool elides: mayElide && !activeFocus && contentWidth > width - leftPadding - rightPadding + 1

    signal edited(string value)
    /// Enter, Escape or leaving ended the typing.
    signal closed

    implicitWidth: 120
    implicitHeight: Theme.controlHeight
    leftPadding: iconName === "" ? Theme.medium : Theme.huge + Theme.tiny
    rightPadding: Theme.medium
    verticalAlignment: TextInput.AlignVCenter
    font: Theme.font
    color: elides ? "transparent" : textColor
    selectionColor: Theme.accent
    selectedTextColor: Theme.ink
    selectByMouse: true
    hoverEnabled: true
    opacity: enabled ? 1 : Theme.disabledOpacity
    Accessible.name: placeholderText

    function showValue(): void {
        text = shownValue;
        cursorPosition = 0;
    }

    onShownValueChanged: showValue()
    Component.onCompleted: showValue()
    onAccepted: focus = false
    onActiveFocusChanged: {
        if (activeFocus) {
            selectAll();
            return;
        }
        if (text !== shownValue)
            edited(text);
        if (reverts)
            showValue();
        closed();
    }
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
    Keys.onEscapePressed: {
        showValue();
        focus = false;
    }

    background: FieldFrame {
        hovered: root.hovered
        focused: root.activeFocus
        invalid: root.invalid
    }

    Icon {
        x: Theme.medium - Theme.tiny
        anchors.verticalCenter: parent.verticalCenter
        visible: name !== ""
        name: root.iconName
        size: 14
        color: Theme.textFaint
    }
    Caption {
        x: root.leftPadding
        width: root.width - root.leftPadding - root.rightPadding
        height: root.height
        objectName: "standIn"
        visible: root.elides || (root.length === 0 && root.preeditText === "")
        text: root.elides ? root.text : root.mixed ? Theme.mixedText : root.placeholderText
        font: root.font
        color: root.elides ? root.textColor : Theme.textFaint
        maximumLineCount: 1
    }
}
