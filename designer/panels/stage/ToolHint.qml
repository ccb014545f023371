import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// Says how the tool in hand is worked, and leads back out.
FloatingSurface {
    id: root

    required property PathTool pathTool
    required property StageTool stageTool
    /// The width that it may take.
    required property real room

    signal finished

    objectName: "toolHint"
    width: Math.min(room, row.implicitWidth + Theme.large + Theme.small)
    height: row.implicitHeight + 2 * Theme.small

    RowLayout {
        id: row

        x: Theme.large
        y: Theme.small
        width: root.width - Theme.large - Theme.small
        spacing: Theme.medium

        Hint {
            color: Theme.textMuted
            lineHeight: 1
            text: {
                if (root.stageTool.drawing !== "")
                    return qsTr("%1: drag, or click · Shift: as high as wide · Alt: from the centre").arg(KindCatalog.label(root.stageTool.drawing));
                if (root.stageTool.pivoting)
                    return qsTr("Drag the pivot, or click where it goes · Ctrl: no snapping");
                if (root.pathTool.task === PathTool.Drawing)
                    return qsTr("Click: a corner · Drag: a curve · First point: close · Enter or Esc: end");
                if (root.pathTool.pointSelected)
                    return qsTr("Double-click: corner or smooth · Alt+drag: one handle alone · Del: delete");
                return root.pathTool.task === PathTool.Bending ? qsTr("Drag the way to bend it · Click a point for its handles") : qsTr("Drag a point · Click it for its handles · Click the outline to add one");
            }
        }
        TextButton {
            objectName: "finishTool"
            text: qsTr("Done")
            tip: qsTr("Enter or Esc")
            onClicked: root.finished()
        }
    }
}
