pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The machines of the scene, one at a time, as a graph.
Rectangle {
    id: root

    required property Editor editor
    required property MachineActions actions
    readonly property bool any: editor.machineId !== ""

    color: Theme.panel

    MachineGraph {
        id: graph

        editor: root.editor
    }
    RowLayout {
        id: bar

        x: Theme.large
        width: view.width - x - Theme.medium
        height: Theme.headerHeight
        spacing: Theme.small

        ChoiceField {
            objectName: "machineChoice"
            visible: root.any
            choices: graph.machines
            value: root.editor.machineId
            Accessible.name: qsTr("Machine")
            Layout.fillWidth: true
            Layout.maximumWidth: 200
            onEdited: picked => root.editor.selectInMachine(picked)
        }
        TextButton {
            objectName: "addMachine"
            flat: true
            horizontalPadding: Theme.medium
            iconName: "plus"
            text: qsTr("Machine")
            tip: qsTr("Machines run side by side, each in one of its states")
            onClicked: root.actions.addMachine()
        }
        TextButton {
            objectName: "addState"
            visible: root.any
            flat: true
            horizontalPadding: Theme.medium
            iconName: "plus"
            text: qsTr("State")
            onClicked: {
                const place = graph.freePlace();
                root.actions.addState(place);
                view.reveal(place);
            }
        }
        Item {
            Layout.fillWidth: true
        }
        TextButton {
            objectName: "addPointerStates"
            enabled: root.editor.selectedItemCount > 0
            horizontalPadding: Theme.medium
            iconName: "pointer"
            text: qsTr("Hover and press")
            tip: qsTr("Give the selection hovered and pressed states, already wired")
            onClicked: root.actions.addPointerStates()
        }
        TextButton {
            objectName: "addSwitchStates"
            enabled: root.editor.selectedItemCount > 0
            horizontalPadding: Theme.medium
            iconName: "toggle"
            text: qsTr("On and off")
            tip: qsTr("Give the selection on and off states, which a click switches")
            onClicked: root.actions.addSwitchStates()
        }
    }
    GraphView {
        id: view

        y: bar.height
        width: root.width - (root.any ? side.width : 0)
        height: root.height - y
        graph: graph
        actions: root.actions
    }
    EmptyHint {
        anchors.centerIn: view
        width: 380
        visible: !root.any
        iconName: "machine"
        title: qsTr("No states yet")
        text: qsTr("Select an item, then choose “Hover and press” or “On and off” above. Or add a machine, and wire it yourself.")
    }
    MachineSide {
        id: side

        x: root.width - width
        width: 320
        height: root.height
        visible: root.any
        graph: graph
        actions: root.actions
    }
}
