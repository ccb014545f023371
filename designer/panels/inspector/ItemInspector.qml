pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The properties of the current item. A change goes to every selected item that has the property.
ColumnLayout {
    id: root

    required property Inspection inspection
    required property TimelineController controller
    readonly property var values: inspection.values
    readonly property Editor editor: inspection.editor
    readonly property string kind: inspection.kind

    signal imageRequested

    function editText(): void {
        if (kind !== "text" && kind !== "button")
            return;
        contentSection.expanded = true;
        words.forceActiveFocus();
    }

    spacing: 0

    component Line: PropertyRow {
        inspection: root.inspection
        controller: root.controller
    }

    Section {
        id: contentSection

        title: qsTr("Content")
        visible: root.kind === "text" || root.kind === "button" || root.kind === "image"

        RowLayout {
            spacing: 0

            TextBox {
                id: words

                objectName: "field.text"
                visible: root.kind !== "image"
                value: root.values.text ?? ""
                Accessible.name: qsTr("Text")
                Layout.fillWidth: true
                onEdited: typed => root.inspection.set("text", typed, qsTr("Text"))
            }
            Caption {
                visible: root.kind === "image"
                text: root.values.source || qsTr("No picture yet")
                color: Theme.textMuted
                elide: Text.ElideLeft
                rightPadding: Theme.medium
                Layout.fillWidth: true
            }
            TextButton {
                visible: root.kind === "image"
                text: qsTr("Choose…")
                onClicked: root.imageRequested()
            }
            KeySlot {
                controller: root.controller
                propertyName: root.kind === "image" ? "source" : "text"
            }
        }
        Line {
            label: qsTr("Fit")
            fields: [{ name: "fillMode", choices: [
                { value: "fit", text: qsTr("Show all of it") },
                { value: "crop", text: qsTr("Fill and crop") },
                { value: "stretch", text: qsTr("Stretch") }] }]
        }
    }
    TriggerSection {
        editor: root.editor
        visible: (root.kind === "button" || root.kind === "wheel") && root.editor.selection.length === 1
        hint: root.kind === "wheel" ? qsTr("Add a trigger to show the winner in a text, or to start a timeline when it lands.") : qsTr("A click does nothing yet. Add a trigger to spin a wheel or start a timeline.")
    }
    Lazy {
        active: root.kind === "wheel"

        WheelEditor {
            editor: root.editor
            itemId: root.editor.currentItem
            Layout.fillWidth: true
        }
    }
    Section {
        title: qsTr("Transform")

        Line {
            label: qsTr("Position")
            fields: [{ name: "x", prefix: "X" }, { name: "y", prefix: "Y" }]
        }
        Line {
            label: qsTr("Size")
            fields: [{ name: "width", prefix: qsTr("W") }, { name: "height", prefix: qsTr("H") }]
        }
        Line {
            label: qsTr("Rotation")
            fields: [{ name: "rotation", suffix: "°" }]
        }
        Line {
            label: qsTr("Scale")
            fields: [{ name: "scale", suffix: "%", factor: 100 }]
        }
    }
    Section {
        title: qsTr("Appearance")
        visible: root.kind !== "locator"

        Line {
            label: qsTr("Opacity")
            fields: [{ name: "opacity", suffix: "%", factor: 100 }]
        }
        Line {
            label: root.kind === "text" ? qsTr("Colour") : qsTr("Fill")
            fields: [{ name: "color" }]
        }
        Line {
            label: qsTr("Gradient")
            fields: [{ name: "gradient", choices: [
                { value: "none", text: qsTr("None") },
                { value: "vertical", text: qsTr("Top to bottom") },
                { value: "horizontal", text: qsTr("Left to right") }] }]
        }
        Line {
            label: qsTr("Fades to")
            relevant: root.values.gradient !== "none"
            fields: [{ name: "gradientColor" }]
        }
        Line {
            label: qsTr("Corners")
            fields: [{ name: "radius", suffix: qsTr("px") }]
        }
        Line {
            label: qsTr("Border")
            fields: [{ name: "borderWidth", suffix: qsTr("px") }]
        }
        Line {
            label: qsTr("Line colour")
            relevant: root.values.borderWidth > 0
            fields: [{ name: "borderColor" }]
        }
        Line {
            fields: [{ name: "visible", prefix: qsTr("Visible") }]
        }
        Line {
            fields: [{ name: "clip", prefix: qsTr("Crop to its size") }]
        }
    }
    FontSection {
        inspection: root.inspection
        controller: root.controller
    }
    Section {
        title: qsTr("Flip and stretch")
        expanded: false

        Line {
            label: qsTr("Stretch")
            tip: qsTr("Scales one axis alone. −100% mirrors.")
            fields: [{ name: "xScale", prefix: "X", suffix: "%", factor: 100 }, { name: "yScale", prefix: "Y", suffix: "%", factor: 100 }]
        }
        Line {
            label: qsTr("Turn in depth")
            tip: qsTr("X tilts it backwards, and Y flips it like a card.")
            fields: [{ name: "xRotation", prefix: "X", suffix: "°" }, { name: "yRotation", prefix: "Y", suffix: "°" }]
        }
    }
    EmptyHint {
        visible: root.kind === "locator"
        text: qsTr("A locator is a place, and is hidden in Play. In Animate, drag an item onto it to make a clip that goes there.")
        Layout.margins: Theme.huge
    }
}
