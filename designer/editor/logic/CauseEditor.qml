pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// What sets off a trigger or a transition: its event and its conditions.
ColumnLayout {
    id: root

    required property Editor editor
    required property string partId
    /// The controls' objectNames begin with it.
    required property string prefix
    readonly property int indent: 40 + Theme.small

    spacing: Theme.small

    CauseForm {
        id: form

        editor: root.editor
        partId: root.partId
    }
    RowLayout {
        spacing: Theme.small

        Word {
            text: qsTr("When")
        }
        ChoiceField {
            objectName: root.prefix + "Event"
            choices: form.events
            value: form.eventName
            Accessible.name: qsTr("Event")
            Layout.fillWidth: true
            onEdited: picked => form.setEvent(picked)
        }
        IconButton {
            objectName: "removeEvent"
            visible: form.eventName !== "" && form.events[0]?.value === ""
            implicitWidth: Theme.iconSize
            iconName: "close"
            iconSize: 12
            text: qsTr("Wait for no event")
            onClicked: form.setEvent("")
        }
    }
    LineField {
        objectName: root.prefix + "Name"
        visible: form.nameLabel !== ""
        value: form.name
        placeholderText: qsTr("%1 (any, if empty)").arg(form.nameLabel)
        Layout.fillWidth: true
        Layout.leftMargin: root.indent
        onEdited: typed => form.setName(typed)
    }
    ChoiceField {
        objectName: root.prefix + "Source"
        visible: form.hasSource
        enabled: choices.length > 0
        choices: form.sources
        value: form.source
        placeholderText: enabled ? qsTr("Which one?") : qsTr("The scene has none yet")
        Accessible.name: qsTr("Source")
        Layout.fillWidth: true
        Layout.leftMargin: root.indent
        onEdited: picked => form.setSource(picked)
    }
    Repeater {
        model: form.conditions

        RowLayout {
            id: line

            required property int index
            required property var model

            objectName: "condition." + index
            spacing: Theme.small

            Word {
                text: line.index === 0 ? qsTr("If") : qsTr("and")
            }
            ConditionEditor {
                sources: form.conditionSources
                source: line.model.source ?? ""
                phrase: line.model.phrase ?? ""
                phrases: line.model.phrases ?? []
                test: line.model.test ?? ""
                tests: line.model.tests ?? []
                valueType: line.model.valueType ?? ""
                value: line.model.value
                onEdited: (field, given) => form.changeCondition(line.index, field, given)
            }
            IconButton {
                objectName: "removeCondition"
                implicitWidth: Theme.iconSize
                iconName: "close"
                iconSize: 12
                text: qsTr("Remove this condition")
                Layout.alignment: Qt.AlignTop
                onClicked: form.removeCondition(line.index)
            }
        }
    }
    TextButton {
        objectName: "addCondition"
        flat: true
        horizontalPadding: Theme.small
        iconName: "plus"
        text: qsTr("Condition")
        Layout.leftMargin: root.indent
        onClicked: form.addCondition()
    }
}
