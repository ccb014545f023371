import Pirouette
import QtQuick

/// Prints how long entry lists take to reach a wheel, and a spinning wheel's frame rate with few and many entries.
/// Run it with `qml -I build/imports tests/benchmarks/wheel.qml`.
Window {
    id: root

    property var counts: [8, 2000, 100000]
    property int frames: 0
    property real since: 0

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
        if (counts.length === 0) {
            Qt.quit();
            return;
        }
        entries.text = table(counts.shift());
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
        // The first frames paint the face.
        if (++frames === 10)
            since = Date.now();
        if (frames === 310) {
            console.info(`${prize.wheel.count} entries spin at ${(300000 / (Date.now() - since)).toFixed(1)} frames a second`);
            Qt.callLater(spinNext);
        }
    }

    PrizeWheel {
        id: prize

        anchors.fill: parent
        model: WheelEntries {
            id: entries
        }
    }
}
