import QtQuick
import Pirouette
import "support"

MotionCase {
    id: root

    function test_anAliasIntoAGroupMoves() {
        const made = scene(`
            property alias edge: box.border.width
            property alias ink: box.border.color
            property alias gap: box.anchors.margins
            property alias letters: label.font.pixelSize
            Rectangle { id: box; anchors.fill: parent; border.width: 2; border.color: "black" }
            Text { id: label; font.pixelSize: 10 }
            SpringMotion on gap { id: spring }`);
        Procedures.to(made, { edge: 10, ink: "red", letters: 20 }, { duration: 100, curve: "linear" });
        made.spring.to = 8;
        advance(50);
        compare([made.box.border.width, made.label.font.pixelSize], [6, 15]);
        // It is one property under either name, so the newer motion takes it over.
        Procedures.to(made.box, { "border.width": 0 }, { duration: 10 });
        advance(5000);
        compare([made.edge, made.ink, made.box.x], [0, Qt.color("red"), 8]);
    }

    name: "Procedure"

    function test_value_follows_the_curve_and_is_bindable() {
        const s = scene(`Procedure { id: p; curve: "outCubic"; from: 10; to: 410; duration: 800; running: true }
            Item { id: box; x: p.value; y: p.eased; z: p.progress }`);
        compare(s.box.x, 10);
        advance(200);
        const eased = 1 - Math.pow(0.75, 3);
        near(s.box.x, 10 + 400 * eased);
        near(s.box.y, eased);
        near(s.box.z, 0.25);
        advance(600);
        compare(s.box.x, 410);
    }

    function test_defaults() {
        const p = scene("Procedure { id: p }").p;
        compare(p.value, 0);
        p.start();
        advance(125);
        near(p.value, 0.5);
    }

    function test_on_a_property_it_runs_at_once_unless_told() {
        const s = scene(`Item { id: a; x: 20; Procedure on x { to: 120; duration: 1000 } }
            Item { id: b; Procedure on x { to: 120; running: false } }`);
        advance(300);
        near(s.a.x, 50);
        compare(s.b.x, 0);
    }

    function test_each_type_mixes_data() {
        return [
            { tag: "int", ends: "from: 0; to: 5", half: 3 },
            { tag: "point", ends: "from: Qt.point(0, 10); to: Qt.point(10, 30)", half: Qt.point(5, 20) },
            { tag: "size", ends: "from: Qt.size(0, 10); to: ({ width: 10, height: 30 })", half: Qt.size(5, 20) },
            { tag: "rect", ends: "from: Qt.rect(0, 0, 2, 4); to: Qt.rect(2, 4, 8, 6)", half: Qt.rect(1, 2, 5, 5) },
            { tag: "vector2d", ends: "to: Qt.vector2d(2, 4)", half: Qt.vector2d(1, 2) },
            { tag: "vector3d", ends: "to: Qt.vector3d(2, 4, 6)", half: Qt.vector3d(1, 2, 3) },
            { tag: "vector4d", ends: "by: Qt.vector4d(2, 4, 6, 8)", half: Qt.vector4d(1, 2, 3, 4) },
        ];
    }

    function test_each_type_mixes(data) {
        const s = scene(`property ${data.tag} mixed; Procedure on mixed { ${data.ends}; duration: 1000 }`);
        advance(500);
        compare(s.mixed, data.half);
    }

    function test_quaternions_slerp() {
        const s = scene(`property quaternion q
            Procedure on q { from: Qt.quaternion(1, 0, 0, 0); to: Qt.quaternion(0.5, 0, 0, Math.sqrt(0.75)); duration: 1000 }`);
        advance(250);
        near(s.q.scalar, Math.cos(Math.PI / 12));
        near(s.q.z, Math.sin(Math.PI / 12));
    }

    function test_colours_mix_premultiplied_or_in_oklab() {
        const s = scene(`property color fade: "transparent"; property color grey: "black"
            Procedure on fade { to: "red"; duration: 1000 }
            Procedure on grey { to: "white"; duration: 1000; colorSpace: Procedure.Oklab }
            Procedure { id: bare; from: "#0000ff"; to: "#ff0000"; duration: 1000; running: true }`);
        advance(500);
        near(s.fade.r, 1);
        near(s.fade.a, 0.5);
        // Oklab's lightness is the cube root of linear light.
        near(s.grey.g, 1.055 * Math.pow(0.125, 1 / 2.4) - 0.055);
        near(s.bare.value.b, 0.5);
        advance(500);
        compare(s.fade, "#ff0000");
    }

    function test_a_large_int_ends_exactly() {
        const s = scene("property int n: 99999999; Procedure on n { to: 999999999; duration: 1000 }");
        advance(1000);
        compare(s.n, 999999999);
    }

    function test_grouped_properties_and_aliases() {
        const s = scene(`property alias left1: box.x
            Text { id: label; font.pixelSize: 10 } Rectangle { id: box; border.width: 2 }
            Procedure { target: label; property: "font.pixelSize"; to: 30; duration: 1000; running: true }
            Procedure { target: box; to: ({ "border.width": 6 }); duration: 1000; running: true }
            Procedure on left1 { id: viaAlias; to: 100; duration: 1000 }`);
        advance(500);
        compare(s.label.font.pixelSize, 20);
        compare(s.box.border.width, 4);
        near(s.box.x, 50);
        Procedures.to(s.box, { x: 0 });
        verify(!s.viaAlias.running);
    }

    function test_a_missing_from_is_read_once_when_the_delay_ends() {
        const s = scene(`Item { id: box; x: 77 }
            Procedure { target: box; property: "x"; to: 100; delay: 100; duration: 1000; loops: 3; running: true }`);
        advance(60);
        compare(s.box.x, 77);
        s.box.x = 0;
        for (const time of [600, 1600, 2600]) {
            advanceTo(time);
            near(s.box.x, 50);
        }
    }

    function test_a_given_from_shows_during_the_delay_unless_another_drives() {
        const s = scene(`Item { id: box; x: 5; Procedure on y { to: 100; duration: 1000 } }
            Procedure { id: p; target: box; from: ({ x: -50, y: -50 }); to: ({ x: 0, y: 0 }); delay: 500 }`);
        advance(100);
        s.p.start();
        compare(s.box.x, -50);
        near(s.box.y, 10);
    }

    function test_stagger_data() {
        return [{ tag: "First", xs: [30, 20, 10, 0], total: 1300 }, { tag: "Last", xs: [0, 10, 20, 30], total: 1300 },
            { tag: "Center", xs: [20, 30, 30, 20], total: 1100 }];
    }

    function test_stagger(data) {
        const s = scene(`Item { id: row; Item {} Item {} Item {} Item {} }
            Procedure { id: p; targets: row.children; to: ({ x: 100 }); duration: 1000; stagger: 100
                staggerFrom: Procedure.${data.tag}; running: true }`);
        compare(s.p.totalDuration, data.total);
        advance(300);
        data.xs.forEach((x, i) => near(s.row.children[i].x, x));
    }

    function test_an_empty_list_of_targets_still_finishes() {
        const p = scene("Procedure { id: p; targets: []; to: ({ x: 1 }); running: true }").p;
        record(p, "p");
        advance(300);
        heard("p:finished@250");
    }

    function test_retargeting_does_not_jump_and_ends_on_time() {
        const s = scene("Item { id: box; Procedure on x { id: p; to: 100; duration: 1000 } }");
        advance(500);
        s.p.to = 300;
        near(s.box.x, 50);
        advance(250);
        near(s.box.x, 225 - 100 * 0.5);
        s.p.to = 0;
        near(s.box.x, 175);
        advance(125);
        near(s.box.x, 87.5);
        advance(125);
        compare(s.box.x, 0);
        verify(!s.p.running);
    }

    function test_follow_starts_a_whole_run_from_the_present_value() {
        const s = scene(`property real goal: 10
            Item { id: box; Procedure on x { id: p; to: goal; follow: true; duration: goal > 50 ? 1000 : 100 } }
            Procedure { id: bare; to: goal; follow: true; duration: 1000 }`);
        compare(s.box.x, 10);
        compare(s.bare.value, 10);
        verify(!s.p.running);
        s.goal = 110;
        advance(500);
        near(s.box.x, 60);
        near(s.bare.value, 60);
        s.goal = 0;
        advance(50);
        near(s.box.x, 30);
        near(s.bare.value, 57);
    }

    function test_a_replaced_fade_is_interrupted_and_never_finishes() {
        const s = scene(`Item { id: box }
            Procedure { id: hide; target: box; property: "opacity"; to: 0; duration: 1000 }
            Procedure { id: show; target: box; property: "opacity"; to: 1; duration: 1000; delay: 405 }`);
        record(s.hide, "hide");
        s.hide.start();
        s.show.start();
        advance(905);
        near(s.box.opacity, (0.595 + 1) / 2);
        advance(1000);
        heard("hide:started@0 hide:interrupted@405");
        compare(s.box.opacity, 1);
    }

    function test_the_older_keeps_its_other_properties() {
        const s = scene(`Item { id: box }
            Procedure { id: p; target: box; to: ({ x: 100, y: 100 }); duration: 1000; running: true }`);
        advance(200);
        Procedures.to(s.box, { x: -5 }, { duration: 100 });
        advance(300);
        compare(s.box.x, -5);
        near(s.box.y, 50);
        verify(s.p.running);
        Procedures.to(s.box, { y: 0 });
        verify(!s.p.running);
    }

    function test_destroyed_targets_drop_out() {
        const [a, b] = Array.from([0, 1], () => Qt.createQmlObject("import QtQuick; Item {}", root));
        const p = scene(`Procedure { id: p; property: "x"; to: 100; duration: 1000 }`).p;
        p.targets = [a, b];
        record(p, "p");
        p.start();
        advance(500);
        destroyNow(a);
        advance(500);
        compare(b.x, 100);
        p.start();
        advance(100);
        destroyNow(b);
        advance(20);
        heard("p:started@0 p:finished@1000 p:started@1000 p:interrupted@1100");
    }

    function test_bindings_survive_and_behaviors_are_bypassed_data() {
        return Array.from([["x"], ["y"], ["x", "y"], ["width"], ["height"], ["rotation"], ["own"]], names => ({ tag: names.join(), names }));
    }

    function test_bindings_survive_and_behaviors_are_bypassed(data) {
        const s = scene(`property real base: 0
            Item { id: bound; property real own; ${data.names.map(name => `${name}: base`).join(";")} }
            Item { id: late; property real own }
            Item { id: slow; property real own
                ${data.names.map(name => `Behavior on ${name} { NumberAnimation { duration: 99999 } }`).join("\n")} }`);
        const goal = {};
        data.names.forEach(name => goal[name] = 100);
        for (const item of [s.bound, s.late, s.slow])
            Procedures.to(item, goal, { duration: 1000 });
        advance(200);
        data.names.forEach(name => s.late[name] = Qt.binding(() => s.base));
        advance(300);
        data.names.forEach(name => [s.bound, s.late, s.slow].forEach(item => near(item[name], 50)));
        advance(500);
        s.base = 7;
        data.names.forEach(name => [s.bound, s.late].forEach(item => compare(item[name], 7)));
    }

    function test_a_reader_that_comes_late_gets_every_frame() {
        const s = scene("Item { id: box; Procedure on x { id: p; to: 100; duration: 1000 } }");
        advance(300);
        s.box.z = Qt.binding(() => s.p.value);
        near(s.box.z, 30);
        advance(100);
        near(s.box.z, 40);
    }

    function test_each_changing_property_reaches_a_handler_that_reads_nothing() {
        for (const name of ["Value", "Eased", "Time", "Progress"]) {
            const s = scene(`property int direct; property int aliased; property alias other: q.${name.toLowerCase()}
                onOtherChanged: ++aliased
                Procedure { running: true; on${name}Changed: ++direct } Procedure { id: q; running: true }`);
            s.direct = s.aliased = 0;
            advance(100);
            compare([s.direct, s.aliased], [5, 5], name);
        }
    }

    function test_an_edited_curve_shows_at_the_next_seek() {
        const s = scene("Curve { id: curve } Procedure { id: p; curve: curve; duration: 1000 }");
        s.p.seek(500);
        s.curve.spec = "inQuad";
        s.p.seek(500);
        near(s.p.value, 0.25);
    }

    function test_what_cannot_start_says_why_data() {
        return [
            { tag: "unknown", body: `target: box; property: "wobble"; to: 1`, says: /has no property "wobble"/ },
            { tag: "read-only", body: `target: box; property: "activeFocus"; to: 1`, says: /is read-only/ },
            { tag: "unmixable", body: `target: box; property: "state"; to: 1`, says: /"state" of .* cannot be mixed/ },
            { tag: "mismatch", body: `target: box; property: "x"; to: "red"`, says: /to of "x" cannot be "red": it must be a finite number/ },
            { tag: "no property", body: "target: box; to: 1", says: /a target but no property/ },
            { tag: "no target", body: `property: "x"; to: 1`, says: /no target/ },
            { tag: "no goal", body: `target: box; property: "x"`, says: /set to, by or from/ },
            { tag: "two goals", body: "to: 1; by: 1", says: /to and by are both given/ },
        ];
    }

    function test_what_cannot_start_says_why(data) {
        const s = scene(`Item { id: box } Procedure { id: p; ${data.body} }`);
        ignoreWarning(data.says);
        verify(!s.p.start());
        compare(MotionEngine.activeCount, 0);
    }
}
