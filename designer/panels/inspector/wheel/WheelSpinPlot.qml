pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Shapes

/// Speed over time for a spin of middling length, with the time of each phase and of the whole.
Rectangle {
    id: root

    /// As WheelSpinEdits gives them.
    required property var times
    required property real stage

    readonly property real cruise: (times[1] + times[2]) / 2
    readonly property real total: Math.max(1e-9, times[0] + cruise + times[3])
    /// The x of the start, of the two changes of phase, and of the end.
    readonly property var edges: Array.from([0, times[0], times[0] + cruise, total], time => time / total * graph.width)

    function seconds(time: real): string {
        return time.toLocaleString(Qt.locale(), "f", time < 100 ? 1 : 0);
    }

    function range(shortest: real, longest: real): string {
        const ends = [seconds(shortest), seconds(longest)];
        return ends[0] === ends[1] ? qsTr("%1 s").arg(ends[0]) : qsTr("%1–%2 s").arg(ends[0]).arg(ends[1]);
    }

    implicitHeight: 124
    radius: Theme.radius
    color: Theme.sunken
    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Speed over time. %1").arg(totalTime.text)

    Caption {
        x: Theme.medium
        y: Theme.medium
        text: qsTr("Speed over time")
        font: Theme.smallFont
        color: Theme.textFaint
    }
    Caption {
        id: totalTime

        objectName: "wheel.totalTime"
        x: root.width - width - Theme.medium
        y: Theme.medium - 1
        text: qsTr("%1 in all").arg(root.range(root.total - root.cruise + root.times[1], root.total - root.cruise + root.times[2]))
        font: Theme.strongFont
    }

    Item {
        id: graph

        x: Theme.medium
        y: Theme.huge + Theme.medium
        width: root.width - 2 * x
        height: 52

        Shape {
            anchors.fill: parent
            anchors.margins: -2
            layer.enabled: GraphicsInfo.api !== GraphicsInfo.Software
            layer.samples: 4

            ShapePath {
                strokeColor: Theme.accent
                strokeWidth: 1.5
                joinStyle: ShapePath.RoundJoin
                fillColor: Theme.accentSoft

                PathPolyline {
                    path: root.edges.map((x, i) => Qt.point(2 + x, 2 + (i % 3 === 0 ? graph.height : 0)))
                }
            }
        }
        Repeater {
            model: 2

            Rectangle {
                required property int index

                x: Math.round(root.edges[index + 1])
                y: 1
                width: 1
                height: graph.height - 1
                color: Theme.accentSoft
            }
        }
        Rectangle {
            readonly property int phase: Math.max(0, Math.min(2, Math.floor(root.stage)))

            x: root.edges[phase] + (root.edges[phase + 1] - root.edges[phase]) * (root.stage - phase) - radius
            y: graph.height * Math.max(0, 1 - root.stage, root.stage - 2) - radius
            width: 2 * radius
            height: width
            radius: Theme.small
            visible: root.stage >= 0
            color: Theme.animate
        }
    }

    Repeater {
        model: [qsTr("Speed up"), qsTr("Cruise"), qsTr("Slow down")]

        Caption {
            required property int index
            required property string modelData
            readonly property string time: [root.range(root.times[0], root.times[0]), root.range(root.times[1], root.times[2]), root.range(root.times[3], root.times[3])][index]

            x: graph.x
            y: graph.y + graph.height + Theme.small + 1
            width: graph.width
            text: modelData + "\n" + time
            font: Theme.smallFont
            color: Math.floor(root.stage) === index ? Theme.animate : Theme.textMuted
            horizontalAlignment: [Text.AlignLeft, Text.AlignHCenter, Text.AlignRight][index]
        }
    }
}
