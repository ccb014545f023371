import Pirouette.Designer
import QtQuick

/// The keys of Animate mode.
Item {
    id: root

    required property Editor editor
    required property PartActions actions
    readonly property bool active: editor.mode === Editor.Animate
    readonly property Transport transport: editor.transport

    Shortcut {
        sequence: "Space"
        enabled: root.active
        autoRepeat: false
        onActivated: root.transport.playing = !root.transport.playing
    }
    Shortcut {
        sequence: ","
        enabled: root.active
        onActivated: root.transport.stepFrames(-1)
    }
    Shortcut {
        sequence: "."
        enabled: root.active
        onActivated: root.transport.stepFrames(1)
    }
    Shortcut {
        sequence: "Ctrl+,"
        enabled: root.active
        onActivated: root.transport.stepToPart(-1)
    }
    Shortcut {
        sequence: "Ctrl+."
        enabled: root.active
        onActivated: root.transport.stepToPart(1)
    }
    Shortcut {
        sequence: "Home"
        enabled: root.active
        onActivated: root.transport.time = 0
    }
    Shortcut {
        sequence: "End"
        enabled: root.active
        onActivated: root.transport.time = root.transport.length
    }
    Shortcut {
        sequence: "K"
        enabled: root.active
        autoRepeat: false
        onActivated: root.actions.keySelectedItems()
    }
    Shortcut {
        sequence: "S"
        enabled: root.active
        autoRepeat: false
        onActivated: root.actions.split()
    }
    Shortcut {
        sequence: "M"
        enabled: root.active
        autoRepeat: false
        onActivated: root.actions.addMarkerHere()
    }
}
