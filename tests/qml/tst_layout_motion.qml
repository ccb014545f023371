import QtQuick
import Pirouette
import "support"

MotionCase {
    id: root
    name: "LayoutMotion"
    width: 600
    height: 600
    visible: true
    when: windowShown

    // A scene whose items have had their first placement.
    function placed(body) {
        const made = root.scene(body);
        root.advance(0);
        return made;
    }

    // As `placed`, with Qt Quick Layouts and Templates. Its ids are in `ids`.
    function placedWithModules(body) {
        const made = createTemporaryQmlObject(`import QtQuick; import QtQuick.Layouts; import QtQuick.Templates as T;
            import Pirouette; Item { property var ids: ({ ${body.match(/\bid: \w+/g).map(id => id.slice(4))} })\n${body} }`, root);
        root.advance(0);
        return made.ids;
    }

    // What is left of a jump after that long, with the default duration and curve.
    function remaining(ms) {
        return Math.pow(1 - ms / 300, 3);
    }

    // Qt maps through a transform in floats.
    function drawn(item, x, y, localX, localY) {
        const point = item.mapToItem(root, localX || 0, localY || 0);
        verify(Math.abs(point.x - x) < 0.01 && Math.abs(point.y - y) < 0.01, `${point} should be ${x}, ${y} at ${now()} ms`);
    }

    function dragBy(x, y, dx, dy) {
        for (let step = 1; step <= 10; ++step)
            mouseMove(root, x + dx * step / 10, y + dy * step / 10);
    }

    function cards(layout, settings, inCard) {
        return `${layout} { id: layout; width: 100
            Repeater { id: cards; model: ListModel { id: hand; ListElement { n: 0 } ListElement { n: 1 } ListElement { n: 2 } }
                Item { width: 40; height: 30; LayoutMotion { ${settings || ""} } ${inCard || ""} } } }`;
    }

    function test_anchorsMoveTheItemAndItIsDrawnOnItsWay() {
        const s = placed(`Item { id: frame; width: 100; height: 100
            Item { id: box; width: 20; height: 20; anchors.right: parent.right; anchors.bottom: parent.bottom
                   LayoutMotion { id: motion } } }`);
        compare([s.motion.duration, s.motion.curve, s.motion.enabled, s.motion.animateSize, s.motion.enterFrom],
                [300, "outCubic", true, false, null]);
        record(s.motion, "motion", ["runningChanged"]);
        s.frame.width = 300;
        s.frame.height = 200;
        compare([s.box.x, s.box.y, s.motion.running, MotionEngine.activeCount], [280, 180, true, 1]);
        drawn(s.box, 80, 80);
        advance(100);
        drawn(s.box, 280 - 200 * remaining(100), 180 - 100 * remaining(100));
        advance(300);
        drawn(s.box, 280, 180);
        compare(MotionEngine.activeCount, 0);
        heard("motion:runningChanged@0 motion:runningChanged@300");
    }

    function test_theFirstPlacementHasNoMotion() {
        const s = scene(cards("Flow") + `Item { id: box; LayoutMotion {} Component.onCompleted: x = 50 }`);
        s.box.y = 70;
        s.hand.append({ n: 3 });
        compare(MotionEngine.activeCount, 0);
        advance(0);
        compare(MotionEngine.activeCount, 0);
        drawn(s.box, 50, 70);
        drawn(s.cards.itemAt(3), 40, 30);
    }

    function test_aPictureThatGetsItsSizeLateIsPlacedThen() {
        const s = placed(`Row { id: row; Item { width: 50; height: 10 } Item { id: late; LayoutMotion {} } }`);
        s.late.width = s.late.height = 10;
        s.row.forceLayout();
        drawn(s.late, 50, 0);
    }

    function test_positioners_data() {
        return [{ tag: "Row", from: [80, 0], to: [40, 0] }, { tag: "Column", from: [0, 60], to: [0, 30] },
                { tag: "Grid", from: [80, 0], to: [40, 0] }, { tag: "Flow", from: [0, 30], to: [40, 0] }];
    }

    function test_positioners(data) {
        const s = placed(cards(data.tag));
        const last = s.cards.itemAt(2);
        s.hand.remove(0);
        verify(waitForItemPolished(s.layout));
        compare([last.x, last.y], data.to);
        drawn(last, data.from[0], data.from[1]);
        advance(150);
        drawn(last, data.to[0] + (data.from[0] - data.to[0]) / 8, data.to[1] + (data.from[1] - data.to[1]) / 8);
    }

    function test_reorderedCardsChangePlaces() {
        const s = placed(cards("Row", `curve: "linear"; duration: 100`));
        const [a, b, c] = [0, 1, 2].map(index => s.cards.itemAt(index));
        s.hand.move(0, 2, 1);
        s.layout.forceLayout();
        advance(25);
        drawn(a, 20, 0);
        drawn(b, 30, 0);
        drawn(c, 70, 0);
    }

    function test_nestedLayoutsAddUp() {
        const s = placedWithModules(`ColumnLayout { id: column; spacing: 0
            Item { id: header; implicitWidth: 10; implicitHeight: 20 }
            RowLayout { id: row; spacing: 0; LayoutMotion {}
                Item { id: side; implicitWidth: 30; implicitHeight: 10 }
                Item { id: box; implicitWidth: 10; implicitHeight: 10; LayoutMotion {} } } }`);
        compare(MotionEngine.activeCount, 0);
        drawn(s.box, 30, 20);
        s.header.implicitHeight = 100;
        s.side.implicitWidth = 70;
        verify(waitForItemPolished(s.column));
        drawn(s.box, 30, 20);
        advance(150);
        drawn(s.box, 70 - 40 / 8, 100 - 80 / 8);
    }

    function test_insideAControlItMovesTheControl() {
        const s = placedWithModules(`T.Pane { id: pane; LayoutMotion {} }`);
        s.pane.x = 80;
        drawn(s.pane, 0, 0);
    }

    function test_aChangeInMidFlightGoesOnFromWhereItIsShown() {
        const s = placed(`Item { id: box; LayoutMotion { id: motion } }`);
        s.box.x = 160;
        advance(150);
        s.box.x = 20;
        drawn(s.box, 140, 0);
        advance(150);
        drawn(s.box, 20 + 120 / 8, 0);
        advance(150);
        verify(!s.motion.running);
    }

    function test_thereAndBackAtOnceIsNoMotion() {
        const s = placed(`Item { id: box; LayoutMotion { id: motion } }`);
        s.box.x = 160;
        s.box.x = 0;
        verify(!s.motion.running);
    }

    function test_aNewParentsScaleAndRotationGlide() {
        const s = placed(`Item { x: 100; y: 100; scale: 2; rotation: 90
                Item { id: box; width: 20; height: 20; LayoutMotion { curve: "linear" } } }
            Item { id: table; x: 300; y: 200 }`);
        s.box.parent = s.table;
        drawn(s.box, 100, 100);
        drawn(s.box, 100, 140, 20, 0);
        advance(150);
        // The centre goes from (80, 120) to (310, 210), and the item is now 1.5 times its size, and turned by 45°.
        drawn(s.box, 195, 165, 10, 10);
        drawn(s.box, 195, 165 - 1.5 * Math.hypot(10, 10));
        advance(150);
        drawn(s.box, 320, 200, 20, 0);
    }

    function test_noCornerJumpsWhateverTheTransforms() {
        const s = placed(`Item { x: 200; y: 100; rotation: 200; transform: Scale { xScale: -2; yScale: 0.5 }
                Item { id: box; width: parent === table ? 60 : 20; height: 30; rotation: parent === table ? 0 : 25
                       anchors.centerIn: parent; transform: Rotation { angle: 10 }
                       LayoutMotion { animateSize: true } } }
            Item { id: table; x: 300; y: 200; width: 100; height: 100; scale: 0.7 }`);
        const corners = () => [[0, 0], [1, 0], [0, 1]].map(([u, v]) => s.box.mapToItem(root, u * s.box.width, v * 30));
        const before = corners();
        s.box.parent = s.table;
        advance(0);
        compare(s.box.width, 60);
        corners().forEach((corner, i) => verify(Math.hypot(corner.x - before[i].x, corner.y - before[i].y) < 0.01, `${i}`));
    }

    function test_aParentChangeThatKeepsTheLookIsNoMotion() {
        const s = placed(`Item { x: 100; scale: 2; rotation: 30; Item { id: box; width: 20; height: 20; LayoutMotion { id: motion } } }
            Item { id: table; x: 300; y: 200 }
            states: State { name: "moved"; ParentChange { target: box; parent: table } }`);
        s.state = "moved";
        advance(0);
        verify(!s.motion.running);
        drawn(s.box, 100, 0);
    }

    function test_aNewParentThatMakesRoomShowsNoJump() {
        const s = placed(`Item { id: box; x: 10; y: 200; width: 40; height: 40; LayoutMotion {} }
            Item { width: 400; Row { id: row; anchors.horizontalCenter: parent.horizontalCenter; Item { width: 40; height: 40 } } }`);
        s.box.parent = s.row;
        s.box.y = 0;
        advance(0);
        drawn(s.box, 10, 200);
        advance(150);
        drawn(s.box, 200 - 190 / 8, 200 / 8);
    }

    function test_theSizeGlidesOnlyWithAnimateSize() {
        const s = placed(`Item { id: box; x: 10; width: 20; height: 20; LayoutMotion { id: motion } }`);
        s.box.width = 40;
        verify(!s.motion.running);
        s.motion.animateSize = true;
        s.box.width = 120;
        s.box.x = 90;
        drawn(s.box, 10, 0);
        drawn(s.box, 50, 20, 120, 20);
        advance(150);
        drawn(s.box, 80, 0);
        drawn(s.box, 80 + 110, 20, 120, 20);
        s.box.width = 0;
        advance(300);
        drawn(s.box, 90, 0);
    }

    function test_newCardsFlyFromTheDeck() {
        const s = scene(`Item { id: deck; x: 300; y: 400; width: 80; height: 60 }` + cards("Flow", "enterFrom: deck"));
        advance(0);
        drawn(s.cards.itemAt(0), 320, 415);
        advance(300);
        s.hand.append({ n: 3 });
        advance(150);
        compare(MotionEngine.activeCount, 1);
        drawn(s.cards.itemAt(3), 40 + 280 / 8, 30 + 385 / 8);
    }

    function test_aFrameBringsTheEntranceToo() {
        const s = scene(`Item { id: deck; x: 300; y: 400; width: 80; height: 60; rotation: 90 }`
                        + cards("Flow", "enterFrom: deck; animateSize: true"));
        tryCompare(MotionEngine, "activeCount", 3);
        drawn(s.cards.itemAt(2), 370, 390);
        drawn(s.cards.itemAt(2), 310, 470, 40, 30);
    }

    function test_anItemThatIsVisibleAgainAppearsInItsPlace() {
        const s = placed(`Item { id: deck; y: 400 }` + cards("Row", "enterFrom: deck"));
        const last = s.cards.itemAt(2);
        last.visible = false;
        compare(MotionEngine.activeCount, 2);
        s.hand.remove(0);
        advance(300);
        last.visible = true;
        advance(0);
        drawn(last, 40, 0);
        s.layout.spacing = 16;
        s.layout.forceLayout();
        advance(150);
        drawn(last, 56 - 16 / 8, 0);
    }

    function test_inputFollowsWhereItIsShown() {
        const s = placed(`MouseArea { id: box; property int clicks; width: 20; height: 20; onClicked: ++clicks; LayoutMotion {} }`);
        s.box.x = 400;
        advance(150);
        mouseClick(root, 410, 10);
        compare(s.box.clicks, 0);
        mouseClick(root, 360, 10);
        compare(s.box.clicks, 1);
    }

    function test_aDragIsNotSmoothedAndLettingGoGlides_data() {
        const handler = `DragHandler { onActiveChanged: if (!active) box.put() }`;
        const area = `MouseArea { anchors.fill: parent; drag.target: box; drag.smoothed: false; onReleased: box.put() }`;
        const lifted = `DragHandler { id: handler }
            states: State { when: handler.active; ParentChange { target: box; parent: table } }`;
        const drop = "parent = table; x = 0; y = 0";
        return [{ tag: "handler, back", drag: handler, put: "", to: [40, 0] },
                { tag: "area, back", drag: area, put: "", to: [40, 0] },
                { tag: "handler, new parent", drag: handler, put: drop, to: [400, 300] },
                { tag: "area, new parent", drag: area, put: drop, to: [400, 300] },
                { tag: "lifted by a state", drag: lifted, put: "", to: [40, 0] },
                { tag: "handler elsewhere", drag: "", put: "", to: [40, 0],
                  outside: `DragHandler { target: box; onActiveChanged: if (!active) box.put() }` }];
    }

    function test_aDragIsNotSmoothedAndLettingGoGlides(data) {
        const s = placed(`width: 600; height: 600; Item { id: table; x: 400; y: 300 } ${data.outside || ""}
            Flow { id: flow; Item { width: 40; height: 40 }
                Item { id: box; width: 40; height: 40; function put() { ${data.put} } LayoutMotion { id: motion } ${data.drag} } }`);
        mousePress(root, 60, 20);
        dragBy(60, 20, 100, 200);
        drawn(s.box, 140, 200);
        verify(!s.motion.running);
        mouseRelease(root, 160, 220);
        advance(0);
        drawn(s.box, 140, 200);
        advance(150);
        drawn(s.box, data.to[0] + (140 - data.to[0]) / 8, data.to[1] + (200 - data.to[1]) / 8);
    }

    function test_aDraggedCardStaysUnderThePointerWhileItsRowIsSorted_data() {
        return test_anItemCaughtInMidFlightStaysUnderThePointer_data();
    }

    function test_aDraggedCardStaysUnderThePointerWhileItsRowIsSorted(data) {
        const s = placed(cards("Flow", "", data.drag));
        const card = s.cards.itemAt(0);
        mousePress(root, 20, 20);
        dragBy(20, 20, 100, 200);
        s.hand.move(0, 1, 1);
        verify(waitForItemPolished(s.layout));
        advance(300);
        drawn(card, 100, 200);
        mouseMove(root, 140, 180);
        drawn(card, 120, 160);
        s.hand.move(1, 2, 1);
        verify(waitForItemPolished(s.layout));
        mouseRelease(root, 140, 180);
        advance(150);
        drawn(card, 120 / 8, 30 + 130 / 8);
    }

    function test_aDroppedItemReturnsToItsLayout() {
        const s = placedWithModules(`RowLayout { spacing: 0; Item { implicitWidth: 40 }
            Item { id: box; implicitWidth: 40; implicitHeight: 40; LayoutMotion {} DragHandler {} } }`);
        mousePress(root, 60, 20);
        dragBy(60, 20, 80, 160);
        mouseRelease(root, 140, 180);
        advance(150);
        drawn(s.box, 50, 20);
    }

    function test_aDroppedItemMayHaveItsOwnWayBack() {
        const s = placed(`Row { Item { id: box; width: 40; height: 40; LayoutMotion {}
            DragHandler { onActiveChanged: if (!active) Procedures.to(box, { x: 0, y: 0 }, { duration: 200 }) } } }`);
        mousePress(root, 20, 20);
        dragBy(20, 20, 80, 160);
        mouseRelease(root, 100, 180);
        advance(50);
        drawn(s.box, 60, 120);
    }

    function test_anItemCaughtInMidFlightStaysUnderThePointer_data() {
        return [{ tag: "handler", drag: "DragHandler {}" },
                { tag: "area", drag: "MouseArea { anchors.fill: parent; drag.target: parent; drag.smoothed: false }" }];
    }

    function test_anItemCaughtInMidFlightStaysUnderThePointer(data) {
        const s = placed(`Item { id: box; width: 40; height: 40; LayoutMotion {} ${data.drag} }`);
        s.box.x = 400;
        advance(150);
        mousePress(root, 360, 10);
        dragBy(360, 10, -100, 200);
        advance(500);
        drawn(s.box, 250, 200);
        mouseRelease(root, 260, 210);
        drawn(s.box, 250, 200);
        advance(300);
        drawn(s.box, s.box.x, s.box.y);
    }

    function test_pirouettesMotionsAreNotSmoothed_data() {
        return [{ tag: "Procedure", motion: `Procedure { id: go; target: box; property: "x"; from: 30; to: 100; loops: 2 }` },
                { tag: "spring", motion: `SpringMotion { id: spring; target: box; property: "x" }
                                          QtObject { id: go; function start() { spring.to = 100 } }` },
                { tag: "bound value", x: "x: go.value", motion: `Procedure { id: go; to: 100 }` },
                { tag: "callback", motion: `QtObject { id: go; function start() { Procedures.run("linear", 250, y => box.x = 100 * y) } }` },
                { tag: "anchor", x: "anchors.left: other.right",
                  motion: `Item { id: other } Procedure { id: go; target: other; property: "x"; to: 100 }` }];
    }

    function test_pirouettesMotionsAreNotSmoothed(data) {
        const s = placed(`Item { id: box; ${data.x || ""}\nLayoutMotion { id: motion } } ${data.motion}`);
        record(s.motion, "motion", ["runningChanged"]);
        s.go.start();
        advance(2000);
        drawn(s.box, 100, 0);
        heard("");
    }

    function test_aMotionOfXLeavesYToGlide() {
        const s = placed(`Item { id: box; LayoutMotion {} }`);
        Procedures.to(s.box, { x: 300 }, { duration: 300 });
        s.box.y = 80;
        advance(150);
        drawn(s.box, 150, 70);
    }

    function test_aJumpInAMotionsHandlerGlides() {
        const s = placed(`Item { id: box; LayoutMotion {} Procedure { id: go; target: box; property: "x"; to: 100; duration: 90; onFinished: box.x = 20 } }`);
        s.go.start();
        advance(90 + 150);
        drawn(s.box, 20 + 80 / 8, 0);
    }

    function test_qtsMotionsAreNotSmoothed_data() {
        const start = code => `function go() { ${code} }`;
        return [{ tag: "Behavior", inside: `Behavior on x { NumberAnimation { duration: 80 } }` + start("x = 100") },
                { tag: "SmoothedAnimation", inside: `Behavior on x { SmoothedAnimation { velocity: 1000 } }` + start("x = 100") },
                { tag: "from", inside: `NumberAnimation on x { id: run; running: false; from: 300; to: 100; duration: 80 }` + start("run.start()") },
                { tag: "group", inside: `SequentialAnimation on x { id: run; running: false; PauseAnimation { duration: 20 }
                      NumberAnimation { to: 100; duration: 60 } }` + start("run.start()") },
                { tag: "XAnimator", inside: `XAnimator on x { id: run; running: false; from: 0; to: 100; duration: 80 }` + start("run.start()") },
                { tag: "Transition", inside: `states: State { name: "far"; PropertyChanges { target: box; x: 100 } }
                      transitions: Transition { NumberAnimation { property: "x"; duration: 80 } }` + start(`state = "far"`) },
                { tag: "positioner", inside: start("gap.width = 100"),
                  around: `Row { move: Transition { NumberAnimation { property: "x"; duration: 80 } } Item { id: gap; width: 1; height: 1 }` }];
    }

    function test_qtsMotionsAreNotSmoothed(data) {
        const s = placed(`${data.around || "Item {"} Item { id: box; width: 9; height: 9; LayoutMotion { id: motion } ${data.inside} } }`);
        record(s.motion, "motion", ["runningChanged"]);
        s.box.go();
        tryCompare(s.box, "x", 100);
        drawn(s.box, 100, 0);
        heard("");
    }

    function test_aJumpInQtsScriptsGlides_data() {
        return [{ tag: "ScriptAction", animation: `SequentialAnimation { running: true; PauseAnimation { duration: 20 }
                      ScriptAction { script: box.x = 100 } PauseAnimation { duration: 20 } }` },
                { tag: "onFinished", animation: `NumberAnimation on opacity { to: 0.5; duration: 20; onFinished: box.x = 100 }` }];
    }

    function test_aJumpInQtsScriptsGlides(data) {
        const s = placed(`Item { id: box; LayoutMotion {} } ${data.animation}`);
        tryCompare(s.box, "x", 100);
        drawn(s.box, 0, 0);
    }

    function test_itRunsOnTheEnginesClock() {
        const s = placed(`MotionGroup { id: world; timeScale: 0.5 } Item { id: box; LayoutMotion { group: world; curve: "linear" } }`);
        s.box.x = 300;
        advance(100);
        drawn(s.box, 50, 0);
        MotionEngine.timeScale = 2;
        advance(100);
        drawn(s.box, 150, 0);
        s.world.paused = true;
        advance(1000);
        drawn(s.box, 150, 0);
        s.world.paused = false;
        advance(150);
        compare(MotionEngine.activeCount, 0);
    }

    function test_whatEndsAGlideLeavesTheItemInItsPlace_data() {
        return [{ tag: "stopAll", end: s => MotionEngine.stopAll(), glidesAgain: true },
                { tag: "enabled", end: s => { s.motion.enabled = false; } },
                { tag: "reducedMotion", end: s => { MotionEngine.reducedMotion = true; advance(1); } },
                { tag: "destroyed", end: s => destroyNow(s.motion) }];
    }

    function test_whatEndsAGlideLeavesTheItemInItsPlace(data) {
        const s = placed(`Item { id: box; LayoutMotion { id: motion } }`);
        s.box.x = 300;
        advance(100);
        data.end(s);
        drawn(s.box, 300, 0);
        verify(!s.motion || !s.motion.running);
        s.box.x = 50;
        drawn(s.box, data.glidesAgain ? 300 : 50, 0);
    }

    function test_enabledAgainItGlidesFromTheLatestPlace() {
        const s = placed(`Item { id: box; LayoutMotion { id: motion; enabled: false } }`);
        s.box.x = 300;
        s.motion.enabled = true;
        s.box.x = 0;
        drawn(s.box, 300, 0);
    }

    function test_badInputKeepsTheLastGoodValue() {
        const s = placed(`Item { id: box; LayoutMotion { id: motion; duration: 100; curve: "linear" } }`);
        ignoreWarning(/duration cannot be NaN: it must be from 0/);
        s.motion.duration = NaN;
        ignoreWarning(/wobbly/);
        s.motion.curve = "wobbly";
        s.box.x = 100;
        advance(30);
        drawn(s.box, 30, 0);
        ignoreWarning(/its parent cannot be .*: it must be an Item/);
        verify(!scene(`QtObject { property LayoutMotion held: LayoutMotion { id: motion } }`).motion.running);
    }

    function test_placesThatCannotBeDrawnLeaveNoNaN() {
        const s = placed(`Item { id: box; LayoutMotion {} } Item { id: flat; scale: 0 }`);
        s.box.x = Infinity;
        s.box.x = 10;
        drawn(s.box, 10, 0);
        s.box.parent = s.flat;
        advance(100);
        s.flat.scale = 1;
        drawn(s.box, 10, 0);
    }

    function test_aHandlerMayUnloadTheItem_data() {
        return [{ tag: "at the start", settings: "onRunningChanged: loader.active = false" },
                { tag: "at the end", settings: "onRunningChanged: if (!running) loader.active = false" },
                { tag: "in the curve", settings: "curve: x => { loader.active = false; return x; }" }];
    }

    function test_aHandlerMayUnloadTheItem(data) {
        const s = placed(`Loader { id: loader; sourceComponent: Item { LayoutMotion { ${data.settings} } } }`);
        s.loader.item.x = 100;
        advance(300);
        compare([s.loader.item, MotionEngine.activeCount], [null, 0]);
    }

    function test_aHandlerMayMoveTheItemOn() {
        const s = placed(`Item { id: box; LayoutMotion { onRunningChanged: if (!running) box.y = 80 } }`);
        s.box.x = 100;
        advance(450);
        drawn(s.box, 100, 70);
    }
}
