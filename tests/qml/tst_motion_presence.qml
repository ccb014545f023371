import QtQuick
import Pirouette
import "support"

MotionCase {
    id: root
    name: "MotionPresence"
    width: 400
    height: 400
    visible: true
    when: windowShown

    // An item that comes and goes with `open`, along a straight line in 100 ms.
    function panel(presence, item, open) {
        return root.scene(`id: app; property bool open: ${open !== false}; property real level: 0.8; property bool wanted: true
            Rectangle { id: box; width: 50; height: 40; ${item || ""}
                MotionPresence { id: presence; shown: app.open; duration: 100; curve: "linear"; ${presence || ""} } }`);
    }

    function stands(s, visible, present, running) {
        compare([s.box.visible, s.presence.present, s.presence.running], [visible, present, running]);
    }

    function test_byDefaultItFadesAlongOutCubic() {
        const s = scene(`Item { id: box; MotionPresence { id: presence } }`);
        compare([s.presence.shown, s.presence.hidden, s.presence.appear], [true, { opacity: 0 }, false]);
        stands(s, true, true, false);
        s.presence.shown = false;
        advance(150);
        near(s.box.opacity, 1 / 8);
    }

    function test_itStaysUntilTheExitHasEndedAndComesBackToItsOwnValues() {
        const s = panel(`hidden: ({ opacity: 0, scale: 0.5, color: "black" })`, `opacity: 0.8; color: "red"`);
        record(s.presence, "presence", ["presentChanged"]);
        s.open = false;
        stands(s, true, true, true);
        compare(MotionEngine.activeCount, 1);
        advance(25);
        near(s.box.opacity, 0.6);
        near(s.box.scale, 0.875);
        near(s.box.color.r, 0.75);
        advance(200);
        stands(s, false, false, false);
        compare([s.box.opacity, s.box.scale, MotionEngine.activeCount], [0, 0.5, 0]);
        s.open = true;
        stands(s, true, true, true);
        compare(s.box.opacity, 0);
        advance(100);
        stands(s, true, true, false);
        compare([s.box.opacity, s.box.scale, s.box.color.r], [0.8, 1, 1]);
        heard("presence:presentChanged@100 presence:presentChanged@225");
    }

    function test_aFirstValueFromABindingHasNoMotion() {
        const s = panel("", "opacity: 0.8", false);
        stands(s, false, false, false);
        compare(s.box.opacity, 0);
        s.open = true;
        advance(50);
        near(s.box.opacity, 0.4);
    }

    function test_anEntranceOnTheSameItemEndsAtItsOwnValue_data() {
        const rows = [];
        for (const delay of [0, 30, 300]) {
            for (const from of [0, 0.3]) {
                for (const steps of ["hide wait enter show", "hide wait show enter", "hide enter show", "hide enter wait show", "enter hide wait show", "enter hide show"])
                    rows.push({ tag: `${steps}, from ${from} after ${delay}`, steps, from, delay });
            }
        }
        return rows;
    }

    function test_anEntranceOnTheSameItemEndsAtItsOwnValue(data) {
        const s = panel("", `opacity: 0.8; Procedure { id: entrance; target: box; from: ({ opacity: ${data.from} }); delay: ${data.delay} }`);
        const actions = { hide: () => s.open = false, show: () => s.open = true, enter: () => s.entrance.start(), wait: () => root.advance(700) };
        for (const step of data.steps.split(" ")) {
            actions[step]();
            advance(10);
        }
        advance(700);
        stands(s, true, true, false);
        near(s.box.opacity, 0.8);
    }

    function test_appear() {
        const s = panel("appear: true; hiddenOffset: Qt.point(0, 40)", "opacity: 0.8");
        stands(s, true, true, true);
        compare(s.box.opacity, 0);
        advance(75);
        near(s.box.opacity, 0.6);
        near(s.box.mapToItem(root, 0, 0).y, 10);
        stands(panel("appear: true", "", false), false, false, false);
    }

    function test_itTurnsRoundWithoutAJumpInPartOfTheTime() {
        const s = panel(`exitCurve: "inQuad"`);
        record(s.presence, "presence", ["presentChanged", "runningChanged"]);
        s.open = false;
        advance(50);
        near(s.box.opacity, 0.75);
        s.open = true;
        near(s.box.opacity, 0.75);
        advance(10);
        near(s.box.opacity, 0.85);
        advance(100);
        compare(s.box.opacity, 1);
        heard("presence:runningChanged@0 presence:runningChanged@75");
    }

    function test_anyNumberOfTurnsLosesNoValue() {
        const s = panel(`hidden: ({ opacity: 0, scale: 0.5 }); exitCurve: "inBack"`, "opacity: 0.8; scale: 2");
        const random = seeded(7);
        for (let turn = 0; turn < 200; ++turn) {
            s.open = !s.open;
            advance(random() * 120);
        }
        advance(100);
        compare([s.box.opacity, s.box.scale], [0.8, 2]);
    }

    function test_aLoaderKeepsItsItemThroughTheExit() {
        const s = scene(`id: app; property bool open; property int loads
            Loader { id: loader; active: presence.present; onLoaded: ++app.loads
                sourceComponent: Item { implicitWidth: 60; implicitHeight: 80 }
                MotionPresence { id: presence; shown: app.open; curve: "linear"; hidden: ({ opacity: 0, height: 0 }) } }`);
        compare(s.loads, 0);
        for (const loads of [1, 2]) {
            s.open = true;
            compare([s.loads, s.loader.opacity], [loads, 0]);
            advance(75);
            near(s.loader.height, 20);
            advance(225);
            compare([s.loader.opacity, s.loader.height], [1, 80]);
            s.open = false;
            advance(299);
            verify(s.loader.item);
            advance(1);
            verify(!s.loader.item);
        }
    }

    function test_insideALayoutItKeepsItsSlotAndSlides() {
        const s = createTemporaryQmlObject(`import QtQuick; import QtQuick.Layouts; import Pirouette
            ColumnLayout { property var ids: ({ box, below, presence }); spacing: 0
                Item { id: box; implicitWidth: 10; Layout.preferredHeight: 40
                    MotionPresence { id: presence; curve: "linear"; hiddenOffset: Qt.point(-100, 0)
                                     hidden: ({ "Layout.preferredHeight": 0 }) } }
                Item { id: below; implicitWidth: 10; implicitHeight: 10 } }`, root);
        const { box, below, presence } = s.ids;
        presence.shown = false;
        advance(75);
        verify(waitForItemPolished(s));
        compare([box.x, box.mapToItem(root, 0, 0).x, below.y], [0, -25, 30]);
        advance(225);
        verify(waitForItemPolished(s));
        compare(below.y, 0);
        presence.shown = true;
        advance(300);
        verify(waitForItemPolished(s));
        compare([box.mapToItem(root, 0, 0).x, below.y], [0, 40]);
    }

    function test_neighboursWithLayoutMotionCloseTheGap() {
        const s = scene(`Column { id: column
            Item { id: box; width: 10; height: 80; LayoutMotion {} MotionPresence { id: presence; hiddenOffset: Qt.point(50, 0) } }
            Item { id: below; width: 10; height: 10; LayoutMotion {} } }`);
        s.presence.shown = false;
        advance(300);
        s.column.forceLayout();
        advance(150);
        near(s.below.mapToItem(root, 0, 0).y, 10);
    }

    function test_aBindingOnAHiddenPropertyStaysInCharge() {
        const s = panel("", "opacity: app.level");
        s.open = false;
        advance(50);
        s.level = 0.7;
        near(s.box.opacity, 0.4);
        advance(50);
        s.level = 0.6;
        compare(s.box.opacity, 0);
        s.open = true;
        advance(50);
        near(s.box.opacity, 0.3);
        s.level = 0.4;
        advance(50);
        compare(s.box.opacity, 0.4);
        s.level = 0.9;
        compare(s.box.opacity, 0.9);
    }

    function test_aValueAssignedWhileHiddenIsTheItemsOwn() {
        const s = panel("", "", false);
        s.box.opacity = 0.5;
        s.open = true;
        compare(s.box.opacity, 0);
        advance(100);
        compare(s.box.opacity, 0.5);
    }

    function test_aBindingOnVisibleCountsWhileShown() {
        const s = panel("", "visible: app.wanted", false);
        s.wanted = false;
        s.wanted = true;
        verify(!s.box.visible);
        s.wanted = false;
        s.open = true;
        verify(!s.box.visible);
        s.wanted = true;
        verify(s.box.visible);
        s.wanted = false;
        advance(100);
        s.open = false;
        stands(s, false, true, true);
    }

    function test_aBindingOnVisibleDoesNotCutTheExitShort_data() {
        return [{ tag: "app.open" }, { tag: "presence.shown" }, { tag: "presence.present" }, { tag: "opacity > 0" }];
    }

    function test_aBindingOnVisibleDoesNotCutTheExitShort(data) {
        const s = panel("", "visible: " + data.tag);
        for (let round = 0; round < 3; ++round) {
            s.open = false;
            advance(99);
            verify(s.box.visible);
            advance(1);
            verify(!s.box.visible);
            s.open = true;
            advance(100);
            verify(s.box.visible);
        }
    }

    function test_hiddenMayChangeWhileHidden() {
        const s = panel("", "opacity: 0.8", false);
        s.presence.hidden = { scale: 0.2 };
        s.presence.hiddenOffset = Qt.point(30, 0);
        stands(s, false, false, false);
        compare([s.box.opacity, s.box.scale], [0.8, 0.2]);
        s.open = true;
        advance(50);
        near(s.box.scale, 0.6);
        near(s.box.mapToItem(root, 25, 20).x, 25 + 15);
    }

    function test_hiddenMayChangeDuringTheExit() {
        const s = panel("hidden: ({ x: 100 })");
        s.open = false;
        advance(50);
        s.presence.hidden = { x: 120, y: 40 };
        advance(25);
        compare([s.box.x, s.box.y], [90, 30]);
        advance(25);
        stands(s, false, false, false);
    }

    function test_anOffsetThatChangesAtEachFrameDoesNotHoldTheExitUp() {
        const s = panel("hidden: ({ height: 0 }); hiddenOffset: Qt.point(0, -box.height)");
        s.open = false;
        advance(50);
        near(s.box.mapToItem(root, 0, 0).y, -10);
        advance(50);
        stands(s, false, false, false);
    }

    function test_itTakesAPropertyOverAndReturnsToWhereThatWasGoing() {
        const s = panel("", `Procedure on opacity { id: fade; from: 0; to: 0.8; duration: 100 }`);
        record(s.fade, "fade", ["interrupted"]);
        advance(50);
        s.open = false;
        heard("fade:interrupted@50");
        advance(50);
        near(s.box.opacity, 0.2);
        s.open = true;
        advance(100);
        near(s.box.opacity, 0.8);
    }

    function test_itLosesAPropertyAndKeepsTheOthers() {
        const s = panel("hidden: ({ opacity: 0, scale: 0 })");
        s.open = false;
        advance(50);
        Procedures.to(s.box, { scale: 2.5 }, { duration: 200 });
        advance(25);
        near(s.box.scale, 0.75);
        near(s.box.opacity, 0.25);
        advance(175);
        stands(s, false, false, false);
        s.open = true;
        advance(50);
        near(s.box.scale, 1.25);
    }

    function test_aShakeDuringTheEntranceEndsAtTheItemsOwnValue() {
        const s = panel("hidden: ({ x: -100 }); appear: true", "x: 20");
        advance(50);
        Procedures.to(s.box, {}, { by: { x: 10 }, curve: "shake(3)" });
        advance(1000);
        near(s.box.x, 20);
    }

    function test_itRunsOnTheEnginesClock() {
        const s = panel("group: MotionGroup { id: world; timeScale: 0.5 }");
        s.open = false;
        advance(50);
        near(s.box.opacity, 0.75);
        s.world.paused = true;
        advance(500);
        near(s.box.opacity, 0.75);
        s.world.paused = false;
        MotionEngine.reducedMotion = true;
        advance(1);
        stands(s, false, false, false);
        s.open = true;
        advance(1);
        compare(s.box.opacity, 1);
    }

    function test_stoppedItIsStillShownOrHidden() {
        const s = panel("hiddenOffset: Qt.point(30, 0)");
        s.open = false;
        advance(50);
        MotionEngine.stopAll();
        stands(s, false, false, false);
        s.open = true;
        advance(25);
        verify(Procedures.stop(s.box));
        stands(s, true, true, false);
        compare([s.box.opacity, s.box.mapToItem(root, 0, 0).x], [0.25, 0]);
        s.open = false;
        s.open = true;
        verify(Procedures.complete(s.box));
        compare(s.box.opacity, 1);
    }

    function test_badInputKeepsTheLastGoodValue_data() {
        return [{ tag: "number", name: "hidden", value: 3, warning: /hidden cannot be 3: it must be a map/ },
                { tag: "key", name: "hidden", value: { opactiy: 0 }, warning: /has no property "opactiy"/ },
                { tag: "NaN", name: "hidden", value: { scale: NaN }, warning: /hidden.scale cannot be NaN: it must be a finite number/ },
                { tag: "bool", name: "hidden", value: { visible: false }, warning: /cannot be "visible": it must be a real/ },
                { tag: "offset", name: "hiddenOffset", value: Qt.point(0, NaN), warning: /hiddenOffset.y cannot be NaN/ },
                { tag: "duration", name: "duration", value: -1, warning: /duration cannot be -1/ },
                { tag: "curve", name: "exitCurve", value: 1000, warning: /exitCurve cannot be 1000/ }];
    }

    function test_badInputKeepsTheLastGoodValue(data) {
        const s = panel("hidden: ({ opacity: 0.2 })");
        ignoreWarning(data.warning);
        s.presence[data.name] = data.value;
        s.open = false;
        advance(50);
        near(s.box.opacity, 0.6);
        compare([s.presence.hidden, s.box.scale, s.box.mapToItem(root, 0, 0).y], [{ opacity: 0.2 }, 1, 0]);
    }

    function test_aBadDeclaredMapLeavesTheDefault() {
        ignoreWarning(/has no property "size"/);
        const s = panel("hidden: ({ size: 0 })", "", false);
        compare([s.presence.hidden, s.box.opacity, s.box.visible], [{ opacity: 0 }, 0, false]);
    }

    function test_aHandlerMayTurnItRound_data() {
        return [{ tag: "present", presence: "onPresentChanged: if (!present) app.open = true" },
                { tag: "visible", item: "onVisibleChanged: if (!visible) app.open = true" },
                { tag: "value", item: "onOpacityChanged: if (opacity < 0.5) app.open = true" },
                { tag: "last value", item: "onOpacityChanged: if (opacity === 0) app.open = true" }];
    }

    function test_aHandlerMayTurnItRound(data) {
        const s = panel("hidden: ({ opacity: 0, scale: 0 });" + (data.presence || ""), data.item);
        s.open = false;
        advance(300);
        stands(s, true, true, false);
        compare([s.box.opacity, s.box.scale], [1, 1]);
    }

    function test_handlersInACircleAreStopped() {
        const s = scene(`Item { id: box; MotionPresence { id: presence; onShownChanged: shown = !shown } }`);
        ignoreWarning(/handlers set each other off without end/);
        s.presence.shown = false;
        advance(300);
        compare(s.box.visible, s.presence.shown);
    }
}
