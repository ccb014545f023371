pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The settings of the selected state or transition, or with neither, of the machine.
ScrollColumn {
    id: root

    required property MachineGraph graph
    required property MachineActions actions
    readonly property Editor editor: graph.editor
    readonly property string partId: editor.machinePart || editor.machineId

    objectName: "machineSide"
    onPartIdChanged: contentY = 0

    MachineDetails {
        id: details

        editor: root.editor
    }
    ColumnLayout {
        spacing: Theme.small + Theme.tiny
        Layout.margins: Theme.large
        Layout.topMargin: Theme.small

        RowLayout {
            spacing: Theme.small

            LineField {
                objectName: "machinePartName"
                visible: details.kind !== "transition"
                value: details.kind === "" ? root.graph.machineName : details.title
                font: Theme.strongFont
                iconName: details.kind === "" ? "machine" : "state"
                Accessible.name: qsTr("Name")
                Layout.fillWidth: true
                onEdited: typed => root.actions.rename(root.partId, typed)
            }
            Caption {
                visible: details.kind === "transition"
                text: details.title
                font: Theme.strongFont
                Layout.fillWidth: true
            }
            IconButton {
                objectName: "tryFirst"
                visible: details.kind === "transition" && details.comesLater
                iconName: "chevronUp"
                text: qsTr("Try this one first, where several hold")
                onClicked: details.tryFirst()
            }
            IconButton {
                objectName: "removeMachinePart"
                iconName: "trash"
                iconSize: 14
                text: ({ "": qsTr("Delete the machine"), state: qsTr("Delete the state"), transition: qsTr("Delete the transition") })[details.kind]
                onClicked: root.actions.remove(root.partId)
            }
        }
        Hint {
            visible: details.kind === ""
            text: qsTr("Click a state to pose it on the stage.\nDrag from its dot to another state to connect them.\nClick a transition to say when it is taken.\nDouble-click the graph for a new state.")
        }
        Lazy {
            active: details.kind === "state"

            ColumnLayout {
                spacing: Theme.small + Theme.tiny

                FieldRow {
                    label: qsTr("Plays")

                    ChoiceField {
                        objectName: "stateTimeline"
                        choices: details.timelines
                        value: details.timeline
                        Accessible.name: qsTr("Timeline")
                        Layout.fillWidth: true
                        onEdited: picked => details.setTimeline(picked)
                    }
                }
                RowLayout {
                    spacing: Theme.small

                    TextButton {
                        objectName: "makeInitial"
                        enabled: !details.initial
                        iconName: "play"
                        text: details.initial ? qsTr("Starts here") : qsTr("Start here")
                        Layout.fillWidth: true
                        onClicked: details.makeInitial()
                    }
                    TextButton {
                        objectName: "animateState"
                        iconName: "key"
                        text: qsTr("Animate")
                        tip: qsTr("Give this state motion over time")
                        Layout.fillWidth: true
                        onClicked: details.animate()
                    }
                }
                Hint {
                    text: qsTr("What you change on the stage or in the inspector now belongs to this state. All else stays at rest.")
                }
            }
        }
        Lazy {
            active: details.kind === "transition"

            ColumnLayout {
                spacing: Theme.small

                CauseEditor {
                    editor: root.editor
                    partId: root.partId
                    prefix: "transition"
                }
                FieldRow {
                    label: qsTr("Wait")
                    tip: qsTr("It is not taken before this, counted from entering the state.")

                    ChoiceField {
                        objectName: "transitionWait"
                        choices: [{ value: "", text: qsTr("no") }, { value: "time", text: qsTr("for a time") }, { value: "finished", text: qsTr("until the state has finished") }]
                        value: details.wait
                        Accessible.name: qsTr("Wait")
                        Layout.fillWidth: true
                        onEdited: picked => details.setWait(picked, details.waitTime)
                    }
                    NumberField {
                        objectName: "transitionWaitTime"
                        visible: details.wait === "time"
                        label: qsTr("Time")
                        suffix: "ms"
                        value: details.waitTime
                        from: 0
                        step: 5
                        decimals: 0
                        Layout.preferredWidth: 84
                        onEdited: ms => details.setWait("time", ms)
                    }
                }
                FieldLines {
                    model: (details.blend.trailing[0] as FieldSection)?.lines
                    group: "transition"
                }
            }
        }
    }
}
