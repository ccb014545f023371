import QtQuick
import Pirouette
import "support"

MotionCase {
    id: root

    name: "Procedures"

    function box() {
        return scene("");
    }

    function test_run_gives_one_value_a_step_and_the_end_last() {
        Procedures.run("inQuad", 50, y => note(y.toFixed(2)), () => note("done"));
        advance(100);
        heard("0.00@0 0.16@20 0.64@40 1.00@50 done@50");
    }

    function test_an_action_that_throws_warns_once_and_stops_data() {
        return [{ tag: "an Error", thrown: new Error("broken") }, { tag: "text", thrown: "broken" }];
    }

    function test_an_action_that_throws_warns_once_and_stops(data) {
        ignoreWarning(/Error: broken/);
        const handle = Procedures.run("linear", 100, y => { throw data.thrown; }, () => note("done"));
        advance(200);
        verify(!handle.running);
        heard("");
    }

    function test_to_and_from() {
        const item = box();
        item.y = 40;
        Procedures.to(item, { x: 400 }, { duration: 400, curve: Easing.InQuad, delay: 100 });
        Procedures.from([item], { y: 0 }, { duration: 400, delay: 100 });
        compare(item.y, 0);
        advance(300);
        near(item.x, 100);
        near(item.y, 20);
        advance(200);
        compare(item.y, 40);
    }

    function test_options_are_the_properties_of_procedure() {
        const items = [box(), box()];
        const group = scene("MotionGroup { id: group; timeScale: 2 }").group;
        Procedures.to(items, { x: 100 }, { from: { x: 50 }, duration: 1000, stagger: 200, staggerFrom: Procedure.Last,
            loops: 2, loopMode: Playable.PingPong, loopDelay: 100, speed: 0.5, group });
        advance(1800);
        near(items[0].x, 75);
        near(items[1].x, 85);
    }

    function test_a_handle_controls_its_run_and_is_harmless_when_stale() {
        const item = box();
        const handle = Procedures.to(item, { x: 100 }, { duration: 1000 });
        verify(handle.pause() && handle.paused);
        advance(100);
        verify(handle.seek(300));
        near(item.x, 30);
        verify(handle.resume());
        advance(100);
        near(item.x, 40);
        verify(handle.complete());
        compare(item.x, 100);
        compare([handle.running, handle.pause(), handle.stop(), handle.seek(1), handle.complete()], Array(5).fill(false));
    }

    function test_a_dropped_handle_goes_on() {
        const item = box();
        Procedures.to(item, { x: 100 }).then(done => note(done));
        gc();
        wait(0);
        advance(300);
        compare(item.x, 100);
        heard("true@250");
    }

    function test_then_calls_back_as_the_run_ends_and_chains() {
        const item = box();
        const first = Procedures.to(item, { x: 100 });
        first.then(done => { note(done); return Procedures.to(item, { y: 100 }); }).then(done => note("chained " + done));
        advance(105);
        first.stop();
        first.then(done => note("late " + done));
        wait(0);
        advance(250);
        tryVerify(() => log.length === 3);
        heard("false@105 late false@105 chained true@355");
    }

    function test_control_by_name_or_target() {
        const s = scene(`Item { id: a } Item { id: b }
            Procedure { id: declared; name: "intro"; running: true }
            ProcedureSequence { id: later; running: true; Procedure {} Procedure { target: b; to: ({ y: 1 }) } }`);
        Procedures.to(s.a, { x: 100 }, { name: "intro" });
        Procedures.to(s.b, { x: 100 }, { delay: 5000 });
        verify(Procedures.isRunning("intro") && Procedures.isRunning(s.a) && Procedures.isRunning(s.b));
        verify(Procedures.complete(s.a));
        compare(s.a.x, 100);
        verify(Procedures.stop("intro"));
        verify(!s.declared.running && !Procedures.isRunning("intro") && !Procedures.stop("intro"));
        verify(Procedures.stop(s.b));
        compare(MotionEngine.activeCount, 0);
    }

    function test_an_ending_that_throws_text_warns() {
        ignoreWarning(/Error: late/);
        Procedures.run("linear", 100, y => {}, () => { throw "late"; }).finished.connect(() => note("finished"));
        advance(100);
        heard("finished@100");
    }

    function test_springs_count_among_the_motions_of_a_target() {
        const s = scene("Item { id: box; SpringMotion on x { id: spring } }");
        verify(!Procedures.isRunning(s.box));
        s.spring.to = 100;
        advance(40);
        verify(Procedures.isRunning(s.box) && Procedures.stop(s.box));
        verify(!s.spring.running && s.box.x < 100);
        s.spring.to = 200;
        verify(Procedures.complete(s.box));
        compare([s.box.x, Procedures.isRunning(s.box)], [200, false]);
    }

    function test_bad_input_gives_a_stopped_handle_data() {
        return [
            { tag: "NaN", call: item => Procedures.to(item, { x: NaN }), says: /to cannot be \{ x: NaN \}/ },
            { tag: "option", call: item => Procedures.to(item, { x: 1 }, { ease: 1 }), says: /option cannot be "ease": it must be one of/ },
            { tag: "duration", call: item => Procedures.to(item, { x: 1 }, { duration: -1 }), says: /duration cannot be -1/ },
            { tag: "target", call: item => Procedures.to(null, { x: 1 }), says: /target cannot be null/ },
            { tag: "list", call: item => Procedures.to([item, 3], { x: 1 }), says: /targets cannot be 3/ },
            { tag: "curve", call: item => Procedures.run("outCubik", 100, y => item.x = 1), says: /outCubic/ },
            { tag: "action", call: item => Procedures.run("linear", 100, 5), says: /action cannot be 5/ },
        ];
    }

    function test_bad_input_gives_a_stopped_handle(data) {
        const item = box();
        ignoreWarning(data.says);
        const handle = data.call(item);
        verify(!handle.running);
        handle.then(done => note(done));
        advance(300);
        heard("false@0");
        compare(item.x, 0);
    }
}
