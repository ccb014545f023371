import Pirouette
import QtQuick

/// Prints how long entry lists take to reach a wheel, and each spinning face's frame rate with few and many entries.
/// Run it with `qml -I build/imports tests/benchmarks/wheel.qml`.
Window {
    id: root

    /// A grid of 8 changes only when its light moves on, so it has 100.
    property var runs: Array.from({ length: 9 }, (_, i) => ({ face: [disc, reel, grid][Math.floor(i / 3)], count: [i < 6 ? 8 : 100, 2000, 100000][i % 3] }))
    property var prize: disc
    property int frames: 0
    property real since: 0
    property real shownAngle: 0

    function table(rows: int): string {
        return "Name,Weight,Chance,Code\n" + Array.from({ length: rows }, (_, i) => `Ticket ${i},${1 + i % 3},${i % 7}.5,00${i}`).join("\n");
    }

    function timeLoading(rows: int): void {
        const text = table(rows);
        let best = Infinity;
        for (let round = 0; round < 3; ++round) {
            entries.text = "";
            const start = Date.now();
            entries.text = text;
            best = Math.min(best, Date.now() - start);
        }
        console.info(`${prize.wheel.count} entries load in ${best} ms`);
    }

    function spinNext(): void {
        prize.wheel.stop();
        if (runs.length === 0) {
            Qt.quit();
            return;
        }
        const run = runs.shift();
        prize = run.face;
        entries.text = table(run.count);
        prize.wheel.start(720);
        frames = 0;
    }

    width: 600
    height: 600
    visible: true
    Component.onCompleted: {
        timeLoading(10000);
        timeLoading(100000);
        spinNext();
    }
    onAfterAnimating: {
        if (prize.wheel.angle === shownAngle)
            return;
        shownAngle = prize.wheel.angle;
        // The first frames paint the face.
        if (++frames === 10)
            since = Date.now();
        if (frames === 310) {
            console.info(`${prize.objectName}: ${prize.wheel.count} entries spin at ${(300000 / (Date.now() - since)).toFixed(1)} frames a second`);
            Qt.callLater(spinNext);
        }
    }

    WheelEntries {
        id: entries
    }

    PrizeWheel {
        id: disc

        objectName: "PrizeWheel"
        anchors.fill: parent
        visible: root.prize === disc
        model: visible ? entries : 0
    }

    PrizeReel {
        id: reel

        objectName: "PrizeReel"
        anchors.fill: parent
        visible: root.prize === reel
        model: visible ? entries : 0
    }

    PrizeGrid {
        id: grid

        objectName: "PrizeGrid"
        anchors.fill: parent
        visible: root.prize === grid
        model: visible ? entries : 0
    }
}
