// Exported from Pirouette. Edits made here do not go back to the scene file.
import QtQuick
import Pirouette

Rectangle {
    id: root

    readonly property alias intro: intro
    readonly property alias flight: flight
    readonly property alias drift: drift
    readonly property alias flyToEmber: flyToEmber
    readonly property alias flyToLagoon: flyToLagoon
    readonly property alias flyToHalo: flyToHalo

    width: 960
    height: 540
    color: "#0d1030"
    clip: true
    Component.onCompleted: {
        drift.restart();
        intro.restart();
    }

    SceneImage {
        id: space
        width: 960; height: 540
        source: "art/space.svg"
    }

    SceneGroup {
        id: heading
        x: 72; y: 44; width: 560; height: 90

        SceneText {
            id: eyebrow
            width: 300; height: 22
            text: "STAR FERRY"
            color: "#7df3ff"
            fontFamily: "Inter"
            fontSize: 14
            fontWeight: 700
            letterSpacing: 3
            horizontalAlignment: "left"
            shrinkToFit: true
        }

        SceneText {
            id: title
            y: 22; width: 560; height: 64
            text: "Where to next?"
            fontFamily: "Inter"
            fontSize: 48
            fontWeight: 800
            letterSpacing: -1.2
            horizontalAlignment: "left"
            wrap: false
            shrinkToFit: true
        }
    }

    SceneGroup {
        id: emberCard
        objectName: "ember card"
        x: 72; y: 160; width: 256; height: 332

        SceneRectangle {
            id: emberPanel
            objectName: "ember panel"
            width: 256; height: 332
            color: "#d0262c66"
            gradient: "vertical"
            gradientColor: "#d0161a44"
            radius: 24
            borderWidth: 1
            borderColor: "#30ffffff"
        }

        SceneImage {
            id: ember
            x: 38; y: 12; width: 180; height: 180
            source: "art/planet-ember.svg"
        }

        SceneText {
            id: emberName
            objectName: "ember name"
            x: 20; y: 192; width: 216; height: 34
            text: "Ember"
            fontFamily: "Inter"
            fontSize: 26
            fontWeight: 800
            shrinkToFit: true
        }

        SceneText {
            id: emberNote
            objectName: "ember note"
            x: 16; y: 226; width: 224; height: 22
            text: "Red dunes, long shadows"
            color: "#aab2e6"
            fontFamily: "Inter"
            fontSize: 14
            shrinkToFit: true
        }

        SceneButton {
            id: flyToEmber
            objectName: "fly to ember"
            x: 48; y: 266; height: 42
            text: "Fly there"
            color: "#ff8557"
            textColor: "#14173d"
            radius: 21
            fontFamily: "Inter"
            fontSize: 16
            fontWeight: 700
            onClicked: {
                if (flight.running) flight.restore();
                flight.references = { card: emberCard, destination: ember };
                flight.restart();
            }
        }
    }

    SceneGroup {
        id: lagoonCard
        objectName: "lagoon card"
        x: 352; y: 160; width: 256; height: 332

        SceneRectangle {
            id: lagoonPanel
            objectName: "lagoon panel"
            width: 256; height: 332
            color: "#d0262c66"
            gradient: "vertical"
            gradientColor: "#d0161a44"
            radius: 24
            borderWidth: 1
            borderColor: "#30ffffff"
        }

        SceneImage {
            id: lagoon
            x: 38; y: 12; width: 180; height: 180
            source: "art/planet-lagoon.svg"
        }

        SceneText {
            id: lagoonName
            objectName: "lagoon name"
            x: 20; y: 192; width: 216; height: 34
            text: "Lagoon"
            fontFamily: "Inter"
            fontSize: 26
            fontWeight: 800
            shrinkToFit: true
        }

        SceneText {
            id: lagoonNote
            objectName: "lagoon note"
            x: 16; y: 226; width: 224; height: 22
            text: "One ocean, many islands"
            color: "#aab2e6"
            fontFamily: "Inter"
            fontSize: 14
            shrinkToFit: true
        }

        SceneButton {
            id: flyToLagoon
            objectName: "fly to lagoon"
            x: 48; y: 266; height: 42
            text: "Fly there"
            color: "#4fd6ff"
            textColor: "#14173d"
            radius: 21
            fontFamily: "Inter"
            fontSize: 16
            fontWeight: 700
            onClicked: {
                if (flight.running) flight.restore();
                flight.references = { card: lagoonCard, destination: lagoon };
                flight.restart();
            }
        }
    }

    SceneGroup {
        id: haloCard
        objectName: "halo card"
        x: 632; y: 160; width: 256; height: 332

        SceneRectangle {
            id: haloPanel
            objectName: "halo panel"
            width: 256; height: 332
            color: "#d0262c66"
            gradient: "vertical"
            gradientColor: "#d0161a44"
            radius: 24
            borderWidth: 1
            borderColor: "#30ffffff"
        }

        SceneImage {
            id: halo
            x: 38; y: 12; width: 180; height: 180
            source: "art/planet-halo.svg"
        }

        SceneText {
            id: haloName
            objectName: "halo name"
            x: 20; y: 192; width: 216; height: 34
            text: "Halo"
            fontFamily: "Inter"
            fontSize: 26
            fontWeight: 800
            shrinkToFit: true
        }

        SceneText {
            id: haloNote
            objectName: "halo note"
            x: 16; y: 226; width: 224; height: 22
            text: "Storms under golden rings"
            color: "#aab2e6"
            fontFamily: "Inter"
            fontSize: 14
            shrinkToFit: true
        }

        SceneButton {
            id: flyToHalo
            objectName: "fly to halo"
            x: 48; y: 266; height: 42
            text: "Fly there"
            color: "#c9a2ff"
            textColor: "#14173d"
            radius: 21
            fontFamily: "Inter"
            fontSize: 16
            fontWeight: 700
            onClicked: {
                if (flight.running) flight.restore();
                flight.references = { card: haloCard, destination: halo };
                flight.restart();
            }
        }
    }

    SceneLocator {
        id: runway
        x: 1000; y: 20
    }

    SceneGroup {
        id: rocket
        x: 784; y: 36; width: 104; height: 104

        SceneImage {
            id: rocketBody
            objectName: "rocket body"
            width: 104; height: 104
            source: "art/rocket.svg"
        }
    }

    TimelineDirector {
        id: intro
        name: "intro"

        PropertyTrack {
            target: heading; property: "x"
            KeyPoint { time: 0; value: 24 }
            KeyPoint { time: 700; value: 72; curve: "outCubic" }
        }

        PropertyTrack {
            target: heading; property: "opacity"
            KeyPoint { time: 0; value: 0 }
            KeyPoint { time: 400; value: 1; curve: "outQuad" }
        }

        PropertyTrack {
            target: emberCard; property: "y"
            KeyPoint { time: 150; value: 280 }
            KeyPoint { time: 850; value: 160; curve: "outBack" }
        }

        PropertyTrack {
            target: emberCard; property: "opacity"
            KeyPoint { time: 150; value: 0 }
            KeyPoint { time: 450; value: 1; curve: "outQuad" }
        }

        PropertyTrack {
            target: lagoonCard; property: "y"
            KeyPoint { time: 280; value: 280 }
            KeyPoint { time: 980; value: 160; curve: "outBack" }
        }

        PropertyTrack {
            target: lagoonCard; property: "opacity"
            KeyPoint { time: 280; value: 0 }
            KeyPoint { time: 580; value: 1; curve: "outQuad" }
        }

        PropertyTrack {
            target: haloCard; property: "y"
            KeyPoint { time: 410; value: 280 }
            KeyPoint { time: 1110; value: 160; curve: "outBack" }
        }

        PropertyTrack {
            target: haloCard; property: "opacity"
            KeyPoint { time: 410; value: 0 }
            KeyPoint { time: 710; value: 1; curve: "outQuad" }
        }

        TransformTrack {
            target: rocket
            TweenClip {
                start: 0
                duration: 1300
                curve: "outCubic"
                from: runway
                arc: 0.1
                tweenRotation: false
                tweenScale: false
            }
        }

        TimelineMarker {
            time: 1500
            name: "ready"
            onReached: {
                if (flight.running) flight.restore();
                flight.references = { card: lagoonCard, destination: lagoon };
                flight.restart();
            }
        }
    }

    TimelineDirector {
        id: flight
        name: "flight"

        TransformTrack {
            target: rocket
            TweenClip {
                start: 0
                duration: 1000
                curve: "inOutCubic"
                toKey: "destination"
                to: lagoon
                arc: -0.22
                tweenRotation: false
                tweenScale: false
            }
            TweenClip {
                start: 1500
                duration: 700
                curve: "outCubic"
                from: runway
                tweenRotation: false
                tweenScale: false
            }
        }

        TransformTrack {
            target: rocket
            TweenClip {
                start: 0
                duration: 700
                curve: "inOutSine"
                to: ({ rotation: -30, scale: 1.1 })
                tweenPosition: false
            }
            TweenClip {
                start: 450
                duration: 550
                curve: "inQuad"
                from: ({ rotation: -30, scale: 1.1 })
                to: ({ rotation: -70, scale: 0 })
                tweenPosition: false
            }
            TweenClip { start: 1500; duration: 700; tweenPosition: false }
        }

        PropertyTrack {
            targetKey: "card"; target: lagoonCard; property: "y"
            KeyPoint { time: 0; value: 160 }
            KeyPoint { time: 400; value: 148; curve: "outCubic" }
            KeyPoint { time: 1500; value: 148 }
            KeyPoint { time: 2000; value: 160; curve: "inOutSine" }
        }

        TimelineMarker { time: 950; name: "arrived"; essential: true }
    }

    TimelineDirector {
        id: drift
        name: "drift"
        loops: Playable.Infinite

        PropertyTrack {
            target: rocketBody; property: "y"
            KeyPoint { time: 0; value: -4 }
            KeyPoint { time: 1200; value: 4; curve: "inOutSine" }
            KeyPoint { time: 2400; value: -4; curve: "inOutSine" }
            KeyPoint { time: 3600; value: 4; curve: "inOutSine" }
            KeyPoint { time: 4800; value: -4; curve: "inOutSine" }
        }

        PropertyTrack {
            target: ember; property: "rotation"
            KeyPoint { time: 0; value: -5 }
            KeyPoint { time: 2400; value: 1; curve: "inOutSine" }
            KeyPoint { time: 4800; value: -5; curve: "inOutSine" }
        }

        PropertyTrack {
            target: lagoon; property: "rotation"
            KeyPoint { time: 0; value: -2 }
            KeyPoint { time: 2400; value: -3; curve: "inOutSine" }
            KeyPoint { time: 4800; value: -2; curve: "inOutSine" }
        }

        PropertyTrack {
            target: halo; property: "rotation"
            KeyPoint { time: 0; value: 1 }
            KeyPoint { time: 2400; value: -7; curve: "inOutSine" }
            KeyPoint { time: 4800; value: 1; curve: "inOutSine" }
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

    /// A place. It draws nothing.
    component SceneLocator: PoseItem {
        width: 40
        height: 40
    }
}
