// Exported from Pirouette. Edits made here do not go back to the scene file.
import QtQuick
import Pirouette

Rectangle {
    id: root

    readonly property alias deal: deal
    readonly property alias go: go
    readonly property alias prizes: prizes
    property string lastWinner

    width: 640
    height: 360
    color: "#102030"
    clip: true
    Component.onCompleted: {
        if (deal.running) deal.restore();
        deal.references = { actor: go, place: spot };
        deal.restart();
    }

    SceneGroup {
        id: theCard
        objectName: "The \"card\" 卡片"
        x: 40; y: 30.5
        yRotation: 15
        clip: true

        SceneRectangle {
            id: face
            color: "#80ff8800"
            gradient: "vertical"
            radius: 8
        }

        SceneText {
            id: caption
            text: "Two\nlines <b>"
            fontWeight: 700
            horizontalAlignment: "left"
        }
    }

    SceneImage {
        id: logo
        visible: false
        source: "art/logo %231.svg"
    }

    SceneButton {
        id: go
        y: 300
        text: "Go"
        onClicked: deal.proceed()
    }

    SceneWheel {
        id: prizes
        x: 340; width: 300; height: 300
        deceleration: 360
        direction: "counterClockwise"
        entries: [
            { label: "007" },
            { label: "Tea", color: "teal", odds: 0.5, size: 2, stock: 3 }
        ]
        onLanded: (index, entry) => {
            root.lastWinner = entry.label ?? "";
            deal.complete();
        }
    }

    SceneLocator {
        id: spot
        x: 200; y: 100
    }

    TimelineDirector {
        id: deal
        name: "Deal"
        loops: 2
        loopMode: Playable.PingPong
        onFinished: prizes.spin()

        TransformTrack {
            targetKey: "actor"; target: theCard
            TweenClip {
                start: 0
                duration: 400
                curve: "outCubic"
                toKey: "place"
                to: spot
                toOffset: Qt.vector3d(-0.1, 20, 0)
                arc: 0.25
                tweenScale: false
            }
            TweenClip {
                start: 300
                duration: 250
                fromPrevious: true
                to: ({ rotation: 720, x: 10 })
                easeIn: 50
                easeOut: 60
                blendCurve: "cubic-bezier(0.4, 0, 0.2, 1)"
                hold: false
                live: false
            }
        }

        PropertyTrack {
            target: face; property: "color"
            KeyPoint { time: 0; value: "#ff0000" }
            KeyPoint { time: 500; valueKey: "team"; value: "#0000ff"; curve: "outQuad" }
        }

        TimelineMarker {
            time: 400
            name: "Hit"
            payload: ({ damage: 12 })
            essential: true
            pauses: true
            onReached: caption.text = root.lastWinner
        }
    }

    /// A rectangle that can be posed, with a gradient from `color` to `gradientColor`.
    component SceneRectangle: PoseItem {
        id: sceneRectangle

        property color color: "#7c6cff"
        /// "none", "vertical" or "horizontal".
        property string gradient: "none"
        property color gradientColor: "#3ec9f5"
        property real radius: 0
        property real borderWidth: 0
        property color borderColor: "#ffffff"

        width: 160
        height: 100

        Gradient {
            id: ramp

            orientation: sceneRectangle.gradient === "horizontal" ? Gradient.Horizontal : Gradient.Vertical

            GradientStop {
                position: 0
                color: sceneRectangle.color
            }
            GradientStop {
                position: 1
                color: sceneRectangle.gradientColor
            }
        }

        Rectangle {
            anchors.fill: parent
            antialiasing: true
            color: sceneRectangle.color
            gradient: sceneRectangle.gradient === "none" ? undefined : ramp
            radius: sceneRectangle.radius
            border.width: sceneRectangle.borderWidth
            border.color: sceneRectangle.borderColor
        }
    }

    /// Plain text that can be posed.
    component SceneText: PoseItem {
        id: sceneText

        property string text: "Text"
        property color color: "#ffffff"
        /// Empty is the application's font.
        property string fontFamily
        property real fontSize: 28
        property int fontWeight: 400
        property real letterSpacing: 0
        property bool italic: false
        /// "left", "center" or "right".
        property string horizontalAlignment: "center"
        /// "top", "center" or "bottom".
        property string verticalAlignment: "center"
        property bool wrap: true
        property bool shrinkToFit: false

        width: 240
        height: 48

        Text {
            anchors.fill: parent
            text: sceneText.text
            textFormat: Text.PlainText
            color: sceneText.color
            font.family: sceneText.fontFamily || Application.font.family
            font.pixelSize: Math.max(1, Math.round(sceneText.fontSize))
            font.weight: sceneText.fontWeight
            font.letterSpacing: sceneText.letterSpacing
            font.italic: sceneText.italic
            fontSizeMode: sceneText.shrinkToFit ? Text.Fit : Text.FixedSize
            minimumPixelSize: 6
            wrapMode: sceneText.wrap ? Text.Wrap : Text.NoWrap
            horizontalAlignment: sceneText.horizontalAlignment === "left" ? Text.AlignLeft
                               : sceneText.horizontalAlignment === "right" ? Text.AlignRight : Text.AlignHCenter
            verticalAlignment: sceneText.verticalAlignment === "top" ? Text.AlignTop
                             : sceneText.verticalAlignment === "bottom" ? Text.AlignBottom : Text.AlignVCenter
            Accessible.role: Accessible.StaticText
            Accessible.name: sceneText.text
        }
    }

    /// An image that can be posed.
    component SceneImage: PoseItem {
        id: sceneImage

        property url source
        /// "fit", "crop" or "stretch".
        property string fillMode: "fit"

        width: 160
        height: 160

        Image {
            // A drawing is rastered larger than it shows, in steps, so that it stays sharp and resizes cheaply.
            readonly property bool drawing: /\.svgz?$/i.test(sceneImage.source.toString())
            readonly property real detail: Math.min(4096, 2 ** (Math.ceil(2 * Math.log2(1.4 * sceneImage.width + 1)) / 2))

            anchors.fill: parent
            source: sceneImage.source
            sourceSize.width: drawing ? detail : 0
            autoTransform: true
            fillMode: sceneImage.fillMode === "crop" ? Image.PreserveAspectCrop
                    : sceneImage.fillMode === "stretch" ? Image.Stretch : Image.PreserveAspectFit
        }
    }

    /// Holds items and poses them together.
    component SceneGroup: PoseItem {
        width: 100
        height: 100
    }

    /// A button that can be posed. It takes the mouse, touch and the keyboard.
    component SceneButton: PoseItem {
        id: sceneButton

        property string text: "Button"
        property color color: "#7c6cff"
        property color textColor: "#ffffff"
        property real radius: 12
        property real borderWidth: 0
        property color borderColor: "#ffffff"
        /// Empty is the application's font.
        property string fontFamily
        property real fontSize: 18
        property int fontWeight: 600
        property real letterSpacing: 0

        signal clicked

        width: 160
        height: 48
        activeFocusOnTab: true
        Keys.onSpacePressed: sceneButton.clicked()
        Keys.onReturnPressed: sceneButton.clicked()
        Accessible.role: Accessible.Button
        Accessible.name: sceneButton.text
        Accessible.onPressAction: sceneButton.clicked()

        Rectangle {
            anchors.fill: parent
            antialiasing: true
            color: Qt.tint(sceneButton.color, area.pressed ? "#28000000" : area.containsMouse ? "#20ffffff" : "transparent")
            radius: sceneButton.radius
            border.width: sceneButton.activeFocus ? Math.max(2, sceneButton.borderWidth) : sceneButton.borderWidth
            border.color: sceneButton.activeFocus ? sceneButton.textColor : sceneButton.borderColor
            scale: area.pressed ? 0.97 : 1

            Text {
                anchors.fill: parent
                text: sceneButton.text
                textFormat: Text.PlainText
                color: sceneButton.textColor
                font.family: sceneButton.fontFamily || Application.font.family
                font.pixelSize: Math.max(1, Math.round(sceneButton.fontSize))
                font.weight: sceneButton.fontWeight
                font.letterSpacing: sceneButton.letterSpacing
                elide: Text.ElideRight
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
            }
        }

        MouseArea {
            id: area

            anchors.fill: parent
            visible: sceneButton.enabled && sceneButton.opacity > 0
            hoverEnabled: true
            cursorShape: Qt.PointingHandCursor
            onClicked: sceneButton.clicked()
        }
    }

    /// A PrizeWheel that can be posed.
    component SceneWheel: PoseItem {
        id: sceneWheel

        property alias entries: prizeWheel.model
        property alias rimColor: prizeWheel.rimColor
        property alias trimColor: prizeWheel.trimColor
        /// Empty is the application's font.
        property string fontFamily
        property real maxSpeed: 720
        property real acceleration: 720
        property real deceleration: 180
        property int extraTurns: 2
        /// "clockwise" or "counterClockwise".
        property string direction: "clockwise"
        property real pointerAngle: 0
        property real scatter: 0
        property alias interactive: prizeWheel.interactive
        readonly property DampingWheel wheel: prizeWheel.wheel

        signal landed(int index, var entry)

        function spin(): bool {
            return prizeWheel.spin();
        }

        function reset(): void {
            prizeWheel.reset();
        }

        width: 400
        height: 400

        PrizeWheel {
            id: prizeWheel

            anchors.fill: parent
            font.family: sceneWheel.fontFamily || Application.font.family
            font.weight: Font.DemiBold
            wheel.maxSpeed: sceneWheel.maxSpeed
            wheel.acceleration: sceneWheel.acceleration
            wheel.deceleration: sceneWheel.deceleration
            wheel.extraTurns: sceneWheel.extraTurns
            wheel.direction: sceneWheel.direction === "clockwise" ? DampingWheel.Clockwise : DampingWheel.CounterClockwise
            wheel.pointerAngle: sceneWheel.pointerAngle
            wheel.scatter: sceneWheel.scatter
            onLanded: (index, entry) => sceneWheel.landed(index, entry)
        }
    }

    /// A place. It draws nothing.
    component SceneLocator: PoseItem {
        width: 40
        height: 40
    }
}
