import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// Stretches, reverses and staggers, and inserts or removes time.
Popover {
    id: root

    required property TimingActions timing
    property real step: 80
    property int order: TimingActions.LeftToRight
    property real gap: 500

    component TimeField: NumberField {
        from: 1
        to: 1e9
        step: 5
        decimals: 0
        suffix: qsTr("ms")
        Layout.preferredWidth: 84
    }

    width: 384

    ColumnLayout {
        width: root.availableWidth
        spacing: Theme.small + Theme.tiny

        FieldRow {
            label: qsTr("Timeline")
            tip: qsTr("Stretches the whole timeline. Markers and sounds stay on their moments, and a sound keeps its own length.")

            TimeField {
                objectName: "timelineLength"
                label: qsTr("Length of the timeline")
                // These two look at every part, so they are not followed while nobody sees them.
                value: root.visible ? root.timing.timelineLength : 0
                enabled: value > 0
                onEdited: length => root.timing.timelineLength = length
            }
            Hint {
                leftPadding: Theme.small
                text: qsTr("Type a length, or a share: 80%")
                font: Theme.smallFont
            }
        }
        FieldRow {
            label: qsTr("Selection")
            tip: qsTr("The selected keys and clips, or all those of the selected items. You can also drag the bars beside them.")

            TimeField {
                id: selectionLength

                objectName: "selectionLength"
                label: qsTr("Length of the selection")
                value: root.visible ? root.timing.selectionLength : 0
                enabled: value > 0
                onEdited: length => root.timing.selectionLength = length
            }
            TextButton {
                objectName: "reverseParts"
                text: qsTr("Reverse")
                enabled: selectionLength.enabled
                Layout.fillWidth: true
                onClicked: root.timing.reverse()
            }
        }
        FieldRow {
            label: qsTr("Stagger")
            tip: qsTr("Each selected item begins this long after the one before it. A negative time turns the order round.")

            TimeField {
                objectName: "staggerStep"
                label: qsTr("Time between the items")
                from: -1e6
                value: root.step
                onEdited: step => root.step = step
            }
            ChoiceField {
                objectName: "staggerOrder"
                value: root.order
                choices: [
                    { value: TimingActions.LeftToRight, text: qsTr("Left to right") },
                    { value: TimingActions.TopToBottom, text: qsTr("Top to bottom") },
                    { value: TimingActions.AsPicked, text: qsTr("As picked") }
                ]
                Accessible.name: qsTr("Order of the items")
                Layout.fillWidth: true
                onEdited: order => root.order = order
            }
            TextButton {
                objectName: "stagger"
                text: qsTr("Apply")
                onClicked: root.timing.stagger(root.step, root.order)
            }
        }
        FieldRow {
            label: qsTr("At playhead")
            tip: qsTr("Moves all that comes after the playhead later, or earlier.")

            TimeField {
                objectName: "timeGap"
                label: qsTr("Time to insert or remove")
                value: root.gap
                onEdited: gap => root.gap = gap
            }
            TextButton {
                objectName: "insertTime"
                text: qsTr("Insert")
                Layout.fillWidth: true
                onClicked: root.timing.insertTime(root.gap)
            }
            TextButton {
                objectName: "removeTime"
                text: qsTr("Remove")
                Layout.fillWidth: true
                onClicked: root.timing.removeTime(root.gap)
            }
        }
    }
}
