import QtQuick
import Pirouette
import "support"
import "support/springs.mjs" as Springs

MotionCase {
    name: "SpringShorthands"

    function test_response_and_bounce_set_the_spring_in_any_order_data() {
        return [
            { tag: "bouncy", body: "response: 500; bounce: 0.25; mass: 2", ratio: 0.75 },
            { tag: "mass first", body: "mass: 2; bounce: 0.25; response: 500", ratio: 0.75 },
            { tag: "sluggish", body: "mass: 2; response: 500; bounce: -0.5", ratio: 2 },
            { tag: "response alone", body: "mass: 2; response: 500", ratio: 1 }
        ];
    }

    function test_response_and_bounce_set_the_spring_in_any_order(data) {
        const spring = scene(`SpringMotion { id: spring; ${data.body} }`).spring;
        const stiffness = 2 * Math.pow(2 * Math.PI / 0.5, 2);
        near(spring.stiffness, stiffness);
        near(spring.damping, 2 * data.ratio * Math.sqrt(stiffness * 2));
    }

    function test_each_pair_follows_the_other() {
        const s = scene("property real seen: spring.response + spring.bounce; SpringMotion { id: spring; response: 500; bounce: 0.5 }");
        Object.assign(s.spring, { stiffness: 100, damping: 40 });
        near(s.seen, 1000 * 2 * Math.PI / 10 - 0.5);
    }

    function test_it_moves_values_of_several_numbers() {
        const s = scene(`Rectangle { id: box; color: "transparent"; property point at; property size extent: Qt.size(1, 1)
            SpringMotion on color { id: tint; response: 400 }
            SpringMotion on at { id: place; to: ({ x: 10, y: 20 }); response: 400 }
            SpringMotion on extent { id: extent; response: 400 } }
            SpringMotion { id: bare; to: Qt.vector3d(0, 0, 0); response: 400 }`);
        compare(s.box.at, Qt.point(10, 20));
        s.tint.to = "red";
        s.place.to = Qt.point(110, -180);
        s.extent.to = Qt.size(3, 1);
        s.bare.to = Qt.vector3d(0, 0, 8);
        advance(100);
        const [left, velocity] = Springs.swing(400, 0, 1, 0, 100);
        near(s.box.color.r, 1, "no tint from the transparent end");
        near(s.box.color.a, 1 - left);
        near(s.box.at.y, -180 + 200 * left);
        near(s.place.velocity.x, -100 * velocity);
        near(s.box.extent.width, 3 - 2 * left);
        near(s.bare.value.z, 8 - 8 * left);
        verify(MotionEngine.advanceUntilIdle());
        compare([s.box.color, s.box.at], [Qt.color("red"), Qt.point(110, -180)]);
        ignoreWarning(/to cannot be 5: it must be a point/);
        s.place.to = 5;
    }

    function test_a_number_takes_what_a_real_property_takes() {
        const spring = scene("SpringMotion { id: spring }").spring;
        spring.to = "12";
        compare(spring.to, 12);
        spring.to = true;
        compare(spring.to, 1);
    }

    function test_it_turns_the_short_way_and_a_push_adds_no_turn() {
        const s = scene(`Item { id: box
            SpringMotion on rotation { id: spring; to: 350; response: 400; bounce: 0.5; rotationDirection: SpringMotion.Clockwise } }`);
        s.spring.to = 10;
        advance(220);
        near(s.box.rotation, 10 + Springs.swing(400, 0.5, -20, 0, 220)[0]);
        verify(s.box.rotation > 10);
        const before = s.box.rotation;
        s.spring.velocity = 1;
        compare(s.box.rotation, before);
    }

    function test_a_fling_glides_to_a_rest_data() {
        return [
            { tag: "free", body: "", to: 40 + 325 },
            { tag: "step", body: "snap: 150", to: 300 },
            { tag: "stops", body: "snap: [0, 500, 420, 100]", to: 420 },
            { tag: "maximum", body: "snap: 150; maximum: 200", to: 200 },
            { tag: "minimum", body: "minimum: 400", to: 400 }
        ];
    }

    function test_a_fling_glides_to_a_rest(data) {
        const s = scene(`Item { id: box; SpringMotion on x { id: spring; response: 400; ${data.body} } }`);
        s.box.x = 40;
        verify(s.spring.fling(1000));
        compare(s.spring.to, data.to);
        advance(60);
        near(s.box.x, data.to + Springs.swing(400, 0, 40 - data.to, 1000, 60)[0]);
        verify(MotionEngine.advanceUntilIdle());
        compare(s.box.x, data.to);
        s.box.x = 40;
        s.spring.fling(1000);
        verify(s.spring.running, "the same fling again");
    }

    function test_a_fling_turns_the_way_that_it_is_thrown() {
        const spring = scene("SpringMotion { id: spring; to: 0; rotationDirection: SpringMotion.Shortest }").spring;
        spring.fling(1000);
        compare([spring.value, spring.to], [0, 325]);
    }

    function test_qts_animations_still_move_the_goal_data() {
        return [
            { tag: "NumberAnimation", body: "Behavior on level { NumberAnimation { duration: 40 } }" },
            { tag: "SmoothedAnimation", body: "Behavior on level { SmoothedAnimation { duration: 40; velocity: -1 } }" },
            { tag: "PropertyAnimation", body: "Behavior on level { PropertyAnimation { duration: 40 } }" },
            { tag: "disabled", body: "Behavior on level { enabled: false; NumberAnimation {} }" },
            { tag: "CurveAnimation", body: "Behavior on level { CurveAnimation { duration: 40 } }" },
            { tag: "by name", body: "PropertyAnimation { id: by; target: spring; property: 'to'; to: 100; duration: 40 }" }
        ];
    }

    function test_qts_animations_still_move_the_goal(data) {
        const s = scene(`property alias level: spring.to; SpringMotion { id: spring; to: 5 } ${data.body}`);
        s.by ? s.by.start() : s.level = 100;
        advance(40);
        tryCompare(s.spring, "to", 100);
    }

    function test_a_point_is_flung_too() {
        const spring = scene("SpringMotion { id: spring; to: Qt.point(0, 0); snap: 100; minimum: Qt.point(0, -50) }").spring;
        spring.fling(Qt.point(1000, -1000));
        compare(spring.to, Qt.point(300, -50));
        spring.snap = [Qt.point(0, 0), Qt.point(70, 70)];
        spring.fling(Qt.point(200, 100));
        compare(spring.to, Qt.point(70, 70));
    }

    function test_bad_input_gets_one_warning() {
        const spring = scene("SpringMotion { id: spring; to: 1; snap: 10 }").spring;
        for (const [name, value, shown] of [["snap", -1, "-1"], ["snap", [1, NaN], "\\[1, NaN\\]"], ["minimum", "low", "\"low\""], ["bounce", -2, "-2"]]) {
            ignoreWarning(new RegExp(`${name} cannot be ${shown}`));
            spring[name] = value;
        }
        ignoreWarning(/velocity of a fling cannot be NaN/);
        verify(!spring.fling(NaN));
        compare([spring.snap, spring.minimum, spring.to, spring.running], [10, undefined, 1, false]);
    }
}
