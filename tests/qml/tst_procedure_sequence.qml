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

    function test_duration_follows_nested_children() {
        const s = scene(`property real total: seq.duration
            ProcedureSequence { id: seq; Procedure { duration: 100 }
                ProcedureSequence { loops: 2; Procedure { id: inner; duration: 100 } } }`);
        compare(s.total, 300);
        s.inner.delay = 50;
        compare(s.total, 400);
    }
}
