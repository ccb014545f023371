pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The names of what a custom item passes to the application's QML, and leave to run its preview.
Section {
    id: root

    required property Editor editor

    title: qsTr("Properties")
    actions: ValueKindButton {
        objectName: "addOwnValue"
        text: qsTr("Add a property")
        onChosen: type => values.add(type)
    }

    OwnValues {
        id: values

        editor: root.editor
    }
    Hint {
        visible: values.names.count === 0
        text: qsTr("Add each property of your QML that the scene should set, key or bind.")
    }
    Repeater {
        model: values.names

        RowLayout {
            id: line

            required property string name

            objectName: "ownValue." + name
            spacing: Theme.small

            LineField {
                objectName: "ownValueName"
                value: line.name
                Accessible.name: qsTr("Name")
                Layout.fillWidth: true
                onEdited: typed => values.rename(line.name, typed)
            }
            IconButton {
                objectName: "removeOwnValue"
                iconName: "trash"
                iconSize: 14
                text: qsTr("Delete this property")
                onClicked: values.remove(line.name)
            }
        }
    }
    CheckField {
        objectName: "allowPreviews"
        visible: values.hasPreview
        text: qsTr("Run this scene's previews")
        tip: qsTr("A preview is QML code, which can do all that you can. Allow it only for a scene that you trust.")
        value: root.editor.previewsAllowed
        Layout.fillWidth: true
        onEdited: allowed => root.editor.previewsAllowed = allowed
    }
}
