import Pirouette.Designer
import QtQuick

/// The keys of Animate mode.
Item {
    id: root

    required property TimelineController controller
    readonly property bool active: controller.active
    readonly property Transport transport: controller.transport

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
        onActivated: root.controller.commands.keySelectedItems()
    }
    Shortcut {
        sequence: "S"
        enabled: root.active
        autoRepeat: false
        onActivated: root.controller.commands.split()
    }
    Shortcut {
        sequence: "M"
        enabled: root.active
        autoRepeat: false
        onActivated: root.controller.commands.addMarkerHere()
    }
}
