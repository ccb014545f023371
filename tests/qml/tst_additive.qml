import QtQuick
import Pirouette
import "support"

MotionCase {
    name: "Additive"

    // Out by 10 in 50 ms, and back in 50.
    function punch(box) {
        return Procedures.to(box, {}, { by: { x: [0, 10, 0] }, additive: true, duration: 100 });
    }

    function test_it_lies_over_whatever_drives_the_property_data() {
        return [
            { tag: "a Procedure", body: "Procedure on x { to: 400; duration: 400 }" },
            { tag: "a CurveAnimation", body: "CurveAnimation on x { to: 400; duration: 400 }" },
            { tag: "a NumberAnimation", body: "ParallelAnimation on x { CurveAnimation { property: 'y'; duration: 1 } NumberAnimation { to: 400; duration: 400 } }" },
            { tag: "a binding", body: "x: clock.value; Procedure { id: clock; to: 400; duration: 400; running: true }" },
            { tag: "a clip", body: "TimelineDirector { running: true; TransformTrack { target: box; TweenClip { to: Qt.point(400, 0); duration: 400 } } }" },
            { tag: "an entrance", body: "x: 400; Procedure on x { from: 0; duration: 400 }" }
        ];
    }

    function test_it_lies_over_whatever_drives_the_property(data) {
        const box = scene(`Item { id: box; ${data.body} }`).box;
        advance(100);
        punch(box);
        for (const [ms, x] of [[125, 130], [150, 160], [180, 184], [240, 240], [400, 400]]) {
            advanceTo(ms);
            near(box.x, x);
        }
    }

    function test_several_add_up_and_leave_no_trace() {
        const box = scene("Item { id: box; x: 0.1 }").box;
        punch(box);
        advance(25);
        punch(box);
        advance(25);
        near(box.x, 0.1 + 10 + 5);
        verify(MotionEngine.advanceUntilIdle());
        verify(box.x === 0.1);
    }

    function test_stopping_or_restarting_takes_the_offset_away() {
        const s = scene(`Item { id: box; x: 0.1 }
            Procedure { id: p; target: box; property: "x"; by: 12; curve: "shake(4)"; additive: true; running: true }`);
        for (let i = 0; i < 5; ++i) {
            advance(17);
            verify(Math.abs(s.box.x - 0.1) > 1);
            s.p.restart();
        }
        advance(17);
        s.p.stop();
        verify(s.box.x === 0.1);
    }

    function test_a_newer_motion_sets_out_from_beneath_it() {
        const box = scene("Item { id: box }").box;
        const shake = punch(box);
        advance(50);
        Procedures.to(box, { x: 100 }, { duration: 100 });
        near(box.x, 10);
        advance(25);
        near(box.x, 25 + 5);
        verify(shake.running);
    }

    function test_an_assignment_goes_beneath_it() {
        const box = scene("Item { id: box }").box;
        punch(box);
        advance(50);
        box.x = 200;
        near(box.x, 210);
        advance(50);
        compare(box.x, 200);
        box.x = 5;
        compare(box.x, 5);
    }

    function test_what_it_ends_with_stays() {
        const s = scene(`Item { id: box; Procedure on x { to: 400; duration: 400 } }
            Procedure { id: p; target: box; property: "x"; by: 50; duration: 100; additive: true; running: true }`);
        advance(200);
        near(s.box.x, 250);
        advance(200);
        near(s.box.x, 450);
        s.p.start();
        advance(100);
        verify(s.box.x === 500);
        s.p.reverse();
        advance(100);
        near(s.box.x, 450);
        Procedures.to(s.box, { x: 50 }, { duration: 100 });
        advance(50);
        near(s.box.x, 250);
        advance(50);
        compare(s.box.x, 50);
    }

    function test_in_a_sequence_it_lies_over_its_siblings_in_seeks_too() {
        const s = scene(`Item { id: box } ProcedureSequence { id: all
            Procedure { target: box; property: "x"; to: 400; duration: 400 }
            Procedure { at: 100; target: box; property: "x"; by: [0, 10, 0]; duration: 100; additive: true } }`);
        for (const [ms, x] of [[150, 160], [50, 50], [300, 300], [125, 130]]) {
            s.all.seek(ms);
            near(s.box.x, x);
        }
        s.all.start();
        advance(400);
        compare(s.box.x, 400);
    }

    function test_it_follows_a_layout() {
        const s = scene("Row { id: row; Item { id: head; width: 30; height: 5 } Item { id: box; width: 5; height: 5 } }");
        s.row.forceLayout();
        punch(s.box);
        advance(50);
        s.head.width = 80;
        s.row.forceLayout();
        near(s.box.x, 90);
        advance(50);
        compare(s.box.x, 80);
    }

    function test_it_hears_a_write_of_the_value_that_it_shows() {
        const box = scene("Item { id: box; property real level: 0.5; opacity: level }").box;
        Procedures.to(box, {}, { by: { opacity: [0, 2, 0], scale: [0, 0.5, 0] }, additive: true, duration: 100 });
        advance(50);
        Object.assign(box, { level: 1, scale: 1.5 });
        advance(50);
        verify(box.opacity === 1 && box.scale === 1.5);
    }

    function test_an_item_follows_its_content_again() {
        const box = scene("Item { id: box; implicitWidth: 30 }").box;
        Procedures.to(box, {}, { property: "width", by: 10, curve: "punch(3)", additive: true });
        advance(30);
        verify(box.width !== 30);
        box.implicitWidth = 60;
        verify(MotionEngine.advanceUntilIdle());
        compare(box.width, 60);
        box.implicitWidth = 90;
        compare(box.width, 90);
    }

    function test_it_needs_by() {
        ignoreWarning(/an additive procedure takes by/);
        verify(!Procedures.to(scene("Item { id: box }").box, { x: 5 }, { additive: true }).running);
    }
}
