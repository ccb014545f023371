import QtQuick
import "support"

MotionCase {
    id: root

    name: "Playable"

    // Linear, 0 to 100, over 1,000 ms.
    function procedure(settings) {
        const p = scene(`Procedure { id: p; from: 0; to: 100; duration: 1000; ${settings || ""} }`).p;
        record(p, "p");
        return p;
    }

    function valuesAt(p, expected) {
        for (const [time, value] of expected) {
            advanceTo(time);
            near(p.value, value);
        }
    }

    function test_a_run_has_one_ending_and_then_stops() {
        const p = procedure();
        record(p, "p", ["stopped"]);
        verify(p.start());
        verify(!p.start());
        advance(1500);
        p.start();
        advance(100);
        verify(p.stop());
        verify(!p.stop());
        near(p.value, 10);
        heard("p:started@0 p:finished@1000 p:stopped@1000 p:started@1500 p:interrupted@1600 p:stopped@1600");
    }

    function test_zero_duration_keeps_its_delay() {
        const p = procedure("delay: 1000");
        p.duration = 0;
        p.start();
        valuesAt(p, [[990, 0], [1000, 100]]);
        heard("p:started@0 p:finished@1000");
    }

    function test_zero_duration_finishes_on_the_next_step() {
        const p = procedure();
        p.duration = 0;
        p.start();
        verify(!p.start());
        compare(p.value, 0);
        advance(20);
        compare(p.value, 100);
        heard("p:started@0 p:finished@0");
    }

    function test_an_endless_empty_loop_is_refused() {
        const p = procedure("loops: Animation.Infinite");
        p.duration = 0;
        ignoreWarning(/duration cannot be 0: it must be above 0 where loops is Playable.Infinite/);
        verify(!p.start());
        verify(!p.running);
        heard("");
    }

    function test_ping_pong_with_a_loop_delay() {
        const p = procedure("loops: 2; loopDelay: 500; loopMode: Playable.PingPong");
        compare(p.totalDuration, 2500);
        p.start();
        valuesAt(p, [[1250, 100], [1750, 75], [2500, 0]]);
        heard("p:started@0 p:looped@1000 p:finished@2500");
    }

    function test_a_boundary_shows_the_end_of_the_earlier_loop() {
        const p = procedure("loops: 3; delay: 100");
        p.start();
        valuesAt(p, [[50, 0], [1100, 100], [1110, 1], [2100, 100]]);
        compare(p.progress, 1);
        compare(p.time, 2100);
    }

    function test_looped_comes_at_most_once_a_step() {
        const p = procedure("loops: Playable.Infinite");
        p.duration = 0.001;
        compare(p.totalDuration, Infinity);
        p.start();
        advance(2000);
        compare(log.length, 1 + 100);
        near(p.time, 2000);
    }

    function test_short_loops_still_end_on_time() {
        const p = procedure("loops: 1001");
        p.duration = 0.1;
        p.start();
        advance(200);
        compare(log.pop(), "p:finished@100.1");
        compare(p.value, 100);
    }

    function test_speed_changes_at_any_moment() {
        const p = procedure();
        p.start();
        advance(200);
        p.speed = 2;
        valuesAt(p, [[400, 60]]);
        p.speed = 0;
        valuesAt(p, [[900, 60]]);
        p.speed = -1;
        valuesAt(p, [[1000, 50], [1600, 0]]);
        heard("p:started@0 p:finished@1500");
    }

    function test_a_backward_run_has_its_delay_last() {
        const p = procedure("speed: -1; delay: 300; loops: 2");
        p.start();
        compare(p.value, 100);
        valuesAt(p, [[250, 75], [1250, 75], [2100, 0], [2400, 0]]);
        heard("p:started@0 p:looped@1000 p:finished@2300");
    }

    function test_backwards_a_run_of_no_length_is_undone_before_its_delay() {
        const s = scene("Item { id: box; Procedure on x { from: 5; to: 9; duration: 0; delay: 100; speed: -1 } }");
        advance(40);
        compare(s.box.x, 5);
    }

    function test_an_endless_backward_run_wraps() {
        const p = procedure("speed: -1; loops: Playable.Infinite");
        p.start();
        valuesAt(p, [[250, 75], [1250, 75], [5900, 10]]);
        near(p.time, 100);
        verify(p.complete());
        compare(p.value, 0);
    }

    function test_reverse_turns_round_running_or_not() {
        const p = procedure();
        p.start();
        advance(600);
        p.reverse();
        valuesAt(p, [[700, 50], [1300, 0]]);
        p.reverse();
        valuesAt(p, [[1400, 10], [2400, 100]]);
        p.reverse();
        valuesAt(p, [[2500, 90]]);
        p.restart();
        valuesAt(p, [[2700, 20]]);
        compare(p.speed, 1);
        heard("p:started@0 p:finished@1200 p:started@1300 p:finished@2300 p:started@2400 p:interrupted@2500 p:started@2500");
    }

    function test_only_a_fresh_forward_start_reads_from_anew() {
        const s = scene(`Item { id: box; x: 10 } Procedure { id: p; target: box; property: "x"; by: 100; duration: 1000 }`);
        s.p.start();
        advance(500);
        s.p.restart();
        compare(s.box.x, 10);
        advance(1000);
        s.p.seek(250);
        compare(s.box.x, 35);
        s.p.start();
        advance(750);
        compare(s.box.x, 110);
        s.p.speed = -1;
        s.p.start();
        advance(500);
        compare(s.box.x, 60);
        s.p.stop();
        s.p.speed = 1;
        s.p.start();
        advance(1000);
        compare(s.box.x, 160);
    }

    function test_pause_holds_and_the_end_of_a_run_clears_it() {
        const p = procedure();
        verify(!p.pause());
        p.start();
        advance(100);
        verify(p.pause());
        valuesAt(p, [[900, 10]]);
        verify(p.running);
        verify(p.resume());
        valuesAt(p, [[1000, 20]]);
        p.pause();
        verify(p.complete());
        compare(p.value, 100);
        verify(!p.paused);
        verify(!p.complete());
    }

    function test_bindings_on_running_and_paused_outlive_a_run() {
        const s = scene(`property bool on; property bool held
            Procedure { id: p; to: 100; duration: 100; running: on; paused: held }`);
        for (let run = 0; run < 2; ++run) {
            s.on = true;
            s.held = true;
            advance(500);
            compare(s.p.value, 0);
            s.held = false;
            advance(100);
            compare(s.p.value, 100);
            verify(!s.p.running);
            s.on = false;
        }
    }

    function test_settings_bound_to_the_same_change_as_running_count_for_that_run() {
        const s = scene(`property bool on
            Procedure { id: a; running: on; duration: on ? 400 : 50; to: on ? 100 : 7 }
            Procedure { id: b; to: on ? 100 : 7; duration: on ? 400 : 50; running: on }`);
        record(s.a, "a");
        s.on = true;
        advance(100);
        near(s.a.value, 25);
        near(s.b.value, 25);
        heard("a:started@0");
    }

    function test_complete_ends_the_present_loop_if_endless() {
        const p = procedure("loops: Playable.Infinite; loopMode: Playable.PingPong");
        p.start();
        advance(1300);
        p.complete();
        compare(p.value, 0);
        compare(p.time, 2000);
        heard("p:started@0 p:looped@1000 p:finished@1300");
    }

    function test_writing_time_or_progress_is_a_silent_seek() {
        const p = procedure("delay: 100; loops: 2");
        p.time = 1350;
        near(p.value, 25);
        p.progress = 0.5;
        near(p.time, 1600);
        p.progress = 0;
        near(p.value, 0);
        heard("");
        near(scene("Procedure { id: p; progress: 0.25; to: 100 }").p.value, 25);
    }

    function test_a_bound_progress_or_time_that_overshoots_is_clamped_quietly() {
        const s = scene(`property real scroll
            Procedure { id: p; to: 100; progress: scroll } Procedure { id: q; to: 100; duration: 1000; time: 1000 * scroll }`);
        for (const [scroll, value] of [[0.9, 90], [1.03, 100], [0.5, 50], [-0.2, 0]]) {
            s.scroll = scroll;
            near(s.p.value, value);
            near(s.q.value, value);
        }
    }

    function test_stopping_inside_a_handler() {
        const s = scene(`Procedure { id: a; duration: 500; onFinished: { a.stop(); b.stop() } }
            Procedure { id: b; duration: 1000 } Procedure { id: c; to: 100; duration: 1000 }`);
        for (const name of ["a", "b", "c"]) {
            record(s[name], name, ["finished", "interrupted"]);
            s[name].start();
        }
        advance(1000);
        compare(log.sort(), ["a:finished@500", "b:interrupted@500", "c:finished@1000"]);
        compare(s.c.value, 100);
    }

    function test_bad_settings_keep_the_last_good_value_data() {
        return Array.from([["duration", -1], ["duration", NaN], ["delay", Infinity], ["loopDelay", -5], ["loops", 0], ["speed", NaN],
            ["loopMode", 9], ["to", NaN], ["from", "nonsense"], ["stagger", -1], ["at", "soon"], ["progress", NaN],
            ["colorSpace", 5], ["staggerFrom", -1]], ([name, value]) => ({ tag: `${name} ${value}`, name, value }));
    }

    function test_bad_settings_keep_the_last_good_value(data) {
        const p = procedure();
        const before = p[data.name];
        ignoreWarning(new RegExp(`${data.name} cannot be "?${data.value}"?: it must be`));
        p[data.name] = data.value;
        compare(p[data.name], before);
    }
}
