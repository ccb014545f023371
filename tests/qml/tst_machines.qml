import QtQuick
import Pirouette
import "support"

// Machines that are written by hand. Blends are linear unless a test says otherwise.
MotionCase {
    id: root

    function pose(name, values) {
        const tracks = Object.keys(values).map(key => `PropertyTrack { target: box; property: "${key}"; KeyPoint { value: ${values[key]} } }`);
        return `MotionState { name: "${name}"; TimelineDirector { ${tracks.join("\n")} } }`;
    }

    // A box that goes to x 100 in 200 ms while `on` is set, and back in 200 ms.
    function toggle(more, values) {
        const s = scene(`property bool on: false
            Rectangle { id: box; x: 20; color: "black" }
            MotionMachine { id: m
                MotionState { name: "off" }
                ${pose("on", values ?? { x: 100 })}
                MotionTransition { from: "off"; to: "on"; when: box.parent.on; duration: 200 }
                MotionTransition { from: "on"; to: "off"; when: !box.parent.on; duration: 200 }
            }
            ${more ?? ""}`);
        advance(0);
        return s;
    }

    function test_aBlendGoesToThePoseAndBackToRest() {
        const s = toggle();
        compare(s.m.state, "off");
        s.on = true;
        compare([s.m.state, s.m.blending, s.box.x], ["on", true, 20]);
        advance(50);
        near(s.box.x, 40);
        advance(150);
        compare([s.m.blending, s.box.x], [false, 100]);
        s.on = false;
        advance(100);
        near(s.box.x, 60);
        advance(100);
        compare(s.box.x, 20);
    }

    function test_anInterruptedBlendGoesOnFromWhatShows() {
        const s = toggle();
        s.on = true;
        advance(100);
        s.on = false;
        near(s.box.x, 60);
        advance(100);
        near(s.box.x, 40);
        s.on = true;
        advance(50);
        near(s.box.x, 55);
    }

    function test_anIdleMachineKeepsNothingRunning() {
        const s = toggle();
        s.on = true;
        advance(220);
        compare(MotionEngine.activeCount, 0);
    }

    function test_aBlendHeadsForTheLiveValuesOfATimeline() {
        const s = scene(`Item { id: box; x: 40 }
            MotionMachine { id: m
                MotionState { name: "still" }
                MotionState { name: "going"; TimelineDirector { PropertyTrack { target: box; property: "x"
                    KeyPoint { value: 0 } KeyPoint { time: 1000; value: 1000 } } } }
                MotionTransition { to: "going"; event: "received"; name: "go"; duration: 400 }
                MotionTransition { from: "going"; to: "still"; after: 310; duration: 100 }
            }`);
        s.m.send("go");
        advance(100);
        near(s.box.x, 40 * 0.75 + 100 * 0.25);
        // The second blend begins between two steps.
        advance(260);
        const left = 40 * (1 - 310 / 400) + 310 * 310 / 400;
        near(s.box.x, (left + 40) / 2);
    }

    function test_coloursBlendAndAnItemShowsUntilItHasFadedOut() {
        const s = toggle("", { color: '"white"', visible: false, enabled: false });
        s.on = true;
        advance(100);
        fuzzyCompare(s.box.color.r, 0.5, 0.01);
        compare([s.box.enabled, s.box.parent.visible, s.box.visible], [false, root.visible, root.visible]);
        advance(100);
        verify(!s.box.visible);
        s.on = false;
        compare([s.box.enabled, s.box.visible], [true, true]);
    }

    function test_whatIsInsideAHiddenItemKeepsItsOwnVisibility() {
        const s = toggle("", { visible: false });
        s.visible = false;
        s.on = true;
        advance(200);
        s.on = false;
        advance(200);
        s.visible = true;
        verify(s.box.visible);
    }

    function test_theLaterMachineShowsAndLetsGoWithoutAJump() {
        const s = toggle(`property bool top2: false
            MotionMachine {
                MotionState { name: "idle" }
                ${pose("held", { x: 300 })}
                MotionTransition { to: "held"; when: box.parent.top2 }
                MotionTransition { to: "idle"; when: !box.parent.top2; duration: 100 }
            }`);
        s.top2 = true;
        s.on = true;
        advance(200);
        compare(s.box.x, 300);
        s.top2 = false;
        advance(50);
        near(s.box.x, 200);
        advance(50);
        compare(s.box.x, 100);
        s.on = false;
        advance(200);
        compare(s.box.x, 20);
    }

    function test_aBindingGivesTheRestValueWhileAStateHolds() {
        const s = toggle(`property real home: 20; Binding { target: box; property: "x"; value: box.parent.home }`);
        s.on = true;
        advance(200);
        s.home = 50;
        compare(s.box.x, 100);
        s.on = false;
        advance(200);
        compare(s.box.x, 50);
    }

    function test_aStateThatComesDuringAnEntranceGoesBackToWhereThatEnds() {
        const s = toggle(`Procedure { id: entrance; target: box; property: "x"; from: -180; to: 20; duration: 200; curve: "linear" }`);
        s.entrance.start();
        advance(100);
        s.on = true;
        near(s.box.x, -80);
        verify(!s.entrance.running);
        advance(100);
        near(s.box.x, 10);
        s.on = false;
        advance(200);
        compare(s.box.x, 20);
    }

    function test_aBlendBackMeetsAnEndlessTimelineWhereThatIs() {
        const s = toggle(`TimelineDirector { id: drift; loops: Playable.Infinite
            PropertyTrack { target: box; property: "x"; KeyPoint { value: 0 } KeyPoint { time: 10000; value: 1000 } } }`);
        s.drift.start();
        s.on = true;
        advance(400);
        compare(s.box.x, 100);
        s.on = false;
        advance(100);
        near(s.box.x, (100 + 50) / 2);
        advance(120);
        near(s.box.x, 62);
    }

    function test_aNewerMotionShowsAndTheNextBlendSetsOutFromIt() {
        const s = toggle();
        s.on = true;
        advance(200);
        Procedures.to(s.box, { x: 220 }, { duration: 100 });
        advance(200);
        compare(s.box.x, 220);
        s.on = false;
        advance(100);
        near(s.box.x, 120);
    }

    function test_theFirstTransitionThatHoldsIsTakenAndThoseFromAnyStateComeLast() {
        const s = scene(`MotionMachine { id: m
            MotionState { name: "a" } MotionState { name: "b" } MotionState { name: "c" } MotionState { name: "d" }
            MotionTransition { to: "d"; event: "received" }
            MotionTransition { from: "a"; to: "c"; event: "received"; when: false }
            MotionTransition { from: "a"; to: "b"; event: "received" }
            MotionTransition { from: "a"; to: "c"; event: "received" }
        }`);
        s.m.stateChanged.connect(() => note(s.m.state));
        for (let i = 0; i < 3; ++i)
            s.m.send("next");
        heard("b@0 d@0");
    }

    function test_finishedWaitsForTheBlendAndTheTimeline_data() {
        return [{ tag: "blend", blend: 300, length: 100 }, { tag: "timeline", blend: 100, length: 300 }];
    }

    function test_finishedWaitsForTheBlendAndTheTimeline(data) {
        const s = scene(`MotionMachine { id: m
            MotionState { name: "a" } MotionState { name: "c" }
            MotionState { name: "b"; TimelineDirector { TimelineMarker { time: ${data.length} } } }
            MotionTransition { from: "a"; to: "b"; after: 50; duration: ${data.blend} }
            MotionTransition { from: "b"; to: "c"; after: "finished" }
        }`);
        s.m.stateChanged.connect(() => note(s.m.state));
        advance(1000);
        heard("b@50 c@350");
    }

    function test_aGroupPausesBlendsAndWaits() {
        const s = toggle("MotionGroup { id: clock }");
        s.m.group = s.clock;
        s.on = true;
        advance(100);
        s.clock.paused = true;
        advance(500);
        near(s.box.x, 60);
        s.clock.paused = false;
        advance(50);
        near(s.box.x, 80);
    }

    function test_reducedMotionAndStopAllArriveAtOnce() {
        const s = toggle();
        s.on = true;
        advance(40);
        MotionEngine.stopAll();
        compare([s.box.x, s.m.blending], [100, false]);
        MotionEngine.reducedMotion = true;
        s.on = false;
        compare(s.box.x, 20);
    }

    function test_eachEventIsHandledToItsEndBeforeTheNext() {
        const s = scene(`MotionTriggers { id: t
            MotionVariable { id: fire; name: "fire"; value: false }
            MotionMachine { id: m
                MotionState { name: "idle" } MotionState { id: flash; name: "flash" }
                MotionTransition { from: "idle"; to: "flash"; when: [{ source: fire }] }
                MotionTransition { from: "flash"; to: "idle" }
            }
            MotionTrigger { event: "received"; name: "one"; action: "send"; value: "two" }
            MotionTrigger { event: "received"; name: "one"; action: "setVariable"; target: fire; value: true }
            MotionTrigger { event: "received"; name: "two"; action: "send"; value: "three" }
            MotionTrigger { event: "stateEntered"; source: flash; action: "setVariable"; target: fire; value: false }
        }`);
        s.t.sent.connect(name => note(name));
        s.m.stateChanged.connect(() => note(s.m.state));
        s.t.send("one");
        heard("two@0 flash@0 idle@0 three@0");
    }

    function test_conditionsAreReadBeforeAnyTriggerOfTheEventActs() {
        const s = scene(`MotionTriggers { id: t
            MotionVariable { id: flag; name: "flag"; value: false }
            MotionTrigger { event: "received"; when: !flag.value; action: "setVariable"; target: flag; value: true }
            MotionTrigger { event: "received"; when: flag.value; action: "setVariable"; target: flag; value: false }
        }`);
        s.t.send("x");
        compare(s.t.variables.flag, true);
        s.t.send("x");
        compare(s.t.variables.flag, false);
    }

    function test_aCycleIsCutWithOneWarningAndLaterEventsStillCome() {
        const s = scene(`MotionTriggers { id: t
            MotionVariable { id: loop; name: "loop"; value: false }
            MotionVariable { id: count; name: "count" }
            MotionMachine {
                MotionState { name: "a" } MotionState { name: "b" }
                MotionTransition { from: "a"; to: "b"; when: [{ source: loop }]; duration: 100 }
                MotionTransition { from: "b"; to: "a"; when: [{ source: loop }]; duration: 100 }
            }
            MotionTrigger { event: "received"; name: "echo"; action: "send"; value: "echo" }
            MotionTrigger { event: "received"; name: "echo"; action: "send"; value: "echo" }
            MotionTrigger { event: "received"; name: "add"; action: "addVariable"; target: count; value: 1 }
        }`);
        advance(0);
        ignoreWarning(/set each other off without end/);
        s.loop.value = true;
        s.t.send("echo");
        s.t.send("add");
        compare(s.count.value, 1);
    }

    function test_thousandsOfEqualEventsAreNoCircle() {
        const s = scene(`MotionTriggers { id: t
            MotionVariable { id: count; name: "count" }
            MotionTrigger { event: "received"; name: "all"; action: "send"; value: "go" }
            MotionTrigger { event: "received"; name: "one"; action: "addVariable"; target: count; value: 1 }
            onSent: Array.from({ length: 3000 }, () => send("one"))
        }`);
        s.t.send("all");
        compare(s.count.value, 3000);
    }

    function test_whatIsSentWhileTheFileIsCreatedIsNotLost() {
        const s = scene(`property int early: 1 + m.name.length; onEarlyChanged: m.send("go")
            MotionMachine { id: m; MotionState { name: "a" } MotionState { name: "b" }
                MotionTransition { to: "b"; event: "received" } }`);
        advance(0);
        compare(s.m.state, "b");
    }

    function test_goToLeadsToAnyState() {
        const s = scene(`Item { id: box } MotionMachine { id: m; MotionState { name: "a" } ${pose("b", { x: 80 })} }`);
        advance(0);
        s.m.goTo("b", 100);
        advance(25);
        near(s.box.x, 20);
        ignoreWarning(/no state named "z"/);
        s.m.goTo("z");
        compare(s.m.state, "b");
    }

    function test_theActionsOnTimelines() {
        const s = scene(`Item { id: box }
            TimelineDirector { id: slide; PropertyTrack { target: box; property: "x"; KeyPoint { value: 0 } KeyPoint { time: 100; value: 100 } } }
            MotionTriggers { id: t
                ${"start stop reverse play".split(" ").map(verb => `MotionTrigger { event: "received"; name: "${verb}"; action: "${verb}Timeline"; target: slide }`).join("\n")}
            }`);
        for (const [name, x, running] of [["start", 40, true], ["start", 40, true], ["stop", 40, false], ["reverse", 0, false], ["play", 40, false]]) {
            s.t.send(name);
            advance(40);
            near(s.box.x, x, name);
            compare(s.slide.running, running, name);
        }
    }

    function test_aHandlerMayDestroyTheMachineOrItsItem_data() {
        return "m.onStateChanged m.onBlendingChanged box.onXChanged".split(" ").map(tag => ({ tag }));
    }

    function test_aHandlerMayDestroyTheMachineOrItsItem(data) {
        const handler = part => data.tag.startsWith(part) ? `${data.tag.split(".")[1]}: if (holder.armed) holder.active = false` : "";
        const s = scene(`Loader { id: holder; property bool armed; sourceComponent: Item {
            property alias machine: m
            Item { id : box; ${handler("box")} }
            MotionMachine { id : m; ${handler("m.")}
                MotionState { name: "a" } ${pose("b", { x: 80, y: 80 })}
                MotionTransition { to: "b"; event: "received"; duration: 100 }
            } } }`);
        advance(0);
        s.holder.armed = true;
        s.holder.item.machine.send("go");
        advance(40);
        wait(0);
        advance(100);
        compare([s.holder.item, MotionEngine.activeCount], [null, 0]);
    }

    function test_whenCountsAsInJavaScript_data() {
        return [
            { tag: "undefined", when: "box.player?.dead", given: { dead: true } },
            { tag: "null", when: "box.player && box.player.dead", given: { dead: 1 } },
            { tag: "thrown", when: "box.player.dead", given: { dead: true }, throws: true },
            { tag: "number", when: "box.player?.wounds ?? 0", given: { wounds: 2 } },
            { tag: "one condition", when: `({ source: box, read: "x", test: ">", value: 5 })`, given: { x: 9 } }
        ];
    }

    function test_whenCountsAsInJavaScript(row) {
        if (row.throws)
            ignoreWarning(/Cannot read property 'dead' of null/);
        const s = scene(`Item { id: box; property var player: null; x: player && player.x || 0 }
            MotionMachine { id: m; MotionState { name: "alive" } MotionState { name: "dead" }
                MotionTransition { to: "dead"; when: ${row.when} } }`);
        advance(20);
        compare(s.m.state, "alive");
        s.box.player = row.given;
        compare(s.m.state, "dead");
    }

    function test_aNameAloneWaitsToBeSent() {
        const s = scene(`MotionMachine { id: m; MotionState { name: "shut" } MotionState { name: "open" }
            MotionTransition { to: "open"; name: "go" } }`);
        advance(20);
        compare(s.m.state, "shut");
        s.m.send("go");
        compare(s.m.state, "open");
    }

    function test_aStateFollowsALayout_data() {
        return [
            { tag: "pose", clip: "duration: 0; to: ({ scale: 1.2 })", loops: 1, offset: 0 },
            { tag: "offset", clip: "duration: 0; toOffset: Qt.point(7, 0)", loops: 1, offset: 7 },
            { tag: "ended", clip: "duration: 40; toOffset: Qt.point(7, 0)", loops: 1, offset: 7 },
            { tag: "endless", clip: "duration: 200; toOffset: Qt.point(0, -10)", loops: -1, offset: 0 }
        ];
    }

    function test_aStateFollowsALayout(row) {
        const s = scene(`Row { id: row
            Repeater { id: cards; model: 3
                Item { id:card; width: 50; height: 20
                    MotionMachine { MotionState { name: "on"; TimelineDirector { loops: ${row.loops}
                        TransformTrack { target: card; TweenClip { ${row.clip} } } } } } } } }`);
        const places = () => [0, 1, 2].map(i => s.cards.itemAt(i).x - row.offset);
        s.row.forceLayout();
        advance(100);
        compare(places(), [0, 50, 100]);
        s.row.spacing = 10;
        s.row.forceLayout();
        advance(20);
        compare(places(), [0, 60, 120]);
    }

    function test_aBehaviorOnAHeldPropertyMovesItsRest() {
        const s = scene(`property bool on: false
            Item { id: box; property real base: 10; x: base; Behavior on x { CurveAnimation { duration: 100 } } }
            MotionMachine { MotionState { name: "off" } ${pose("on", { x: 110 })}
                MotionTransition { to: "on"; when: box.parent.on }
                MotionTransition { to: "off"; when: !box.parent.on; duration: 100 } }`);
        advance(0);
        s.on = true;
        s.box.base = 50;
        for (let i = 0; i < 8; ++i) {
            advance(20);
            compare(s.box.x, 110);
        }
        s.on = false;
        advance(50);
        near(s.box.x, 80);
        advance(50);
        compare(s.box.x, 50);
    }

    function test_mistakesAreNamed() {
        ignoreWarning(/the machine has no state named "opne"/);
        ignoreWarning(/when cannot be n > 5: it must be true, false, or a list/);
        ignoreWarning(/event cannot be "go": .*event: "received"; name: "go"/);
        ignoreWarning(/it has a source, so it needs an event/);
        ignoreWarning(/the event "clicked" needs a source/);
        ignoreWarning(/the machine has another state named "open"/);
        ignoreWarning(/after cannot be "soon"/);
        ignoreWarning(/the variable "n" cannot be "many": it must be a number/);
        const s = scene(`MotionTriggers {
            MotionVariable { id: n; name: "n"; value: 3 }
            MotionMachine { id: m; MotionState { name: "shut" } MotionState { name: "open" }
                MotionTransition { to: "opne" }
                MotionTransition { to: "open"; when: "n > 5" }
                MotionTransition { to: "open"; after: "soon" }
                MotionTransition { to: "open"; event: "go" }
                MotionTransition { to: "open"; source: n }
                MotionTransition { to: "open"; event: "clicked" }
                MotionState { name: "open" }
            } }`);
        s.n.value = "many";
        advance(20);
        compare([s.m.state, s.n.value], ["shut", 3]);
    }

    visible: true
    when: windowShown
}
