pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick

/// Outlines, handles, guides and the marquee, in the scene's coordinates.
Item {
    id: root

    required property StageTool tool
    property color color: Theme.accent
    readonly property real zoom: tool.zoom
    readonly property var handles: Array.from(tool.handles)

    StageLines {
        zoom: root.zoom
        lines: root.tool.highlight
        color: root.tool.dropping ? Theme.live : root.color
        thickness: root.tool.dropping ? 3 : 1.5
        opacity: root.tool.dropping ? 1 : 0.6
    }
    StageLines {
        zoom: root.zoom
        lines: root.tool.outlines
        color: root.color
    }
    StageLines {
        zoom: root.zoom
        lines: root.handles.length > 0 && !root.tool.pivoting ? [root.handles.slice(0, 4).concat(root.handles[0]), [root.handles[4], root.handles[8]]] : []
        color: root.color
        thickness: 1
    }
    StageLines {
        zoom: root.zoom
        lines: root.tool.guides
        color: Theme.guide
        thickness: 1
    }
    Repeater {
        model: 9

        Rectangle {
            required property int index
            readonly property point centre: root.handles[index] ?? Qt.point(0, 0)

            objectName: "handle" + index
            x: centre.x - width / 2
            y: centre.y - height / 2
            width: index < 4 ? 9 : index < 8 ? 7 : 11
            height: width
            scale: 1 / root.zoom
            visible: root.handles.length > 0 && !root.tool.pivoting
            radius: index < 8 ? 2 : 6
            color: "white"
            border.width: 1.5
            border.color: root.color
        }
    }
    Rectangle {
        objectName: "pivot"
        x: root.tool.pivot.x - width / 2
        y: root.tool.pivot.y - height / 2
        width: root.tool.pivoting ? 17 : 11
        height: width
        scale: 1 / root.zoom
        visible: root.tool.hasPivot
        radius: width / 2
        color: Theme.scrim
        border.width: 1.5
        border.color: "white"

        Rectangle {
            anchors.centerIn: parent
            width: 3
            height: 3
            radius: 1.5
            color: "white"
        }
    }
    Rectangle {
        x: root.tool.marquee.x
        y: root.tool.marquee.y
        width: root.tool.marquee.width * root.zoom
        height: root.tool.marquee.height * root.zoom
        scale: 1 / root.zoom
        transformOrigin: Item.TopLeft
        color: Theme.accentSoft
        border.color: Theme.accent
    }
}
