pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T

/// Panels side by side, with a line between them that is dragged.
T.SplitView {
    id: root

    handle: Rectangle {
        id: line

        implicitWidth: 1
        implicitHeight: 1
        color: T.SplitHandle.pressed || T.SplitHandle.hovered ? Theme.accent : Theme.line
        containmentMask: Item {
            x: root.orientation === Qt.Horizontal ? -2 : 0
            y: root.orientation === Qt.Horizontal ? 0 : -2
            width: line.width - 2 * x
            height: line.height - 2 * y
        }
    }
}
