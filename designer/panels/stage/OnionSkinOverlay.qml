pragma ComponentBehavior: Bound

import Pirouette
import Pirouette.Designer
import QtQuick

/// Faint copies of the selected items before and after the playhead, in the scene's coordinates.
Item {
    id: root

    required property Editor editor
    required property real zoom
    readonly property int eachSide: 3
    /// In milliseconds.
    readonly property int spacing: 100

    OnionSkins {
        id: skins

        editor: root.editor
    }
    Repeater {
        model: 2 * root.eachSide

        MotionScene {
            id: skin

            required property int index
            readonly property int step: index < root.eachSide ? index - root.eachSide : index - root.eachSide + 1

            objectName: "onionSkin." + step
            opacity: 0.4 - 0.1 * Math.abs(step)
            group: MotionGroup {}
            Component.onCompleted: skins.addSkin(skin, step * root.spacing)
        }
    }
    StageLines {
        zoom: root.zoom
        lines: skins.earlier
        color: Qt.alpha(Theme.danger, 0.55)
        thickness: 1
    }
    StageLines {
        zoom: root.zoom
        lines: skins.later
        color: Qt.alpha(Theme.live, 0.55)
        thickness: 1
    }
}
