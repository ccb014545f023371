import QtQuick
import QtQuick.Layouts

/// Offers back the unsaved work of a run that crashed.
Rectangle {
    id: root

    /// One of `SceneFiles.leftovers`.
    required property var modelData

    signal recoverRequested
    signal discardRequested

    implicitHeight: Theme.controlHeight + Theme.huge
    radius: Theme.radiusLarge
    color: Theme.animateSoft

    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.large
        spacing: Theme.medium

        Icon {
            name: "warning"
            color: Theme.animate
        }
        Caption {
            objectName: "recoveryMessage"
            // The name goes in last, since it may hold a "%2" of its own.
            text: qsTr("Pirouette closed with unsaved changes to “%2” (%1).").arg(root.modelData.time).arg(root.modelData.name)
            Layout.fillWidth: true
        }
        TextButton {
            objectName: "discardRecovery"
            flat: true
            text: qsTr("Discard")
            onClicked: root.discardRequested()
        }
        TextButton {
            objectName: "recover"
            primary: true
            text: qsTr("Recover")
            onClicked: root.recoverRequested()
        }
    }
}
