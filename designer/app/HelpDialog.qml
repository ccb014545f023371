pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The keys and gestures that no menu shows.
ModalDialog {
    id: root

    title: qsTr("Keys and gestures of Pirouette %1").arg(Application.version)
    buttons: TextButton {
        primary: true
        text: qsTr("Close")
        onClicked: root.close()
    }

    component Topic: ColumnLayout {
        id: topic

        required property string title
        /// Each is the keys, then what they do.
        required property var rows

        spacing: Theme.medium
        Layout.alignment: Qt.AlignTop

        Caption {
            text: topic.title
            font: Theme.strongFont
            color: Theme.accent
        }
        Repeater {
            model: topic.rows

            Row {
                id: line

                required property var modelData

                Caption {
                    width: 140
                    text: line.modelData[0]
                }
                Caption {
                    text: line.modelData[1]
                    color: Theme.textMuted
                }
            }
        }
    }

    RowLayout {
        spacing: 2 * Theme.huge

        Topic {
            title: qsTr("Stage")
            rows: [
                [qsTr("Shift+click"), qsTr("Add to the selection")],
                [qsTr("Double click"), qsTr("Enter a group or a component; edit a text or a path")],
                ["R, O, T, P", qsTr("Draw a rectangle, an ellipse, a text, a path")],
                ["E", qsTr("Edit a path's points, or bend a clip's way")],
                [qsTr("Y, or Alt+drag it"), qsTr("Move the pivot")],
                [qsTr("Arrow keys"), qsTr("Move by 1; with Shift by 10")],
                [qsTr("Shift while dragging"), qsTr("One axis, proportions, or 15°")],
                [qsTr("Alt+drag an item"), qsTr("Copy it")],
                [qsTr("Alt while resizing"), qsTr("From the centre")],
                [qsTr("Ctrl while dragging"), qsTr("No snapping")],
                [qsTr("Esc"), qsTr("Give up a drag, or select nothing")],
                [qsTr("Ctrl+wheel"), qsTr("Zoom")],
                [qsTr("Middle drag, wheel"), qsTr("Pan")]
            ]
        }
        Topic {
            title: qsTr("Timeline")
            rows: [
                [qsTr("Space"), qsTr("Play, pause")],
                [qsTr("Comma, full stop"), qsTr("One frame back, on")],
                [qsTr("The same with Ctrl"), qsTr("Previous, next key")],
                [qsTr("Home, End"), qsTr("Start, end")],
                ["K", qsTr("Add a key")],
                ["M", qsTr("Add a marker")],
                ["S", qsTr("Split the clip")],
                ["G", qsTr("Graph of the values, or the rows")],
                ["F", qsTr("Fit what is under the pointer")],
                [qsTr("Shift+drag the ruler"), qsTr("Loop that range")],
                [qsTr("Double click in a row"), qsTr("Add a key, clip or marker there")],
                [qsTr("Drag a selection's bar"), qsTr("Stretch it")],
                [qsTr("Drag onto an item"), qsTr("Make a clip to that place")]
            ]
        }
    }
}
