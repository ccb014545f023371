import QtQuick
import Pirouette
import "support"

// What CurveAnimation adds to Qt's type. tests/engine/tst_containers.cpp holds the two side by side.
MotionCase {
    name: "CurveAnimation"

    function gliding(settings) {
        return scene(`MotionGroup { id: world }
            Item { id: box; Behavior on x { CurveAnimation { id: glide; duration: 200; ${settings || ""} } } }`);
    }

    function test_a_curve_counts_before_the_easing() {
        const s = gliding(`curve: "inQuad"; easing.type: Easing.OutCubic`);
        s.box.x = 100;
        advance(100);
        near(s.box.x, 25);
        advance(100);
        s.glide.curve = undefined;
        s.box.x = 0;
        advance(100);
        near(s.box.x, 100 / 8);
    }

    function test_it_mixes_what_a_procedure_does() {
        const s = scene(`Rectangle { id: box; color: "transparent"; property point at; property color ok: "black"
            property quaternion turn: Qt.quaternion(1, 0, 0, 0); property int count
            Behavior on color { CurveAnimation { duration: 100 } }
            Behavior on ok { CurveAnimation { duration: 100; colorSpace: Procedure.Oklab } }
            Behavior on at { CurveAnimation { duration: 100 } }
            Behavior on count { CurveAnimation { duration: 100 } }
            Behavior on turn { CurveAnimation { duration: 100 } } }`);
        Object.assign(s.box, { color: "red", ok: "white", at: Qt.point(10, 20), count: 7, turn: Qt.quaternion(0, 0, 0, 1) });
        advance(50);
        near(s.box.color.r, 1, "no tint from the transparent end");
        near(s.box.color.a, 0.5);
        near(s.box.ok.g, 1.055 * Math.pow(0.125, 1 / 2.4) - 0.055);
        compare(s.box.at, Qt.point(5, 10));
        compare(s.box.count, 4);
        near(s.box.turn.z, Math.SQRT1_2);
    }

    function test_a_var_property_moves_once_it_holds_a_number() {
        const box = scene(`Item { id: box; property var level
            states: [State { name: "low"; PropertyChanges { box.level: 10; restoreEntryValues: false } },
                     State { name: "high"; PropertyChanges { box.level: 20 } }]
            transitions: Transition { CurveAnimation { property: "level"; duration: 100 } } }`).box;
        box.state = "low";
        compare(box.level, 10);
        box.state = "high";
        advance(50);
        compare(box.level, 15);
    }

    function test_rotation_takes_the_way_asked_for_data() {
        return [
            { tag: "Numerical", from: 350, to: 10, half: 180 },
            { tag: "Shortest", from: 350, to: 10, half: 0 },
            { tag: "Clockwise", from: 30, to: 10, half: 200 },
            { tag: "CounterClockwise", from: 10, to: 30, half: 200 }
        ];
    }

    function test_rotation_takes_the_way_asked_for(data) {
        const s = scene(`Item { id: box; x: ${data.from}; rotation: ${data.from} }
            CurveAnimation { target: box; ${data.from > 100 ? 'property: "x"; properties: "rotation"' : 'properties: "x,rotation"'}
                to: ${data.to}; duration: 100; running: true
                rotationDirection: CurveAnimation.${data.tag} }`);
        advance(50);
        near((s.box.rotation + 360) % 360, data.half);
        near(s.box.x, (data.from + data.to) / 2, "x is no angle");
        advance(50);
        compare(s.box.rotation, data.to);
    }

    function test_the_delay_comes_once_and_shows_from() {
        const s = scene(`Item { id: box; CurveAnimation on x { id: a; from: 10; to: 110; duration: 100; delay: 50; loops: 2 } }`);
        record(s.a, "a", ["finished"]);
        compare(s.box.x, 10);
        advanceTo(75);
        near(s.box.x, 35);
        advanceTo(175);
        near(s.box.x, 35);
        advanceTo(400);
        heard("a:finished@250");
    }

    function test_a_delayed_endless_one_runs_to_its_end() {
        const s = scene(`Item { id: box
            CurveAnimation on x { id: a; to: 100; duration: 100; delay: 50; loops: Animation.Infinite; alwaysRunToEnd: true } }`);
        record(s.a, "a", ["finished"]);
        advance(180);
        s.a.stop();
        advance(500);
        heard("a:finished@250");
        compare(s.box.x, 100);
    }

    function test_each_step_of_a_tree_comes_at_its_own_time_data() {
        return Array.from([1, 7, 20, 1000], step => ({ tag: "step " + step, step }));
    }

    function test_each_step_of_a_tree_comes_at_its_own_time(data) {
        MotionEngine.step = data.step;
        const s = scene(`signal called(string what); Item { id: box }
            SequentialAnimation { id: all; running: true; onFinished: called("end")
                ScriptAction { script: called("") } PauseAnimation { duration: 33 } ScriptAction { script: called("a") }
                ParallelAnimation { CurveAnimation { target: box; property: "x"; to: 9; duration: 101 }
                    SequentialAnimation { NumberAnimation { target: box; property: "y"; to: 9; duration: 14 }
                        ScriptAction { script: called("b") } } } }`);
        s.called.connect(note);
        advance(1000);
        heard("a@33 b@47 end@134");
    }

    function test_the_engine_and_a_group_set_the_pace() {
        const s = gliding("group: world");
        s.box.x = 200;
        compare(MotionEngine.activeCount, 1);
        MotionEngine.timeScale = 0.5;
        s.world.timeScale = 0.01;
        advance(50);
        near(s.box.x, 0.25, "less than a millisecond shows");
        s.world.paused = true;
        advance(500);
        near(s.box.x, 0.25);
        Object.assign(s.world, { timeScale: 4, paused: false });
        advance(50);
        near(s.box.x, 100.25);
        verify(MotionEngine.advanceUntilIdle());
        compare(s.box.x, 200);
    }

    function test_one_tree_has_one_group() {
        ignoreWarning(/have one group/);
        const s = scene(`Item { id: box } MotionGroup { id: slow; timeScale: 0.5 } MotionGroup { id: other }
            ParallelAnimation { running: true
                NumberAnimation { target: box; property: "x"; to: 100; duration: 100 }
                CurveAnimation { target: box; property: "y"; to: 100; duration: 100; group: slow }
                CurveAnimation { target: box; property: "z"; to: 100; duration: 100; group: other } }`);
        advance(100);
        compare([s.box.x, s.box.y, s.box.z], [50, 50, 50]);
    }

    function test_reduced_motion_ends_what_is_finite_and_holds_the_rest() {
        MotionEngine.reducedMotion = true;
        const s = scene(`signal called(string what)
            Item { id: box; CurveAnimation on rotation { id: spin; from: 5; to: 360; loops: Animation.Infinite } }
            SequentialAnimation { running: true; onFinished: called("end")
                CurveAnimation { target: box; property: "x"; to: 100; duration: 1; loops: 1000000000 }
                ScriptAction { script: called("x " + box.x) }
                SpringAnimation { target: box; property: "y"; to: 100; spring: 2; damping: 0.2 } }
            SequentialAnimation { running: true
                CurveAnimation { target: box; property: "opacity"; from: 0; to: 1 }
                CurveAnimation { target: box; property: "scale"; from: 2; to: 3; loops: Animation.Infinite } }`);
        s.called.connect(what => log.push(what));
        advance(60);
        heard("x 100 end");
        compare([s.box.y, s.box.rotation, s.box.opacity, s.box.scale], [100, 5, 1, 2]);
        MotionEngine.reducedMotion = false;
        advance(125);
        near(s.box.scale, 2.5);
    }

    function test_a_newer_procedure_takes_over_at_the_exact_value() {
        const s = gliding();
        s.box.x = 200;
        Procedures.to(s.box, { x: 0 }, { delay: 50, duration: 100 });
        advance(100);
        near(s.box.x, 25);
        verify(!s.glide.running);
        advance(200);
        compare(s.box.x, 0);
    }

    function test_it_takes_over_from_a_procedure() {
        const s = gliding();
        Procedures.to(s.box, { x: 100 }, { duration: 100 }).then(done => note(done));
        advance(40);
        s.box.x = 240;
        advance(100);
        near(s.box.x, 140);
        heard("false@40");
    }

    function test_it_keeps_its_other_properties_and_stops_with_none() {
        const s = scene(`Item { id: box } CurveAnimation { id: a; target: box; properties: "x,y"; to: 200; duration: 200; running: true }`);
        record(s.a, "a", ["stopped", "finished"]);
        advance(40);
        Procedures.to(s.box, { x: 0 }, { duration: 20 });
        advance(60);
        compare([s.box.x, s.box.y], [0, 100]);
        verify(Procedures.release(s.box, "y"));
        advance(200);
        compare([s.box.y, s.a.running], [100, false]);
        heard("a:stopped@100");
    }

    function test_a_transition_ends_whatever_happens_to_it_data() {
        return [
            { tag: "taken over", act: s => Procedures.to(s.box, { x: 7 }, { duration: 20 }), ends: 200, x: 7 },
            { tag: "stopAll", act: s => MotionEngine.stopAll(), ends: 40 },
            { tag: "Procedures.stop", act: s => Procedures.stop(s.box), ends: 40 },
            { tag: "Procedures.complete", act: s => Procedures.complete(s.box), ends: 40 }
        ];
    }

    function test_a_transition_ends_whatever_happens_to_it(data) {
        const s = scene(`Item { id: box; states: State { name: "on"; PropertyChanges { box.x: 100 } }
            transitions: Transition { id: t; CurveAnimation { property: "x"; duration: 200 } } }`);
        s.box.state = "on";
        s.t.runningChanged.connect(() => note(s.t.running));
        advance(40);
        data.act(s);
        advance(300);
        heard("false@" + data.ends);
        compare(s.box.x, data.x ?? 100);
    }

    function test_stopAll_ends_a_transition_of_unknown_length_data() {
        return [
            { tag: "spring", step: `SpringAnimation { property: "y"; spring: 2; damping: 0.2 }` },
            { tag: "smoothed", step: `SmoothedAnimation { property: "y" }` },
            { tag: "endless", step: `CurveAnimation { property: "y"; loops: Animation.Infinite; delay: 10 }` },
            { tag: "playable", step: "PlayableAnimation { Procedure { loops: Playable.Infinite } }" }
        ];
    }

    function test_stopAll_ends_a_transition_of_unknown_length(data) {
        const s = scene(`Item { id: box; states: State { name: "on"; PropertyChanges { box.x: 100; box.y: 100 } }
            transitions: Transition { id: t; SequentialAnimation { ${data.step} CurveAnimation { property: "x" } } } }`);
        s.box.state = "on";
        advance(40);
        MotionEngine.stopAll();
        compare([s.box.x, s.box.y, s.t.running, MotionEngine.activeCount], [100, 100, false, 0]);
    }

    function test_a_target_without_a_property_gets_a_warning() {
        ignoreWarning(/a target but no property/);
        scene("Item { id: box } CurveAnimation { target: box; to: 90; running: true }");
    }

    function test_stopAll_leaves_others_where_they_are() {
        const s = scene(`Item { id: box; Behavior on x { CurveAnimation { id: a; duration: 100 } }
            SequentialAnimation on y { id: b; alwaysRunToEnd: true; CurveAnimation { to: 100; duration: 100 } } }`);
        s.box.x = 100;
        advance(40);
        MotionEngine.stopAll();
        advance(100);
        compare([s.box.x, s.box.y, s.a.running, s.b.running, MotionEngine.activeCount], [40, 40, false, false, 0]);
    }

    function test_a_handler_between_steps_retargets_at_the_exact_value() {
        const s = gliding();
        s.box.x = 200;
        Procedures.run("linear", 30, () => {}, () => s.box.x = 230);
        advance(130);
        near(s.box.x, 130);
    }

    function test_an_endless_one_outlasts_an_int_of_milliseconds() {
        const s = scene(`Item { id: box; CurveAnimation on x { from: 0; to: 1; duration: 100000000; loops: Animation.Infinite } }`);
        MotionEngine.step = 60000;
        advance(22.25e8);
        near(s.box.x, 0.25);
    }

    function test_bad_input_gets_one_warning_data() {
        return [
            { tag: "NaN", body: "to: NaN", says: /to of "x" cannot be NaN: it must be a finite number/ },
            { tag: "text", body: `to: "far"`, says: /to of "x" cannot be "far"/ },
            { tag: "from", body: "from: Infinity; to: 5", says: /from of "x" cannot be Infinity/ },
            { tag: "curve", body: `curve: "outCubik"`, says: /outCubic/ },
            { tag: "delay", body: "delay: -1", says: /delay cannot be -1/ },
            { tag: "direction", body: "rotationDirection: 4 + 5", says: /rotationDirection cannot be 9/ }
        ];
    }

    function test_bad_input_gets_one_warning(data) {
        ignoreWarning(data.says);
        const s = scene(`Item { id: box; x: 3; CurveAnimation on x { ${data.body} } }`);
        verify(MotionEngine.advanceUntilIdle());
        compare(s.box.x, 3);
    }
}
