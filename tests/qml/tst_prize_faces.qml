pragma ComponentBehavior: Bound

import Pirouette
import QtQuick
import QtQuick.Layouts
import QtTest

/// PrizeReel and PrizeGrid, and what they share with PrizeWheel.
TestCase {
    id: root

    readonly property var faces: [{ tag: "reel", component: reelComponent }, { tag: "grid", component: gridComponent }]

    function make(component, properties) {
        const prize = createTemporaryObject(component, root, properties ?? {});
        waitForRendering(prize);
        return prize;
    }

    /// Each entry's colour spells its index.
    function coded(count) {
        return Array.from({ length: count }, (_, index) => ({ color: Qt.rgba(index % 256 / 255, Math.floor(index / 256) / 255, 1, 1) }));
    }

    /// From the pixels on the reel's line, or under the grid's light.
    function shownIndex(prize) {
        const image = grabImage(root);
        const marked = findChild(prize, "light") ?? prize;
        const point = marked.mapToItem(root, marked.width / 2, marked.height / 2);
        return image.blue(point.x, point.y) === 255 ? image.red(point.x, point.y) + 256 * image.green(point.x, point.y) : -1;
    }

    function init() {
        failOnWarning(/.*/);
        MotionEngine.mode = MotionEngine.Manual;
    }

    function cleanup() {
        MotionEngine.stopAll();
    }

    function test_theEntryOnShowIsTheWinner_data() {
        return faces;
    }

    function test_theEntryOnShowIsTheWinner(data) {
        const prize = make(data.component);
        prize.wheel.scatter = 1;
        prize.wheel.seed = 3;
        for (const count of [1, 2, 7, 8, 24, 25, 300, 2000]) {
            prize.model = coded(count);
            prize.wheel.direction = count % 2;
            prize.wheel.pointerAngle = 37 * count;
            const index = Math.floor(0.7 * count);
            prize.spinTo(index);
            MotionEngine.advance(9000);
            compare([prize.winnerIndex, shownIndex(prize)], [index, index]);
        }
        prize.model = 0;
        compare(prize.winnerIndex, -1);
        waitForRendering(prize);
    }

    function test_tapsAndKeysSpinItOnceAndTheResultIsSpoken_data() {
        return faces;
    }

    function test_tapsAndKeysSpinItOnceAndTheResultIsSpoken(data) {
        const prize = make(data.component, { model: ["Tea", { label: "Never", odds: 0 }] });
        let landings = 0;
        prize.landed.connect(() => ++landings);
        for (const act of [() => mouseClick(prize), () => keyClick(Qt.Key_Space), () => prize.Accessible.pressAction()]) {
            act();
            act();
            MotionEngine.advance(8000);
        }
        compare([landings, prize.Accessible.name], [3, "Prize " + data.tag + ". Result: Tea"]);
        prize.interactive = false;
        mouseClick(prize);
        keyClick(Qt.Key_Space);
        verify(!prize.wheel.running);
    }

    function test_aDelegateIsGivenEachEntryThatComesBy_data() {
        return faces;
    }

    function test_aDelegateIsGivenEachEntryThatComesBy(data) {
        const prize = make(data.component, { model: 2000, delegate: codeComponent });
        prize.spinTo(1234);
        MotionEngine.advance(9000);
        compare(shownIndex(prize), 1234);
    }

    function test_aPictureFillsItsCell_data() {
        return faces;
    }

    function test_aPictureFillsItsCell(data) {
        const prize = make(data.component, { model: [{ label: "████████", image: "wheel/green.png" }, "B"], imagesFill: true, labelsVisible: false });
        compare(grabImage(root).pixel(200, data.tag === "reel" ? prize.height / 2 : 80), Qt.color("#00ff00"));
    }

    function test_theLightRunsClockwiseThroughTheEntriesInOrder() {
        const grid = make(gridComponent, { model: 8 });
        const light = findChild(grid, "light");
        const seen = [];
        grid.wheel.maxSpeed = 45;
        grid.wheel.start(-45);
        MotionEngine.advance(500);
        for (let i = 0; i < 9; ++i) {
            seen.push(Math.round(light.x / light.parent.width * 3) + "" + Math.round(light.y / light.parent.height * 3) + ":" + grid.wheel.currentIndex);
            MotionEngine.advance(1000);
        }
        compare(seen, ["00:0", "10:1", "20:2", "21:3", "22:4", "12:5", "02:6", "01:7", "00:0"]);
        grid.wheel.stop();
        grid.spin();
        MotionEngine.advance(100);
        verify(grid.wheel.velocity < 0, "a plain spin goes the same way");
    }

    function test_aReelFollowsTheFingerAndAFlickSpinsIt() {
        const reel = make(reelComponent, { model: coded(300) });
        compare(shownIndex(reel), 0);
        const row = findChild(reel, "cell").height;
        const dragUp = () => {
            mousePress(reel, 200, 250);
            for (let step = 1; step <= 5; ++step)
                mouseMove(reel, 200, 250 - step * row / 2);
        };
        dragUp();
        mouseRelease(reel, 200, 250 - 2.5 * row, Qt.LeftButton, Qt.NoModifier, 200);
        MotionEngine.advance(3000);
        compare([reel.wheel.running, shownIndex(reel)], [false, 2]);
        dragUp();
        mouseRelease(reel, 200, 250 - 2.5 * row);
        verify(reel.wheel.running && reel.wheel.velocity < 0 && reel.wheel.targetIndex >= 0);
    }

    function test_reelsInALayoutStopInTurn() {
        const machine = make(machineComponent);
        const reels = Array.from(machine.children).filter(child => child instanceof PrizeReel);
        compare(reels.map(reel => reel.width), [120, 120, 120]);
        reels.forEach(reel => reel.spinTo(4));
        for (const stopped of [[4, -1, -1], [4, 4, -1], [4, 4, 4]]) {
            MotionEngine.advance(1000);
            compare(reels.map(reel => reel.winnerIndex), stopped);
        }
    }

    name: "PrizeFaces"
    width: 400
    height: 400
    visible: true
    when: windowShown

    Component {
        id: reelComponent

        PrizeReel {}
    }

    Component {
        id: gridComponent

        PrizeGrid {}
    }

    Component {
        id: codeComponent

        Rectangle {
            required property int index
            required property var entry

            color: Qt.rgba(index % 256 / 255, Math.floor((entry.label - 1) / 256) / 255, 1, 1)
        }
    }

    Component {
        id: machineComponent

        RowLayout {
            width: 380
            height: 200
            spacing: 10

            Repeater {
                model: 3

                PrizeReel {
                    required property int index

                    model: 6
                    wheel.spinDuration: 1000 * (index + 1)
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                }
            }
        }
    }
}
