import Pirouette.Designer
import QtQuick
import QtQuick.Shapes

/// The points and handles of the path that is being drawn or edited, in the scene's coordinates.
Shape {
    id: root

    required property PathTool tool
    property color color: Theme.accent

    objectName: "pathOverlay"
    scale: 1 / tool.zoom
    transformOrigin: Item.TopLeft

    PathMarks {
        id: marks

        tool: root.tool
    }
    StageStroke { lines: marks.guides; strokeColor: Theme.guide; strokeWidth: 1 }
    StageStroke { lines: marks.outline; strokeColor: Theme.scrim; strokeWidth: 3 }
    StageStroke { lines: marks.outline; strokeColor: Theme.text; strokeWidth: 1.2 }
    StageStroke { lines: marks.arms; strokeColor: Theme.scrim; strokeWidth: 3 }
    StageStroke { lines: marks.arms; strokeColor: Theme.live; strokeWidth: 1 }
    StageStroke { lines: marks.handles; strokeColor: Theme.ink; strokeWidth: 9 }
    StageStroke { lines: marks.handles; strokeColor: Theme.live; strokeWidth: 7 }
    StageStroke { lines: marks.aim; strokeColor: Qt.alpha(Theme.text, 0.45); strokeWidth: 16 }
    StageStroke { lines: marks.points; strokeColor: Theme.ink; strokeWidth: 10 }
    StageStroke { lines: marks.points; strokeColor: "white"; strokeWidth: 7.5 }
    StageStroke { lines: marks.selected; strokeColor: "white"; strokeWidth: 12 }
    StageStroke { lines: marks.selected; strokeColor: root.color; strokeWidth: 8 }
}
