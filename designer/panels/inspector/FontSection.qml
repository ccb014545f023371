pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick

/// How a text or a button sets its words.
Section {
    id: root

    required property Inspection inspection
    required property TimelineController controller

    title: qsTr("Type")
    visible: "fontSize" in inspection.rules

    component Setting: PropertyRow {
        inspection: root.inspection
        controller: root.controller
    }

    Setting {
        label: qsTr("Font")
        fields: [{ name: "fontFamily", choices: ["", ...Qt.fontFamilies()].map(family => ({ value: family, text: family || qsTr("The application's") })) }]
    }
    Setting {
        label: qsTr("Size")
        fields: [{ name: "fontSize", suffix: qsTr("px") }]
    }
    Setting {
        label: qsTr("Weight")
        fields: [{ name: "fontWeight", choices: [
            { value: 300, text: qsTr("Light") },
            { value: 400, text: qsTr("Regular") },
            { value: 500, text: qsTr("Medium") },
            { value: 600, text: qsTr("Semibold") },
            { value: 700, text: qsTr("Bold") },
            { value: 800, text: qsTr("Extra bold") },
            { value: 900, text: qsTr("Black") }] }]
    }
    Setting {
        label: qsTr("Colour")
        fields: [{ name: "textColor" }]
    }
    Setting {
        label: qsTr("Spacing")
        fields: [{ name: "letterSpacing", suffix: qsTr("px") }]
    }
    Setting {
        label: qsTr("Align")
        fields: [{ name: "horizontalAlignment", choices: [
            { value: "left", text: qsTr("Left"), icon: "alignLeft" },
            { value: "center", text: qsTr("Centre"), icon: "alignCenter" },
            { value: "right", text: qsTr("Right"), icon: "alignRight" }] }]
    }
    Setting {
        label: qsTr("In its box")
        fields: [{ name: "verticalAlignment", choices: [
            { value: "top", text: qsTr("At the top") },
            { value: "center", text: qsTr("In the middle") },
            { value: "bottom", text: qsTr("At the bottom") }] }]
    }
    Setting {
        fields: [{ name: "italic", prefix: qsTr("Italic") }, { name: "wrap", prefix: qsTr("Wrap") }]
    }
    Setting {
        fields: [{ name: "shrinkToFit", prefix: qsTr("Shrink to fit") }]
    }
}
