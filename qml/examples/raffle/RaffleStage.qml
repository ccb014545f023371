pragma ComponentBehavior: Bound

import Pirouette
import QtQuick

/// What the room sees. Space, Enter or a presenter's clicker draws, and Escape leaves.
FocusScope {
    id: root

    required property PrizeDraw draw
    required property string face
    required property string report
    readonly property DampingWheel wheel: face === "reel" ? reel.wheel : face === "grid" ? grid.wheel : disc.wheel
    /// The winners of the last draw, while they are on show.
    property var latest: []
    /// Null without Pirouette.Audio.
    property var sounds: null

    signal exportWanted
    signal closed

    onVisibleChanged: {
        latest = [];
        if (visible && sounds === null) {
            const component = Qt.createComponent("RaffleSounds.qml");
            sounds = component.status === Component.Ready ? component.createObject(root) : null;
        }
    }
    onClosed: wheel.stop()
    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter, Qt.Key_PageDown, Qt.Key_Right].includes(event.key);
        if (event.accepted && !event.isAutoRepeat)
            draw.next();
    }
    Keys.onEscapePressed: closed()

    Connections {
        function onRevealed(winners: var): void {
            root.latest = winners;
            root.sounds?.cheer();
            leftConfetti.burst();
            rightConfetti.burst();
            Procedures.from(headline, { scale: 0.6, opacity: 0 }, { duration: 450, curve: "outBack" });
        }
        function onWinnersChanged(): void {
            root.latest = [];
        }

        target: root.draw
    }
    Connections {
        function onTicked(): void {
            root.sounds?.tick();
        }
        function onStarted(): void {
            root.latest = [];
        }

        target: root.wheel
    }

    Item {
        id: faces

        x: 32
        y: 32
        width: root.width * 0.56 - 32
        height: root.height - 64

        PrizeWheel {
            id: disc

            objectName: "wheel"
            anchors.fill: parent
            visible: root.face === "wheel"
            model: root.face === "wheel" ? root.draw.remaining : 0
            interactive: false
            wheel { spinDuration: 8000; crawlEntries: 4; scatter: 0.7 }
        }
        PrizeReel {
            id: reel

            anchors.fill: parent
            visible: root.face === "reel"
            model: root.face === "reel" ? root.draw.remaining : 0
            interactive: false
            visibleRows: 5
            wheel { spinDuration: 8000; crawlEntries: 6 }
        }
        PrizeGrid {
            id: grid

            anchors.fill: parent
            visible: root.face === "grid"
            model: root.face === "grid" ? root.draw.remaining : 0
            interactive: false
            cellCount: wheel.count > 12 ? 12 : 0
            wheel { spinDuration: 8000; crawlEntries: 8 }
        }
        TapHandler {
            onTapped: root.draw.next()
        }
    }

    Column {
        id: side

        x: faces.x + faces.width + 36
        y: 40
        width: root.width - x - 36
        spacing: 8

        RaffleText {
            width: side.width
            maximumLineCount: 1
            text: root.latest.length > 0 ? root.latest[0].prize.name : root.draw.finished ? qsTr("That is all") : root.draw.currentPrize.name
            color: "#f3c563"
            font.pixelSize: 36
            font.weight: Font.Bold
        }
        RaffleText {
            id: headline

            objectName: "headline"
            width: side.width
            height: 170
            bottomPadding: 12
            verticalAlignment: Text.AlignVCenter
            transformOrigin: Item.Left
            text: root.latest.length > 0 ? Array.from(root.latest, winner => root.latest.length > 1 ? winner.entry.label.replace(/ /g, "\u00a0") : winner.entry.label).slice(0, 100).join(", ") : root.draw.drawing ? qsTr("And it goes to…") : root.draw.finished ? qsTr("Congratulations, everyone!") : root.draw.interrupted ? qsTr("The last draw was cut short. Its winner is kept.") : qsTr("%L1 to give away, among %L2").arg(root.draw.currentPrize.left).arg(root.draw.remaining.count)
            color: root.latest.length > 0 ? "white" : "#b9b3dc"
            wrapMode: Text.WordWrap
            fontSizeMode: Text.Fit
            minimumPixelSize: 14
            font.pixelSize: root.latest.length > 0 ? 60 : 28
            font.weight: root.latest.length > 0 ? Font.Bold : Font.Normal
        }
        Row {
            spacing: 10

            RaffleButton {
                objectName: "next"
                visible: !root.draw.finished
                activeFocusOnTab: false
                enabled: !root.draw.drawing
                text: root.draw.interrupted ? qsTr("Spin again") : qsTr("Draw")
                textSize: 22
                bright: true
                onClicked: root.draw.next()
            }
            RaffleButton {
                objectName: "all"
                visible: !root.draw.finished && !root.draw.drawing && !root.draw.interrupted && root.draw.currentPrize.left > 1
                activeFocusOnTab: false
                text: qsTr("Draw all %L1").arg(root.draw.currentPrize.left)
                textSize: 22
                onClicked: root.draw.next(root.draw.currentPrize.left)
            }
            RaffleButton {
                objectName: "exportAtEnd"
                visible: root.draw.finished
                text: qsTr("Export results")
                textSize: 22
                bright: true
                onClicked: root.exportWanted()
            }
        }
        RaffleText {
            width: side.width
            height: 54
            text: root.draw.errorString || (root.draw.finished ? root.report || (root.draw.currentPrize.left > 0 ? qsTr("Nobody is left to draw.") : "") : root.latest.length > 0 ? qsTr("Next: %1, %L2 left").arg(root.draw.currentPrize.name).arg(root.draw.currentPrize.left) : "")
            color: root.draw.errorString ? "#ff8f9c" : "#b9b3dc"
            font.pixelSize: 14
        }
    }
    WinnerList {
        x: side.x
        y: side.y + side.height
        width: side.width + 12
        height: back.y - y - 12
        draw: root.draw
    }
    RaffleButton {
        objectName: "skip"
        x: side.x
        y: back.y
        visible: root.draw.drawing
        activeFocusOnTab: false
        text: qsTr("Skip to the winner")
        textSize: 13
        onClicked: root.wheel.complete()
    }
    RaffleButton {
        id: back

        objectName: "back"
        x: root.width - width - 36
        y: root.height - height - 24
        activeFocusOnTab: false
        text: qsTr("Back to the setup (Esc)")
        textSize: 13
        onClicked: root.closed()
    }

    SpriteBurst {
        id: leftConfetti

        y: root.height
        angle: 35
        speed: 3400
        spread: 50
    }
    SpriteBurst {
        id: rightConfetti

        x: root.width
        y: root.height
        angle: -35
        speed: 3400
        spread: 50
        seed: 1
    }
}
