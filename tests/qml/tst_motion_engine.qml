import QtQuick
import Pirouette
import "support"

MotionCase {
    id: root

    name: "MotionEngine"

    function pair() {
        return scene(`MotionGroup { id: group }
            Procedure { id: a; to: 100; duration: 1000; running: true }
            Procedure { id: b; to: 100; duration: 1000; running: true; group: group }`);
    }

    function test_advance_counts_its_end_as_a_step() {
        const before = MotionEngine.stepCount;
        advance(1010);
        compare(MotionEngine.stepCount - before, 51);
        compare(now(), 1010);
    }

    function test_time_scale_and_pause_apply_to_all_and_to_groups() {
        const s = pair();
        compare(MotionEngine.activeCount, 2);
        MotionEngine.timeScale = 2;
        s.group.timeScale = 0.25;
        advance(100);
        near(s.a.value, 20);
        near(s.b.value, 5);
        s.group.paused = true;
        advance(100);
        near(s.a.value, 40);
        near(s.b.value, 5);
        s.group.paused = false;
        MotionEngine.paused = true;
        advance(5000);
        near(s.a.value, 40);
        MotionEngine.paused = false;
        advance(100);
        near(s.b.value, 10);
    }

    function test_members_of_a_destroyed_group_go_on() {
        const s = pair();
        const group = Qt.createQmlObject("import Pirouette; MotionGroup { paused: true }", root);
        s.b.group = group;
        advance(300);
        destroyNow(group);
        wait(0);
        advance(200);
        near(s.b.value, 20);
    }

    function test_a_handler_changes_the_pace_at_its_own_time() {
        const s = scene(`Procedure { id: a; duration: 105; running: true; onFinished: MotionEngine.timeScale = 0.5 }
            Procedure { id: b; to: 1000; duration: 1000; running: true }`);
        advance(205);
        near(s.b.value, 105 + 50);
    }

    function test_signals_come_in_time_order_and_ties_in_start_order() {
        const s = scene(`Procedure { id: a; duration: 15 } Procedure { id: b; duration: 5 }
            Procedure { id: c; duration: 15 }`);
        for (const name of ["c", "a", "b"]) {
            record(s[name], name, ["finished"]);
            s[name].start();
        }
        advance(20);
        heard("b:finished@5 c:finished@15 a:finished@15");
    }

    function test_chains_do_not_drift() {
        const s = scene(`Procedure { id: p; property int runs; duration: 33; running: true
            onFinished: { runs++; start() } }`);
        advance(33 * 300 + 11);
        compare(s.p.runs, 300);
        near(s.p.time, 11);
    }

    function test_a_run_of_no_length_that_restarts_itself_runs_once_a_step() {
        const s = scene(`Procedure { id: p; property int runs; duration: 0; running: true
            onFinished: { runs++; start() } }`);
        advance(100);
        compare(s.p.runs, 5);
    }

    function test_reduced_motion_ends_the_finite_and_holds_the_endless() {
        const s = scene(`Procedure { id: finite; to: 100; duration: 1000; delay: 500; loops: 1000000 }
            Procedure { id: endless; to: 100; duration: 1000; loops: Playable.Infinite; running: true }`);
        record(s.finite, "finite");
        advance(100);
        MotionEngine.reducedMotion = true;
        s.finite.start();
        verify(s.finite.running);
        advance(20);
        heard("finite:started@100 finite:looped@100 finite:finished@100");
        compare(s.finite.value, 100);
        near(s.endless.value, 10);
        MotionEngine.reducedMotion = false;
        advance(100);
        near(s.endless.value, 20);
    }

    function test_stop_all_interrupts_everything() {
        const s = pair();
        record(s.a, "a");
        record(s.b, "b");
        MotionEngine.stopAll();
        compare(log.sort(), ["a:interrupted@0", "b:interrupted@0"]);
        compare(MotionEngine.activeCount, 0);
    }

    function test_bad_input_is_refused() {
        ignoreWarning(/step cannot be 0: it must be from 1 to 60000/);
        MotionEngine.step = 0;
        compare(MotionEngine.step, 20);
        ignoreWarning(/timeScale cannot be NaN/);
        MotionEngine.timeScale = NaN;
        compare(MotionEngine.timeScale, 1);
        ignoreWarning(/mode cannot be 7: it must be one of MotionEngine.Smooth, /);
        MotionEngine.mode = 7;
        ignoreWarning(/advance\(\) cannot be -1/);
        verify(!MotionEngine.advance(-1));
        MotionEngine.mode = MotionEngine.Stepped;
        ignoreWarning(/needs MotionEngine.mode to be MotionEngine.Manual/);
        verify(!MotionEngine.advance(1));
    }

    function test_reducedMotionLeavesAnEssentialGroupAlone() {
        const s = scene(`MotionGroup { id: needed; essential: true }
            Procedure { id: countdown; from: 10; to: 0; duration: 1000; group: needed }
            Procedure { id: flourish; from: 10; to: 0; duration: 1000 }
            DampingWheel { id: wheel; model: 4; group: needed }
            Item { id: box; Behavior on x { CurveAnimation { duration: 1000; curve: "linear"; group: needed } }
                MotionPresence { id: presence; duration: 1000; curve: "linear"; group: needed } }`);
        s.countdown.start();
        advance(200);
        MotionEngine.reducedMotion = true;
        s.flourish.start();
        s.wheel.spin();
        s.box.x = 100;
        s.presence.shown = false;
        advance(300);
        compare([s.flourish.running, s.wheel.running], [false, true]);
        near(s.countdown.value, 5);
        near(s.box.x, 30);
        near(s.box.opacity, 0.7);
        s.needed.essential = false;
        advance(20);
        compare([s.countdown.value, s.box.x, s.box.opacity, s.wheel.running], [0, 100, 0, false]);
    }
}
