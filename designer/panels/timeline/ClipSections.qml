import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// Where the selected clips go, and how they blend.
ColumnLayout {
    id: root

    required property PartInspection parts
    readonly property var values: parts.values

    spacing: 0

    Section {
        title: qsTr("Move")

        Caption {
            visible: root.values.hiddenBy !== ""
            text: qsTr("Keys on %1 show over this clip. Delete them to see all of its motion.").arg(root.values.hiddenBy)
            font: Theme.smallFont
            color: Theme.animate
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
        ClipPlace {
            parts: root.parts
            end: "from"
            label: qsTr("From")
            tip: qsTr("Where it begins. The offset is added to that place.")
        }
        ClipPlace {
            parts: root.parts
            end: "to"
            label: qsTr("To")
            tip: qsTr("Where it ends. The offset is added to that place.")
        }
        FieldRow {
            label: qsTr("Arc")
            tip: qsTr("Bends the way, by this share of the distance. Positive is to the left of travel.")

            NumberField {
                objectName: "part.arc"
                label: qsTr("Arc")
                value: root.values.arc
                from: -10
                to: 10
                step: 0.01
                Layout.fillWidth: true
                onEdited: arc => root.parts.set("arc", arc)
            }
        }
        Flow {
            spacing: Theme.large
            Layout.fillWidth: true

            PartSwitch {
                parts: root.parts
                field: "tweenPosition"
                text: qsTr("Position")
                tip: qsTr("Go to the place's position.")
            }
            PartSwitch {
                parts: root.parts
                field: "tweenRotation"
                text: qsTr("Rotation")
                tip: qsTr("Take the place's rotation.")
            }
            PartSwitch {
                parts: root.parts
                field: "tweenScale"
                text: qsTr("Scale")
                tip: qsTr("Take the place's scale.")
            }
        }
    }

    Section {
        title: qsTr("Blend")

        FieldRow {
            label: qsTr("Ease")
            tip: qsTr("Fades the clip in from, and out to, what lies below it. Clips that overlap crossfade by themselves.")

            TimeField {
                objectName: "part.easeIn"
                prefix: qsTr("In")
                label: qsTr("Ease in")
                value: root.values.easeIn
                onEdited: time => root.parts.set("easeIn", time)
            }
            TimeField {
                objectName: "part.easeOut"
                prefix: qsTr("Out")
                label: qsTr("Ease out")
                value: root.values.easeOut
                onEdited: time => root.parts.set("easeOut", time)
            }
        }
        FieldRow {
            label: qsTr("Blend curve")
            tip: qsTr("The shape of its eases and crossfades.")

            CurveField {
                objectName: "part.blendCurve"
                label: qsTr("Blend curve")
                curve: root.values.blendCurve
                Layout.fillWidth: true
                onEdited: curve => root.parts.set("blendCurve", curve)
            }
        }
        PartSwitch {
            parts: root.parts
            field: "hold"
            text: qsTr("Stay at the end")
            tip: qsTr("Without this, the item is back at its rest pose once the clip is over.")
        }
        PartSwitch {
            parts: root.parts
            field: "live"
            text: qsTr("Follow places that move")
            tip: qsTr("Without this, the places are read once, when the timeline starts. A place that this timeline itself moves always counts at its rest pose.")
        }
    }
}
