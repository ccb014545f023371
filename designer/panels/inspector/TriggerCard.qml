pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// One trigger, as a sentence: when this happens, do that.
Rectangle {
    id: root

    required property TriggerList list
    // These come from a row of `list.triggers`.
    required property string triggerId
    required property string eventName
    required property string ownEventLabel
    required property bool needsSource
    required property string source
    required property var sources
    required property string actionName
    required property string target
    required property var targets
    required property list<string> referenceKeys
    required property list<string> referenceItems
    /// Whether the event can be changed. Under its source, it goes without saying.
    property bool showsEvent: true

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
                text: root.ownEventLabel
                Layout.fillWidth: true
            }
            ChoiceField {
                objectName: "triggerEvent"
                visible: root.showsEvent
                choices: root.list.events
                value: root.eventName
                Accessible.name: qsTr("Event")
                Layout.fillWidth: true
                onEdited: picked => root.list.setEvent(root.triggerId, picked)
            }
            IconButton {
                objectName: "removeTrigger"
                iconName: "trash"
                iconSize: 14
                text: qsTr("Remove this trigger")
                onClicked: root.list.remove(root.triggerId)
            }
        }
        ChoiceField {
            objectName: "triggerSource"
            visible: root.showsEvent && root.needsSource
            enabled: choices.length > 0
            choices: root.sources
            value: root.source
            placeholderText: enabled ? qsTr("Which one?") : qsTr("The scene has none yet")
            Accessible.name: qsTr("Source")
            Layout.fillWidth: true
            Layout.leftMargin: 48 + Theme.small
            onEdited: picked => root.list.setSource(root.triggerId, picked)
        }
        RowLayout {
            spacing: Theme.small

            Word {
                text: qsTr("Then")
                color: Theme.live
            }
            ChoiceField {
                objectName: "triggerAction"
                choices: root.list.actions
                value: root.actionName
                Accessible.name: qsTr("Action")
                Layout.fillWidth: true
                onEdited: picked => root.list.setAction(root.triggerId, picked)
            }
        }
        ChoiceField {
            objectName: "triggerTarget"
            enabled: choices.length > 0
            choices: root.targets
            value: root.target
            placeholderText: enabled ? qsTr("Which one?") : qsTr("The scene has none yet")
            Accessible.name: qsTr("Target")
            Layout.fillWidth: true
            Layout.leftMargin: 48 + Theme.small
            onEdited: picked => root.list.setTarget(root.triggerId, picked)
        }
        Repeater {
            model: root.referenceKeys.length

            RowLayout {
                id: line

                required property int index
                readonly property string key: root.referenceKeys[index] ?? ""

                spacing: Theme.small

                Word {
                    text: line.key
                    Layout.preferredWidth: Math.min(Math.max(48, Math.ceil(implicitWidth)), grid.width / 2)
                }
                ChoiceField {
                    objectName: "triggerReference." + line.key
                    choices: [{ value: "", text: qsTr("its stand-in") }, ...root.list.items]
                    value: root.referenceItems[line.index]
                    Accessible.name: line.key
                    Layout.fillWidth: true
                    onEdited: picked => root.list.setReference(root.triggerId, line.key, picked)
                }
            }
        }
    }
}
