pragma Singleton

import QtQuick

/// What to tell people about each kind of item. A kind's icon has the kind's name.
QtObject {
    readonly property var titles: ({
        rectangle: qsTr("Rectangle"),
        text: qsTr("Text"),
        image: qsTr("Image"),
        group: qsTr("Group"),
        button: qsTr("Button"),
        wheel: qsTr("Wheel"),
        locator: qsTr("Locator")
    })
    readonly property var purposes: ({
        rectangle: qsTr("A rectangle. Round its corners for a card or a circle."),
        text: qsTr("A text, which can also show a wheel's winner."),
        image: qsTr("A picture from a file. You can also drop one on the stage."),
        group: qsTr("Holds items and moves them together."),
        button: qsTr("A button, to start a timeline or spin a wheel."),
        wheel: qsTr("A prize wheel with your own entries."),
        locator: qsTr("A place for a clip to go to. It is hidden in Play.")
    })
}
