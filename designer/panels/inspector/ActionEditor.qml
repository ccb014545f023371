pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// What the unfolded trigger does.
ColumnLayout {
    id: root

    required property TriggerList list
    readonly property bool playsSound: list.volume !== undefined
    readonly property int indent: 40 + Theme.small

    spacing: Theme.small

    RowLayout {
        spacing: Theme.small

        Word {
            text: qsTr("Then")
        }
        ChoiceField {
            objectName: "triggerAction"
            choices: root.list.actions
            value: root.list.action
            Accessible.name: qsTr("Action")
            Layout.fillWidth: true
            onEdited: picked => root.list.setAction(picked)
        }
    }
    ChoiceField {
        objectName: "triggerTarget"
        visible: !root.playsSound
        enabled: choices.length > 0
        choices: root.list.targets
        value: root.list.target
        placeholderText: enabled ? qsTr("Which one?") : qsTr("The scene has none yet")
        Accessible.name: qsTr("Target")
        Layout.fillWidth: true
        Layout.leftMargin: root.indent
        onEdited: picked => root.list.setTarget(picked)
    }
    ChoiceField {
        objectName: "triggerValueSource"
        visible: choices.length > 1
        choices: root.list.valueSources
        value: root.list.valueSource
        Accessible.name: qsTr("Where the value comes from")
        Layout.fillWidth: true
        Layout.leftMargin: root.indent
        onEdited: picked => root.list.setValueSource(picked)
    }
    NumberField {
        objectName: "triggerFactor"
        visible: root.list.factor !== undefined
        prefix: "×"
        label: qsTr("Times")
        value: root.list.factor ?? 1
        decimals: 4
        Layout.fillWidth: true
        Layout.leftMargin: root.indent
        onEdited: number => root.list.setFactor(number)
    }
    ValueField {
        visible: type !== ""
        type: root.list.valueType
        value: root.list.value
        controlName: "triggerValue"
        label: root.list.action === "send" ? qsTr("The name to send") : qsTr("Value")
        Layout.leftMargin: root.indent
        onEdited: given => root.list.setValue(given)
    }
    SoundField {
        visible: root.playsSound
        controlName: "triggerSound"
        path: root.playsSound ? root.list.value : ""
        fault: root.list.soundFault
        Layout.leftMargin: root.indent
        onEdited: file => root.list.setSound(file)
    }
    NumberField {
        objectName: "triggerVolume"
        visible: root.playsSound
        prefix: qsTr("Volume")
        label: qsTr("Volume")
        suffix: "%"
        value: 100 * (root.list.volume ?? 1)
        from: 0
        to: 400
        decimals: 0
        Layout.fillWidth: true
        Layout.leftMargin: root.indent
        onEdited: percent => root.list.setVolume(percent / 100)
    }
    Repeater {
        model: root.list.referenceKeys.length

        RowLayout {
            id: line

            required property int index
            readonly property string key: root.list.referenceKeys[index] ?? ""

            spacing: Theme.small

            Word {
                text: line.key
                color: Theme.textMuted
                Layout.preferredWidth: Math.min(Math.max(40, Math.ceil(implicitWidth)), 110)
            }
            ChoiceField {
                objectName: "triggerReference." + line.key
                choices: root.list.items
                value: root.list.referenceItems[line.index]
                Accessible.name: line.key
                Layout.fillWidth: true
                onEdited: picked => root.list.setReference(line.key, picked)
            }
        }
    }
}
