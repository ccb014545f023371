import QtQuick
import Pirouette
import "support"

// Clips that wait at their start, and tracks that add to other motion.
MotionCase {
    name: "TimelineEffects"

    function entrance(clip, more) {
        return scene(`Item { id: box; x: 100; y: 20 } Item { id: door; x: -50 }
            TimelineDirector { id: d; TransformTrack { target: box; ${more || ""} TweenClip { start: 400; duration: 200; ${clip} } } }`);
    }

    function test_aClipWaitsAtItsStartOnlyIfTold() {
        for (const [clip, early] of [["", 100], ["holdBefore: true", -200]]) {
            const s = entrance(`fromOffset: Qt.point(-300, 0); ${clip}`);
            s.d.start();
            near(s.box.x, early);
            advance(300);
            near(s.box.x, early);
            advance(200);
            near(s.box.x, -50);
            advance(200);
            s.d.seek(100);
            near(s.box.x, early);
            s.d.restore();
            near(s.box.x, 100);
        }
    }

    function test_itWaitsAtAPlaceThatMoves() {
        const s = entrance("from: door; holdBefore: true");
        s.d.start();
        advance(100);
        s.door.x = -80;
        advance(100);
        near(s.box.x, -80);
    }

    function test_anEaseInDoesNotJumpBackToRest() {
        const s = entrance("fromOffset: Qt.point(-300, 0); holdBefore: true; easeIn: 100");
        s.d.seek(410);
        near(s.box.x, -185);
    }

    function test_anEarlierClipShowsWhileItIsThere() {
        for (const [hold, between] of [[true, 130], [false, -200]]) {
            const s = entrance("fromOffset: Qt.point(-300, 0); holdBefore: true", `TweenClip { duration: 100; toOffset: Qt.point(30, 0); hold: ${hold} }`);
            s.d.seek(50);
            near(s.box.x, 115);
            s.d.seek(200);
            near(s.box.x, between);
        }
    }

    // The box goes from 0 to 1000 in as many milliseconds, and has 40 more at 400.
    function bumped(more) {
        return scene(`Item { id: box } TimelineDirector { id: d; ${more || ""}
            PropertyTrack { target: box; property: "x"; additive: true
                KeyPoint { time: 200; value: 0 } KeyPoint { id: peak; time: 400; value: 40 } KeyPoint { time: 600; value: 0 } }
            PropertyTrack { target: box; property: "x"; KeyPoint { value: 0 } KeyPoint { time: 1000; value: 1000 } } }`);
    }

    function test_additiveKeysLieOverTheTimelinesOwn() {
        const s = bumped();
        s.d.start();
        for (const [time, x] of [[100, 100], [300, 320], [400, 440], [500, 520], [1000, 1000]]) {
            advanceTo(time);
            near(s.box.x, x);
        }
        for (const [time, x] of [[500, 520], [100, 100], [400, 440]]) {
            s.d.seek(time);
            near(s.box.x, x);
        }
    }

    function test_anEditWhileScrubbedLeavesNothingBehind() {
        const s = bumped();
        for (const amount of [40, 80, 10]) {
            s.peak.value = amount;
            s.d.seek(400);
            near(s.box.x, 400 + amount);
        }
        s.d.restore();
        compare(s.box.x, 0);
    }

    function shaken(more) {
        return scene(`Item { id: box; x: 100; scale: 2; ${more || ""} } TimelineDirector { id: d; TransformTrack { target: box; additive: true
            TweenClip { duration: 400; curve: "linear(0, 1, 0)"; toOffset: Qt.point(20, -10); to: ({ rotation: 8, scale: 0.5 }) } } }`);
    }

    function test_aShakeAddsToEachPartOfThePoseAndEndsWhereItBegan() {
        const s = shaken();
        s.d.start();
        advance(200);
        near(s.box.x, 120);
        near(s.box.y, -10);
        near(s.box.rotation, 8);
        near(s.box.scale, 2.5);
        advance(200);
        compare([s.box.x, s.box.y, s.box.rotation, s.box.scale], [100, 0, 0, 2]);
    }

    function test_aShakeLiesOverAnotherMotionAndABinding() {
        const s = shaken("property real level: 5; y: level");
        Procedures.to(s.box, { x: 500 }, { duration: 400, curve: "linear" });
        s.d.start();
        advance(100);
        s.box.level = 50;
        advance(100);
        near(s.box.x, 320);
        near(s.box.y, 40);
        advance(200);
        s.box.level = 7;
        compare([s.box.x, s.box.y], [500, 7]);
    }

    function test_aStopOrARestartTakesTheOffsetAway() {
        const s = shaken();
        s.d.start();
        for (let i = 0; i < 3; ++i) {
            advance(200);
            near(s.box.x, 120);
            s.d.restart();
        }
        advance(100);
        s.d.stop();
        compare([s.box.x, s.box.scale], [100, 2]);
    }

    function test_independentRunsAddUp() {
        const s = shaken();
        s.d.play();
        advance(100);
        s.d.play();
        advance(100);
        near(s.box.x, 130);
        advance(400);
        compare(s.box.x, 100);
    }

    function test_aShakenPlaceCountsAtRest() {
        const s = scene(`Item { id: box } Item { id: goal; x: 200 } TimelineDirector { id: d
            TransformTrack { target: goal; additive: true; TweenClip { duration: 400; curve: "linear(0, 1, 0)"; toOffset: Qt.point(50, 0) } }
            TransformTrack { target: box; TweenClip { duration: 400; to: goal } } }`);
        for (const time of [200, 200, 300, 100]) {
            s.d.seek(time);
            near(s.box.x, time / 2);
        }
    }

    function test_aStateMayShakeAndBlendsItAway() {
        const s = scene(`Item { id: box; x: 100 }
            TimelineDirector { id: d; PropertyTrack { target: box; property: "x"; additive: true; KeyPoint { value: 40 } } }
            MotionTriggers { id: t; MotionMachine { id: m; name: "m"; MotionState { name: "calm" } MotionState { name: "off"; timeline: d }
                MotionTransition { from: "calm"; to: "off"; event: "received"; name: "go"; duration: 200 }
                MotionTransition { from: "off"; to: "calm"; event: "received"; name: "go"; duration: 200 } } }`);
        s.t.start();
        advance(20);
        for (const x of [140, 100, 140, 100]) {
            s.t.send("go");
            advance(100);
            near(s.box.x, 120);
            advance(200);
            near(s.box.x, x);
        }
    }

    function test_whatCannotBeAddedToIsRefused() {
        const s = scene(`Item { id: box } TimelineDirector { id: a; PropertyTrack { target: box; property: "visible"; additive: true; KeyPoint { value: true } } }
            TimelineDirector { id: b; TransformTrack { target: box; additive: true; TweenClip { to: box } } }`);
        ignoreWarning(/"visible" cannot be additive/);
        verify(!s.a.start());
        ignoreWarning(/cannot be a place on an additive track/);
        verify(!s.b.start());
    }
}
