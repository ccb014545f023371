import QtQuick
import QtTest
import Pirouette

TestCase {
    id: root
    name: "SpringMotion"

    // Critically damped, so that from rest the part still to go is (1 + 10t) e^(-10t).
    component Rig: Item {
        id: rig

        property alias spring: spring
        property real goal: 0
        property int count: 0
        property var log: new Array()

        SpringMotion on x {
            id: spring
            to: rig.goal
            stiffness: 100
            damping: 20
            onSettled: rig.log.push("settled")
            onInterrupted: rig.log.push("interrupted")
        }
    }

    readonly property Component rigComponent: Component { Rig {} }
    readonly property Component springComponent: Component { SpringMotion {} }
    readonly property Component groupComponent: Component { MotionGroup {} }

    function makeRig(properties) {
        return createTemporaryObject(root.rigComponent, root, properties ?? {});
    }

    function makeSpring(properties) {
        return createTemporaryObject(root.springComponent, root, properties ?? {});
    }

    function critical(offset, velocity, seconds) {
        return (offset + (velocity + 10 * offset) * seconds) * Math.exp(-10 * seconds);
    }

    function init() {
        failOnWarning(/.?/);
        MotionEngine.mode = MotionEngine.Manual;
    }

    function cleanup() {
        MotionEngine.stopAll();
        MotionEngine.reducedMotion = false;
        MotionEngine.step = 20;
    }

    function test_theDeclaredGoalIsTakenWithoutMotion() {
        const rig = makeRig({ goal: 70 });
        compare([rig.x, rig.spring.value, rig.spring.running], [70, 70, false]);
        const entering = makeSpring({ value: 10, to: 70 });
        compare([entering.value, entering.running], [10, true]);
        const unaimed = makeSpring({ target: rig, property: "opacity" });
        compare([rig.opacity, unaimed.to, unaimed.running], [1, 1, false]);
    }

    function test_itSettlesExactlyAndOnTime() {
        const rig = makeRig();
        rig.goal = 100;
        verify(rig.spring.running);
        MotionEngine.advance(100);
        fuzzyCompare(rig.x, 100 - 200 / Math.E, 1e-9);
        fuzzyCompare(rig.spring.velocity, 1000 / Math.E, 1e-9);
        // (1 + u) e^(-u) is a thousandth at u = 9.2334.
        MotionEngine.advance(823);
        verify(rig.spring.running && rig.x < 100);
        MotionEngine.advance(1);
        verify(rig.x === 100);
        compare([rig.spring.running, rig.spring.velocity, MotionEngine.activeCount], [false, 0, 0]);
        compare(rig.log.join(), "settled");
    }

    function test_aSlowSpringDoesNotSnap() {
        const spring = makeSpring({ stiffness: 4, damping: 35, mass: 0.5 });
        spring.to = 100;
        MotionEngine.advance(10000);
        fuzzyCompare(spring.value, 68.1, 0.05);
        MotionEngine.advance(10000);
        fuzzyCompare(spring.value, 89.9, 0.1);
        verify(spring.running);
    }

    function test_aNewGoalKeepsTheVelocityAtAnyStep() {
        for (const step of [7, 20, 33]) {
            MotionEngine.step = step;
            const rig = makeRig();
            rig.goal = 100;
            MotionEngine.advance(100);
            rig.goal = -50;
            fuzzyCompare(rig.spring.velocity, 1000 / Math.E, 1e-9);
            MotionEngine.advance(150);
            fuzzyCompare(rig.x, -50 + critical(150 - 200 / Math.E, 1000 / Math.E, 0.15), 1e-9);
            compare(rig.log.length, 0);
        }
    }

    function test_newSettingsGoOnFromThePresent() {
        const rig = makeRig();
        rig.goal = 100;
        MotionEngine.advance(100);
        rig.spring.damping = 0;
        MotionEngine.advance(100);
        fuzzyCompare(rig.x, 100 - 200 / Math.E * Math.cos(1) + 100 / Math.E * Math.sin(1), 1e-9);
        MotionEngine.advance(60000);
        verify(rig.spring.running);
        rig.spring.epsilon = 200;
        MotionEngine.advance(1);
        compare([rig.x, rig.log.join()], [100, "settled"]);
        rig.spring.epsilon = undefined;
        compare(rig.spring.epsilon, 0);
    }

    function test_itIsPushedJumpedAndStartedAfterADrag() {
        const rig = makeRig();
        rig.spring.velocity = 500;
        MotionEngine.advance(100);
        fuzzyCompare(rig.x, critical(0, 500, 0.1), 1e-9);
        verify(rig.spring.stop());
        verify(!rig.spring.stop());
        rig.x = 40;
        rig.spring.start();
        MotionEngine.advance(100);
        fuzzyCompare(rig.x, critical(40, 0, 0.1), 1e-9);
        verify(rig.spring.complete());
        verify(!rig.spring.complete());
        compare(rig.x, 0);
        rig.spring.value = -30;
        compare([rig.x, rig.spring.running], [-30, true]);
        compare(rig.log.join(), "interrupted,settled");
    }

    function test_aGroupSlowsAndPausesIt() {
        const rig = makeRig();
        const group = createTemporaryObject(root.groupComponent, root, { timeScale: 0.5 });
        rig.spring.group = group;
        rig.goal = 100;
        MotionEngine.advance(200);
        group.paused = true;
        MotionEngine.advance(5000);
        fuzzyCompare(rig.x, 100 + critical(-100, 0, 0.1), 1e-9);
        rig.spring.group = null;
        MotionEngine.advance(100);
        fuzzyCompare(rig.x, 100 + critical(-100, 0, 0.2), 1e-9);
    }

    function test_reducedMotionArrivesOnTheNextStep() {
        const rig = makeRig();
        rig.goal = 100;
        MotionEngine.advance(100);
        MotionEngine.reducedMotion = true;
        MotionEngine.advance(1);
        compare(rig.x, 100);
        rig.goal = 200;
        compare(rig.x, 100);
        MotionEngine.advance(1);
        compare([rig.x, rig.log.join()], [200, "settled,settled"]);
    }

    function test_theNewerMotionOwnsTheProperty() {
        const rig = makeRig();
        const other = makeSpring({ target: rig, property: "x", stiffness: 100, damping: 20 });
        rig.goal = 100;
        MotionEngine.advance(100);
        other.to = 0;
        compare([rig.spring.running, rig.log.join()], [false, "interrupted"]);
        MotionEngine.advance(100);
        fuzzyCompare(rig.x, critical(100 - 200 / Math.E, 0, 0.1), 1e-9);
        rig.goal = rig.x;
        verify(!other.running);
        MotionEngine.advance(1000);
        compare(rig.x, rig.goal);
    }

    function test_itTakesTurnsWithAProcedure() {
        const rig = makeRig();
        rig.goal = 100;
        MotionEngine.advance(100);
        const handle = Procedures.to(rig, { x: 0 }, { duration: 200 });
        compare([rig.spring.running, rig.log.join()], [false, "interrupted"]);
        MotionEngine.advance(100);
        const halfway = (100 - 200 / Math.E) / 2;
        fuzzyCompare(rig.x, halfway, 1e-9);
        rig.goal = 50;
        verify(!handle.running);
        MotionEngine.advance(100);
        fuzzyCompare(rig.x, 50 + critical(halfway - 50, 0, 0.1), 1e-9);
    }

    function test_aBindingSurvivesAndAnIntEndsExactly() {
        const rig = makeRig();
        rig.y = Qt.binding(() => rig.width);
        makeSpring({ target: rig, property: "y" }).to = 50;
        makeSpring({ target: rig, property: "count" }).to = 999999999;
        MotionEngine.advance(2000);
        compare([rig.y, rig.count], [50, 999999999]);
        rig.width = 7;
        compare(rig.y, 7);
    }

    function test_aDestroyedTargetInterruptsIt() {
        const rig = root.rigComponent.createObject(root);
        const spring = makeSpring({ target: rig, property: "y" });
        const ends = [];
        spring.settled.connect(() => ends.push("settled"));
        spring.interrupted.connect(() => ends.push("interrupted"));
        spring.to = 100;
        rig.goal = 100;
        rig.destroy();
        wait(0);
        MotionEngine.advance(20);
        compare(ends, ["interrupted"]);
        compare(MotionEngine.activeCount, 0);
    }

    function test_aHandlerMayChainFromTheExactTime() {
        const rig = makeRig();
        let turnedAt = -1;
        rig.spring.settled.connect(() => {
            turnedAt = MotionEngine.time;
            rig.goal = 0;
        });
        rig.goal = 100;
        MotionEngine.advance(1000);
        fuzzyCompare(MotionEngine.time - turnedAt, 1000 - 923.34, 0.01);
        fuzzyCompare(rig.x, critical(100, 0, (MotionEngine.time - turnedAt) / 1000), 1e-6);
    }

    function test_badInputIsRefused() {
        const rig = makeRig();
        for (const [name, value] of [["to", NaN], ["value", Infinity], ["velocity", NaN], ["stiffness", 0], ["damping", -1], ["mass", 0], ["epsilon", -1]]) {
            const before = rig.spring[name];
            ignoreWarning(new RegExp(name + " cannot be " + value));
            rig.spring[name] = value;
            compare(rig.spring[name], before);
        }
        verify(!rig.spring.running);
        const spring = makeSpring({ target: rig, property: "y" });
        ignoreWarning(/nope/);
        spring.property = "nope";
        ignoreWarning(/"visible": it must be a real or an int/);
        spring.property = "visible";
        compare(spring.property, "y");
    }
}
