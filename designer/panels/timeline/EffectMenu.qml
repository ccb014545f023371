pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick

/// What can be added at the playhead beside keys, clips and markers.
PopupMenu {
    id: root

    required property EffectActions effects
    readonly property bool hasItem: effects.editor.currentItem !== ""

    signal soundWanted

    // For the one menu inside it.
    delegate: MenuEntry {
        objectName: "addNested"
        iconName: "nested"
    }

    MenuEntry {
        objectName: "addShake"
        text: qsTr("Shake the item")
        iconName: "shake"
        enabled: root.hasItem
        onTriggered: root.effects.shake()
    }
    MenuEntry {
        objectName: "addPunch"
        text: qsTr("Punch the item")
        iconName: "shake"
        enabled: root.hasItem
        onTriggered: root.effects.punch()
    }
    MenuEntry {
        objectName: "addReveal"
        text: qsTr("Type the text out")
        iconName: "text"
        enabled: root.effects.canReveal
        onTriggered: root.effects.reveal()
    }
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
