import QtQuick
import QtQuick.Templates as T

/// `T.ScrollBar.vertical: ThinScrollBar {}`. It shows whenever there is something to scroll to.
T.ScrollBar {
    id: root

    implicitWidth: 10
    implicitHeight: 10
    padding: hovered || pressed ? 2 : 3
    minimumSize: 0.06
    visible: size > 0 && size < 1
    hoverEnabled: true

    contentItem: Rectangle {
        radius: Theme.small
        color: root.pressed || root.hovered ? Theme.textFaint : Theme.lineStrong
    }
}
