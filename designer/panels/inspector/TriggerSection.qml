pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The triggers of the current item, or with none, all of the scene's.
Section {
    id: root

    required property Editor editor
    /// Shown while there are none.
    property string hint

    title: qsTr("Triggers")
    // A pose needs the room.
    visible: triggerList.offered && (editor.posedStateName === "" || editor.selectedItemCount === 0)
    actions: IconButton {
        objectName: "addTrigger"
        iconName: "plus"
        text: qsTr("Add a trigger")
        onClicked: {
            root.expanded = true;
            triggerList.add();
        }
    }

    TriggerList {
        id: triggerList

        editor: root.editor
    }
    Hint {
        visible: triggerList.triggers.count === 0
        text: root.hint
    }
    Repeater {
        model: triggerList.triggers

        TriggerCard {
            list: triggerList
            Layout.fillWidth: true
            Layout.topMargin: index > 0 ? -Theme.small : 0
        }
    }
}
