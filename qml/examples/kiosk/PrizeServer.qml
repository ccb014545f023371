import Pirouette
import QtQuick

/// Stands in for the server that owns the stock and draws the winners. Replace it with your own requests.
Item {
    id: root

    enum Network {
        Quick,
        Slow,
        Down
    }

    property int network: PrizeServer.Quick
    /// Code → how many are left.
    property var stock: ({})

    signal answered(string code)

    /// Answers later, or, while the network is down, never.
    function request(): void {
        if (network !== PrizeServer.Down)
            latency.restart();
    }

    function abort(): void {
        latency.stop();
    }

    function draw(): void {
        const left = Array.from({ length: catalogue.count }, (_, i) => catalogue.get(i)).filter(prize => stock[prize.code] > 0);
        let mark = Math.random() * left.reduce((sum, prize) => sum + prize.odds, 0);
        const code = left.find(prize => (mark -= prize.odds) <= 0)?.code;
        if (code === undefined)
            return;
        stock = Object.assign({}, stock, { [code]: stock[code] - 1 });
        answered(code);
    }

    Component.onCompleted: {
        const counts = {};
        for (let i = 0; i < catalogue.count; ++i)
            counts[catalogue.get(i).code] = Number(catalogue.get(i).stock);
        stock = counts;
    }

    WheelEntries {
        id: catalogue

        source: "prizes.csv"
    }

    Timer {
        id: latency

        objectName: "latency"
        interval: root.network === PrizeServer.Slow ? 4000 : 300
        onTriggered: root.draw()
    }
}
