import QtQuick

/// Asks once before it acts. A double-click is not taken for a yes.
RaffleButton {
    id: root

    property string label
    property string question

    signal confirmed

    text: asking.running ? question : label
    bright: asking.running
    onClicked: {
        if (tooSoon.running)
            return;
        const isSure = asking.running;
        asking.running = tooSoon.running = !isSure;
        if (isSure)
            confirmed();
    }

    Timer {
        id: asking

        interval: 5000
    }
    Timer {
        id: tooSoon

        objectName: "tooSoon"
        interval: 600
    }
}
