pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// Shapes a curve by its handles, its numbers or its text. It shows `curve` and never writes it: a change is `edited`,
/// and `committed` follows its end.
ColumnLayout {
    id: root

    property string curve
    property real playhead: 0
    property bool showsPreview: true
    /// Why the text being typed is no curve.
    readonly property string error: shaping.errorIn(source.text)
    /// Half-typed text is not scolded.
    readonly property bool showsError: error !== "" && !(typing.running && source.activeFocus)
    readonly property var parameters: shaping.parameters

    signal edited(string curve)
    signal committed

    function apply(text: string): void {
        if (text === curve)
            return;
        edited(text);
        committed();
    }

    spacing: Theme.medium

    CurveDraft {
        id: shaping

        text: root.curve
    }
    Timer {
        id: typing

        interval: 900
    }
    RowLayout {
        spacing: Theme.medium

        Caption {
            text: shaping.title
            font: Theme.strongFont
            Layout.fillWidth: true
        }
        Segmented {
            objectName: "curveForm"
            choices: [
                { value: "bezier", text: qsTr("Bézier"), tip: qsTr("Shape it with two handles") },
                { value: "keys", text: qsTr("Keys"), tip: qsTr("Shape it with any number of keys") }
            ]
            value: shaping.form
            onEdited: form => root.apply(shaping.withForm(form))
        }
    }
    CurvePlot {
        objectName: "curvePlot"
        draft: shaping
        playhead: root.playhead
        Accessible.role: Accessible.Chart
        Accessible.name: qsTr("Shape of the curve")
        Layout.fillWidth: true
        Layout.fillHeight: true
        onEdited: text => root.edited(text)
        onCommitted: root.committed()

        Rectangle {
            anchors.left: parent.left
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            anchors.margins: Theme.medium
            z: 3
            height: complaint.implicitHeight
            visible: root.showsError
            radius: Theme.radius
            color: Theme.canvas
            border.color: Theme.danger

            Caption {
                id: complaint

                objectName: "curveError"
                width: parent.width
                padding: Theme.medium
                text: root.error
                wrapMode: Text.Wrap
            }
        }
    }
    RowLayout {
        spacing: Theme.small
        Layout.fillHeight: false
        Layout.preferredHeight: Theme.controlHeight

        Repeater {
            model: root.parameters.length

            NumberField {
                required property int index
                readonly property var info: root.parameters[index] ?? { name: "", value: 0, from: 0, to: 0, step: 1, decimals: 0 }

                objectName: "curveParameter." + index
                prefix: info.name
                value: info.value
                from: info.from
                to: info.to
                step: info.step
                decimals: info.decimals
                Layout.fillWidth: true
                onEdited: number => {
                    root.edited(shaping.withParameter(index, number));
                    if (!dragging)
                        root.committed();
                }
                onDraggingChanged: {
                    if (!dragging)
                        root.committed();
                }
            }
        }
        Caption {
            visible: root.parameters.length === 0
            text: shaping.form === "keys" ? qsTr("Double-click: add or remove · Alt+drag: a corner") : shaping.form === "bezier" ? qsTr("Drag a handle, or double-click to add a key.") : qsTr("Choose Bézier or Keys to shape it by hand.")
            font: Theme.smallFont
            color: Theme.textFaint
            horizontalAlignment: Text.AlignHCenter
            Layout.fillWidth: true
        }
    }
    CurvePreview {
        visible: root.showsPreview
        curve: shaping.readableText
        playhead: root.playhead
        Layout.fillWidth: true
    }
    LineField {
        id: source

        objectName: "curveText"
        value: root.curve
        iconName: "code"
        font: Theme.codeFont
        maximumLength: 1000000
        placeholderText: qsTr("Type or paste any CSS or Qt curve")
        invalid: root.showsError
        // A mistyped text stays, to be put right.
        reverts: false
        Accessible.name: qsTr("Curve as text")
        Layout.fillWidth: true
        onTextEdited: typing.restart()
        onEdited: typed => {
            if (root.error === "")
                root.apply(typed.trim());
        }
    }
}
