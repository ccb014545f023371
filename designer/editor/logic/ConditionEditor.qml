pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts

/// One condition or reading, as a sentence of drop-down lists.
ColumnLayout {
    id: root

    /// What it can be about, as choices.
    required property var sources
    // These come from a ConditionRow.
    required property string source
    required property string phrase
    required property var phrases
    required property string test
    required property var tests
    required property string valueType
    required property var value

    /// `field` is "source", "phrase", "test" or "value".
    signal edited(string field, var value)

    spacing: Theme.small

    RowLayout {
        spacing: Theme.small

        ChoiceField {
            objectName: "conditionSource"
            choices: root.sources
            value: root.source
            Accessible.name: qsTr("What it is about")
            Layout.fillWidth: true
            Layout.preferredWidth: 80
            onEdited: picked => root.edited("source", picked)
        }
        ChoiceField {
            objectName: "conditionPhrase"
            visible: choices.length > 0
            choices: root.phrases
            value: root.phrase
            Accessible.name: qsTr("What is read")
            Layout.fillWidth: true
            Layout.preferredWidth: 100
            onEdited: picked => root.edited("phrase", picked)
        }
    }
    RowLayout {
        visible: root.tests.length > 0
        spacing: Theme.small

        ChoiceField {
            objectName: "conditionTest"
            choices: root.tests
            value: root.test
            Accessible.name: qsTr("Test")
            Layout.fillWidth: true
            Layout.preferredWidth: 100
            onEdited: picked => root.edited("test", picked)
        }
        ValueField {
            visible: type !== ""
            type: root.valueType
            value: root.value
            controlName: "conditionValue"
            label: qsTr("Value")
            Layout.fillWidth: true
            Layout.preferredWidth: 80
            onEdited: given => root.edited("value", given)
        }
    }
}
