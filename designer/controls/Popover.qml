import QtQuick
import QtQuick.Templates as T

/// A popup under its parent, kept inside the window.
T.Popup {
    y: parent ? parent.height + Theme.small : 0
    implicitWidth: contentWidth + leftPadding + rightPadding
    implicitHeight: contentHeight + topPadding + bottomPadding
    margins: Theme.medium
    padding: Theme.large
    focus: true
    closePolicy: T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutsideParent
    background: FloatingSurface {}
}
