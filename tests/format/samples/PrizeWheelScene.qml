// Exported from Pirouette. Edits made here do not go back to the scene file.
import QtQuick
import Pirouette

Rectangle {
    id: root

    readonly property alias intro: intro
    readonly property alias celebrate: celebrate
    readonly property alias pop: pop
    readonly property alias shine: shine
    readonly property alias prizes: prizes
    readonly property alias spin: spin
    property string lastWinner

    width: 960
    height: 540
    color: "#1a1040"
    clip: true
    Component.onCompleted: {
        shine.restart();
        intro.restart();
    }

    SceneRectangle {
        id: backdrop
        width: 960; height: 540
        color: "#170f3d"
        gradient: "horizontal"
        gradientColor: "#3a1670"
    }

    SceneImage {
        id: rays
        x: 240; y: -180; width: 900; height: 900
        source: "art/rays.svg"
    }

    SceneImage {
        id: sparkles
        width: 960; height: 540
        source: "art/sparkles.svg"
    }

    SceneWheel {
        id: prizes
        x: 460; y: 40; width: 460; height: 460
        fontFamily: "Inter"
        deceleration: 260
        extraTurns: 1
        scatter: 0.7
        entries: [
            { label: "Free coffee", color: "#ff5f8f", odds: 3 },
            { label: "10% off", color: "#fff3dc", odds: 4 },
            { label: "Tote bag", color: "#7c5cff", odds: 2 },
            { label: "Cupcake", color: "#ffcf5c", odds: 3 },
            { label: "Gift card", color: "#2fd0b0" },
            { label: "Stickers", color: "#fff3dc", odds: 4 },
            { label: "Jackpot", color: "#ff8557", odds: 0.5 },
            { label: "Free lunch", color: "#4fa8ff" }
        ]
        onLanded: (index, entry) => {
            root.lastWinner = entry.label ?? "";
            celebrate.restart();
        }
    }

    SceneGroup {
        id: heading
        x: 64; y: 84; width: 370; height: 190

        SceneText {
            id: eyebrow
            width: 300; height: 22
            text: "TODAY ONLY"
            color: "#ffcf5c"
            fontFamily: "Inter"
            fontSize: 14
            fontWeight: 700
            letterSpacing: 3
            horizontalAlignment: "left"
            shrinkToFit: true
        }

        SceneText {
            id: title
            y: 24; width: 370; height: 84
            text: "Spin to win"
            fontFamily: "Inter"
            fontSize: 64
            fontWeight: 800
            letterSpacing: -2
            horizontalAlignment: "left"
            wrap: false
            shrinkToFit: true
        }

        SceneText {
            id: subtitle
            y: 112; width: 330; height: 56
            text: "Every turn is a prize. Press the button, or give the wheel a flick."
            color: "#c9bdf2"
            fontFamily: "Inter"
            fontSize: 18
            horizontalAlignment: "left"
            verticalAlignment: "top"
            shrinkToFit: true
        }
    }

    SceneButton {
        id: spin
        x: 64; y: 268; width: 220; height: 56
        text: "Spin the wheel"
        color: "#ffcf5c"
        textColor: "#2a1458"
        radius: 28
        fontFamily: "Inter"
        fontSize: 19
        fontWeight: 700
        onClicked: {
            prizes.spin();
            if (pop.running) pop.restore();
            pop.references = { item: spin };
            pop.restart();
        }
    }

    SceneGroup {
        id: result
        x: 64; y: 364; width: 340

        SceneRectangle {
            id: resultPanel
            objectName: "result panel"
            width: 340
            color: "#1cffffff"
            radius: 22
            borderWidth: 1
            borderColor: "#38ffffff"
        }

        SceneImage {
            id: gift
            x: 18; y: 14; width: 70; height: 70
            source: "art/gift.svg"
        }

        SceneText {
            id: resultLabel
            objectName: "result label"
            x: 104; y: 20; width: 220; height: 18
            text: "YOUR PRIZE"
            color: "#ffcf5c"
            fontFamily: "Inter"
            fontSize: 12
            fontWeight: 700
            letterSpacing: 2
            horizontalAlignment: "left"
            shrinkToFit: true
        }

        SceneText {
            id: winner
            x: 104; y: 40; width: 220; height: 42
            text: "Good luck!"
            fontFamily: "Inter"
            fontSize: 30
            fontWeight: 800
            horizontalAlignment: "left"
            wrap: false
            shrinkToFit: true
        }
    }

    SceneImage {
        id: confetti
        x: 390; y: -30; width: 600; height: 600
        opacity: 0
        source: "art/confetti.svg"
    }

    TimelineDirector {
        id: intro
        name: "intro"

        TransformTrack {
            target: prizes
            TweenClip {
                start: 0
                duration: 700
                curve: "outCubic"
                from: ({ rotation: -120, scale: 0.5 })
                to: ({ scale: 1.08 })
            }
            TweenClip { start: 450; duration: 550; curve: "inOutSine"; from: ({ scale: 1.08 }) }
        }

        PropertyTrack {
            target: prizes; property: "opacity"
            KeyPoint { time: 0; value: 0 }
            KeyPoint { time: 300; value: 1; curve: "outQuad" }
        }

        PropertyTrack {
            target: heading; property: "x"
            KeyPoint { time: 100; value: 16 }
            KeyPoint { time: 800; value: 64; curve: "outCubic" }
        }

        PropertyTrack {
            target: heading; property: "opacity"
            KeyPoint { time: 100; value: 0 }
            KeyPoint { time: 500; value: 1; curve: "outQuad" }
        }

        PropertyTrack {
            target: spin; property: "scale"
            KeyPoint { time: 350; value: 0.6 }
            KeyPoint { time: 850; value: 1; curve: "outBack" }
        }

        PropertyTrack {
            target: spin; property: "opacity"
            KeyPoint { time: 350; value: 0 }
            KeyPoint { time: 650; value: 1; curve: "outQuad" }
        }

        PropertyTrack {
            target: result; property: "y"
            KeyPoint { time: 500; value: 400 }
            KeyPoint { time: 1100; value: 364; curve: "outCubic" }
        }

        PropertyTrack {
            target: result; property: "opacity"
            KeyPoint { time: 500; value: 0 }
            KeyPoint { time: 900; value: 1; curve: "outQuad" }
        }

        TimelineMarker {
            time: 1100
            name: "ready"
            onReached: prizes.spin()
        }
    }

    TimelineDirector {
        id: celebrate
        name: "celebrate"

        PropertyTrack {
            target: confetti; property: "scale"
            KeyPoint { time: 0; value: 0.2 }
            KeyPoint { time: 1300; value: 1.35; curve: "outExpo" }
        }

        PropertyTrack {
            target: confetti; property: "y"
            KeyPoint { time: 0; value: -30 }
            KeyPoint { time: 1900; value: 50; curve: "inQuad" }
        }

        PropertyTrack {
            target: confetti; property: "rotation"
            KeyPoint { time: 0; value: -20 }
            KeyPoint { time: 1900; value: 10; curve: "outQuad" }
        }

        PropertyTrack {
            target: confetti; property: "opacity"
            KeyPoint { time: 0; value: 0 }
            KeyPoint { time: 60; value: 1 }
            KeyPoint { time: 1200; value: 1 }
            KeyPoint { time: 1900; value: 0 }
        }

        PropertyTrack {
            target: gift; property: "rotation"
            KeyPoint { time: 150; value: 0 }
            KeyPoint { time: 1000; value: 18; curve: "shake(4)" }
            KeyPoint { time: 1000; value: 0 }
        }

        TimelineMarker {
            time: 150
            name: "reveal"
            essential: true
            onReached: {
                winner.text = root.lastWinner;
                if (pop.running) pop.restore();
                pop.references = { item: result };
                pop.restart();
            }
        }
    }

    TimelineDirector {
        id: pop
        name: "pop"

        PropertyTrack {
            targetKey: "item"; target: result; property: "scale"
            KeyPoint { time: 0; value: 1 }
            KeyPoint { time: 120; value: 1.12; curve: "outQuad" }
            KeyPoint { time: 800; value: 1; curve: "outElastic" }
        }
    }

    TimelineDirector {
        id: shine
        name: "shine"
        loops: Playable.Infinite

        PropertyTrack {
            target: rays; property: "rotation"
            KeyPoint { time: 0; value: 0 }
            KeyPoint { time: 4000; value: 20 }
        }

        PropertyTrack {
            target: sparkles; property: "opacity"
            KeyPoint { time: 0; value: 1 }
            KeyPoint { time: 1000; value: 0.25; curve: "inOutSine" }
            KeyPoint { time: 2000; value: 1; curve: "inOutSine" }
            KeyPoint { time: 3000; value: 0.25; curve: "inOutSine" }
            KeyPoint { time: 4000; value: 1; curve: "inOutSine" }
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
}
