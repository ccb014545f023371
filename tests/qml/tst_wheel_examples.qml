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

    function type(field, text) {
        mouseClick(field);
        keyClick(Qt.Key_A, Qt.ControlModifier);
        for (const letter of text)
            keyClick(letter);
    }

    function test_anOrganiserRunsTheRaffle_data() {
        return [{ tag: "wheel" }, { tag: "reel" }, { tag: "grid" }];
    }

    function test_anOrganiserRunsTheRaffle(data) {
        const raffle = open("raffle/Raffle.qml");
        const draw = findChild(raffle, "draw");
        const press = name => {
            waitForItemPolished(findChild(raffle, name).parent);
            mouseClick(findChild(raffle, name));
        };
        raffle.width = root.width;
        raffle.height = root.height;
        // This machine may have no sound device, of which Qt would warn.
        findChild(raffle, "stage").sounds = { tick() {}, cheer() {} };
        verify(findChild(raffle, "summary").text.startsWith("24 entries, each with the same chance"));
        type(findChild(raffle, "count0"), "20");
        type(findChild(raffle, "name2"), "<b>Car");
        press("remove1");
        press("face." + data.tag);
        raffle.isOnStage = true;

        keyClick(Qt.Key_Space);
        MotionEngine.advance(7990);
        compare(draw.winners.length, 0);
        MotionEngine.advance(20);
        const first = draw.winners[0].entry.label;
        compare([findChild(raffle, "headline").text, draw.wheel.entry(draw.wheel.currentIndex).label], [first, first]);
        waitForRendering(raffle);
        findChild(findChild(raffle, "absent0"), "tooSoon").interval = 1e6;
        press("absent0");
        press("absent0");
        compare(draw.currentPrize.left, 19, "a double-click confirms nothing");
        hurry(findChild(raffle, "absent0"), "tooSoon");
        press("absent0");
        compare(draw.currentPrize.left, 20);
        for (const button of ["all", "next"]) {
            press(button);
            press("skip");
        }
        compare([draw.finished, draw.winners.length, new Set(draw.winners.map(winner => winner.entry.label)).size], [true, 22, 22]);
        compare(draw.winners[21].prize.name, "<b>Car");
        MotionEngine.stopAll();
    }

    name: "WheelExamples"
    width: 1040
    height: 660
    visible: true
    when: windowShown
}
