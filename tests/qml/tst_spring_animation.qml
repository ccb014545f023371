import QtQuick
import Pirouette
import "support"
import "support/springs.mjs" as Springs

MotionCase {
    name: "SpringMotionAnimation"

    readonly property string spring: "SpringMotionAnimation { property: 'x'; response: 400; bounce: 0.3 }"

    function swing(offset, velocity, ms) {
        return Springs.swing(400, 0.3, offset, velocity, ms);
    }

    function test_it_keeps_its_velocity_data() {
        const states = `states: [State { name: "100"; PropertyChanges { box.x: 100 } }, State { name: "0"; PropertyChanges { box.x: 0 } }]`;
        const setState = (s, goal) => s.box.state = String(goal);
        return [
            { tag: "Behavior", body: `Behavior on x { ${spring.replace("property: 'x';", "")} }`, go: (s, goal) => s.box.x = goal },
            { tag: "two Transitions", go: setState,
              body: `${states}\ntransitions: [Transition { to: "100"; ${spring} }, Transition { to: "0"; ${spring} }]` },
            { tag: "a reversible Transition", go: setState,
              body: `${states}\ntransitions: Transition { to: "100"; reversible: true; ${spring} }` },
            { tag: "restarted", body: spring.replace("{", "{ id: a; target: box;"), go: (s, goal) => { s.a.to = goal; s.a.restart(); } }
        ];
    }

    function test_it_keeps_its_velocity(data) {
        const s = scene(`Item { id: box; ${data.body} }`);
        data.go(s, 100);
        advance(90);
        const [offset, velocity] = swing(-100, 0, 90);
        near(s.box.x, 100 + offset);
        data.go(s, 0);
        advance(70);
        near(s.box.x, swing(100 + offset, velocity, 70)[0]);
        verify(MotionEngine.advanceUntilIdle(2000));
        compare(s.box.x, 0);
    }

    function test_it_goes_on_at_the_velocity_of_a_spring_motion() {
        const s = scene(`Item { id: box; SpringMotion on x { id: motion; response: 400; bounce: 0.3 }
            ${spring.replace("{", "{ id: a; target: box; to: -50;")} }`);
        s.motion.to = 100;
        advance(90);
        const [offset, velocity] = swing(-100, 0, 90);
        s.a.start();
        advance(70);
        near(s.box.x, -50 + swing(150 + offset, velocity, 70)[0]);
        verify(!s.motion.running);
    }

    function test_a_jump_or_a_rest_leaves_no_velocity_data() {
        return [
            { tag: "jump", between: s => { s.b.enabled = false; s.box.x = 20; s.b.enabled = true; } },
            { tag: "rest", between: s => { MotionEngine.stopAll(); advance(20); } }
        ];
    }

    function test_a_jump_or_a_rest_leaves_no_velocity(data) {
        const s = scene(`Item { id: box; Behavior on x { id: b; SpringMotionAnimation { response: 400; bounce: 0.3 } } }`);
        s.box.x = 100;
        advance(90);
        data.between(s);
        const start = s.box.x;
        s.box.x = 0;
        advance(70);
        near(s.box.x, swing(start, 0, 70)[0]);
    }

    function test_it_ends_once_it_stays_within_epsilon() {
        const s = scene(`Item { id: box; x: 1 } SequentialAnimation { id: all; running: true
            PropertyAction { target: box; property: "x"; value: 500 }
            ${spring.replace("{", "{ target: box; to: 0; epsilon: 0.5;")} }`);
        record(s.all, "all", ["finished"]);
        let last = 0;
        for (let ms = 0; ms < 3000; ++ms)
            last = Math.abs(swing(500, 0, ms)[0]) > 0.5 ? ms : last;
        advance(3000);
        heard("all:finished@" + (last + 1));
        compare(s.box.x, 0);
    }

    function test_it_moves_colours_and_turns_the_short_way() {
        const s = scene(`Rectangle { id: box; color: "black"; rotation: 350
            Behavior on color { SpringMotionAnimation { response: 400 } }
            Behavior on rotation { SpringMotionAnimation { response: 400; rotationDirection: Procedure.Shortest } } }`);
        Object.assign(s.box, { color: "red", rotation: 10 });
        advance(100);
        const left = Springs.swing(400, 0, 1, 0, 100)[0];
        near(s.box.color.r, 1 - left);
        near(s.box.rotation, 10 - 20 * left);
    }

    function test_rows_of_a_view_spring_and_arrive() {
        const s = scene(`Column { id: column; Item { id: head; width: 5; height: 10 } Item { id: box; width: 5; height: 10 }
            move: Transition { SpringMotionAnimation { property: "y"; response: 400; bounce: 0.3 } } }`);
        s.column.forceLayout();
        s.head.height = 110;
        s.column.forceLayout();
        advance(90);
        const [offset, velocity] = swing(-100, 0, 90);
        s.head.height = 30;
        s.column.forceLayout();
        advance(70);
        near(s.box.y, 30 + swing(80 + offset, velocity, 70)[0]);
        verify(MotionEngine.advanceUntilIdle());
        compare(s.box.y, 30);
    }

    function test_bad_input_gets_one_warning() {
        const s = scene("SpringMotionAnimation { id: a; bounce: 0.5 }");
        for (const [name, value] of [["bounce", 2], ["response", 0], ["mass", NaN], ["epsilon", -1]]) {
            const before = s.a[name];
            ignoreWarning(new RegExp(`${name} cannot be ${value}`));
            s.a[name] = value;
            compare(s.a[name], before);
        }
        ignoreWarning(/a spring has no duration/);
        s.a.duration = 300;
    }
}
