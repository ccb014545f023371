pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

/// The scene's variables, each with the value that it starts with.
Rectangle {
    id: root

    required property Editor editor

    objectName: "variablesPanel"
    color: Theme.panel

    VariableList {
        id: variables

        editor: root.editor
    }
    RowLayout {
        id: header

        x: Theme.large
        width: root.width - x - Theme.small
        height: Theme.headerHeight

        Caption {
            text: qsTr("Variables")
            font: Theme.strongFont
            Layout.fillWidth: true
        }
        ValueKindButton {
            objectName: "addVariable"
            text: qsTr("Add a variable")
            onChosen: type => {
                variables.add(type);
                view.positionViewAtEnd();
                view.forceLayout();
                (view.itemAtIndex(view.count - 1) as VariableLine)?.editName();
            }
        }
    }
    Hint {
        x: Theme.large
        y: header.height
        width: root.width - 2 * Theme.large
        visible: view.count === 0
        text: qsTr("A variable holds a number, a flag, a text or a colour. Type {name} in a text to show one.")
    }
    ListView {
        id: view

        anchors.fill: parent
        anchors.topMargin: header.height
        clip: true
        spacing: Theme.small
        bottomMargin: Theme.small
        boundsBehavior: Flickable.StopAtBounds
        model: variables.variables
        T.ScrollBar.vertical: ThinScrollBar {}

        delegate: VariableLine {
            width: view.width
            list: variables
        }
    }
}
