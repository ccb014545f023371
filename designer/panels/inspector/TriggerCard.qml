pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// One trigger, as a sentence: when this happens, do that.
Rectangle {
    id: root

    required property TriggerList list
    /// One of `list.triggers`.
    required property var trigger
    /// Whether the event can be changed. Under a button or a wheel, it goes without saying.
    property bool showsEvent: true
    readonly property var events: [qsTr("the scene starts"), qsTr("a button is clicked"), qsTr("a wheel lands"), qsTr("a marker is reached"), qsTr("a timeline finishes")]
    readonly property var actions: [qsTr("start a timeline"), qsTr("continue a timeline"), qsTr("skip a timeline"), qsTr("spin a wheel"), qsTr("show the winner in a text")]

    function numbered(texts: var): var {
        return texts.map((text, value) => ({ value, text }));
    }

    implicitHeight: grid.implicitHeight + 2 * Theme.medium
    radius: Theme.radius + Theme.tiny
    color: Theme.sunken
    border.color: Theme.line

    component Word: Caption {
        color: Theme.textMuted
        Layout.preferredWidth: 48
    }

    ColumnLayout {
        id: grid

        x: Theme.medium
        y: Theme.medium
        width: root.width - 2 * Theme.medium
        spacing: Theme.small

        RowLayout {
            spacing: Theme.small

            Word {
                text: qsTr("When")
                color: Theme.live
            }
            Caption {
                visible: !root.showsEvent
                leftPadding: Theme.medium
                text: root.trigger.event === 1 ? qsTr("it is clicked") : qsTr("it lands")
                Layout.fillWidth: true
            }
            ChoiceField {
                objectName: "triggerEvent"
                visible: root.showsEvent
                choices: root.numbered(root.events)
                value: root.trigger.event
                Accessible.name: qsTr("Event")
                Layout.fillWidth: true
                onEdited: picked => root.list.setEvent(root.trigger.id, picked)
            }
            IconButton {
                objectName: "removeTrigger"
                iconName: "trash"
                iconSize: 14
                text: qsTr("Remove this trigger")
                onClicked: root.list.remove(root.trigger.id)
            }
        }
        ChoiceField {
            objectName: "triggerSource"
            visible: root.showsEvent && root.trigger.event !== 0
            enabled: choices.length > 0
            choices: root.trigger.sources
            value: root.trigger.source
            placeholderText: enabled ? qsTr("Which one?") : qsTr("The scene has none yet")
            Accessible.name: qsTr("Source")
            Layout.fillWidth: true
            Layout.leftMargin: 48 + Theme.small
            onEdited: picked => root.list.setSource(root.trigger.id, picked)
        }
        RowLayout {
            spacing: Theme.small

            Word {
                text: qsTr("Then")
                color: Theme.live
            }
            ChoiceField {
                objectName: "triggerAction"
                choices: root.numbered(root.actions)
                value: root.trigger.action
                Accessible.name: qsTr("Action")
                Layout.fillWidth: true
                onEdited: picked => root.list.setAction(root.trigger.id, picked)
            }
        }
        ChoiceField {
            objectName: "triggerTarget"
            enabled: choices.length > 0
            choices: root.trigger.targets
            value: root.trigger.target
            placeholderText: enabled ? qsTr("Which one?") : qsTr("The scene has none yet")
            Accessible.name: qsTr("Target")
            Layout.fillWidth: true
            Layout.leftMargin: 48 + Theme.small
            onEdited: picked => root.list.setTarget(root.trigger.id, picked)
        }
        Repeater {
            model: root.trigger.references.length

            RowLayout {
                id: line

                required property int index
                readonly property var reference: root.trigger.references[index] ?? ({ key: "", item: "" })

                spacing: Theme.small

                Word {
                    text: line.reference.key
                    Layout.preferredWidth: Math.min(Math.max(48, Math.ceil(implicitWidth)), grid.width / 2)
                }
                ChoiceField {
                    objectName: "triggerReference." + line.reference.key
                    choices: [{ value: "", text: qsTr("its stand-in") }, ...root.list.items]
                    value: line.reference.item
                    Accessible.name: line.reference.key
                    Layout.fillWidth: true
                    onEdited: picked => root.list.setReference(root.trigger.id, line.reference.key, picked)
                }
            }
        }
    }
}
