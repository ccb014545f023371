pragma ComponentBehavior: Bound

import Pirouette
import QtQuick
import QtTest

TestCase {
    id: root

    property var requests: []
    property var results: []

    function make(properties) {
        const prize = createTemporaryObject(prizeComponent, root, properties ?? {});
        waitForRendering(prize);
        return prize;
    }

    /// The point at a bearing, clockwise from the top.
    function at(degrees, radius) {
        const radians = degrees * Math.PI / 180;
        return Qt.point(200 + radius * Math.sin(radians), 200 - radius * Math.cos(radians));
    }

    function colorAt(degrees, radius) {
        const point = at(degrees, radius);
        return grabImage(root).pixel(point.x, point.y);
    }

    function dragRound(prize, sign) {
        mousePress(prize, 200, 50);
        for (let degrees = 15; degrees <= 90; degrees += 15)
            mouseMove(prize, at(sign * degrees, 150).x, at(sign * degrees, 150).y);
    }

    function init() {
        failOnWarning(/.*/);
        MotionEngine.mode = MotionEngine.Manual;
        requests = [];
        results = [];
    }

    function test_theSegmentDrawnUnderThePointerIsTheWinner() {
        const colors = ["#ff0000", "#00ff00", "#0000ff"];
        const prize = make({ model: Array.from(colors, (color, i) => ({ color: color, size: i + 1 })) });
        for (const [pointer, index] of [[0, 0], [90, 1], [200, 2]]) {
            prize.wheel.pointerAngle = pointer;
            prize.spinTo(index);
            MotionEngine.advance(8000);
            compare(prize.winnerIndex, index);
            compare(colorAt(pointer, 110), Qt.color(colors[index]));
            verify(colorAt(pointer + 180, 110).hsvValue < 0.6, "the others are dimmed");
        }
        prize.reset();
        compare([prize.winnerIndex, prize.wheel.angle], [-1, 0]);
    }

    function test_theHighlightLastsAsLongAsTheWinner() {
        const prize = make({ model: ["A", "B", "C"] });
        prize.spinTo(1);
        MotionEngine.advance(8000);
        prize.model = ["A", { label: "B", odds: 0 }, "C"];
        compare(prize.winnerIndex, 1);
        prize.model = ["A", "C"];
        compare(prize.winnerIndex, -1);
    }

    function test_mouseTouchAndKeyboardEachSpinOnce() {
        const prize = make();
        const touch = () => touchEvent(prize).press(0, prize, 150, 150).commit().release(0, prize, 150, 150).commit();
        for (const act of [() => mouseClick(prize), touch, () => keyClick(Qt.Key_Space), () => keyClick(Qt.Key_Return)]) {
            act();
            act();
            verify(prize.wheel.running);
            MotionEngine.advance(8000);
        }
        compare(requests, [0, 0, 0, 0]);
        compare(results.length, 4);
    }

    function test_whatDoesNotSpinIt() {
        const prize = make();
        mouseClick(prize, 5, 5);
        prize.interactive = false;
        mouseClick(prize);
        prize.forceActiveFocus();
        keyClick(Qt.Key_Space);
        compare(requests, []);
        prize.interactive = true;
        prize.autoSpin = false;
        mouseClick(prize);
        compare([requests, prize.wheel.running], [[0], false]);
    }

    function test_aDragTurnsItAndAFlickSpinsItThatWay() {
        const prize = make();
        dragRound(prize, 1);
        fuzzyCompare(prize.wheel.angle, 90, 1);
        mouseRelease(prize, 350, 200, Qt.LeftButton, Qt.NoModifier, 200);
        compare(requests, []);

        dragRound(prize, -1);
        mouseRelease(prize, 50, 200);
        verify(requests[0] < -90);
        compare(prize.wheel.velocity, Math.max(-720, requests[0]));
        MotionEngine.advance(8000);
        compare(results, [prize.wheel.currentIndex]);
    }

    function test_pegsDeflectThePointerUntilItRests() {
        const prize = make();
        const pointer = findChild(prize, "pointer");
        prize.spinTo(2);
        MotionEngine.advance(1000);
        // After 360° a peg is under it. Turned anticlockwise, its tip goes to the right, with the peg.
        verify(pointer.rotation < -10);
        MotionEngine.advance(8000);
        compare(pointer.rotation, 0);
    }

    function test_picturesAreRelativeToTheFileThatUsesTheWheel() {
        make({ model: [{ image: "wheel/green.png" }, "B", "C", "D"] });
        compare(colorAt(45, 100), Qt.color("#00ff00"));
    }

    function test_delegateAndPointerReplaceTheDefaults() {
        const prize = make({ model: ["#ff00ff", "#00ffff"], delegate: swatchComponent, pointer: needleComponent });
        prize.wheel.pointerAngle = 180;
        compare([colorAt(90, 105), colorAt(270, 105), colorAt(180, 170)], [Qt.color("#ff00ff"), Qt.color("#00ffff"), Qt.color("#123456")]);
    }

    /// The foot of a "T" is the ink farthest from its middle. This gives the cosine between that way and the screen's down.
    function uprightness() {
        const image = grabImage(root);
        const ink = [];
        for (let y = 40; y < 360; ++y) {
            for (let x = 40; x < 360; ++x) {
                if (image.red(x, y) < 60 && image.green(x, y) < 60 && image.blue(x, y) < 80 && Math.abs(Math.hypot(x - 200, y - 200) - 90) < 54)
                    ink.push(Qt.point(x, y));
            }
        }
        verify(ink.length > 100);
        const middleOf = points => Qt.point(points.reduce((sum, point) => sum + point.x, 0) / points.length, points.reduce((sum, point) => sum + point.y, 0) / points.length);
        const middle = middleOf(ink);
        const away = point => Math.hypot(point.x - middle.x, point.y - middle.y);
        const foot = middleOf(ink.sort((a, b) => away(b) - away(a)).slice(0, 8));
        return (foot.y - middle.y) / away(foot);
    }

    function test_theWinnerIsNeverUpsideDown_data() {
        return [{ tag: "automatic", orientation: PrizeWheel.Automatic, least: 0.6 }, { tag: "radial", orientation: PrizeWheel.Radial, least: -0.2 }, { tag: "tangent", orientation: PrizeWheel.Tangent, least: -0.2 }, { tag: "upright", orientation: PrizeWheel.Upright, least: 0.95 }];
    }

    function test_theWinnerIsNeverUpsideDown(data) {
        const prize = make({ model: Array.from(["", "T", "", "", "", ""], label => ({ label: label, color: "white" })), labelOrientation: data.orientation, labelSize: 36 });
        for (const pointer of [0, 90, 150, 180, 230, 270, -40]) {
            prize.wheel.pointerAngle = pointer;
            // The second of six wedges has its middle at 90°.
            prize.wheel.angle = pointer - 90;
            verify(uprightness() > data.least, "at " + pointer);
        }
    }

    function test_artworkCoversTheFaceOrItsWedge() {
        const green = Qt.color("#00ff00");
        const prize = make({ model: [{ image: "wheel/green.png" }, { color: "blue" }, "C", "D"], imagesFill: true });
        compare([colorAt(8, 130), colorAt(82, 80), colorAt(98, 110)], [green, green, Qt.color("blue")]);
        prize.faceImage = "wheel/green.png";
        prize.labelsVisible = false;
        compare([colorAt(98, 110), colorAt(225, 90), colorAt(300, 160)], [green, green, green]);
        verify(colorAt(45, 178).g < 0.9, "its corners are cut");
        ignoreWarning(/the faceImage wheel\/none.png /);
        prize.faceImage = "wheel/none.png";
        compare(colorAt(98, 110), Qt.color("blue"));
    }

    function test_aHubOfOnesOwnStandsStillInTheMiddle() {
        const prize = make({ hub: needleComponent });
        prize.wheel.angle = 90;
        compare([colorAt(0, 27), colorAt(180, 27)], [Qt.color("#123456"), Qt.color("#123456")]);
        verify(!Qt.colorEqual(colorAt(90, 27), "#123456"));
    }

    name: "PrizeWheel"
    width: 400
    height: 400
    visible: true
    when: windowShown

    Component {
        id: prizeComponent

        PrizeWheel {
            model: 8
            onSpinRequested: velocity => root.requests.push(velocity)
            onLanded: index => root.results.push(index)
        }
    }

    Component {
        id: swatchComponent

        Rectangle {
            required property var entry

            color: entry.label
        }
    }

    Component {
        id: needleComponent

        Rectangle {
            width: 10
            height: 60
            color: "#123456"
        }
    }
}
