pragma ComponentBehavior: Bound

import QtQuick

/// Saturation and brightness on a square, then hue, opacity and a few ready colours.
Column {
    id: root

    property color value
    /// Kept apart from `value`, since a grey has none.
    property real hue: 0

    signal edited(color value)

    function offer(saturation: real, brightness: real, alpha: real): void {
        // Through text, so that what is shown is what a file can hold.
        edited(Qt.hsva(hue, saturation, brightness, alpha).toString());
    }
    function followValue(): void {
        if (value.hsvHue >= 0 && !shade.pressed && !hues.pressed)
            hue = value.hsvHue;
    }

    spacing: Theme.large
    onValueChanged: followValue()
    Component.onCompleted: followValue()

    component Pad: Rectangle {
        id: pad

        property real across
        property real down: 0.5
        readonly property alias pressed: area.pressed

        signal picked(real across, real down)

        width: 208
        height: Theme.large
        radius: Theme.radius

        Rectangle {
            x: pad.across * pad.width - 7
            y: pad.down * pad.height - 7
            z: 1
            width: 14
            height: 14
            radius: 7
            color: "transparent"
            border.width: 2
            border.color: "white"
        }
        MouseArea {
            id: area

            function pick(): void {
                pad.picked(Math.max(0, Math.min(1, mouseX / width)), Math.max(0, Math.min(1, mouseY / height)));
            }

            anchors.fill: parent
            preventStealing: true
            onPressed: pick()
            onPositionChanged: pick()
        }
    }

    Pad {
        id: shade

        height: 136
        across: root.value.hsvSaturation
        down: 1 - root.value.hsvValue
        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop { position: 0; color: "white" }
            GradientStop { position: 1; color: Qt.hsva(root.hue, 1, 1, 1) }
        }
        onPicked: (across, down) => root.offer(across, 1 - down, root.value.a || 1)

        Rectangle {
            anchors.fill: parent
            radius: Theme.radius - 1
            gradient: Gradient {
                GradientStop { position: 0; color: "transparent" }
                GradientStop { position: 1; color: "black" }
            }
        }
    }
    Pad {
        id: hues

        across: root.hue
        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop { position: 0; color: "red" }
            GradientStop { position: 1 / 6; color: "yellow" }
            GradientStop { position: 2 / 6; color: "lime" }
            GradientStop { position: 3 / 6; color: "cyan" }
            GradientStop { position: 4 / 6; color: "blue" }
            GradientStop { position: 5 / 6; color: "magenta" }
            GradientStop { position: 1; color: "red" }
        }
        onPicked: across => {
            root.hue = across;
            root.offer(root.value.hsvSaturation, root.value.hsvValue, root.value.a);
        }
    }
    Pad {
        across: root.value.a
        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop { position: 0; color: Theme.sunken }
            GradientStop { position: 1; color: Qt.rgba(root.value.r, root.value.g, root.value.b, 1) }
        }
        onPicked: across => root.offer(root.value.hsvSaturation, root.value.hsvValue, across)
    }
    Row {
        spacing: Theme.small + 1

        Repeater {
            model: ["#ffffff", "#1b1e2b", "#ff6b7d", "#ff9f45", "#ffd75e", "#4fd6a8", "#4cc2ff", "#8b8dff", "#e07bff"]

            Rectangle {
                id: ready

                required property string modelData

                width: 18.6
                height: 18
                radius: Theme.small
                color: modelData
                border.color: Theme.lineStrong

                MouseArea {
                    anchors.fill: parent
                    onClicked: root.edited(ready.color)
                }
            }
        }
    }
}
