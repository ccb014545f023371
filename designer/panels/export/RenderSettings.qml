import QtQuick
import QtQuick.Layouts
import Pirouette.Designer

/// What to render, and how.
ColumnLayout {
    id: root

    required property Exporter exporter
    property string subject
    property string suffix: "gif"
    /// A GIF counts time in hundredths of a second, and players slow down its shortest frames.
    readonly property int highestFps: suffix === "gif" ? 50 : 240
    property int fps: 25
    property int pixelWidth: 960
    /// In seconds; 0 is until the motion ends.
    property real seconds: 0
    /// At each pausing marker.
    property real holdSeconds: 1
    readonly property bool possible: suffix === "png" || exporter.hasFfmpeg

    spacing: Theme.medium

    FieldRow {
        label: qsTr("Play")

        ChoiceField {
            objectName: "renderSubject"
            choices: root.exporter.subjects
            value: root.subject
            placeholderText: qsTr("Nothing moves in this scene")
            Accessible.name: qsTr("What to play")
            Layout.preferredWidth: 280
            onEdited: value => root.subject = value
        }
    }
    FieldRow {
        label: qsTr("Format")

        Segmented {
            objectName: "renderFormat"
            choices: [
                { value: "gif", text: "GIF" },
                { value: "mp4", text: "MP4" },
                { value: "webm", text: "WebM" },
                { value: "png", text: qsTr("PNG frames") }
            ]
            value: root.suffix
            Layout.preferredWidth: 280
            onEdited: value => {
                root.suffix = value;
                root.fps = value === "gif" ? 25 : 60;
            }
        }
    }
    FieldRow {
        label: qsTr("Width")

        NumberField {
            objectName: "renderWidth"
            value: root.pixelWidth
            from: 16
            to: 8192
            decimals: 0
            suffix: qsTr("px")
            label: qsTr("Width")
            Layout.preferredWidth: 100
            onEdited: value => root.pixelWidth = value
        }
        Caption {
            leftPadding: Theme.small
            text: qsTr("by %1 px").arg(Math.round(root.pixelWidth * root.exporter.sceneSize.height
                                                  / root.exporter.sceneSize.width))
            color: Theme.textFaint
        }
    }
    FieldRow {
        label: qsTr("Frame rate")

        NumberField {
            objectName: "renderFps"
            value: root.fps
            from: 1
            to: root.highestFps
            decimals: 0
            suffix: qsTr("fps")
            label: qsTr("Frame rate")
            Layout.preferredWidth: 100
            onEdited: value => root.fps = value
        }
    }
    FieldRow {
        label: qsTr("Length")

        NumberField {
            objectName: "renderLength"
            value: root.seconds
            from: 0
            to: 3600
            step: 0.1
            suffix: qsTr("s")
            label: qsTr("Length")
            Layout.preferredWidth: 100
            onEdited: value => root.seconds = value
        }
        Caption {
            leftPadding: Theme.small
            text: qsTr("0 renders until the motion ends")
            color: Theme.textFaint
        }
    }
    FieldRow {
        visible: root.exporter.hasPauses
        label: qsTr("Hold")

        NumberField {
            objectName: "renderHold"
            value: root.holdSeconds
            from: 0
            to: 60
            step: 0.1
            suffix: qsTr("s")
            label: qsTr("Hold")
            Layout.preferredWidth: 100
            onEdited: value => root.holdSeconds = value
        }
        Caption {
            leftPadding: Theme.small
            text: qsTr("at each marker that pauses")
            color: Theme.textFaint
        }
    }
    Caption {
        visible: !root.possible
        text: qsTr("This format needs ffmpeg, which is not installed. PNG frames work without it.")
        color: Theme.danger
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}
