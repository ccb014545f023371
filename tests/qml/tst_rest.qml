import QtQuick
import Pirouette
import "support"

// Entrances, shakes and clips that end at rest all end where the item would be without them.
MotionCase {
    id: root

    function rows(count) {
        return "Item { width: 50; height: 50 }".repeat(count);
    }

    function test_rows_enter_to_their_places_in_a_column_data() {
        return [{ tag: "Column", layout: "Column" }, { tag: "Grid", layout: "Grid", settings: "columns: 1;" }];
    }

    function test_rows_enter_to_their_places_in_a_column(data) {
        const column = `${data.layout} { id: list; ${data.settings || ""} ${rows(3)} }`;
        const entrance = "Procedure { targets: list.children; from: ({ y: 400 }); duration: 100; running: true }";
        for (const text of [column + entrance, entrance + column]) {
            const s = scene(text);
            const places = [0, 50, 100];
            places.forEach((y, i) => near(s.list.children[i].y, 400));
            advance(50);
            places.forEach((y, i) => near(s.list.children[i].y, (400 + y) / 2));
            advance(50);
            places.forEach((y, i) => compare(s.list.children[i].y, y));
        }
    }

    function test_the_place_may_change_on_the_way() {
        const s = scene(`property real goal: 100
            Column { id: list; ${rows(2)} } Item { id: bound; x: goal; opacity: goal / 400 }`);
        Procedures.from(s.list.children[1], { y: 450 }, { duration: 100 });
        Procedures.from(s.bound, { x: 0, opacity: 0 }, { duration: 100 });
        advance(50);
        s.goal = 300;
        s.list.spacing = 20;
        s.list.forceLayout();
        advance(25);
        near(s.bound.x, 225);
        near(s.list.children[1].y, 165);
        advance(25);
        compare([s.list.children[1].y, s.bound.x, s.bound.opacity], [70, 300, 0.75]);
        s.goal = 200;
        compare([s.bound.x, s.bound.opacity], [200, 0.5]);
    }

    function test_an_item_that_is_sized_by_its_content_grows_to_that_and_follows_it_again() {
        const s = scene(`Column { id: list; ${rows(2)} Procedure on height { from: 0; duration: 100 } }
            Text { id: label; text: "hello"; Procedure on width { from: 0; duration: 100 } } Text { id: twin; text: label.text }`);
        compare([s.list.height, s.label.width], [0, 0]);
        advance(50);
        near(s.list.height, 50);
        advance(50);
        compare([s.list.height, s.label.width], [100, s.twin.width]);
        s.label.text = "hello again";
        s.list.spacing = 10;
        s.list.forceLayout();
        compare([s.list.height, s.label.width], [110, s.twin.width]);
    }

    function test_a_card_that_is_dealt_into_a_row_lands_in_its_own_slot() {
        const s = scene(`Item { id: deck; x: 900; width: 50; height: 50 } Row { id: hand; ${rows(2)} }
            Component { id: card; Item { width: 50; height: 50 } }
            TimelineDirector { id: deal; TransformTrack { targetKey: "card"; TweenClip { duration: 100; from: deck } } }`);
        const card = s.card.createObject(s.hand);
        s.deal.play({ card });
        near(card.x, 900);
        advance(50);
        near(card.x, 500);
        advance(50);
        compare(card.x, 100);
    }

    function test_a_second_entrance_ends_where_the_first_was_going() {
        const box = scene("");
        Procedures.from(box, { opacity: 0 }, { duration: 400 });
        advance(100);
        Procedures.from(box, { opacity: 0 }, { duration: 400 });
        advance(200);
        near(box.opacity, 0.5);
        advance(200);
        compare(box.opacity, 1);
    }

    function test_an_entrance_ends_where_a_plain_motion_was_going() {
        const box = scene("");
        Procedures.to(box, { x: 500 }, { duration: 400 });
        advance(100);
        Procedures.from(box, { x: -100 });
        advance(250);
        compare(box.x, 500);
    }

    function test_a_second_shake_does_not_jump_and_ends_at_rest() {
        const box = scene("x: 100");
        const shake = () => Procedures.to(box, undefined, { by: { x: 12 }, curve: "shake(4)" });
        shake();
        advance(20);
        const before = box.x;
        verify(before > 105);
        shake();
        near(box.x, before);
        advance(250);
        near(box.x, 100);
    }

    function test_restore_undoes_the_from_of_a_nested_procedure() {
        const s = scene(`Item { id: box; x: 40 }
            TimelineDirector { id: director; Procedure { target: box; from: ({ x: -200 }) } }`);
        for (const show of [() => s.director.seek(100), () => s.director.start()]) {
            show();
            advance(100);
            near(s.box.x, -104);
            verify(s.director.restore());
            compare(s.box.x, 40);
        }
    }

    function test_however_they_interrupt_one_another_the_item_ends_at_its_place_data() {
        return [{ tag: "left alone", text: "Item { id: box; x: 70 }", move: s => 70 },
            { tag: "bound", text: "property real place: 70; Item { id: box; x: place }", move: (s, by) => s.place += by },
            { tag: "in a Row", text: "Row { id: row; Item { width: 70; height: 9 } Item { id: box; width: 9; height: 9 } }",
                move: (s, by) => { s.row.spacing += by; s.row.forceLayout(); return 70 + s.row.spacing; } }];
    }

    function test_however_they_interrupt_one_another_the_item_ends_at_its_place(data) {
        for (let seed = 1; seed <= 100; ++seed) {
            const random = seeded(seed);
            const s = scene(`${data.text}
                Procedure { id: enter; target: box; from: ({ x: -200 }); delay: ${random.pick([0, 60])} }
                Procedure { id: shake; target: box; by: ({ x: 12 }); curve: "shake(4)" }
                ProcedureSequence { id: both; Procedure { target: box; from: ({ x: 300 }); duration: 90 }
                    Procedure { target: box; by: ({ x: 9 }); curve: "punch(3)"; duration: 110 } }
                TimelineDirector { id: deal; TransformTrack { target: box; TweenClip { from: Qt.point(500, 0) } } }`);
            const options = () => ({ duration: 50 + random.below(300), delay: random.pick([0, 0, 70]) });
            const calls = [() => Procedures.from(s.box, { x: random.below(500) }, options()),
                () => Procedures.to(s.box, undefined, Object.assign(options(), { by: { x: 12 }, curve: "shake(4)" })),
                () => Procedures.to(s.box, { x: 99 }, Object.assign(options(), { loops: 2, loopMode: Playable.PingPong })),
                () => s.enter.start(), () => s.enter.restart(), () => s.shake.start(), () => s.shake.restart(),
                () => s.both.start(), () => s.both.restart(), () => s.deal.play(), () => s.deal.restart()];
            let place = 70;
            const story = [];
            for (let turn = 0; turn < 8; ++turn) {
                const [call, wait, by] = [random.below(calls.length), random.pick([0, 20, random.below(300)]), random.pick([0, 0, 0, 13])];
                story.push(`${call} +${wait} by ${by}`);
                calls[call]();
                advance(wait);
                place = data.move(s, by);
            }
            advance(1000);
            near(s.box.x, place, `seed ${seed}: ${story.join(", ")}`);
        }
    }

    name: "Rest"
}
