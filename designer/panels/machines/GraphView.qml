pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Templates as T

/// The current machine's states, and the transitions between them.
Rectangle {
    id: root

    required property MachineGraph graph
    required property MachineActions actions
    readonly property Editor editor: graph.editor

    function pick(id: string): void {
        forceActiveFocus();
        editor.selectInMachine(id);
    }
    function deletes(key: int): bool {
        return editor.machinePart !== "" && (key === Qt.Key_Delete || key === Qt.Key_Backspace);
    }
    /// Scrolls just far enough to show a box with that centre.
    function reveal(centre: point): void {
        view.contentX = Math.max(0, view.contentX, centre.x + graph.boxSize.width - view.width);
        view.contentY = Math.max(0, view.contentY, centre.y + graph.boxSize.height - view.height);
        view.returnToBounds();
    }

    objectName: "graph"
    color: Theme.sunken
    clip: true
    Keys.onShortcutOverride: event => event.accepted = deletes(event.key)
    Keys.onPressed: event => {
        event.accepted = deletes(event.key) || event.key === Qt.Key_Escape;
        if (deletes(event.key))
            actions.remove(editor.machinePart);
        else if (event.accepted)
            pick(editor.machineId);
    }

    GraphArrows {
        id: arrows

        anchors.fill: parent
        graph: root.graph
        origin: Qt.point(view.contentX, view.contentY)
        color: Theme.textFaint
        selectedColor: Theme.accent
    }
    Flickable {
        id: view

        anchors.fill: parent
        contentWidth: Math.max(width, root.graph.extent.width)
        contentHeight: Math.max(height, root.graph.extent.height)
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ThinScrollBar {}
        T.ScrollBar.horizontal: ThinScrollBar {}

        MouseArea {
            anchors.fill: parent
            onClicked: root.pick(root.editor.machineId)
            onDoubleClicked: mouse => root.actions.addState(Qt.point(mouse.x, mouse.y))
        }
        Repeater {
            model: root.graph.labels

            T.AbstractButton {
                id: label

                required property string transitionId
                required property string way
                required property string sentence
                required property point centre
                required property bool selected

                objectName: "transition." + way
                x: Math.round(centre.x - width / 2)
                y: Math.round(centre.y - height / 2)
                z: selected || hovered ? 1 : 0
                width: Math.min(Math.ceil(implicitContentWidth) + 2 * horizontalPadding, selected || hovered ? 400 : 250)
                height: 20
                horizontalPadding: Theme.medium
                hoverEnabled: true
                text: way + ": " + sentence
                onClicked: root.pick(transitionId)

                contentItem: Caption {
                    text: label.sentence
                    font: Theme.smallFont
                    color: label.selected ? Theme.ink : label.hovered ? Theme.text : Theme.textMuted
                }
                background: Rectangle {
                    radius: 10
                    color: label.selected ? Theme.accent : label.hovered ? Theme.fieldHover : Theme.panel
                    border.color: label.selected ? Theme.accent : Theme.line
                }

                Tip {
                    text: label.text
                    visible: label.hovered
                }
            }
        }
        Repeater {
            model: root.graph.boxes

            StateBox {
                id: box

                z: 2
                width: root.graph.boxSize.width
                height: root.graph.boxSize.height
                actions: root.actions
                aimedAt: !isAny && arrows.dragFrom !== arrows.dragTo && root.graph.boxAt(arrows.dragTo) === stateId
                onPicked: root.pick(stateId)
                onLeading: to => {
                    arrows.dragFrom = box.centre;
                    arrows.dragTo = to;
                }
                onAbandoned: arrows.dragTo = arrows.dragFrom
                onLed: to => {
                    abandoned();
                    root.forceActiveFocus();
                    root.actions.connectStates(stateId, root.graph.boxAt(to));
                }
            }
        }
    }
}
