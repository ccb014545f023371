import QtQuick

/// The beat of the curve previews: `progress` runs from 0 to 1, with a rest at either end.
SequentialAnimation {
    id: root

    property real progress: 0

    loops: Animation.Infinite

    PropertyAction {
        target: root
        property: "progress"
        value: 0
    }
    PauseAnimation {
        duration: 250
    }
    NumberAnimation {
        target: root
        property: "progress"
        from: 0
        to: 1
        duration: 1200
    }
    PauseAnimation {
        duration: 550
    }
}
