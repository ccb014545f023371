import QtQuick
import Pirouette
import "support"

MotionCase {
    id: root

    name: "ProcedureSequence"

    // x goes 0 to 100 to 300, over 1,000 ms each.
    function twoSteps(settings) {
        const s = scene(`Item { id: box }
            ProcedureSequence { id: seq; ${settings || ""}
                Procedure { id: a; target: box; property: "x"; to: 100; duration: 1000 }
                Procedure { id: b; target: box; property: "x"; by: 200; duration: 1000 } }`);
        for (const name of ["seq", "a", "b"])
            record(s[name], name);
        return s;
    }

    function test_children_play_in_turn_with_their_own_signals() {
        const s = twoSteps();
        compare(s.seq.duration, 2000);
        s.seq.start();
        verify(s.a.running && !s.b.running);
        advance(1500);
        near(s.box.x, 200);
        advance(500);
        compare(s.box.x, 300);
        heard("seq:started@0 a:started@0 a:finished@1000 b:started@1000 b:finished@2000 seq:finished@2000");
    }

    function test_a_child_reads_from_after_the_handlers_of_the_one_before() {
        const s = twoSteps();
        s.a.finished.connect(() => { note(s.box.x); s.box.x = 1000; });
        s.seq.start();
        advance(1500);
        verify(log.includes("100@1000"));
        near(s.box.x, 1100);
    }

    function test_at_places_children() {
        const s = scene(`ProcedureSequence { id: seq
            Procedure { id: a; duration: 100 } Procedure { id: b; duration: 300; at: "<" }
            Procedure { id: c; duration: 100; at: "+=50" } Procedure { id: d; duration: 100; at: "-=9000" }
            Procedure { id: e; duration: 100; at: 700; speed: 2 } Procedure { id: f; duration: 10 } }`);
        [..."abcdef"].forEach(name => record(s[name], name, ["started"]));
        compare(s.seq.duration, 760);
        s.seq.start();
        advance(800);
        heard("a:started@0 b:started@0 d:started@0 c:started@350 e:started@700 f:started@750");
    }

    function test_children_are_interrupted_with_their_parent() {
        const s = twoSteps();
        s.seq.start();
        advance(100);
        ignoreWarning(/pause\(\) cannot be used on a playable whose sequence or director is running/);
        verify(!s.a.pause());
        s.seq.stop();
        heard("seq:started@0 a:started@0 a:interrupted@100 seq:interrupted@100");
    }

    function test_seeks_in_any_order_and_loops_keep_each_from() {
        const s = twoSteps("loops: 2");
        for (const [time, x] of [[1500, 200], [250, 25], [4000, 300], [2500, 50], [0, 0]]) {
            s.seq.seek(time);
            near(s.box.x, x);
        }
        heard("");
        s.seq.start();
        advance(3500);
        near(s.box.x, 200);
    }

    function test_played_backwards() {
        const s = twoSteps("speed: -1");
        s.seq.start();
        compare(s.box.x, 300);
        advance(2000);
        compare(s.box.x, 0);
        heard("seq:started@0 b:started@0 b:finished@1000 a:started@1000 a:finished@2000 seq:finished@2000");
    }

    function test_a_backward_child_shows_all_its_ends_from_the_start() {
        const s = scene(`Item { id: box } ProcedureSequence { running: true; ProcedureSequence { speed: -1
            Procedure { target: box; to: ({ x: 100 }) } Procedure { target: box; to: ({ y: 50 }) } } }`);
        compare([s.box.x, s.box.y], [100, 50]);
    }

    function test_a_backward_child_of_no_length_takes_its_property_over() {
        const s = scene(`Item { id: box } ProcedureSequence { running: true
            Procedure { target: box; by: ({ y: 17 }); duration: 300 }
            Procedure { at: 110; speed: -1; target: box; from: ({ y: 51 }); to: ({ y: 27 }); duration: 0 } }
            Procedure { id: rival; target: box; to: ({ y: -50 }); duration: 333 }`);
        record(s.rival, "rival", ["finished", "interrupted"]);
        advance(50);
        s.rival.start();
        advance(500);
        heard("rival:interrupted@110");
        compare(s.box.y, 51);
    }

    function test_a_backward_child_that_sets_off_on_a_step_shows_only_its_last_part() {
        MotionEngine.step = 20;
        const s = scene(`Item { id: box } ProcedureSequence { running: true
            Procedure { target: box; to: ({ x: 1000 }); duration: 1000 }
            ProcedureSequence { at: 100; speed: -1
                ProcedureSequence { Procedure { target: box; from: ({ x: -10 }); to: ({ x: -20 }); duration: 200 } }
                Procedure { target: box; to: ({ y: 50 }); duration: 400 } } }`);
        for (let time = 20; time < 500; time += 20) {
            advance(20);
            near(s.box.x, time);
        }
    }

    function test_a_child_timeline_that_ends_beneath_a_newer_motion_leaves_that_its_end_data() {
        return [{ tag: "step 7", step: 7 }, { tag: "step 20", step: 20 }, { tag: "step 100", step: 100 }];
    }

    function test_a_child_timeline_that_ends_beneath_a_newer_motion_leaves_that_its_end(data) {
        MotionEngine.step = data.step;
        const s = scene(`Item { id: box } ProcedureSequence { running: true
            TimelineDirector {
                PropertyTrack { target: box; property: "y"; KeyPoint {} KeyPoint { time: 200; value: 80 } }
                TimelineDirector { PropertyTrack { target: box; property: "y"; KeyPoint {} KeyPoint { time: 310; value: 40 } } } }
            Procedure { target: box; to: ({ x: 100 }); duration: 500 } }
            Procedure { id: rival; target: box; to: ({ y: -50 }); duration: 230 }`);
        advance(100);
        s.rival.start();
        advance(500);
        compare(s.box.y, -50);
        advance(500);
        compare(s.box.y, -50);
    }

    function test_restart_puts_later_children_back() {
        const s = scene(`Item { id: box } ProcedureSequence { id: seq; running: true
            Procedure { target: box; to: ({ x: 100 }) } Procedure { target: box; to: ({ y: 100 }) } }`);
        advance(400);
        s.seq.restart();
        compare([s.box.x, s.box.y], [0, 0]);
    }

    function test_complete_finishes_every_child() {
        const s = twoSteps();
        s.seq.start();
        s.seq.complete();
        compare(s.box.x, 300);
        heard("seq:started@0 a:started@0 a:finished@0 b:started@0 b:finished@0 seq:finished@0");
    }

    function test_an_endless_child_completes_its_present_loop() {
        const s = scene(`ProcedureSequence { id: seq; running: true; Procedure { duration: 100 }
            Procedure { id: p; to: 100; duration: 1000; loops: Playable.Infinite } }`);
        compare(s.seq.totalDuration, Infinity);
        advance(2400);
        near(s.p.value, 30);
        verify(s.seq.complete());
        compare(s.p.value, 100);
        verify(!s.p.running && !s.seq.running);
    }

    function test_an_endless_backward_child_can_be_reversed_out_of() {
        const s = scene(`ProcedureSequence { id: seq; running: true; Procedure { duration: 100 }
            Procedure { id: p; to: 100; duration: 100; speed: -1; loops: Playable.Infinite } }`);
        record(s.seq, "seq", ["finished"]);
        advance(330);
        near(s.p.value, 70);
        s.seq.reverse();
        advance(400);
        heard("seq:finished@660");
    }

    function test_a_given_from_shows_early_unless_an_earlier_child_drives() {
        const s = scene(`Item { id: box; x: 1; y: 2 } ProcedureSequence { running: true
            Procedure { target: box; to: ({ x: 101 }); duration: 1000; delay: 100 }
            Procedure { target: box; from: ({ x: -9, y: -9 }); to: ({ x: 0, y: 0 }) } }`);
        compare([s.box.x, s.box.y], [1, -9]);
    }

    function test_children_never_take_over_from_each_other() {
        const s = scene(`Item { id: box } ProcedureSequence { running: true
            Procedure { id: under; target: box; to: ({ x: 100 }); duration: 1000 }
            Procedure { target: box; to: ({ x: 0 }); duration: 200; at: 200 } }`);
        advance(300);
        near(s.box.x, 10);
        advance(200);
        near(s.box.x, 50);
        verify(s.under.running);
    }

    function test_a_child_that_is_taken_over_leaves_the_rest_running() {
        const s = twoSteps();
        s.seq.start();
        advance(100);
        Procedures.to(s.box, { x: -40 }, { duration: 100 });
        advance(800);
        compare(s.box.x, -40);
        advance(1100);
        compare(s.box.x, 160);
        heard("seq:started@0 a:started@0 a:interrupted@100 b:started@1000 b:finished@2000 seq:finished@2000");
    }

    function test_a_step_with_only_a_from_ends_where_the_one_before_did() {
        const s = scene(`Item { id: box; x: 10 } ProcedureSequence { running: true
            Procedure { target: box; to: ({ x: 500 }); duration: 100 } Procedure { target: box; from: ({ x: 300 }); duration: 100 } }`);
        advance(150);
        near(s.box.x, 400);
        advance(50);
        compare(s.box.x, 500);
    }

    function test_a_running_seek_into_the_second_of_two_directors() {
        const director = x => `TimelineDirector { TransformTrack { target: box; TweenClip { duration: 100; to: ({ x: ${x} }) } } }`;
        const s = scene(`Item { id: box } ProcedureSequence { id: seq; ${director(100)} ${director(200)} }`);
        s.seq.start();
        s.seq.seek(150);
        near(s.box.x, 150);
    }

    function test_a_property_goes_back_to_the_child_beneath_at_any_step() {
        for (const step of [7, 20, 120]) {
            MotionEngine.step = step;
            const s = scene(`Item { id: box } ProcedureSequence { running: true
                Procedure { target: box; to: ({ x: 100 }); duration: 1000 }
                ProcedureSequence { at: 0
                    Procedure { target: box; from: ({ x: 500 }); to: ({ x: 600 }); duration: 100 }
                    Procedure { at: 0; target: box; to: ({ y: 1 }); duration: 1000 } } }`);
            advance(120);
            near(s.box.x, 12);
        }
    }

    function test_a_childs_new_speed_warns_while_its_parent_runs_and_counts_next_time() {
        const s = twoSteps();
        s.seq.start();
        advance(100);
        ignoreWarning(/the new speed counts from the next run/);
        s.a.speed = 2;
        advance(100);
        near(s.box.x, 20);
        s.seq.restart();
        advance(100);
        near(s.box.x, 20);
    }

    function test_a_repeater_takes_no_turn_in_a_stagger_data() {
        const procedure = `Procedure { id: p; targets: row.children; to: ({ y: 100 }); duration: 1000; stagger: 100; %1 }`;
        return [{ tag: "alone", text: procedure.arg("running: true") },
            { tag: "in a sequence", text: `ProcedureSequence { running: true; ${procedure.arg("")} }` }];
    }

    function test_a_repeater_takes_no_turn_in_a_stagger(data) {
        const row = "Row { id: row; Repeater { id: cards; model: 3; Item { width: 9; height: 9 } } }";
        for (const text of [row + data.text, data.text + row]) {
            const s = scene(text);
            compare(s.p.totalDuration, 1200);
            advance(300);
            [30, 20, 10].forEach((y, i) => near(s.cards.itemAt(i).y, y));
            advance(1000);
        }
    }

    function test_duration_follows_nested_children() {
        const s = scene(`property real total: seq.duration
            ProcedureSequence { id: seq; Procedure { duration: 100 }
                ProcedureSequence { loops: 2; Procedure { id: inner; duration: 100 } } }`);
        compare(s.total, 300);
        s.inner.delay = 50;
        compare(s.total, 400);
    }
}
