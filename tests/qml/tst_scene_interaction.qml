import QtQuick
import Pirouette
import "support"

MotionCase {
    id: root

    function load(file, more) {
        const s = scene(`MotionScene { id: it; source: "${Qt.resolvedUrl("scenes/" + file + ".pirouette")}"; ${more ?? ""} }`).it;
        s.sent.connect(name => note(name));
        return s;
    }

    function outCubic(t) {
        return 1 - Math.pow(1 - t, 3);
    }

    function test_aClickOnAnyItemReachesItThroughWhatNothingListensTo() {
        const s = load("switch");
        advance(0);
        mouseClick(s.item("knob"));
        compare([s.variables.on, s.machine("switch").state], [true, "moved"]);
        advance(100);
        near(s.item("knob").x, 100 * outCubic(0.5));
        heard("off@0 on@0");
    }

    function test_aTouchClicksToo() {
        const s = load("switch");
        touchEvent(s).press(0, s.item("knob")).commit();
        touchEvent(s).release(0, s.item("knob")).commit();
        compare(s.variables.on, true);
    }

    function test_aDisabledItemTakesNoClick() {
        const s = load("switch");
        s.item("knob").enabled = false;
        mouseClick(s.item("knob"));
        compare(s.variables.on, false);
    }

    function test_aClickableItemIsReachedByTabAndWorksWithSpace() {
        const s = load("switch");
        s.forceActiveFocus();
        keyClick(Qt.Key_Tab);
        const focused = root.Window.activeFocusItem;
        compare([focused.parent, focused.Accessible.name, focused.Accessible.role], [s.item("knob"), "knob", Accessible.Button]);
        keyClick(Qt.Key_Space);
        compare(s.variables.on, true);
    }

    function test_aKeyIsHeardWithoutFocusButNotFromATextField() {
        const s = load("switch", "initialVariables: ({ on: true }); Item { id: field; Keys.onEscapePressed: {} }");
        s.parent.field.forceActiveFocus();
        keyClick(Qt.Key_Escape);
        compare(s.variables.on, true);
        s.parent.field.focus = false;
        s.visible = false;
        keyClick(Qt.Key_Escape);
        compare(s.variables.on, true);
        s.visible = true;
        keyClick(Qt.Key_Escape);
        compare(s.variables.on, false);
    }

    function test_thePointersEventsComeInOrderAndAGroupIsHoveredOverItsChildren() {
        const events = ["pointerEntered", "pressed", "released", "clicked", "pointerLeft"];
        const s = scene(`Row { id: card; x: 50; y: 50; Rectangle { id: chip; width: 40; height: 40 } Item { width: 40; height: 40 } }
            MotionTriggers { id: t
                ${Array.from(events, name => `MotionTrigger { event: "${name}"; source: chip; action: "send"; name: "${name}" }`).join("\n")}
                MotionBinding { target: chip; property: "opacity"; source: card; read: "hovered"; factor: 0.5; offset: 0.5 }
            }`);
        s.t.sent.connect(name => note(name));
        mouseMove(s, 5, 5);
        compare(s.chip.opacity, 0.5);
        mouseMove(s.chip, 20, 20);
        compare(s.chip.opacity, 1);
        mouseClick(s.chip);
        mouseMove(s, 5, 5);
        heard(Array.from(events, name => name + "@0").join(" "));
        s.card.forceLayout();
        compare(s.card.width, 80);
    }

    function test_theFirstFrameIsRightHoweverTheValuesAreGiven_data() {
        return [{ tag: "initialVariables", code: "initialVariables: ({ on: true, coins: 50 })" },
                { tag: "onCompleted", code: "Component.onCompleted: { variables.on = true; variables.coins = 50; }" },
                { tag: "Binding", code: `Binding { target: it.variables; property: "on"; value: true }
                                         Binding { target: it.variables; property: "coins"; value: 50 }` }];
    }

    function test_theFirstFrameIsRightHoweverTheValuesAreGiven(data) {
        const s = load("switch", data.code);
        compare([s.item("knob").x, s.item("bar").width, s.machine("switch").blending], [100, 10, false]);
        wait(0);
        heard("on@0");
    }

    function test_aTextCountsUpWhileTheApplicationSeesTheValueAtOnce() {
        const s = load("switch", "property int doubled: variables.coins * 2");
        advance(0);
        s.variables.coins = 800;
        compare([s.doubled, s.item("purse").shownText], [1600, "0 coins, 2.50 each {not one} {missing}"]);
        advance(300);
        compare(s.item("purse").shownText.split(" ")[0], String(800 * outCubic(0.5)));
        near(s.item("bar").width, 5 + 80 * outCubic(0.5));
        advance(300);
        compare(s.item("bar").width, 85);
    }

    function test_aTriggerReadsItsValueAsItActs() {
        const s = load("switch");
        s.send("count");
        compare(s.variables.price, 2.5);
        s.wheel("prizes").spinTo(1);
        advance(60000);
        s.send("count");
        s.send("buy");
        compare([s.variables.price, s.variables.coins], [4, 492]);

        const own = scene(`MotionTriggers { id: logic
            MotionVariable { id: cost; name: "cost"; value: 3; smoothing: 500 }
            MotionVariable { id: sum; name: "sum" }
            MotionTrigger { event: "received"; action: "addVariable"; target: cost; value: 1 }
            MotionTrigger { event: "received"; action: "addVariable"; target: sum; valueFrom: ({ source: cost, factor: 10 }) } }`);
        own.logic.send("buy");
        compare(own.sum.value, 40);
        compare([own.cost.value, own.cost.shownValue], [4, 3]);
        advance(500);
        compare(own.cost.shownValue, 4);
    }

    function test_aMisspeltVariableIsNamed() {
        ignoreWarning(/there is no variable named "coin"; did you mean "coins"/);
        const s = load("switch");
        s.variables.coin = 5;
        compare(s.variables.coins, 0);
    }

    function test_aValueOfTheWrongKindIsRefused() {
        const s = load("switch");
        for (const bad of ["lots", NaN, undefined, [1]]) {
            ignoreWarning(/the variable "coins" cannot be .*: it must be a number/);
            s.variables.coins = bad;
            compare(s.variables.coins, 0);
        }
        ignoreWarning(/there is no variable named "coin".*coins/);
        s.initialVariables = { coin: 1 };
    }

    function test_aWheelDisablesItsButtonAndOnlyTheJackpotPays() {
        const s = load("switch");
        for (const [index, coins, label] of [[0, 0, "{coins}"], [1, 500, "Jackpot"]]) {
            s.wheel("prizes").spinTo(index);
            verify(!s.item("spin").enabled);
            advance(20000);
            compare([s.item("spin").enabled, s.variables.coins, s.item("winner").shownText], [true, coins, label]);
        }
    }

    function test_reloadStartsAfreshAndBindingsFollow() {
        const s = load("switch", `property bool mirror: variables.on; property string at: machine("switch").state`);
        s.send("flip");
        advance(500);
        compare([s.mirror, s.at], [true, "moved"]);
        s.reload();
        compare([s.mirror, s.at, s.item("knob").x], [false, "left", 0]);
    }

    function test_aNameThatIsSentAsTheFileIsReadIsNotLost() {
        const s = load("switch", `onStatusChanged: send("flip")`);
        s.reload();
        advance(0);
        compare(s.variables.on, true);
    }

    function test_theLogicMayEndWhileItsItemIsHovered() {
        const s = scene(`Rectangle { id: chip; width: 40; height: 40 }
            Loader { id: holder; sourceComponent: MotionTriggers {
                MotionTrigger { event: "pointerLeft"; source: chip; action: "send"; name: "left" } } }`);
        mouseMove(s.chip, 20, 20);
        s.holder.item.sent.connect(name => note(name));
        s.holder.active = false;
        wait(0);
        heard("");
    }

    function test_aHandlerMayReloadTheScene() {
        const s = load("switch", "onSent: name => name === 'on' && reload()");
        s.send("flip");
        advance(100);
        compare([s.variables.on, s.item("knob").x], [false, 0]);
    }

    function test_eachInstanceHasItsOwnVariablesAndWhatItSendsAtTheStartArrives() {
        const s = load("switches");
        const [first, second] = [s.item("first"), s.item("second")];
        compare([first.item("knob").x, second.item("knob").x, s.item("lamp").visible], [100, 0, true]);
        compare([s.item("natural").width, s.item("natural").height], [400, 300]);
        wait(0);
        compare(s.variables.heard, 11);
        s.variables.master = true;
        compare([second.machine("switch").state, s.variables.heard], ["moved", 21]);
        s.send("flip first");
        compare([first.variables.on, second.variables.on, s.item("lamp").visible], [false, true, false]);
        mouseClick(second.item("knob"));
        compare(second.variables.on, false);
        heard("");
    }

    function test_whatAComponentSendsAtTheStartArrivesInAnAsynchronousLoader() {
        // What is made after the scene keeps the Loader busy while the event loop turns.
        const s = scene(`Loader { id: holder; asynchronous: true; sourceComponent: Item {
            property alias shown: shown
            ${"Text { text: 'some words'; Component.onCompleted: { for (const end = Date.now() + 1; Date.now() <= end;); } }".repeat(40)}
            MotionScene { id:shown; source: "${Qt.resolvedUrl("scenes/switches.pirouette")}" } } }`);
        tryCompare(s.holder, "status", Loader.Ready);
        tryCompare(s.holder.item.shown.variables, "heard", 11);
    }

    function test_aScenesGroupPausesItsComponents() {
        const s = load("switches", "group: MotionGroup { paused: true }");
        advance(0);
        s.variables.master = true;
        advance(500);
        compare(s.item("second").item("knob").x, 0);
    }

    function test_aCustomItemIsFilledKeyedAndBoundAndItsPreviewIsNeverLoaded() {
        const s = load("switches", `Component { id: avatar; Item { required property real mood; property color tint; property int level } }`);
        compare(s.item("face").item, null);
        s.delegates = { avatar: s.parent.avatar };
        const made = s.item("face").item;
        compare([made.width, made.tint, made.level], [120, Qt.color("red"), 3]);
        s.timeline("smile").start();
        advance(40);
        s.variables.level = 7;
        near(made.mood, 0.4);
        compare(made.level, 7);
    }

    function test_aComponentThatQmlDeclaresReadsItsOwnFile() {
        const made = createTemporaryQmlObject(`import Pirouette.Scene
            SceneComponent { source: "scenes/switches.pirouette"; initialVariables: ({ master: true }) }`, root, String(Qt.resolvedUrl("Made.qml")));
        compare([made.status, made.item("second").item("knob").x], [MotionScene.Ready, 100]);
        ignoreWarning(/gone.pirouette.*no such file/);
        made.source = "gone.pirouette";
        compare(made.status, MotionScene.Error);
    }

    width: 400
    height: 300
    visible: true
    when: windowShown
}
