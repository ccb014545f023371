pragma ComponentBehavior: Bound

import Pirouette
import QtQuick
import QtTest

TestCase {
    id: root

    property var log: []

    function make(properties) {
        return createTemporaryObject(wheelComponent, root, properties ?? {});
    }

    function wrap(angle) {
        return (angle % 360 + 360) % 360;
    }

    function finish(wheel) {
        MotionEngine.advance(wheel.duration + 1);
    }

    function winners(properties) {
        log = [];
        const wheel = make(Object.assign({ model: 50 }, properties));
        for (let i = 0; i < 12; ++i) {
            wheel.spin();
            finish(wheel);
        }
        return log.join();
    }

    function near(actual, expected) {
        fuzzyCompare(actual, expected, 1e-5);
    }

    function init() {
        failOnWarning(/.*/);
        MotionEngine.mode = MotionEngine.Manual;
        MotionEngine.step = 20;
        MotionEngine.reducedMotion = false;
        log = [];
    }

    function cleanup() {
        MotionEngine.stopAll();
    }

    function test_aSpinHasThreePhases() {
        const wheel = make();
        verify(wheel.spinToAngle(90));
        compare([wheel.accelerationTime, wheel.cruiseTime, wheel.decelerationTime, wheel.duration], [1000, 1125, 4000, 6125]);
        compare([wheel.angleAt(-5), wheel.angleAt(1e9)], [0, 2610]);
        for (const [ms, phase, angle, velocity] of [[500, DampingWheel.Accelerating, 90, 360], [1000, DampingWheel.Cruising, 720, 720], [2625, DampingWheel.Decelerating, 2250, 360], [2000, DampingWheel.Idle, 2610, 0]]) {
            MotionEngine.advance(ms);
            compare([wheel.phase, wheel.angle, wheel.velocity], [phase, angle, velocity]);
        }
        compare(log, ["started", "landed -1"]);
        compare(MotionEngine.activeCount, 0);
    }

    function test_aSidePointerCounts() {
        const wheel = make({ model: 16, pointerAngle: 90 });
        wheel.spinTo(2);
        finish(wheel);
        compare(wrap(wheel.angle), 33.75);
        compare(wheel.currentIndex, 2);
    }

    function test_theSecondSpinGoesOnFromWhereItStands() {
        const wheel = make({ model: 8, angle: 247.5 });
        wheel.spinTo(5);
        compare(wheel.angle, 247.5);
        finish(wheel);
        compare(wheel.angle, 247.5 + 225 + 7 * 360);
    }

    function test_theSameWinnerTwiceIsTwoWholeSpins() {
        const wheel = make({ model: 8 });
        wheel.spinTo(0);
        finish(wheel);
        const first = wheel.angle;
        wheel.spinTo(0);
        finish(wheel);
        compare(wheel.angle - first, 7 * 360);
        compare(log, ["started", "landed 0", "started", "landed 0"]);
    }

    function test_aLateResultDoesNotLurch() {
        const wheel = make({ deceleration: 360 });
        wheel.start();
        verify(wheel.awaitingResult);
        compare(wheel.duration, Infinity);
        MotionEngine.advance(1000 + 640 / 0.72);
        near(wheel.angle, 1000);
        verify(wheel.landAtAngle(247.5));
        verify(!wheel.awaitingResult);
        while (wheel.running) {
            const before = wheel.angle;
            MotionEngine.advance(10);
            verify(wheel.angle >= before && wheel.angle - before < 7.2 + 1e-6);
            verify(wheel.velocity >= 0 && wheel.velocity <= 720);
        }
        compare(wheel.angle, 2047.5);
    }

    function test_cancellingBrakes() {
        const wheel = make({ model: 8, deceleration: 360 });
        wheel.start();
        MotionEngine.advance(2000);
        verify(wheel.cancel());
        verify(!wheel.cancel());
        verify(!wheel.land(1));
        MotionEngine.advance(1999);
        verify(wheel.running);
        MotionEngine.advance(1);
        compare(wheel.angle, 1080 + 720);
        compare(log, ["started", "cancelled"]);
    }

    function test_cancellingWhileSpeedingUpBrakesFromThatSpeed() {
        const wheel = make();
        wheel.spinToAngle(0);
        MotionEngine.advance(500);
        wheel.cancel();
        compare([wheel.velocity, wheel.phase, wheel.duration], [360, DampingWheel.Decelerating, 2500]);
        finish(wheel);
        compare(wheel.angle, 90 + 360);
    }

    function test_aBadIndexIsRefused() {
        const wheel = make({ model: 3 });
        for (const index of [3, -1, NaN, 1.5, null, undefined, "1"]) {
            ignoreWarning(/index cannot be .*from 0 to 2/);
            verify(!wheel.spinTo(index));
        }
        compare([wheel.running, wheel.angle, log.length], [false, 0, 0]);
        wheel.start();
        ignoreWarning(/index cannot be null/);
        verify(!wheel.land(null));
        verify(wheel.awaitingResult);
    }

    function test_badSettingsKeepTheLastGoodValue() {
        const wheel = make({ model: 3, seed: 1 });
        const bad = [["maxSpeed", 0], ["acceleration", NaN], ["deceleration", -1], ["extraTurns", -1], ["direction", 7], ["scatter", 1.1], ["pointerAngle", Infinity], ["angle", NaN], ["seed", 0.5], ["model", -1], ["model", 1e9], ["model", "abc"], ["model", [{ size: 0 }]], ["model", [{ odds: "x" }]], ["model", [{ color: "reddish" }]], ["model", new Array(4e8)]];
        for (const [name, value] of bad) {
            const before = wheel[name];
            ignoreWarning(new RegExp(name + ".* cannot be "));
            wheel[name] = value;
            compare(wheel[name], before);
        }
        wheel.deceleration = 1e-300;
        ignoreWarning(/duration cannot be/);
        verify(!wheel.spin());
    }

    function test_scatterStaysOffTheBoundaries() {
        const wheel = make({ model: 8, scatter: 0.8, seed: 3 });
        const places = [];
        for (let i = 0; i < 200; ++i) {
            wheel.spinTo(0);
            finish(wheel);
            places.push(wrap(-wheel.angle));
        }
        verify(Math.min(...places) >= 4.5 && Math.min(...places) < 6);
        verify(Math.max(...places) <= 40.5 && Math.max(...places) > 39);
    }

    function test_aFlickKeepsItsSpeedAndDirection() {
        const wheel = make({ model: 4 });
        wheel.start(-360);
        compare([wheel.velocity, wheel.accelerationTime], [-360, 500]);
        verify(!wheel.start() && !wheel.spin());
        wheel.stop();
        wheel.start(5000);
        compare([wheel.velocity, wheel.phase], [720, DampingWheel.Cruising]);
    }

    function test_everyKindOfModelGivesObjects() {
        compare(make({ model: 2 }).entry(1), { label: "2", size: 1, odds: 1 });
        compare(make({ model: ["Tea"] }).entry(0), { label: "Tea", size: 1, odds: 1 });
        const wheel = make({ model: [{ label: "Tea", size: 3, sku: "7" }, { label: "Car", odds: 0 }] });
        compare(wheel.entry(0), { label: "Tea", size: 3, odds: 3, sku: "7" });
        compare([wheel.indexOf("sku", 7), wheel.indexOf("odds", 0), wheel.indexOf("label", "x")], [0, 1, -1]);
        compare([wheel.indexAt(-269.9), wheel.indexAt(-270), wheel.chance(0), wheel.chance(1)], [0, 1, 1, 0]);
        wheel.model = createTemporaryObject(listComponent, root);
        compare(wheel.entry(0), { label: "Tea", size: 2, odds: 2 });
        compare(wheel.entry(1), { label: "Cake", size: 1, odds: 1 });
        for (let i = 0; i < 300; ++i)
            wheel.model.append({ label: "More" });
        compare(wheel.count, 302);
        wheel.model.destroy();
        tryCompare(wheel, "count", 0);
    }

    function test_anObjectInAnEntryMayBeDestroyed() {
        const thing = listComponent.createObject(root);
        const wheel = make({ model: [{ label: "A", thing: thing }] });
        compare(wheel.entry(0).thing, thing);
        thing.destroy();
        tryVerify(() => wheel.entry(0).thing === null);
    }

    function test_nothingToDrawIsRefused() {
        for (const model of [[], [{ odds: 0 }]]) {
            ignoreWarning(/nothing to draw/);
            verify(!make({ model: model }).spin());
        }
    }

    function test_changesWaitUntilLandedHasReturned() {
        const wheel = make({ model: ["A", "B", "C", "D"] });
        wheel.spinTo(3);
        MotionEngine.advance(100);
        wheel.model = ["X", "Y"];
        wheel.pointerAngle = 90;
        wheel.maxSpeed = 10;
        let seen;
        wheel.landed.connect((index, entry) => seen = [entry.label, wheel.entry(index).label, wheel.count, wheel.currentIndex]);
        finish(wheel);
        compare(seen, ["D", "D", 4, 3]);
        compare([wheel.count, wheel.currentIndex, wrap(wheel.angle)], [2, 0, 45]);
    }

    function test_aSpinFromLandedTakesTheChangesAndBeginsOnTime() {
        const wheel = make({ model: 4 });
        wheel.spinToAngle(90);
        wheel.model = 6;
        wheel.landed.connect(() => log.length === 2 && wheel.spinTo(5));
        MotionEngine.advance(6125 + 500);
        compare([wheel.count, wheel.angle], [6, 2610 + 90]);
    }

    function test_signalsKeepTheirOrderWhenAChangeHandlerSpins() {
        const wheel = make({ model: 4 });
        wheel.spinTo(1);
        wheel.runningChanged.connect(() => log.length === 1 && wheel.spinTo(2));
        MotionEngine.advance(20000);
        compare(log, ["started", "landed 1", "started", "landed 2"]);
    }

    function test_eachBoundaryIsPassedOnce_data() {
        return Array.from([7, 20, 33, 250], step => ({ tag: "step " + step, step: step }));
    }

    function test_eachBoundaryIsPassedOnce(data) {
        MotionEngine.step = data.step;
        for (const sign of [1, -1]) {
            const wheel = make({ model: 100, angle: -1.8, direction: sign > 0 ? DampingWheel.Clockwise : DampingWheel.CounterClockwise });
            const passed = [];
            const tickSteps = [];
            wheel.segmentPassed.connect(index => passed.push(index === wheel.currentIndex ? index : "stale"));
            wheel.ticked.connect(() => tickSteps.push(MotionEngine.stepCount));
            wheel.spinTo(0);
            finish(wheel);
            compare(passed, Array.from({ length: 700 }, (_, i) => (700 - sign * (i + 1)) % 100));
            verify(tickSteps.length > 4000 / data.step / 2);
            compare(new Set(tickSteps).size, tickSteps.length);
        }
    }

    function test_writingTheAnglePassesBoundaries() {
        const wheel = make({ model: 4, angle: -45 });
        const passed = [];
        wheel.segmentPassed.connect(index => passed.push(index));
        wheel.angle = -270;
        wheel.angle = 10;
        compare(passed, [1, 2, 3, 2, 1, 0, 3]);
    }

    function test_pauseAndGroups() {
        const group = createTemporaryObject(groupComponent, root, { timeScale: 0.5 });
        const wheel = make({ model: 8, group: group });
        wheel.spinToAngle(0);
        MotionEngine.advance(1000);
        near(wheel.angle, 90);
        for (const holder of [wheel, group]) {
            holder.paused = true;
            MotionEngine.advance(60000);
            near(wheel.angle, 90);
            holder.paused = false;
        }
        MotionEngine.advance(1000);
        near(wheel.angle, 360);
        MotionEngine.stopAll();
        compare(log, ["started", "cancelled"]);
        near(wheel.angle, 360);
    }

    function test_reducedMotionLandsOnTheNextStep() {
        MotionEngine.reducedMotion = true;
        const wheel = make({ model: 8 });
        wheel.segmentPassed.connect(() => log.push("passed"));
        wheel.ticked.connect(() => log.push("ticked"));
        wheel.spinTo(3);
        verify(wheel.running);
        MotionEngine.advance(20);
        const rest = wheel.angle;
        wheel.start();
        MotionEngine.advance(5000);
        compare(wheel.angle, rest);
        wheel.land(5);
        MotionEngine.advance(20);
        wheel.angle += 100;
        compare(log, ["started", "landed 3", "started", "landed 5"]);
    }

    function test_anyHandlerMayStopIt() {
        for (const name of ["started", "angleChanged", "velocityChanged", "phaseChanged", "runningChanged", "segmentPassed", "ticked", "currentIndexChanged"]) {
            log = [];
            const wheel = make({ model: 8 });
            wheel[name].connect(() => wheel.stop());
            wheel.spin();
            MotionEngine.advance(10000);
            compare(log, ["started", "cancelled"], name);
        }
    }

    function test_aSeedRepeatsItsWinnersWhateverTheScatter() {
        compare(winners({ seed: 7 }), winners({ seed: 7, scatter: 1 }));
        verify(winners({ seed: 7 }) !== winners({ seed: 8 }));
        verify(winners({}) !== winners({}));
    }

    name: "DampingWheel"

    Component {
        id: wheelComponent

        DampingWheel {
            onStarted: root.log.push("started")
            onLanded: index => root.log.push("landed " + index)
            onCancelled: root.log.push("cancelled")
        }
    }

    Component {
        id: listComponent

        ListModel {
            ListElement {
                label: "Tea"
                size: 2
            }

            ListElement {
                label: "Cake"
            }
        }
    }

    Component {
        id: groupComponent

        MotionGroup {}
    }
}
