pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

/// What is going on in the scene that Play runs.
Rectangle {
    id: root

    required property SceneMonitor monitor

    /// The user sends the scene a name, as an application would.
    signal sendRequested(string name)

    objectName: "monitor"
    color: Theme.panel

    component Name: Caption {
        color: Theme.textMuted
        Layout.preferredWidth: 116
        Layout.maximumWidth: 116
    }

    ScrollColumn {
        id: controls

        width: root.width
        height: Math.min(contentHeight, root.height * 0.62)

        Section {
            title: qsTr("States")
            visible: root.monitor.machines.count > 0

            Repeater {
                model: root.monitor.machines

                RowLayout {
                    id: machine

                    required property string machineId
                    required property string name
                    required property string current
                    required property var choices

                    Name {
                        text: machine.name
                    }
                    ChoiceField {
                        objectName: "liveState." + machine.name
                        choices: machine.choices
                        value: machine.current
                        Accessible.name: machine.name
                        Layout.fillWidth: true
                        onEdited: picked => root.monitor.setState(machine.machineId, picked)
                    }
                }
            }
        }
        Section {
            title: qsTr("Variables")
            visible: root.monitor.variables.count > 0

            Repeater {
                model: root.monitor.variables

                RowLayout {
                    id: variable

                    required property string name
                    required property string type
                    required property var value

                    Name {
                        text: variable.name
                    }
                    ValueField {
                        type: variable.type
                        value: variable.value
                        controlName: "liveVariable." + variable.name
                        label: variable.name
                        onEdited: given => root.monitor.setVariable(variable.name, given)
                    }
                }
            }
        }
        Section {
            title: qsTr("Send")
            visible: root.monitor.receivedNames.length > 0

            Flow {
                spacing: Theme.small
                Layout.fillWidth: true

                Repeater {
                    model: root.monitor.receivedNames

                    TextButton {
                        required property string modelData

                        objectName: "send." + modelData
                        text: modelData
                        onClicked: root.sendRequested(modelData)
                    }
                }
            }
        }
    }
    Section {
        id: heading

        y: controls.height
        width: root.width
        height: Theme.headerHeight
        title: qsTr("Events")
    }
    ListView {
        objectName: "eventLog"
        y: heading.y + heading.height
        width: root.width
        height: root.height - y
        visible: heading.expanded
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: root.monitor.events
        T.ScrollBar.vertical: ThinScrollBar {}

        delegate: Item {
            id: entry

            required property int index
            required property string time
            required property string sentence
            required property int repeats

            width: root.width
            height: 20

            Caption {
                width: 44
                height: entry.height
                text: entry.time
                font: Theme.smallFont
                color: Theme.textFaint
                horizontalAlignment: Text.AlignRight
            }
            Caption {
                objectName: "event." + entry.index
                x: 44 + Theme.medium
                width: entry.width - x - Theme.medium
                height: entry.height
                text: entry.repeats > 1 ? entry.sentence + " ×" + entry.repeats : entry.sentence
                font: Theme.smallFont
                color: entry.index === 0 ? Theme.text : Theme.textMuted
            }
        }
    }
}
