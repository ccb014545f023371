pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick

/// What can be added at the playhead beside keys, clips and markers.
PopupMenu {
    id: root

    required property EffectActions effects
    readonly property PresetActions presets: PresetActions {
        editor: root.effects.editor
    }

    signal soundWanted

    PresetMenu {
        title: qsTr("Entrance")
        iconName: "entrance"
        role: "entrance"
        presets: root.presets
    }
    PresetMenu {
        title: qsTr("Exit")
        iconName: "exit"
        role: "exit"
        presets: root.presets
    }
    PresetMenu {
        title: qsTr("Emphasis")
        iconName: "shake"
        role: "emphasis"
        presets: root.presets
    }
    MenuDivider {}
    MenuEntry {
        objectName: "addDrawing"
        text: qsTr("Draw the border in")
        iconName: "path"
        enabled: root.effects.canDraw
        onTriggered: root.effects.draw()
    }
    MenuEntry {
        objectName: "addBurst"
        text: qsTr("Throw the sprites")
        iconName: "sprites"
        enabled: root.effects.canBurst
        onTriggered: root.effects.burst()
    }
    MenuDivider {}
    MenuEntry {
        objectName: "addSound"
        text: qsTr("Play a sound…")
        iconName: "sound"
        onTriggered: root.soundWanted()
    }
    PopupMenu {
        title: qsTr("Play another timeline")
        iconName: "nested"
        enabled: root.effects.nestable.length > 0

        Repeater {
            model: root.effects.nestable

            MenuEntry {
                required property var modelData

                objectName: "nest." + modelData.text
                text: modelData.text
                iconName: "timeline"
                onTriggered: root.effects.nest(modelData.value)
            }
        }
    }
}
