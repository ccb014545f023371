pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// A wheel's motion: the plot of a spin, a test spin, and the settings.
Section {
    id: root

    required property WheelSpinEdits edits
    required property bool canDraw
    readonly property var values: edits.values
    property int wantedTarget: -1
    readonly property int target: wantedTarget < edits.targets.length - 1 ? wantedTarget : -1

    title: qsTr("Spin")

    component Setting: FieldRow {
        id: setting

        required property WheelSpinEdits edits
        required property string name
        /// What the field shows for a value of 1.
        property real factor: 1
        property alias from: field.from
        property alias to: field.to
        property alias step: field.step
        property alias decimals: field.decimals
        property alias suffix: field.suffix

        NumberField {
            id: field

            objectName: "wheel." + setting.name
            value: (setting.edits.values[setting.name] ?? 0) * setting.factor
            from: 1
            decimals: 1
            label: setting.label
            Layout.fillWidth: true
            onEdited: typed => setting.edits.setValue(setting.name, typed / setting.factor)
        }
    }

    WheelSpinPlot {
        times: root.edits.times
        stage: root.edits.stage
        Layout.fillWidth: true
    }
    RowLayout {
        spacing: Theme.small
        Layout.bottomMargin: Theme.small

        TextButton {
            readonly property bool spinning: root.edits.stage >= 0

            objectName: "wheel.testSpin"
            enabled: spinning || root.canDraw || root.target >= 0
            text: spinning ? qsTr("Stop") : qsTr("Test spin")
            iconName: spinning ? "stop" : "play"
            tip: qsTr("Spins the wheel on the stage. The scene does not change")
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
    Setting {
        edits: root.edits
        name: "maxSpeed"
        label: qsTr("Top speed")
        tip: qsTr("Degrees a second. 360 is one turn a second")
        suffix: "°/s"
        to: 1e5
        step: 5
    }
    Setting {
        edits: root.edits
        name: "acceleration"
        label: qsTr("Speed up")
        tip: qsTr("The speed that it gains each second")
        suffix: "°/s²"
        step: 5
    }
    Setting {
        edits: root.edits
        name: "deceleration"
        label: qsTr("Slow down")
        tip: qsTr("The speed that it loses each second. Less gives more suspense")
        suffix: "°/s²"
    }
    Setting {
        edits: root.edits
        name: "extraTurns"
        label: qsTr("Extra turns")
        tip: qsTr("Whole turns at top speed")
        from: 0
        to: 1000
        decimals: 0
    }
    Setting {
        edits: root.edits
        name: "scatter"
        label: qsTr("Scatter")
        tip: qsTr("0% rests on the middle of the winner; 80% anywhere in its middle 80%")
        suffix: "%"
        factor: 100
        from: 0
        to: 100
    }
    Setting {
        edits: root.edits
        name: "pointerAngle"
        label: qsTr("Pointer")
        tip: qsTr("Where the pointer stands, clockwise from the top")
        suffix: "°"
        from: -360
        to: 360
    }
    FieldRow {
        label: qsTr("Direction")

        ChoiceField {
            objectName: "wheel.direction"
            choices: [
                { value: "clockwise", text: qsTr("Clockwise") },
                { value: "counterClockwise", text: qsTr("Counter-clockwise") }
            ]
            value: root.values.direction
            Accessible.name: qsTr("Direction")
            Layout.fillWidth: true
            onEdited: picked => root.edits.setValue("direction", picked)
        }
    }
    FieldRow {
        label: qsTr("In Play")

        CheckField {
            objectName: "wheel.interactive"
            text: qsTr("A tap or a flick spins it")
            value: root.values.interactive ?? true
            Layout.fillWidth: true
            onEdited: checked => root.edits.setValue("interactive", checked)
        }
    }
}
