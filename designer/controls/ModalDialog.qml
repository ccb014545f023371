import QtQuick
import QtQuick.Templates as T

/// A dialog in the middle of the window. Its child is its body, and `buttons` stand at the bottom right.
T.Dialog {
    id: root

    property alias buttons: buttonRow.data

    parent: T.Overlay.overlay
    x: parent ? Math.round((parent.width - width) / 2) : 0
    y: parent ? Math.round((parent.height - height) / 2) : 0
    implicitWidth: Math.max(400, contentWidth + leftPadding + rightPadding)
    implicitHeight: contentHeight + topPadding + bottomPadding + implicitHeaderHeight + implicitFooterHeight
    margins: Theme.large
    padding: Theme.huge
    topPadding: Theme.large
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape
    background: FloatingSurface {}

    header: Caption {
        padding: Theme.huge
        bottomPadding: 0
        text: root.title
        font: Theme.titleFont
    }
    footer: Item {
        implicitHeight: buttonRow.children.length > 0 ? Theme.controlHeight + Theme.huge : 0

        Row {
            id: buttonRow

            x: parent.width - width - Theme.huge
            spacing: Theme.medium
        }
    }
    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
}
