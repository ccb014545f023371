import QtQuick
import "support"

// Each test has two layouts that are alike. Only `moved` has motions, so `still` shows where Qt puts the items.
MotionCase {
    id: root

    readonly property var paddings: ["", "padding: 28;", "topPadding: 7.3;", "leftPadding: 11;"]

    // `inside` goes into `moved`, and `cell` into each of its items.
    function twins(layout: string, inside: string, cell: string): var {
        const make = (id, own, each) => `${layout.replace("{", `{ id: ${id};`)}
            Repeater { model: 3; Item { implicitWidth: 20; implicitHeight: 20; ${each} } } ${own} }`;
        return createTemporaryQmlObject(`import QtQuick; import QtQuick.Layouts; import Pirouette
            Item { property alias moved: moved; property alias still: still; property bool on
                ${make("moved", inside, cell)} ${make("still", "", "")} }`, root);
    }

    function places(layout: Item): var {
        layout.ensurePolished();
        return Array.of(0, 1, 2).map(i => [layout.children[i].x, layout.children[i].y]);
    }

    function isAway(s: var, distance: real): void {
        const [moved, still] = [places(s.moved), places(s.still)];
        still.forEach((place, i) => place.forEach((value, axis) => near(moved[i][axis], value + distance)));
    }

    function isHome(s: var): void {
        compare(JSON.stringify(places(s.moved)), JSON.stringify(places(s.still)));
    }

    function change(s: var, values: var): void {
        for (const layout of [s.moved, s.still]) {
            Object.assign(layout, values);
            layout.ensurePolished();
        }
    }

    function test_an_entrance_ends_where_qt_places_the_items_data(): var {
        const layouts = ["RowLayout { width: 200; height: 90;", "ColumnLayout { width: 90; height: 200;",
            "GridLayout { columns: 2; width: 90; height: 90;"];
        for (const type of ["Row {", "Row { width: 200; layoutDirection: Qt.RightToLeft;", "Column {", "Grid { columns: 2;", "Flow { width: 100;"])
            layouts.push(...paddings.map(padding => `${type} ${padding}`));
        const rows = [];
        for (const layout of layouts) {
            for (const start of ["running: true", "Component.onCompleted: start()"])
                rows.push({ tag: `${layout} ${start}`, layout, start });
        }
        return rows;
    }

    function test_an_entrance_ends_where_qt_places_the_items(data: var): void {
        const entrance = from => `Procedure { targets: moved.children; from: (${from}); duration: 100; ${data.start} }`;
        const relative = twins(data.layout, entrance('{ x: "+=24", y: "+=24" }'), "");
        const absolute = twins(data.layout, entrance("{ x: 300, y: 300 }"), "");
        for (const layout of [relative.moved, absolute.moved])
            layout.ensurePolished();
        advance(50);
        isAway(relative, 12);
        const halfway = places(absolute.moved);
        places(absolute.still).forEach((place, i) => place.forEach((value, axis) => near(halfway[i][axis], (value + 300) / 2)));
        advance(50);
        isHome(relative);
        isHome(absolute);
    }

    function test_the_layout_may_change_on_the_way_data(): var {
        const procedure = settings => `Procedure { targets: moved.children; duration: 100; running: true; ${settings} }`;
        const entrance = by => procedure(`from: ({ x: "+=${by}", y: "+=${by}" })`);
        const additive = by => procedure(`additive: true; by: ({ x: ${by}, y: ${by} }); curve: "linear(1, 0)"`);
        const motions = { entrance: entrance(40), additive: additive(40), both: entrance(30) + additive(10) };
        const rows = [];
        for (const layout of ["Row { padding: 28.1;", "Column { padding: 28.1;", "Grid { padding: 28.1;"]) {
            for (const name in motions)
                rows.push({ tag: `${layout} ${name}`, layout, motion: motions[name] });
        }
        return rows;
    }

    function test_the_layout_may_change_on_the_way(data: var): void {
        const s = twins(data.layout, data.motion, "");
        const changes = [{ spacing: 3 }, { padding: 5 }, { spacing: 9 }, { topPadding: 16, leftPadding: 0 }];
        changes.forEach((values, i) => {
            advance(20);
            isAway(s, 32 - 8 * i);
            change(s, values);
        });
        advance(20);
        isAway(s, 0);
    }

    function test_an_item_comes_back_to_its_padded_place_data(): var {
        const presence = "MotionPresence { shown: on; hidden: ({ x: 300, y: 300 }); duration: 100 }";
        const key = axis => `PropertyTrack { target: cell; property: "${axis}"; KeyPoint { value: 300 } }`;
        const machine = `id: cell; MotionMachine {
            MotionState { name: "away"; TimelineDirector { ${key("x")} ${key("y")} } } MotionState { name: "home" }
            MotionTransition { to: "home"; when: on; duration: 100 } }`;
        const rows = [];
        for (const layout of ["Row { padding: 28;", "Column { padding: 28;", "Grid { columns: 2; padding: 28;"])
            rows.push({ tag: `${layout} presence`, layout, cell: presence }, { tag: `${layout} machine`, layout, cell: machine });
        return rows;
    }

    function test_an_item_comes_back_to_its_padded_place(data: var): void {
        for (const padding of [40, 13]) {
            const s = twins(data.layout, "", data.cell);
            advance(20);
            change(s, { padding: 40 });
            s.on = true;
            s.moved.ensurePolished();
            advance(40);
            change(s, { padding });
            advance(100);
            isHome(s);
        }
    }

    function test_a_binding_that_answers_the_row_gives_the_place(): void {
        const row = (id, own) => `Row { id: ${id}; Repeater { model: 3; Item { width: 20; height: 20; y: x / 4 } } ${own} }`;
        const s = scene(row("still", "") + row("moved", "Procedure { targets: moved.children; from: ({ y: 300 }); running: true }"));
        advance(100);
        change(s, { spacing: 12 });
        advance(200);
        verify(s.still.children[2].y > 0);
        isHome(s);
    }

    name: "RestInLayouts"
    // A positioner hears that an item has become visible only if it is visible itself.
    visible: true
}
