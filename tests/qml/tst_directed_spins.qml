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

    function init() {
        failOnWarning(/.*/);
        MotionEngine.mode = MotionEngine.Manual;
        MotionEngine.reducedMotion = false;
        log = [];
    }

    function cleanup() {
        MotionEngine.stopAll();
    }

    function test_eightSecondsStayNearTheTopSpeed() {
        const wheel = make({ spinDuration: 8000 });
        for (let index = 0; index < 8; ++index) {
            wheel.spinTo(index);
            compare([wheel.accelerationTime, wheel.duration], [1000, 8000]);
            MotionEngine.advance(2000);
            // Half a turn either way, spread over 0.5 + 3 + 2 seconds.
            fuzzyCompare(wheel.velocity, 720, 180 / 5.5 + 1e-6);
            MotionEngine.advance(5980);
            verify(wheel.running);
            MotionEngine.advance(20);
            compare([wheel.running, wheel.currentIndex], [false, index]);
        }
    }

    function test_withThreeHundredNamesFivePassInTheLastThreeSeconds() {
        const wheel = make({ model: 300, spinDuration: 8000, crawlEntries: 5 });
        wheel.spinTo(100);
        MotionEngine.advance(5000);
        // 6° in 3 s, evenly to rest.
        fuzzyCompare(wheel.velocity, 4, 1e-6);
        wheel.segmentPassed.connect(index => log.push(index));
        MotionEngine.advance(3000);
        compare(log, [104, 103, 102, 101, 100, "landed 100 100"]);
    }

    function test_theTargetIsKnownFromTheCallUntilLandedHasReturned() {
        const wheel = make();
        wheel.targetIndexChanged.connect(() => log.push(wheel.targetIndex));
        wheel.spinToAngle(-100);
        MotionEngine.advance(8000);
        wheel.start();
        wheel.land(5);
        wheel.cancel();
        MotionEngine.advance(8000);
        compare(log, [2, "landed 2 2", -1, 5, -1, "cancelled"]);
    }

    function test_completeLandsOnceWithNoTicks() {
        const wheel = make({ crawlEntries: 3, paused: true });
        wheel.ticked.connect(() => log.push("tick"));
        verify(!wheel.complete());
        wheel.start();
        verify(!wheel.complete());
        wheel.land(6);
        const end = wheel.angleAt(Infinity);
        compare([wheel.complete(), wheel.complete(), wheel.angle, wheel.velocity], [true, false, end, 0]);
        MotionEngine.advance(20000);
        compare([log, MotionEngine.activeCount], [["landed 6 6"], 0]);
    }

    function test_aCancelledSpinNeitherCrawlsNorLands() {
        const wheel = make({ spinDuration: 20000, crawlEntries: 3 });
        wheel.spin();
        MotionEngine.advance(2000);
        const speed = wheel.velocity;
        wheel.cancel();
        compare([wheel.crawlTime, wheel.velocity], [0, speed]);
        verify(wheel.decelerationTime <= speed / 180 * 1000 + 1e-6);
        verify(wheel.complete());
        compare(log, ["cancelled"]);
    }

    function test_settingsChangedDuringASpinWaitForTheNext() {
        const wheel = make({ crawlEntries: 2 });
        wheel.start();
        wheel.crawlDuration = 500;
        wheel.land();
        compare(wheel.crawlTime, 3000);
    }

    function test_aLandingTakesTheTimeThatItIsGiven() {
        for (let index = 0; index < 8; ++index) {
            // The least is 100 ms and two turns at top speed.
            for (const [wanted, taken] of [[1500, 1500], [9000, 9000], [10, 1100]]) {
                const wheel = make();
                wheel.start();
                MotionEngine.advance(1240);
                wheel.land(index, wanted);
                compare([wheel.duration, wheel.velocity], [1240 + taken, 720]);
                MotionEngine.advance(taken);
                compare(log.pop(), "landed " + index + " " + index);
            }
        }
    }

    function test_anyDurationLands() {
        for (const duration of [1e-300, 0.001, 1, 1e9]) {
            const wheel = make({ spinDuration: duration, crawlEntries: 1000000 });
            wheel.spinTo(3);
            verify(Number.isFinite(wheel.angleAt(duration / 2)));
            duration > 1 ? wheel.complete() : MotionEngine.advance(40);
            compare(log.pop(), "landed 3 3");
        }
    }

    function test_drawGivesDifferentIndexesAndMovesNothing() {
        const wheel = make({ model: ["a", { odds: 0 }, "c", "d"], seed: 5 });
        const drawn = Array.from(wheel.draw(3));
        compare([drawn.slice().sort(), wheel.draw(0).length, wheel.running, wheel.angle], [[0, 2, 3], 0, false, 0]);
        wheel.seed = 5;
        wheel.spin();
        compare(wheel.targetIndex, drawn[0]);
        for (const count of [4, -1, 1.5, "2"]) {
            ignoreWarning(/count cannot be .*: it must be a whole number from 0 to 3, the number of entries that can win/);
            compare(wheel.draw(count).length, 0);
        }
    }

    function test_badSettingsChangeNothing() {
        const wheel = make();
        for (const [name, value] of [["spinDuration", -1], ["spinDuration", NaN], ["crawlEntries", -1], ["crawlDuration", Infinity]]) {
            ignoreWarning(new RegExp(name + " cannot be"));
            wheel[name] = value;
        }
        compare([wheel.spinDuration, wheel.crawlEntries, wheel.crawlDuration], [0, 0, 3000]);
    }

    name: "DirectedSpins"

    Component {
        id: wheelComponent

        DampingWheel {
            model: 8
            onLanded: index => root.log.push("landed " + index + " " + targetIndex)
            onCancelled: root.log.push("cancelled")
        }
    }
}
