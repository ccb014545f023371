import QtQuick
import QtQuick.Templates as T

/// A tooltip under its parent: `Tip { text: "…"; visible: parent.hovered }`.
T.ToolTip {
    id: root

    /// Shown faintly after the text.
    property string shortcut

    x: parent ? Math.round((parent.width - implicitWidth) / 2) : 0
    y: parent ? parent.height + Theme.small : 0
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    margins: Theme.small
    padding: Theme.small + Theme.tiny
    horizontalPadding: Theme.medium
    delay: 500
    closePolicy: T.Popup.CloseOnPressOutsideParent | T.Popup.CloseOnReleaseOutsideParent

    contentItem: Row {
        spacing: Theme.medium

        Caption {
            width: Math.min(implicitWidth, 280)
            text: root.text
            wrapMode: Text.Wrap
        }
        Caption {
            visible: text !== ""
            text: root.shortcut
            color: Theme.textMuted
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: Theme.canvas
        border.color: Theme.lineStrong
    }

    // A pressed button needs no more explaining, and its tip would cover what the press brought up.
    Connections {
        target: root.parent as T.AbstractButton

        function onPressed(): void {
            root.close();
        }
    }
}
