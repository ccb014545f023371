import Pirouette
import QtQuick
import QtTest

TestCase {
    id: root

    function open(path) {
        const component = Qt.createComponent("../../qml/examples/" + path);
        compare(component.errorString(), "");
        const example = createTemporaryObject(component, root);
        waitForRendering(example);
        return example;
    }

    /// The network is on the wall clock, so its waits are cut short.
    function hurry(kiosk, name) {
        const timer = findChild(kiosk, name);
        verify(timer.running);
        timer.stop();
        timer.triggered();
    }

    function init() {
        failOnWarning(/.*/);
        MotionEngine.mode = MotionEngine.Manual;
    }

    function test_lunchIsWhatThePointerShows() {
        const example = open("Wheel.qml");
        const prize = findChild(example, "wheel");
        mouseClick(prize);
        MotionEngine.advance(7000);
        compare(findChild(example, "verdict").text, prize.model[prize.wheel.currentIndex] + " it is!");
    }

    function test_theKioskWaitsForALateResultAndRemovesTheLastOfItsKind() {
        const kiosk = open("kiosk/Kiosk.qml");
        const wheel = findChild(kiosk, "wheel").wheel;
        findChild(kiosk, "server").stock = { tote: 2 };
        mouseClick(findChild(kiosk, "network1"));
        for (const countAfter of [7, 6]) {
            mouseClick(findChild(kiosk, "wheel"));
            MotionEngine.advance(3900);
            verify(wheel.awaitingResult);
            hurry(kiosk, "latency");
            MotionEngine.advance(5000);
            compare([kiosk.headline, wheel.currentIndex, wheel.count], ["Tote bag", 1, 7]);
            mouseClick(findChild(kiosk, "action"));
            compare(wheel.count, countAfter);
        }
        compare(wheel.indexOf("code", "tote"), -1);
    }

    function test_theKioskGivesUpWithoutAServer() {
        const kiosk = open("kiosk/Kiosk.qml");
        const server = findChild(kiosk, "server");
        const stock = JSON.stringify(server.stock);
        mouseClick(findChild(kiosk, "network2"));
        mouseClick(findChild(kiosk, "action"));
        MotionEngine.advance(5000);
        hurry(kiosk, "timeout");
        MotionEngine.advance(3000);
        compare([kiosk.headline, kiosk.won, JSON.stringify(server.stock)], ["No connection", -1, stock]);
        mouseClick(findChild(kiosk, "network0"));
        mouseClick(findChild(kiosk, "action"));
        tryVerify(() => !findChild(kiosk, "wheel").wheel.awaitingResult);
        MotionEngine.advance(6000);
        verify(kiosk.won >= 0);
    }

    function test_inTheRaffleNobodyWinsTwice() {
        const raffle = open("raffle/Raffle.qml");
        const prize = findChild(raffle, "wheel");
        compare([prize.wheel.count, prize.wheel.entry(0).label], [24, "Amara Okafor"]);
        for (let draw = 0; draw < 25; ++draw) {
            raffle.draw();
            MotionEngine.advance(8000);
        }
        compare([raffle.winners.length, new Set(raffle.winners).size], [24, 24]);
        compare(findChild(raffle, "headline").text, "Nobody is left");
    }

    name: "WheelExamples"
    width: 1040
    height: 660
    visible: true
    when: windowShown
}
