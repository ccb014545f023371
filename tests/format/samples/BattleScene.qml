// Exported from Pirouette. Edits made here do not go back to the scene file.
import QtQuick
import Pirouette

Rectangle {
    id: root

    readonly property alias attack: attack
    readonly property alias opening: opening
    readonly property alias idle: idle
    readonly property alias hitSlime: hitSlime
    readonly property alias hitGhost: hitGhost
    readonly property alias continueButton: continueButton

    width: 960
    height: 540
    color: "#171238"
    clip: true
    Component.onCompleted: {
        idle.restart();
        opening.restart();
    }

    SceneImage {
        id: valley
        width: 960; height: 540
        source: "art/valley.svg"
    }

    SceneImage {
        id: nearCloud
        objectName: "near cloud"
        x: 150; y: 138; width: 220; height: 44
        opacity: 0.2
        source: "art/cloud.svg"
    }

    SceneImage {
        id: farCloud
        objectName: "far cloud"
        x: 560; y: 122; width: 150; height: 30
        opacity: 0.16
        source: "art/cloud.svg"
    }

    SceneGroup {
        id: ghost
        x: 742; y: 214; width: 140; height: 140

        SceneImage {
            id: ghostBody
            objectName: "ghost body"
            width: 140; height: 140
            source: "art/ghost.svg"
        }
    }

    SceneGroup {
        id: slime
        x: 565; y: 281; width: 150; height: 150

        SceneImage {
            id: slimeBody
            objectName: "slime body"
            width: 150; height: 150
            source: "art/slime.svg"
        }
    }

    SceneGroup {
        id: knight
        x: 151; y: 256; width: 170; height: 170

        SceneImage {
            id: knightBody
            objectName: "knight body"
            width: 170; height: 170
            source: "art/knight.svg"
        }
    }

    SceneImage {
        id: burst
        x: 390; y: 110; width: 180; height: 180
        opacity: 0
        source: "art/burst.svg"
    }

    SceneText {
        id: damage
        x: 420; y: 170; width: 120; height: 56
        opacity: 0
        text: "−24"
        color: "#fff3c4"
        fontFamily: "Inter"
        fontSize: 44
        fontWeight: 900
        shrinkToFit: true
    }

    SceneGroup {
        id: knightPlate
        objectName: "knight plate"
        x: 24; y: 24; width: 196; height: 56

        SceneRectangle {
            id: knightPanel
            objectName: "knight panel"
            width: 196; height: 56
            color: "#b8161238"
            radius: 14
            borderWidth: 1
            borderColor: "#30ffffff"
        }

        SceneText {
            id: knightName
            objectName: "knight name"
            x: 16; y: 8; width: 164; height: 22
            text: "Knight"
            fontFamily: "Inter"
            fontSize: 15
            fontWeight: 700
            horizontalAlignment: "left"
            shrinkToFit: true
        }

        SceneRectangle {
            id: knightTrack
            objectName: "knight track"
            x: 16; y: 35; width: 164; height: 9
            color: "#30ffffff"
            radius: 4.5
        }

        SceneRectangle {
            id: knightHealth
            objectName: "knight health"
            x: 16; y: 35; width: 164; height: 9
            color: "#4f8bff"
            gradient: "horizontal"
            gradientColor: "#7df3ff"
            radius: 4.5
        }
    }

    SceneGroup {
        id: slimePlate
        objectName: "slime plate"
        x: 532; y: 24; width: 196; height: 56

        SceneRectangle {
            id: slimePanel
            objectName: "slime panel"
            width: 196; height: 56
            color: "#b8161238"
            radius: 14
            borderWidth: 1
            borderColor: "#30ffffff"
        }

        SceneText {
            id: slimeName
            objectName: "slime name"
            x: 16; y: 8; width: 164; height: 22
            text: "Slime"
            fontFamily: "Inter"
            fontSize: 15
            fontWeight: 700
            horizontalAlignment: "left"
            shrinkToFit: true
        }

        SceneRectangle {
            id: slimeTrack
            objectName: "slime track"
            x: 16; y: 35; width: 164; height: 9
            color: "#30ffffff"
            radius: 4.5
        }

        SceneRectangle {
            id: slimeHealth
            objectName: "slime health"
            x: 16; y: 35; width: 164; height: 9
            color: "#1fc29a"
            gradient: "horizontal"
            gradientColor: "#c2ff8a"
            radius: 4.5
        }
    }

    SceneGroup {
        id: ghostPlate
        objectName: "ghost plate"
        x: 740; y: 24; width: 196; height: 56

        SceneRectangle {
            id: ghostPanel
            objectName: "ghost panel"
            width: 196; height: 56
            color: "#b8161238"
            radius: 14
            borderWidth: 1
            borderColor: "#30ffffff"
        }

        SceneText {
            id: ghostName
            objectName: "ghost name"
            x: 16; y: 8; width: 164; height: 22
            text: "Ghost"
            fontFamily: "Inter"
            fontSize: 15
            fontWeight: 700
            horizontalAlignment: "left"
            shrinkToFit: true
        }

        SceneRectangle {
            id: ghostTrack
            objectName: "ghost track"
            x: 16; y: 35; width: 164; height: 9
            color: "#30ffffff"
            radius: 4.5
        }

        SceneRectangle {
            id: ghostHealth
            objectName: "ghost health"
            x: 16; y: 35; width: 164; height: 9
            color: "#9b7bff"
            gradient: "horizontal"
            gradientColor: "#ff9ad0"
            radius: 4.5
        }
    }

    SceneGroup {
        id: commands
        x: 296; y: 470; width: 368; height: 46

        SceneButton {
            id: hitSlime
            objectName: "hit slime"
            width: 176; height: 46
            text: "Hit the slime"
            color: "#4fe3a0"
            textColor: "#12303a"
            radius: 23
            fontFamily: "Inter"
            fontSize: 16
            fontWeight: 700
            onClicked: {
                if (attack.running) attack.restore();
                attack.references = { actor: knight, health: slimeHealth, victim: slime };
                attack.restart();
            }
        }

        SceneButton {
            id: hitGhost
            objectName: "hit ghost"
            x: 192; width: 176; height: 46
            text: "Hit the ghost"
            color: "#c9b8ff"
            textColor: "#241a55"
            radius: 23
            fontFamily: "Inter"
            fontSize: 16
            fontWeight: 700
            onClicked: {
                if (attack.running) attack.restore();
                attack.references = { actor: knight, health: ghostHealth, victim: ghost };
                attack.restart();
            }
        }
    }

    SceneGroup {
        id: dialogue
        x: 170; y: 448; width: 620; height: 76
        visible: false

        SceneRectangle {
            id: dialoguePanel
            objectName: "dialogue panel"
            width: 620; height: 76
            color: "#f0fff7ec"
            radius: 18
        }

        SceneText {
            id: speaker
            x: 24; y: 12; width: 300; height: 18
            text: "GHOST"
            color: "#7c4dff"
            fontFamily: "Inter"
            fontSize: 12
            fontWeight: 800
            letterSpacing: 1.5
            horizontalAlignment: "left"
            shrinkToFit: true
        }

        SceneText {
            id: speech
            x: 24; y: 31; width: 430; height: 32
            text: "Boo! Was that your best jump?"
            color: "#241a55"
            fontFamily: "Inter"
            fontSize: 20
            fontWeight: 600
            horizontalAlignment: "left"
            shrinkToFit: true
        }

        SceneButton {
            id: continueButton
            objectName: "continue"
            x: 472; y: 17; width: 128; height: 42
            text: "Continue"
            color: "#7c4dff"
            radius: 21
            fontFamily: "Inter"
            fontSize: 16
            onClicked: opening.proceed()
        }
    }

    TimelineDirector {
        id: attack
        name: "attack"

        TransformTrack {
            targetKey: "actor"; target: knight
            TweenClip {
                start: 160
                duration: 440
                curve: "inQuad"
                toKey: "victim"
                to: slime
                toOffset: Qt.vector3d(0, -84, 0)
                tweenRotation: false
                tweenScale: false
            }
            TweenClip {
                start: 520
                duration: 800
                curve: "outQuad"
                fromPrevious: true
                tweenRotation: false
                tweenScale: false
            }
        }

        TransformTrack {
            targetKey: "actor"; target: knight
            TweenClip {
                start: 640
                duration: 600
                curve: "outCubic"
                from: ({ rotation: 360 })
                tweenPosition: false
                tweenScale: false
            }
        }

        PropertyTrack {
            targetKey: "actor"; target: knight; property: "yScale"
            KeyPoint { time: 0; value: 1 }
            KeyPoint { time: 160; value: 0.78; curve: "outQuad" }
            KeyPoint { time: 320; value: 1.14; curve: "outQuad" }
            KeyPoint { time: 600; value: 1; curve: "inOutSine" }
            KeyPoint { time: 1300; value: 1 }
            KeyPoint { time: 1380; value: 0.86; curve: "outQuad" }
            KeyPoint { time: 1560; value: 1; curve: "outBack" }
        }

        PropertyTrack {
            targetKey: "victim"; target: slime; property: "yScale"
            KeyPoint { time: 560; value: 1 }
            KeyPoint { time: 650; value: 0.6; curve: "outQuad" }
            KeyPoint { time: 1400; value: 1; curve: "outElastic" }
        }

        PropertyTrack {
            targetKey: "victim"; target: slime; property: "xScale"
            KeyPoint { time: 560; value: 1 }
            KeyPoint { time: 650; value: 1.3; curve: "outQuad" }
            KeyPoint { time: 1400; value: 1; curve: "outElastic" }
        }

        PropertyTrack {
            targetKey: "health"; target: slimeHealth; property: "width"
            KeyPoint { time: 580; value: 164 }
            KeyPoint { time: 760; value: 64; curve: "outCubic" }
            KeyPoint { time: 1200; value: 64 }
            KeyPoint { time: 1700; value: 164; curve: "inOutSine" }
        }

        TransformTrack {
            target: burst
            TweenClip {
                start: 560
                duration: 420
                curve: "outCubic"
                fromKey: "victim"
                from: slime
                fromOffset: Qt.vector3d(0, -24, 0)
                toKey: "victim"
                to: slime
                toOffset: Qt.vector3d(0, -24, 0)
                tweenRotation: false
                tweenScale: false
            }
        }

        PropertyTrack {
            target: burst; property: "scale"
            KeyPoint { time: 560; value: 0.2 }
            KeyPoint { time: 900; value: 1.2; curve: "outExpo" }
        }

        PropertyTrack {
            target: burst; property: "opacity"
            KeyPoint { time: 560; value: 0 }
            KeyPoint { time: 580; value: 1 }
            KeyPoint { time: 720; value: 1 }
            KeyPoint { time: 900; value: 0; curve: "outQuad" }
        }

        TransformTrack {
            target: damage
            TweenClip {
                start: 600
                duration: 800
                curve: "outCubic"
                fromKey: "victim"
                from: slime
                fromOffset: Qt.vector3d(0, -40, 0)
                toKey: "victim"
                to: slime
                toOffset: Qt.vector3d(16, -116, 0)
                tweenRotation: false
                tweenScale: false
            }
        }

        PropertyTrack {
            target: damage; property: "opacity"
            KeyPoint { time: 640; value: 0 }
            KeyPoint { time: 720; value: 1 }
            KeyPoint { time: 1200; value: 1 }
            KeyPoint { time: 1450; value: 0 }
        }

        TimelineMarker { time: 580; name: "hit"; payload: ({ damage: 24 }); essential: true }
    }

    TimelineDirector {
        id: opening
        name: "opening"

        PropertyTrack {
            target: commands; property: "visible"
            KeyPoint { time: 0; value: false }
            KeyPoint { time: 4900; value: true }
        }

        PropertyTrack {
            target: commands; property: "opacity"
            KeyPoint { time: 4900; value: 0 }
            KeyPoint { time: 5200; value: 1; curve: "outQuad" }
        }

        PropertyTrack {
            target: dialogue; property: "visible"
            KeyPoint { time: 0; value: false }
            KeyPoint { time: 4200; value: true }
            KeyPoint { time: 4900; value: false }
        }

        PropertyTrack {
            target: dialogue; property: "opacity"
            KeyPoint { time: 4200; value: 0 }
            KeyPoint { time: 4450; value: 1 }
            KeyPoint { time: 4650; value: 1 }
            KeyPoint { time: 4900; value: 0 }
        }

        PropertyTrack {
            target: dialogue; property: "y"
            KeyPoint { time: 4200; value: 500 }
            KeyPoint { time: 4600; value: 448; curve: "outBack" }
            KeyPoint { time: 4900; value: 500; curve: "inCubic" }
        }

        TimelineMarker {
            time: 300
            name: "knight leaps"
            onReached: {
                if (attack.running) attack.restore();
                attack.references = { actor: knight, health: slimeHealth, victim: slime };
                attack.restart();
            }
        }
        TimelineMarker {
            time: 2300
            name: "ghost leaps"
            onReached: {
                if (attack.running) attack.restore();
                attack.references = { actor: ghost, health: knightHealth, victim: knight };
                attack.restart();
            }
        }
        TimelineMarker { time: 4600; name: "taunt"; pauses: true }
    }

    TimelineDirector {
        id: idle
        name: "idle"
        loops: Playable.Infinite

        PropertyTrack {
            target: knightBody; property: "y"
            KeyPoint { time: 0; value: 0 }
            KeyPoint { time: 700; value: -4; curve: "inOutSine" }
            KeyPoint { time: 1400; value: 0; curve: "inOutSine" }
            KeyPoint { time: 2100; value: -4; curve: "inOutSine" }
            KeyPoint { time: 2800; value: 0; curve: "inOutSine" }
            KeyPoint { time: 3500; value: -4; curve: "inOutSine" }
            KeyPoint { time: 4200; value: 0; curve: "inOutSine" }
        }

        PropertyTrack {
            target: slimeBody; property: "yScale"
            KeyPoint { time: 0; value: 1 }
            KeyPoint { time: 525; value: 0.93; curve: "inOutSine" }
            KeyPoint { time: 1050; value: 1; curve: "inOutSine" }
            KeyPoint { time: 1575; value: 0.93; curve: "inOutSine" }
            KeyPoint { time: 2100; value: 1; curve: "inOutSine" }
            KeyPoint { time: 2625; value: 0.93; curve: "inOutSine" }
            KeyPoint { time: 3150; value: 1; curve: "inOutSine" }
            KeyPoint { time: 3675; value: 0.93; curve: "inOutSine" }
            KeyPoint { time: 4200; value: 1; curve: "inOutSine" }
        }

        PropertyTrack {
            target: slimeBody; property: "y"
            KeyPoint { time: 0; value: 0 }
            KeyPoint { time: 525; value: 5; curve: "inOutSine" }
            KeyPoint { time: 1050; value: 0; curve: "inOutSine" }
            KeyPoint { time: 1575; value: 5; curve: "inOutSine" }
            KeyPoint { time: 2100; value: 0; curve: "inOutSine" }
            KeyPoint { time: 2625; value: 5; curve: "inOutSine" }
            KeyPoint { time: 3150; value: 0; curve: "inOutSine" }
            KeyPoint { time: 3675; value: 5; curve: "inOutSine" }
            KeyPoint { time: 4200; value: 0; curve: "inOutSine" }
        }

        PropertyTrack {
            target: ghostBody; property: "y"
            KeyPoint { time: 0; value: 6 }
            KeyPoint { time: 1050; value: -10; curve: "inOutSine" }
            KeyPoint { time: 2100; value: 6; curve: "inOutSine" }
            KeyPoint { time: 3150; value: -10; curve: "inOutSine" }
            KeyPoint { time: 4200; value: 6; curve: "inOutSine" }
        }

        PropertyTrack {
            target: ghostBody; property: "rotation"
            KeyPoint { time: 0; value: -4 }
            KeyPoint { time: 2100; value: 4; curve: "inOutSine" }
            KeyPoint { time: 4200; value: -4; curve: "inOutSine" }
        }

        PropertyTrack {
            target: nearCloud; property: "x"
            KeyPoint { time: 0; value: 150 }
            KeyPoint { time: 2100; value: 166; curve: "inOutSine" }
            KeyPoint { time: 4200; value: 150; curve: "inOutSine" }
        }

        PropertyTrack {
            target: farCloud; property: "x"
            KeyPoint { time: 0; value: 560 }
            KeyPoint { time: 2100; value: 550; curve: "inOutSine" }
            KeyPoint { time: 4200; value: 560; curve: "inOutSine" }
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
}
