import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// What the selected markers tell the application.
Section {
    id: root

    required property PartInspection parts
    readonly property var values: parts.values

    title: qsTr("Signal")

    FieldRow {
        label: qsTr("Name")

        LineField {
            objectName: "part.name"
            value: root.values.name
            placeholderText: qsTr("Name")
            Layout.fillWidth: true
            onEdited: name => root.parts.set("name", name)
        }
    }
    FieldRow {
        label: qsTr("Payload")
        tip: qsTr("Text, a number, or JSON such as {\"damage\": 12}.")

        LineField {
            objectName: "part.payload"
            value: root.values.payload
            placeholderText: qsTr("Text, number or JSON")
            Layout.fillWidth: true
            onEdited: payload => root.parts.set("payload", payload)
        }
    }
    PartSwitch {
        parts: root.parts
        field: "essential"
        text: qsTr("Essential: fires even when skipped")
    }
    PartSwitch {
        parts: root.parts
        field: "pauses"
        text: qsTr("Pauses until told to go on")
        tip: qsTr("In Play and in an application. The preview here runs through.")
    }
    Caption {
        text: qsTr("Application code receives the name and the payload in onMarkerReached, and a trigger can wait for the marker.")
        font: Theme.smallFont
        color: Theme.textFaint
        wrapMode: Text.Wrap
        lineHeight: 1.2
        Layout.fillWidth: true
    }
}
