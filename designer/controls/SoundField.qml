pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The path of a sound.
RowLayout {
    id: root

    property string path
    property bool mixed: false
    /// Why it cannot be played, to follow its name.
    property string fault
    /// The objectName of its button.
    property string controlName

    /// An empty URL takes the sound away.
    signal edited(url file)

    spacing: Theme.small

    Caption {
        objectName: root.controlName + ".name"
        text: root.mixed ? Theme.mixedText : root.path === "" ? qsTr("None") : (root.path.split("/").pop() + " " + root.fault).trim()
        color: root.fault === "" ? Theme.textMuted : Theme.danger
        wrapMode: root.fault === "" ? Text.NoWrap : Text.Wrap
        Layout.fillWidth: true
    }
    TextButton {
        objectName: root.controlName
        text: qsTr("Choose…")
        onClicked: picker.open()

        SoundPicker {
            id: picker

            onPicked: file => root.edited(file)
        }
    }
    IconButton {
        objectName: root.controlName + ".clear"
        visible: root.path !== ""
        iconName: "close"
        iconSize: 14
        text: qsTr("No sound")
        onClicked: root.edited("")
    }
}
