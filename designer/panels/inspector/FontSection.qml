pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The font files that travel with the scene.
Section {
    id: root

    required property Editor editor

    title: qsTr("Font files")
    actions: IconButton {
        objectName: "addFont"
        iconName: "plus"
        text: qsTr("Add a font file")
        onClicked: picker.open()
    }

    FontList {
        id: list

        editor: root.editor
    }
    FilePicker {
        id: picker

        title: qsTr("Choose a font")
        patterns: FilePatterns.fonts
        folder: FileDialogs.folder
        onPicked: file => list.add(file)
    }
    Hint {
        visible: list.fonts.count === 0
        text: qsTr("Add a font's file with +, and the scene shows that font on machines that lack it.")
    }
    Repeater {
        model: list.fonts

        RowLayout {
            id: line

            required property string path
            required property string family
            required property string fault
            readonly property string fileName: path.split("/").pop()

            objectName: "font." + fileName
            spacing: Theme.medium

            Caption {
                visible: line.family !== ""
                text: line.family
                font.family: line.family
            }
            Caption {
                objectName: "fontFile"
                text: line.fault === "" ? line.fileName : line.fileName + " " + line.fault
                color: line.fault === "" ? Theme.textFaint : Theme.danger
                wrapMode: line.fault === "" ? Text.NoWrap : Text.Wrap
                Layout.fillWidth: true
            }
            IconButton {
                objectName: "removeFont"
                iconName: "trash"
                iconSize: 14
                text: qsTr("Take this font out of the scene")
                onClicked: list.remove(line.path)
            }
        }
    }
}
