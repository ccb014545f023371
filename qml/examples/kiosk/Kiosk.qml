pragma ComponentBehavior: Bound

import Pirouette
import QtQuick

/// A kiosk whose server picks the prize. The wheel spins at once, and lands when the answer comes; with no answer in
/// five seconds it slows down with no winner. A prize whose stock has run out leaves the wheel once it is dismissed.
Rectangle {
    id: root

    property string headline: qsTr("Spin to win")
    property string detail: qsTr("Tap the wheel, or give it a flick.")
    /// The index of the prize on show; -1 if there is none.
    property int won: -1

    function say(newHeadline: string, newDetail: string): void {
        headline = newHeadline;
        detail = newDetail;
    }

    function play(velocity: real): void {
        if (!prize.wheel.start(velocity))
            return;
        say(qsTr("Good luck!"), "");
        timeout.restart();
        server.request();
    }

    function dismiss(): void {
        if (server.stock[prizes.get(won).code] === 0)
            prizes.remove(won);
        won = -1;
        if (prizes.count > 0)
            say(qsTr("Spin to win"), qsTr("Tap the wheel, or give it a flick."));
        else
            say(qsTr("All gone"), qsTr("Every prize has been won."));
    }

    width: 1040
    height: 640
    gradient: Gradient {
        GradientStop {
            position: 0
            color: "#3b2a78"
        }
        GradientStop {
            position: 1
            color: "#140f2b"
        }
    }

    WheelEntries {
        id: prizes

        source: "prizes.csv"
    }

    PrizeServer {
        id: server

        objectName: "server"
        onAnswered: code => {
            timeout.stop();
            const index = prize.wheel.indexOf("code", code);
            if (index < 0)
                prize.wheel.cancel();
            else
                prize.wheel.land(index);
        }
    }

    Timer {
        id: timeout

        objectName: "timeout"
        interval: 5000
        onTriggered: {
            server.abort();
            prize.wheel.cancel();
        }
    }

    PrizeWheel {
        id: prize

        objectName: "wheel"
        x: 24
        y: 24
        width: root.width * 0.58
        height: root.height - 48
        focus: true
        model: prizes
        interactive: root.won < 0 && prizes.count > 0
        autoSpin: false
        wheel.scatter: 0.8
        wheel.deceleration: 240
        wheel.onCancelled: root.say(qsTr("No connection"), qsTr("Nothing was used up. Please try again."))
        onSpinRequested: velocity => root.play(velocity)
        onLanded: (index, entry) => {
            root.won = index;
            root.say(entry.label, server.stock[entry.code] > 0 ? qsTr("It's yours!") : qsTr("It's yours, and it was the last one!"));
        }
    }

    Column {
        x: prize.x + prize.width + 24
        width: root.width - x - 48
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: -24
        spacing: 16

        Text {
            objectName: "headline"
            width: parent.width
            text: root.headline
            textFormat: Text.PlainText
            color: root.won < 0 ? "white" : prize.trimColor
            font.pixelSize: 40
            font.weight: Font.Bold
            wrapMode: Text.Wrap
        }
        Text {
            width: parent.width
            height: 48
            text: root.detail
            textFormat: Text.PlainText
            color: "#cfc8ec"
            font.pixelSize: 18
            wrapMode: Text.Wrap
        }
        KioskButton {
            objectName: "action"
            width: parent.width
            enabled: !prize.wheel.running && prizes.count > 0
            text: root.won < 0 ? qsTr("Spin") : qsTr("Collect")
            onClicked: root.won < 0 ? root.play(0) : root.dismiss()
        }
        Column {
            width: parent.width
            topPadding: 12
            spacing: 6

            Repeater {
                model: prizes

                Text {
                    id: line

                    required property string label
                    required property string code
                    // The stock would give the result away before the wheel does.
                    property int remaining

                    width: parent.width
                    text: label
                    textFormat: Text.PlainText
                    color: "#cfc8ec"
                    font.pixelSize: 15

                    Binding on remaining {
                        when: !prize.wheel.running
                        value: server.stock[line.code] ?? 0
                        restoreMode: Binding.RestoreNone
                    }

                    Text {
                        anchors.right: parent.right
                        text: qsTr("%1 left").arg(line.remaining)
                        color: line.remaining > 2 ? line.color : prize.trimColor
                        font: line.font
                    }
                }
            }
        }
    }

    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: 20
        anchors.rightMargin: 48
        spacing: 6

        Repeater {
            model: [qsTr("Quick server"), qsTr("Slow server"), qsTr("No server")]

            KioskButton {
                required property int index
                required property string modelData

                objectName: "network" + index
                height: 30
                text: modelData
                filled: server.network === index
                onClicked: server.network = index
            }
        }
    }
}
