import QtQuick
import QtQuick.Templates as T

T.MenuSeparator {
    implicitHeight: visible ? 1 + topPadding + bottomPadding : 0
    padding: Theme.small

    contentItem: Rectangle {
        color: Theme.lineStrong
        opacity: 0.6
    }
}
