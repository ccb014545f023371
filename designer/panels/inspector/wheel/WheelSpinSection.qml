import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The plot of a wheel's spin, and a test spin.
Section {
    id: root

    required property WheelSpinEdits edits
    required property bool canDraw
    property int wantedTarget: -1
    readonly property int target: wantedTarget < edits.targets.length - 1 ? wantedTarget : -1

    title: qsTr("Preview")

    WheelSpinPlot {
        times: root.edits.times
        crawlLevel: root.edits.crawlLevel
        stage: root.edits.stage
        Layout.fillWidth: true
    }
    RowLayout {
        spacing: Theme.small

        TextButton {
            readonly property bool spinning: root.edits.stage >= 0

            objectName: "wheel.testSpin"
            enabled: spinning || root.canDraw || root.target >= 0
            text: spinning ? qsTr("Stop") : qsTr("Test spin")
            iconName: spinning ? "stop" : "play"
            tip: qsTr("Spins it on the stage. The scene does not change")
            primary: true
            Layout.preferredWidth: 96
            onClicked: spinning ? root.edits.endTest() : root.edits.testSpin(root.target)
        }
        ChoiceField {
            objectName: "wheel.testTarget"
            choices: root.edits.targets
            value: root.target
            Accessible.name: qsTr("Entry for the test spin")
            Layout.fillWidth: true
            onEdited: picked => root.wantedTarget = picked
        }
    }
}
