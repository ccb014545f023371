import QtQuick
import Pirouette
import "support"

// Keyframes, relative values, functions, increments, directions and grids.
MotionCase {
    name: "ProcedureValues"

    function moving(settings, item) {
        return scene(`Rectangle { id: box; ${item || ""} } Procedure { id: p; target: box; duration: 400; running: true; ${settings} }`);
    }

    function follows(read, expected) {
        for (const [ms, value] of expected) {
            advanceTo(ms);
            near(read(), value);
        }
    }

    function test_keyframes_data() {
        return [
            { tag: "even", body: "to: ({ x: [0, 100, 40] })", values: [[0, 0], [100, 50], [200, 100], [300, 70], [400, 40]] },
            { tag: "curved", body: "to: ({ x: [0, 100, 40] }); curve: 'inQuad'", values: [[100, 25], [300, 85]] },
            { tag: "times", body: "to: ({ x: [0, 100, 40] }); times: [0.25, 0.5, 0.75]", values: [[60, 0], [150, 50], [250, 70], [350, 40]] },
            { tag: "a jump", body: "to: ({ x: [0, 10, 90, 100] }); times: [0, 0.5, 0.5, 1]", values: [[100, 5], [300, 95]] },
            { tag: "present", body: "to: ({ x: [null, 107, null] })", values: [[0, 7], [100, 57], [400, 7]] },
            { tag: "relative", body: "to: ({ x: [0, '+=13', 0] })", values: [[200, 20]] },
            { tag: "by", body: "by: ({ x: [0, 10, -10] })", values: [[100, 12], [400, -3]] },
            { tag: "with property", body: "property: 'x'; to: [0, 100, 40]", values: [[300, 70]] },
            { tag: "beside plain values", body: "to: ({ width: [1, 2, 3, 4], x: [0, 100, 40], y: 8 })", values: [[100, 50], [300, 70]] },
            { tag: "backwards", body: "to: ({ x: [0, 100, 40] }); speed: -1", values: [[100, 70], [300, 50], [400, 0]] }
        ];
    }

    function test_keyframes(data) {
        const s = moving(data.body, "x: 7");
        follows(() => s.box.x, data.values);
    }

    function test_keyframes_of_colours_and_of_a_bare_value() {
        const s = moving("to: ({ color: ['black', 'red', 'blue'] })");
        const bare = scene("Procedure { id: p; to: [5, 15, 0]; duration: 400; curve: 'inQuad' } property real seen: p.value");
        compare(bare.seen, 5);
        bare.p.start();
        advance(300);
        near(s.box.color.r, 0.5);
        near(s.box.color.b, 0.5);
        near(bare.seen, 15 - 15 / 4);
        near(bare.p.eased, 1 / 4);
    }

    function test_a_pulse_that_is_called_twice_comes_back() {
        const box = scene("Item { id: box; scale: 2 }").box;
        for (let i = 0; i < 3; ++i) {
            Procedures.to(box, { scale: [null, 3, null] }, { duration: 400 });
            advance(130);
        }
        verify(MotionEngine.advanceUntilIdle());
        compare(box.scale, 2);
    }

    function test_pulses_of_a_quaternion_do_not_add_up() {
        const box = scene("Item { id: box; property quaternion turn: Qt.quaternion(1, 0, 0, 0) }").box;
        for (let i = 0; i < 3; ++i) {
            Procedures.to(box, { turn: [null, Qt.quaternion(Math.SQRT1_2, 0, 0, Math.SQRT1_2), null] }, { duration: 400 });
            advance(130);
        }
        verify(MotionEngine.advanceUntilIdle());
        near(box.turn.z, 0);
    }

    function test_new_keyframes_in_mid_run_make_no_jump() {
        const s = moving("to: ({ x: 100, y: 100 })");
        advance(100);
        s.p.to = { x: [0, 300, 60], y: 100 };
        near(s.box.x, 25);
        advance(150);
        near(s.box.x, 240 + (25 - 150) / 2);
        advance(150);
        compare([s.box.x, s.box.y], [60, 100]);
    }

    function test_relative_values_stand_beside_absolute_ones() {
        const s = moving("to: ({ x: '+=50', y: 10, z: '-= 2' })", "x: 100; y: 100");
        advance(400);
        compare([s.box.x, s.box.y, s.box.z], [150, 10, -2]);
    }

    function test_a_relative_from_is_an_entrance() {
        const box = scene("Item { id: box; y: 100 }").box;
        Procedures.from(box, { y: "+=40" }, { duration: 400 });
        compare(box.y, 140);
        advance(100);
        Procedures.from(box, { y: "+=40" }, { duration: 400 });
        advance(100);
        near(box.y, 130);
        advance(300);
        compare(box.y, 100);
    }

    function test_a_function_is_asked_once_for_each_target() {
        const s = scene(`property int asked; Item { id: a; width: 1 } Item { id: b; width: 2 }
            ProcedureSequence { id: all; Procedure { id: p; targets: [a, b]; duration: 100; loops: 2
                from: ({ x: index => -index }); to: ({ x: 4, y: (index, target) => { ++asked; return index * 8 + target.width; } }) } }`);
        s.all.start();
        compare(s.b.x, -1);
        advance(200);
        compare([s.a.y, s.b.y, s.b.x, s.asked], [1, 10, 4, 2]);
        Procedures.to([s.a, s.b], { x: index => index ? "+=1" : [9, 8] }, { duration: 100 });
        advance(100);
        compare([s.a.x, s.b.x], [8, 5]);
    }

    function test_a_function_may_become_the_goal_in_mid_run() {
        const s = scene("Item { id: a } Item { id: b } Procedure { id: p; targets: [a, b]; to: ({ x: 100 }); running: true }");
        advance(100);
        s.p.to = { x: index => index + 1 };
        advance(150);
        compare([s.a.x, s.b.x], [1, 2]);
    }

    function test_each_incremental_loop_goes_on_data() {
        return Array.from([1, 100, 1000], step => ({ tag: "step " + step, step }));
    }

    function test_each_incremental_loop_goes_on(data) {
        MotionEngine.step = data.step;
        const s = scene(`Item { id: box; x: 10 } Procedure { id: p; target: box; to: ({ x: 30, y: [0, 9, 4] }); duration: 100
            loops: 4; loopMode: Playable.Incremental; running: true }`);
        follows(() => s.box.x, [[100, 30], [200, 50], [250, 60]]);
        near(s.box.y, 2 * 4 + 9);
        advance(1000);
        compare([s.box.x, s.box.y], [90, 16]);
        s.p.seek(150);
        near(s.box.x, 40);
    }

    function test_an_incremental_quaternion_keeps_turning() {
        const s = moving(`property: "turn"; to: Qt.quaternion(Math.cos(Math.PI / 8), 0, 0, Math.sin(Math.PI / 8)); loops: 3
            loopMode: Playable.Incremental`, "property quaternion turn: Qt.quaternion(1, 0, 0, 0)");
        advance(1200);
        near(s.box.turn.z, Math.sin(3 * Math.PI / 8));
    }

    function test_rotation_takes_the_way_asked_for_data() {
        return Array.from([
            { tag: "Shortest", from: 350, to: 10, quarter: 355 },
            { tag: "Shortest", from: -700, to: 0, quarter: 15 },
            { tag: "Clockwise", from: 30, to: 10, quarter: 115 },
            { tag: "CounterClockwise", from: 10, to: 30, quarter: 285 },
            { tag: "Numerical", from: 350, to: 10, quarter: 265 }
        ], (row, index) => Object.assign(row, { way: row.tag, tag: row.tag + index }));
    }

    function test_rotation_takes_the_way_asked_for(data) {
        const s = scene(`Item { id: box; x: ${data.from}; rotation: ${data.from} } Item { id: actor; rotation: ${data.from} }
            Procedure { target: box; to: ({ x: ${data.to}, rotation: ${data.to} }); duration: 400; running: true
                rotationDirection: Procedure.${data.way} }
            TimelineDirector { running: true; TransformTrack { target: actor
                TweenClip { to: ({ rotation: ${data.to} }); duration: 400; rotationDirection: Procedure.${data.way} } } }`);
        advance(100);
        near((s.box.rotation + 360) % 360, data.quarter);
        near((s.actor.rotation + 360) % 360, data.quarter);
        near(s.box.x, data.from + (data.to - data.from) / 4);
        advance(300);
        compare([s.box.rotation, s.actor.rotation], [data.to, data.to]);
    }

    function test_before_any_run_value_has_the_type_of_by() {
        const s = scene("Procedure { id: p; by: Qt.point(10, 0) }");
        compare([s.p.value.x, s.p.value.y], [0, 0]);
    }

    function test_a_grid_waits_by_distance_data() {
        const r2 = Math.SQRT2, r5 = Math.sqrt(5);
        return [
            { tag: "first", options: { staggerColumns: 3 }, turns: [0, 1, 2, 1, r2, r5, 2] },
            { tag: "last", options: { staggerColumns: 3, staggerFrom: Procedure.Last }, turns: [2, r5, 2 * r2, 1, r2, r5, 0] },
            { tag: "center", options: { staggerColumns: 3, staggerFrom: Procedure.Center }, turns: [r2, 1, r2, 1, 0, 1, r2, 1, r2] },
            { tag: "edges", options: { staggerColumns: 3, staggerFrom: Procedure.Edges }, turns: [0, 0, 0, 0, 1, 0, 0, 0, 0] },
            { tag: "edges of a row", options: { staggerFrom: Procedure.Edges }, turns: [0, 1, 2, 2, 1, 0] },
            { tag: "origin", options: { staggerColumns: 3, staggerOrigin: 5 }, turns: [r5, r2, 1, 2, 1, 0] },
            { tag: "origin past the end", options: { staggerOrigin: 9 }, turns: [2, 1, 0] }
        ];
    }

    function test_a_grid_waits_by_distance(data) {
        const cells = scene(`Item { id: grid; Repeater { model: ${data.turns.length}; Item {} } }`).grid.children;
        Procedures.to(cells, { x: 1000 }, Object.assign({ duration: 1000, stagger: 100 }, data.options)).then(() => note("end"));
        advance(500);
        data.turns.forEach((turn, index) => near(cells[index].x, 500 - 100 * turn, "cell " + index));
        advance(1000);
        heard("end@" + Math.round(1e6 + 1e5 * Math.max(...data.turns)) / 1000);
    }

    function test_an_attached_object_is_a_target() {
        const s = createTemporaryQmlObject(`import QtQuick; import QtQuick.Layouts; import Pirouette
            RowLayout { id: row; property alias a: a; property alias b: b; property alias c: c
                Item { id: a; Layout.preferredWidth: 0 } Item { id: b; Layout.preferredWidth: 0 } Item { id: c; Layout.preferredWidth: 0 }
                Procedure { target: a.Layout; property: "preferredWidth"; to: 100; duration: 100; running: true }
                function widths() { return [a, b, c].map(item => item.Layout.preferredWidth); }
                function go() { Procedures.to(b.Layout, { preferredWidth: 100 }, { duration: 100 });
                    Procedures.to([c.Layout], { preferredWidth: 100 }, { duration: 100 }); }
                function halt() { return Procedures.stop(b.Layout) && Procedures.release(c.Layout); } }`, this);
        s.go();
        advance(40);
        verify(s.halt());
        advance(40);
        compare(s.widths(), [80, 40, 40]);
    }

    function test_bad_input_gets_one_warning_data() {
        return [
            { tag: "one keyframe", values: { x: [1] }, says: /"x" must be .* two or more/ },
            { tag: "NaN keyframe", values: { x: [1, NaN] }, says: /\{ x: \[1, NaN\] \}/ },
            { tag: "wrong keyframe", values: { x: [1, "red"] }, says: /to of "x" cannot be "red"/ },
            { tag: "times", values: { x: [1, 2] }, options: { times: [0, 0.5, 1] }, says: /2 keyframes, but times has 3/ },
            { tag: "falling times", values: { x: [1, 2] }, options: { times: [1, 0] }, says: /times cannot be \[1, 0\]/ },
            { tag: "relative", values: { x: "+=far" }, says: /"x" must be/ },
            { tag: "relative colour", values: { color: "+=1" }, says: /to of "color" cannot be "\+=1"/ },
            { tag: "throws", values: { x: () => { throw new Error("broken"); } }, says: /Error: broken/ },
            { tag: "no result", values: { x: () => {} }, says: /function of "x" gave undefined for target 0/ },
            { tag: "columns", values: { x: 1 }, options: { staggerColumns: -1 }, says: /staggerColumns cannot be -1/ }
        ];
    }

    function test_bad_input_gets_one_warning(data) {
        const box = scene("Rectangle { id: box; x: 3 }").box;
        ignoreWarning(data.says);
        verify(!Procedures.to(box, data.values, data.options).running);
        compare(box.x, 3);
    }

    function test_only_a_procedure_is_incremental() {
        ignoreWarning(/loopMode cannot be Playable.Incremental/);
        compare(scene("ProcedureSequence { id: all; loopMode: Playable.Incremental }").all.loopMode, Playable.Restart);
    }

    function test_a_function_cannot_start_its_own_procedure() {
        const s = scene("Item { id: box } Procedure { id: p; target: box; to: ({ x: () => p.start() ? 1 : 2 }) }");
        ignoreWarning(/cannot start it/);
        s.p.start();
        advance(250);
        compare(s.box.x, 2);
    }
}
