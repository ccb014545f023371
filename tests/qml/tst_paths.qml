import QtQuick
import Pirouette
import "support"

MotionCase {
    name: "Paths"

    // Half a circle of radius 100 about (100, 0), over the top.
    readonly property string arch: "M 0 0 A 100 100 0 0 1 200 0"

    // Qt draws an arc as Béziers, which are this close to the circle.
    function isAt(item, x, y, rotation) {
        verify(Math.hypot(item.x - x, item.y - y) < 0.15, `(${item.x}, ${item.y}) should be (${x}, ${y})`);
        if (rotation !== undefined)
            verify(Math.abs(item.rotation - rotation) < 1, `${item.rotation}° should be ${rotation}°`);
    }

    function test_it_goes_at_an_even_speed_and_faces_along_data() {
        return [
            { tag: "text", path: `"${arch}"` },
            { tag: "minified", path: `"m0,0a100 100 0 012e2-0"` },
            { tag: "Path", path: "Path { startX: 0; startY: 0; PathArc { x: 200; y: 0; radiusX: 100; radiusY: 100 } }" }
        ];
    }

    function test_it_goes_at_an_even_speed_and_faces_along(data) {
        const box = scene(`Item { id: box } Procedure { target: box; duration: 180; orient: true; running: true
            to: ({ opacity: 0 }); path: ${data.path} }`).box;
        for (const degrees of [0, 30, 90, 160, 180]) {
            advanceTo(degrees);
            const angle = degrees * Math.PI / 180;
            isAt(box, 100 - 100 * Math.cos(angle), -100 * Math.sin(angle), degrees - 90);
            near(box.opacity, 1 - degrees / 180);
        }
        near(box.x, 200);
    }

    function test_it_jumps_between_subpaths_and_overshoots_straight_on() {
        const box = scene("Item { id: box }").box;
        const handle = Procedures.to(box, {}, { path: "M 0 0 H 30 M 50 50 v 70", duration: 100, curve: x => 1.2 * x, paused: true });
        for (const [ms, x, y] of [[20, 24, 0], [50, 50, 80], [100, 50, 140]]) {
            handle.seek(ms);
            isAt(box, x, y);
        }
    }

    function test_a_path_that_changes_counts_from_the_next_run() {
        const s = scene(`Item { id: box } ProcedureSequence { id: all; running: true
            Procedure { target: box; duration: 100; path: Path { startX: 0; startY: 5; PathLine { id: line; x: 100; y: 5 } } } }`);
        advance(50);
        s.line.x = 300;
        advance(50);
        isAt(s.box, 100, 5);
        s.all.start();
        advance(50);
        isAt(s.box, 150, 5);
    }

    function test_without_a_target_the_value_is_a_point() {
        const p = scene(`Procedure { id: p; path: "M 10 20 L 110 20"; duration: 100 }`).p;
        compare(p.value, Qt.point(10, 20));
        p.seek(50);
        compare(p.value, Qt.point(60, 20));
    }

    function test_a_clip_lays_it_between_two_places_that_move() {
        const s = scene(`Item { id: box; x: 10; y: 10 } Item { id: goal; x: 10; y: 110 }
            TimelineDirector { running: true; TransformTrack { target: box
                TweenClip { to: goal; duration: 100; path: "${arch}"; orient: true } } }`);
        advance(50);
        isAt(s.box, 60, 60, 90);
        Object.assign(s.goal, { x: 410, y: 10 });
        advance(25);
        isAt(s.box, 210 + 200 * Math.SQRT1_2, 10 - 200 * Math.SQRT1_2, 45);
        advance(25);
        compare([s.box.x, s.box.y], [410, 10]);
    }

    function test_a_closed_path_keeps_its_size_on_a_clip() {
        const box = scene(`Item { id: box; x: 7 } TimelineDirector { running: true; TransformTrack { target: box
            TweenClip { duration: 400; path: "M 50 50 h 40 v 40 h -40 z" } } }`).box;
        advance(150);
        isAt(box, 47, 20);
    }

    function test_a_clip_faces_along_its_arc() {
        const box = scene(`Item { id: box } TimelineDirector { running: true; TransformTrack { target: box
            TweenClip { to: Qt.point(100, 0); duration: 100; arc: 0.5; orient: true } } }`).box;
        advance(25);
        isAt(box, 25, -37.5, -45);
    }

    function test_bad_input_gets_one_warning_data() {
        return [
            { tag: "no start", path: "L 1 1", says: /at character 1: it must begin with M/ },
            { tag: "cut short", path: "M 0 0 C 1 2 3", says: /at character 14: C takes 6 numbers/ },
            { tag: "unknown", path: "M 0 0 X 1", says: /at character 7: a command must come here/ },
            { tag: "flag", path: "M 0 0 A 1 1 0 2 0 1 1", says: /flag must be 0 or 1/ },
            { tag: "huge", path: "M 0 0 L 1e300 0", says: /each within/ },
            { tag: "long", path: "M 0 0" + " h 1".repeat(2001), says: /more than 2000 segments/ },
            { tag: "longer", path: "M 0 0" + " ".repeat(100000), says: /longer than 100000/ },
            { tag: "type", path: 5, says: /path cannot be 5: it must be a Path/ },
            { tag: "x too", path: "M 0 0 h 1", values: { x: 1 }, says: /the path moves "x"/ }
        ];
    }

    function test_bad_input_gets_one_warning(data) {
        ignoreWarning(data.says);
        verify(!Procedures.to(scene("Item { id: box }").box, data.values ?? {}, { path: data.path }).running);
    }
}
