import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The selected clips, keys and markers. A field shows the first one's value, and sets it on all.
ColumnLayout {
    id: root

    required property TimelineController controller
    readonly property PartInspection parts: controller.inspection
    readonly property var values: parts.values
    readonly property int count: parts.clipCount + parts.keyCount + parts.markerCount
    readonly property bool clips: count > 0 && parts.clipCount === count
    readonly property bool keys: count > 0 && parts.keyCount === count
    readonly property bool markers: count > 0 && parts.markerCount === count

    objectName: "timelineInspector"
    spacing: 0

    RowLayout {
        spacing: Theme.medium
        Layout.preferredHeight: Theme.headerHeight
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.medium

        Icon {
            name: root.clips ? "clip" : root.keys ? "keyFilled" : root.markers ? "marker" : "timeline"
            color: root.keys ? Theme.animate : root.markers ? Theme.live : Theme.accent
        }
        Caption {
            font: Theme.strongFont
            text: {
                if (root.count === 1)
                    return root.clips ? qsTr("Clip") : root.keys ? qsTr("Key") : qsTr("Marker");
                const form = root.clips ? qsTr("%1 clips") : root.keys ? qsTr("%1 keys") : root.markers ? qsTr("%1 markers") : qsTr("%1 selected");
                return form.arg(root.count);
            }
        }
        Caption {
            text: root.values.subject
            color: Theme.textMuted
            Layout.fillWidth: true
        }
        IconButton {
            objectName: "deleteParts"
            iconName: "trash"
            text: qsTr("Delete")
            onClicked: root.controller.commands.remove()
        }
    }

    Section {
        title: qsTr("Timing")

        FieldRow {
            label: root.clips || root.count > 1 ? qsTr("Start") : qsTr("Time")

            TimeField {
                objectName: "part.time"
                label: qsTr("Time")
                value: root.values.time
                onEdited: time => root.parts.set("time", time)
            }
        }
        FieldRow {
            label: qsTr("Duration")
            visible: root.clips

            TimeField {
                objectName: "part.duration"
                label: qsTr("Duration")
                value: root.values.duration
                onEdited: duration => root.parts.set("duration", duration)
            }
        }
        FieldRow {
            label: qsTr("Curve")
            tip: root.clips ? qsTr("How the clip speeds up and slows down.") : qsTr("The curve that leads to this key from the one before.")
            visible: !root.markers

            CurveField {
                objectName: "part.curve"
                curve: root.values.curve
                Layout.fillWidth: true
                onEdited: curve => root.parts.set("curve", curve)
            }
        }
    }

    ClipSections {
        parts: root.parts
        visible: root.clips
    }

    KeySection {
        parts: root.parts
        visible: root.keys && root.values.rule.type !== ""
    }

    MarkerSection {
        parts: root.parts
        visible: root.markers
    }
}
