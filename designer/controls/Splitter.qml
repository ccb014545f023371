pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T

/// Panels side by side, with a line between them that is dragged.
T.SplitView {
    handle: Rectangle {
        implicitWidth: 1
        implicitHeight: 1
        color: T.SplitHandle.pressed || T.SplitHandle.hovered ? Theme.accent : Theme.line
        containmentMask: grip

        Item {
            id: grip

            anchors.fill: parent
            anchors.margins: -2
        }
    }
}
