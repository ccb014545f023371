import QtQuick
import QtTest
import Pirouette
import "random.mjs" as Random

// A test case on the manual clock, in which any warning that is not expected is a failure.
TestCase {
    id: root

    // What `record` has heard, as "name:signal@time".
    property var log: []
    property real origin: 0

    function init() {
        failOnWarning(/.*/);
        MotionEngine.mode = MotionEngine.Manual;
        MotionEngine.step = 20;
        MotionEngine.timeScale = 1;
        MotionEngine.paused = false;
        MotionEngine.reducedMotion = false;
        resetLog();
    }

    function cleanup() {
        MotionEngine.stopAll();
    }

    function resetLog() {
        log = [];
        origin = MotionEngine.time;
    }

    function now() {
        return Math.round((MotionEngine.time - origin) * 1000) / 1000;
    }

    function note(what) {
        log.push(what + "@" + now());
    }

    // Builds an Item that holds `body`; each id in it becomes a property of the result.
    function scene(body) {
        const ids = (body.match(/\bid: \w+/g) || []).map(text => text.slice(4));
        const aliases = ids.map(id => `property alias ${id}: ${id};`).join("");
        return createTemporaryQmlObject(`import QtQuick; import Pirouette; Item { ${aliases}\n${body} }`, root);
    }

    function record(playable, name, signals) {
        for (const signal of signals || ["started", "looped", "finished", "interrupted"])
            playable[signal].connect(() => root.note(name + ":" + signal));
    }

    function recordMarkers(director) {
        director.markerReached.connect(name => root.note(name));
    }

    function advance(ms) {
        verify(MotionEngine.advance(ms));
    }

    function advanceTo(ms) {
        advance(ms - now());
    }

    function near(actual, expected, message) {
        verify(Math.abs(actual - expected) <= 1e-4, `${message || ""} ${actual} should be ${expected} at ${now()} ms`);
    }

    function heard(expected) {
        compare(log.join(" "), expected);
    }

    // Deletes at once what `destroy()` has marked.
    function destroyNow(object) {
        object.destroy();
        wait(0);
    }

    function seeded(seed) {
        return Random.seeded(seed);
    }
}
