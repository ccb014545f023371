import Pirouette
import QtQuick

/// A curve with a dot that rides on it. The dot is an item, so that moving it repaints nothing.
CurveView {
    id: root

    /// Curve text that can be read.
    property string text
    /// Where the dot is; negative for none.
    property real playhead: -1
    property color dotColor: color

    function toX(progress: real): real {
        return padding + progress * (width - 2 * padding);
    }
    function toY(value: real): real {
        return padding + (maximum - value) / (maximum - minimum) * (height - 2 * padding);
    }

    curve: text
    color: Theme.accent
    guideColor: Theme.line
    lineWidth: 1.5

    Curve {
        id: rider

        spec: root.text
        progress: root.playhead
    }
    Rectangle {
        x: root.toX(root.playhead) - width / 2
        y: root.toY(rider.value) - height / 2
        width: 2 * root.lineWidth + 3
        height: width
        radius: width / 2
        visible: root.playhead >= 0
        color: root.dotColor
    }
}
