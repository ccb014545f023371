import QtQuick
import Pirouette
import "support"

// Sequences from code and on a property, calls as steps, letting go, and what handles can do.
MotionCase {
    name: "CodeControl"

    function box() {
        return scene("Item { id: box }").box;
    }

    function test_a_sequence_on_a_property_lends_it_to_its_children() {
        const s = scene(`Item { id: other } Item { id: box; ProcedureSequence on x { id: all
            Procedure { to: 100; duration: 100 }
            Procedure { duration: 50 }
            ProcedureSequence { Procedure { id: inner; by: -60; duration: 100 } }
            Procedure { to: ({ y: 5 }); duration: 10 }
            Procedure { target: other; to: 9; duration: 10 } } }`);
        advance(140);
        compare(s.box.x, 100);
        advance(60);
        compare(s.box.x, 70);
        s.inner.by = -80;
        advance(100);
        compare([s.box.x, s.box.y, s.other.x, s.all.running], [20, 5, 9, false]);
    }

    function test_an_action_fires_as_a_marker_does() {
        const s = scene(`signal called(string what); Item { id: box } ProcedureSequence { id: all
            ProcedureAction { onTriggered: called("first") }
            Procedure { target: box; property: "x"; to: 100; duration: 130 }
            ProcedureAction { onTriggered: called("x" + box.x) }
            ProcedureAction { at: "+=20"; essential: true; onTriggered: called("essential") }
            Procedure { duration: 50 } }`);
        s.called.connect(note);
        s.all.start();
        advance(300);
        heard("first@0 x100@130 essential@150");
        resetLog();
        s.all.reverse();
        advance(300);
        heard("essential@50 x100@70 first@200");
        resetLog();
        s.all.seek(140);
        heard("");
        s.all.restart();
        advance(20);
        s.all.complete();
        heard("first@0 essential@20");
    }

    function test_a_chain_plays_its_steps_and_may_start_again() {
        const item = box();
        const chain = Procedures.sequence({ delay: 10, name: "chain" })
            .to(item, { x: "+=100" }, { duration: 100 })
            .from(item, { opacity: 0 }, { duration: 100, at: "-=50" })
            .wait(30)
            .call(() => note("x" + item.x))
            .to(item, { y: index => 8 + index }, { duration: 20, at: "<" });
        chain.start().then(done => note(done));
        gc();
        advance(85);
        compare([item.x, item.opacity], [75, 0.25]);
        verify(Procedures.isRunning("chain"));
        advance(200);
        heard("x100@190 true@210");
        compare(item.y, 8);
        chain.start().complete();
        compare(item.x, 200);
    }

    function test_thrown_text_warns_in_a_call_and_is_no_value_of_a_function() {
        const item = createTemporaryQmlObject("import QtQuick; Item {}", this);
        ignoreWarning(/Error: in a call/);
        Procedures.sequence().call(() => { throw "in a call"; }).start();
        ignoreWarning(/Error: \+=5/);
        Procedures.to(item, { x: () => { throw "+=5"; } });
        advance(1000);
        compare(item.x, 0);
    }

    function test_a_chain_outlives_a_target_and_a_call_that_throws() {
        const item = createTemporaryQmlObject("import QtQuick; Item {}", this);
        const chain = Procedures.sequence().to(item, { x: 1 }, { duration: 50 }).call(() => { throw new Error("broken"); }).wait(10);
        destroyNow(item);
        chain.start().then(done => note(done));
        ignoreWarning(/Error: broken/);
        advance(100);
        heard("true@60");
    }

    function test_a_bad_chain_warns_once_and_starts_nothing_data() {
        return [
            { tag: "option", make: item => Procedures.sequence({ duration: 5 }).wait(-1), says: /option cannot be "duration"/ },
            { tag: "step", make: item => Procedures.sequence().to(item, { x: 1 }, { at: "soon" }), says: /at cannot be "soon"/ },
            { tag: "wait", make: item => Procedures.sequence().wait(NaN), says: /time to wait cannot be NaN/ },
            { tag: "call", make: item => Procedures.sequence().call(3), says: /action cannot be 3/ },
            { tag: "property", make: item => Procedures.sequence().to(item, { nope: 1 }), says: /no property "nope"/ },
            { tag: "endless", make: item => Procedures.sequence({ loops: Playable.Infinite }), says: /duration cannot be 0/ }
        ];
    }

    function test_a_bad_chain_warns_once_and_starts_nothing(data) {
        ignoreWarning(data.says);
        verify(!data.make(box()).start().running);
    }

    function test_release_lets_go_of_part_of_a_motion() {
        const [a, b] = [box(), box()];
        Procedures.to([a, b], { x: 100, y: 100 }, { duration: 100, loops: 2 }).then(done => note(done));
        advance(20);
        verify(Procedures.release(a, ["y"]));
        advance(20);
        verify(Procedures.release(b));
        verify(!Procedures.release(b));
        verify(!Procedures.isRunning(b));
        advance(110);
        compare([a.x, a.y, b.x, b.y], [50, 20, 40, 40]);
        Procedures.release(a, "x");
        heard("false@150");
    }

    function test_release_holds_for_later_steps_and_tracks_but_not_the_next_run() {
        const s = scene(`Item { id: box } TimelineDirector { id: d; running: true
            TransformTrack { target: box; TweenClip { to: Qt.point(100, 100); duration: 100 } }
            Procedure { at: 100; target: box; to: ({ x: 500, opacity: 0 }); duration: 100 } }
            SpringMotion { id: spring; target: box; property: "z" }`);
        s.spring.to = 10;
        advance(20);
        Procedures.release(s.box, "x, z");
        verify(!s.spring.running);
        advance(200);
        compare([s.box.x, s.box.y, s.box.opacity], [20, 100, 0]);
        s.d.start();
        advance(200);
        compare(s.box.x, 500);
        ignoreWarning(/no property "opactiy"; did you mean "opacity"/);
        verify(!Procedures.release(s.box, "opactiy"));
    }

    function test_play_takes_options_for_its_run_alone() {
        const s = scene(`Item { id: box } MotionGroup { id: world; timeScale: 0.5 }
            TimelineDirector { id: d; Procedure { target: box; property: "x"; from: 0; to: 100; duration: 100 } }`);
        s.d.play({}, { delay: 40, speed: 4, loops: 2, group: s.world, name: "twice" }).then(() => note("end"));
        advance(45);
        near(s.box.x, 50);
        verify(Procedures.isRunning("twice"));
        advance(200);
        heard("end@120");
        compare([s.d.delay, s.d.speed, s.d.loops], [0, 1, 1]);
        ignoreWarning(/tst_code_control.qml:\d+.*option cannot be "sped".*did you mean "speed"/);
        verify(!s.d.play({}, { sped: 2 }).running);
    }

    function test_a_handle_has_a_pace_and_a_position() {
        const s = scene("Item { id: box } property var handle: null; property real shown: handle ? handle.progress : -1");
        const handle = s.handle = Procedures.to(s.box, { x: 200 }, { duration: 200, speed: 2 });
        compare(handle.speed, 2);
        advance(20);
        compare([handle.time, s.shown], [40, 0.2]);
        handle.speed = 0.5;
        advance(20);
        compare(s.box.x, 50);
        handle.time = 120;
        compare([s.box.x, s.shown], [120, 0.6]);
        handle.progress = 0.75;
        handle.pause();
        verify(handle.reverse());
        advance(100);
        compare(s.box.x, 100);
        handle.then(done => note(done));
        advance(300);
        heard("true@340");
        compare([s.box.x, handle.time, s.shown, handle.reverse()], [0, 0, 0, false]);
    }

    function test_a_handle_refuses_bad_input() {
        const handle = Procedures.to(box(), { x: 1 });
        for (const [name, says] of [["speed", /speed cannot be NaN/], ["time", /seek cannot be NaN/], ["progress", /progress cannot be NaN/]]) {
            ignoreWarning(says);
            handle[name] = NaN;
        }
        compare([handle.speed, handle.time, handle.progress], [1, 0, 0]);
    }

    function test_advanceUntilIdle_tells_whether_all_has_ended() {
        const item = box();
        verify(MotionEngine.advanceUntilIdle());
        compare(now(), 0);
        Procedures.to(item, { x: 1 }, { duration: 100 }).then(() => { Procedures.to(item, { x: 2 }, { duration: 95 }); });
        verify(MotionEngine.advanceUntilIdle());
        compare([item.x, now()], [2, 200]);
        Procedures.to(item, { x: 3 }, { loops: Playable.Infinite });
        verify(!MotionEngine.advanceUntilIdle(130));
        compare(now(), 330);
        ignoreWarning(/advanceUntilIdle\(\) cannot be -1/);
        verify(!MotionEngine.advanceUntilIdle(-1));
    }
}
