import QtQuick
import QtQuick.Templates as T

/// Text of several lines. It shows `value` and never writes it: Enter or leaving emits `edited`, Shift+Enter breaks
/// the line, and Escape gives up.
T.TextArea {
    id: root

    property string value
    /// It stands for several values that differ.
    property bool mixed: false
    readonly property string shownValue: mixed ? "" : value

    signal edited(string value)

    implicitHeight: Theme.controlHeight
    padding: Theme.medium
    topPadding: Theme.small + 1
    bottomPadding: Theme.small + 1
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap
    font: Theme.font
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.ink
    selectByMouse: true
    hoverEnabled: true
    onShownValueChanged: text = shownValue
    onActiveFocusChanged: {
        if (!activeFocus && text !== shownValue)
            edited(text);
        text = shownValue;
        if (activeFocus)
            selectAll();
    }
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
    Keys.onPressed: event => {
        const enter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        event.accepted = enter || event.key === Qt.Key_Escape || event.key === Qt.Key_Tab;
        if (event.key === Qt.Key_Escape)
            text = shownValue;
        if (enter && event.modifiers & Qt.ShiftModifier)
            insert(cursorPosition, "\n");
        else if (event.key === Qt.Key_Tab)
            nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason);
        else if (event.accepted)
            focus = false;
    }

    background: FieldFrame {
        hovered: root.hovered
        focused: root.activeFocus
    }

    // Nested layouts miss a height that changes while they hand out widths.
    Binding on implicitHeight {
        delayed: true
        value: Math.max(Theme.controlHeight, root.contentHeight + root.topPadding + root.bottomPadding)
    }

    Caption {
        x: root.leftPadding
        y: root.topPadding
        visible: root.mixed && root.length === 0 && root.preeditText === ""
        text: Theme.mixedText
        color: Theme.textFaint
    }
}
