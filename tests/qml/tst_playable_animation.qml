import QtQuick
import Pirouette
import "support"

MotionCase {
    name: "PlayableAnimation"

    // A pause of 30 ms, a director of 100 ms with a marker at 50, and a call.
    function show(marker, step) {
        const s = scene(`signal called(string what); Item { id: box } MotionGroup { id: world }
            TimelineDirector { id: intro; TimelineMarker { time: 50; name: "mark"; ${marker || ""} }
                Procedure { target: box; property: "x"; from: 0; to: 100; duration: 100 } }
            SequentialAnimation { id: all; PauseAnimation { duration: 30 } PlayableAnimation { playable: intro; ${step || ""} }
                ScriptAction { script: called("next") } }`);
        s.called.connect(note);
        record(s.intro, "intro");
        record(s.all, "all", ["finished"]);
        recordMarkers(s.intro);
        s.all.start();
        return s;
    }

    function test_it_is_one_step_with_its_markers_and_signals_data() {
        return Array.from([1, 20, 1000], step => ({ tag: "step " + step, step }));
    }

    function test_it_is_one_step_with_its_markers_and_signals(data) {
        MotionEngine.step = data.step;
        const s = show();
        advance(55);
        near(s.box.x, 25);
        advance(500);
        heard("intro:started@30 mark@80 intro:finished@130 next@130 all:finished@130");
    }

    function test_the_tree_waits_at_a_pausing_marker() {
        const s = show("pauses: true");
        advance(1000);
        compare(s.box.x, 50);
        s.intro.proceed();
        advance(500);
        heard("intro:started@30 mark@80 intro:finished@1050 next@1050 all:finished@1050");
    }

    function test_the_tree_follows_the_playable_data() {
        return [
            { tag: "slower", act: s => s.intro.speed = 0.5, log: "mark@100 intro:finished@200 next@200 all:finished@200" },
            { tag: "faster", act: s => s.intro.speed = 2, log: "mark@70 intro:finished@95 next@95 all:finished@95" },
            { tag: "completed", act: s => s.intro.complete(), log: "intro:finished@60 next@60 all:finished@60" },
            { tag: "stopped", act: s => s.intro.stop(), log: "intro:interrupted@60 next@60 all:finished@60" },
            { tag: "destroyed", act: s => destroyNow(s.intro), log: "next@60 all:finished@60" }
        ];
    }

    function test_the_tree_follows_the_playable(data) {
        const s = show();
        advance(60);
        data.act(s);
        advance(500);
        heard("intro:started@30 " + data.log);
    }

    function test_the_playable_follows_the_tree_data() {
        return [
            { tag: "stopped", act: s => s.all.stop(), x: 30, log: "intro:interrupted@60" },
            { tag: "completed", act: s => s.all.complete(), x: 100, log: "intro:finished@60 next@60 all:finished@60" },
            { tag: "paused", act: s => { s.all.pause(); advance(100); s.all.resume(); }, x: 100,
              log: "mark@180 intro:finished@230 next@230 all:finished@230" }
        ];
    }

    function test_the_playable_follows_the_tree(data) {
        const s = show();
        advance(60);
        data.act(s);
        advance(500);
        heard("intro:started@30 " + data.log);
        compare(s.box.x, data.x);
    }

    function test_the_playable_stops_when_the_tree_is_destroyed() {
        const s = show();
        advance(60);
        destroyNow(s.all);
        tryCompare(s.intro, "running", false);
        advance(500);
        compare(s.box.x, 30);
    }

    function test_it_loops_and_shares_its_group() {
        const s = show("", "loops: 2; group: world");
        s.world.timeScale = 0.5;
        advance(1000);
        heard("intro:started@60 mark@160 intro:finished@260 intro:started@260 mark@360 intro:finished@460 next@460 all:finished@460");
    }

    function test_reduced_motion_still_waits_at_the_marker() {
        MotionEngine.reducedMotion = true;
        const s = show("pauses: true");
        advance(200);
        compare([s.box.x, s.all.running], [50, true]);
        s.intro.proceed();
        advance(60);
        compare([s.box.x, s.all.running], [100, false]);
    }

    function test_a_reversible_transition_plays_it_back_from_where_it_is() {
        const s = scene(`Item { id: box; states: State { name: "on" }
            transitions: Transition { id: t; to: "on"; reversible: true
                PlayableAnimation { Procedure { target: box; property: "x"; to: 100; duration: 100 } } } }`);
        for (const [state, ms, x, running] of [["on", 200, 100, false], ["", 40, 60, true], ["on", 20, 80, true], ["", 80, 0, false]]) {
            s.box.state = state;
            advance(ms);
            compare([s.box.x, s.t.running], [x, running]);
        }
    }

    function test_an_early_end_does_not_hurry_its_siblings() {
        const s = scene(`Item { id: box } ParallelAnimation { id: all; running: true
            PlayableAnimation { Procedure { id: lengthy; duration: 500 } }
            NumberAnimation { target: box; property: "x"; to: 100; duration: 100 } }`);
        record(s.all, "all", ["finished"]);
        advance(20);
        s.lengthy.stop();
        advance(20);
        compare(s.box.x, 40);
        advance(500);
        heard("all:finished@100");
    }

    function test_an_endless_one_ends_when_it_is_completed() {
        const s = scene(`SequentialAnimation { id: all; running: true
            PlayableAnimation { Procedure { id: endless; loops: Playable.Infinite } } PlayableAnimation {} }`);
        verify(!MotionEngine.advanceUntilIdle(1000));
        s.endless.complete();
        verify(MotionEngine.advanceUntilIdle(40));
        verify(!s.all.running);
    }

    function test_one_that_cannot_start_warns_and_is_passed() {
        ignoreWarning(/no property "nope"/);
        const s = scene(`Item { id: box }
            PlayableAnimation { id: step; Procedure { target: box; property: "nope"; to: 1 } }`);
        s.step.start();
        verify(MotionEngine.advanceUntilIdle(20));
    }

    function test_a_controller_scrubs_it() {
        const s = scene(`Item { id: box } AnimationController { id: control
            PlayableAnimation { Procedure { target: box; property: "x"; to: 100; duration: 200 } } }`);
        s.control.progress = 0.25;
        advance(100);
        compare(s.box.x, 25);
    }
}
