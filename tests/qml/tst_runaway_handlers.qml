import Pirouette
import QtQuick
import "support"

// Handlers and loops that would never end cost a warning or some time, but never the program.
MotionCase {
    id: root

    function test_aCircleOfHandlersGivesOneWarning_data() {
        return [
            { tag: "two procedures", begin: "a.start(); b.start()", body: `
                Procedure { id: a; target: box; property: "x"; to: 100; onInterrupted: restart() }
                Procedure { id: b; target: box; property: "x"; to: 200; onInterrupted: restart() }` },
            { tag: "a circle that forks", begin: "a.start(); a.complete()", body: `
                TimelineDirector { id: a; TimelineMarker { time: 100 } onFinished: { restart(); complete(); restart(); complete() } }` },
            { tag: "two springs", begin: "a.to = 50; b.to = 90", body: `
                SpringMotion { id: a; target: box; property: "x"; onInterrupted: to += 1 }
                SpringMotion { id: b; target: box; property: "x"; onInterrupted: to += 1 }` },
            { tag: "a call from code", begin: "a.start()", body: `
                Procedure { id: a; target: box; property: "x"; to: 200; onStarted: Procedures.to(box, { x: 1 }); onInterrupted: restart() }` },
            { tag: "a wheel", begin: "a.spin(); a.stop()", body: `DampingWheel { id: a; onCancelled: { spin(); stop() } }` }
        ];
    }

    function test_aCircleOfHandlersGivesOneWarning(data) {
        const made = scene(`Item { id: box } function begin() { ${data.begin} } ${data.body}`);
        ignoreWarning(/handlers set each other off without end/);
        made.begin();
        Procedures.to(made.box, { y: 80 }, { duration: 100 });
        advance(100);
        compare(made.box.y, 80);
    }

    function test_aLongChainThatEndsIsNoCircle() {
        const made = scene("Repeater { id: row; model: 100; Item { property alias p: p2; Procedure { id : p2; onStarted: row.itemAt(index + 1)?.p.start() } } }");
        made.row.itemAt(0).p.start();
        verify(made.row.itemAt(99).p.running);
    }

    function test_aStepEndsHoweverShortTheMotion_data() {
        const marker = "TimelineMarker { time: 1e-6; onReached: ++box.x }";
        return [
            { tag: "restarts itself", body: `TimelineDirector { running: true; onFinished: restart(); ${marker} }` },
            { tag: "loops", body: `TimelineDirector { running: true; loops: Playable.Infinite; ${marker} }` },
            { tag: "loops in a sequence", body: `ProcedureSequence { running: true; TimelineDirector { loops: 2e9; ${marker} } }` },
            { tag: "from code", body: "function go() { Procedures.to(box, { x: box.x + 1 }, { duration: 1e-6 }).finished.connect(go) } Component.onCompleted: go()" }
        ];
    }

    function test_aStepEndsHoweverShortTheMotion(data) {
        const box = scene(`Item { id: box } ${data.body}`).box;
        for (let step = 0; step < 5; ++step) {
            const before = box.x;
            advance(20);
            verify(box.x > before && box.x < before + 100, `${box.x} after ${before}`);
        }
    }

    name: "RunawayHandlers"
}
