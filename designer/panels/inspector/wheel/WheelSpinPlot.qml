pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Shapes

/// Speed over time for a spin of middling length, with the time of each phase and of the whole.
Rectangle {
    id: root

    /// As WheelSpinEdits gives them.
    required property var times
    required property real crawlLevel
    required property real stage

    readonly property real cruise: (times[1] + times[2]) / 2
    readonly property real total: Math.max(1e-9, times[0] + cruise + times[3] + times[4])
    /// The x of the start, of the three changes of phase, and of the end; and the y of each.
    readonly property var edges: Array.from([0, times[0], times[0] + cruise, total - times[4], total], time => time / total * graph.width)
    readonly property var depths: Array.from([0, 1, 1, crawlLevel, 0], level => (1 - level) * graph.height)
    readonly property var phases: Array.from([qsTr("Speed up"), qsTr("Cruise"), qsTr("Slow down"), qsTr("Crawl")]).slice(0, times[4] > 0 ? 4 : 3)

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

        Rectangle {
            objectName: "wheel.crawl"
            x: root.edges[3]
            width: graph.width - x
            height: graph.height
            opacity: 0.5
            color: Theme.accentSoft
        }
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
                    path: root.edges.map((x, i) => Qt.point(2 + x, 2 + root.depths[i]))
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
            readonly property int phase: Math.max(0, Math.min(3, Math.floor(root.stage)))

            x: root.edges[phase] + (root.edges[phase + 1] - root.edges[phase]) * (root.stage - phase) - radius
            y: root.depths[phase] + (root.depths[phase + 1] - root.depths[phase]) * (root.stage - phase) - radius
            width: 2 * radius
            height: width
            radius: Theme.small
            visible: root.stage >= 0
            color: Theme.animate
        }
    }

    Repeater {
        model: root.phases

        Caption {
            required property int index
            required property string modelData
            readonly property real share: index / (root.phases.length - 1)

            objectName: "wheel.phase." + index
            x: graph.x + share * (graph.width - width)
            y: graph.y + graph.height + Theme.small + 1
            text: modelData + "\n" + root.range(root.times[index < 2 ? index : index + 1], root.times[index < 1 ? index : index + 1])
            font: Theme.smallFont
            color: Math.floor(root.stage) === index ? Theme.animate : Theme.textMuted
            horizontalAlignment: share === 0 ? Text.AlignLeft : share === 1 ? Text.AlignRight : Text.AlignHCenter
        }
    }
}
