pragma ComponentBehavior: Bound

import QtQuick
import Pirouette

// Everything that moves, and random calls on it. tst_chaos.cpp supplies `referee`.
Item {
    id: root

    required property var referee
    property var items: new Array(0)
    property var playables: new Array(0)
    property var others: new Array(0)
    property var handles: new Array(0)
    property int depth: 0

    readonly property MotionGroup group: MotionGroup {}
    readonly property Component itemMaker: PoseItem {
        width: 10
        onXChanged: root.check(x, 0.002)
        onYChanged: root.check(y, 0)
        onRotationChanged: root.check(rotation, 0)
        onScaleChanged: root.check(scale, 0)
    }
    readonly property Component procedureMaker: Procedure {
        property: "x"
        to: 100
        duration: 90
    }
    readonly property Component sequenceMaker: ProcedureSequence {
        id: sequence

        property Item target

        Procedure { target: sequence.target; by: ({ x: 5, y: 5 }); duration: 40; loops: 2 }
        Procedure { at: "-=10"; duration: 0 }
        Procedure { at: "<"; target: sequence.target; by: ({ x: [0, 9, 2] }); duration: 30; additive: true }
        ProcedureAction { onTriggered: root.maybeAct(0.2) }
        ProcedureSequence {
            speed: -2

            Procedure { target: sequence.target; from: ({ scale: 2 }); curve: x => x * x }
        }
    }
    readonly property Component directorMaker: TimelineDirector {
        id: director

        property Item target

        onMarkerReached: root.maybeAct(0.4)

        TransformTrack {
            targetKey: "actor"
            target: director.target

            TweenClip { duration: 80; toKey: "place"; arc: 0.3; curve: "outBack"; orient: true }
            TweenClip { start: 50; duration: 80; fromKey: "place"; easeOut: 20; path: "M 0 0 Q 5 9 10 0" }
        }
        PropertyTrack {
            targetKey: "place"
            property: "x"

            KeyPoint {}
            KeyPoint { time: 60; value: 9 }
        }
        TimelineMarker { essential: true }
        TimelineMarker { time: 70; pauses: true }
        Procedure { at: 100; target: director.target; to: ({ rotation: 90 }); duration: 60 }
    }
    readonly property Component springMaker: Item {
        readonly property SpringMotion motion: spring

        onXChanged: root.check(x, 0.002)

        SpringMotion on x {
            id: spring

            onSettled: root.maybeAct(0.4)
        }
    }
    readonly property Component wheelMaker: Item {
        readonly property DampingWheel motion: DampingWheel {
            model: 6
            maxSpeed: 5000
            acceleration: 50000
            deceleration: 50000
            onAngleChanged: root.check(angle, 0.002)
            onSegmentPassed: root.maybeAct(0.01)
            onLanded: root.maybeAct(0.4)
            onCancelled: root.maybeAct(0.4)
        }
    }

    readonly property Component behaviorMaker: Rectangle {
        id: follower

        readonly property Animation motion: steps
        property Playable playable

        onXChanged: root.check(x, 0.004)
        onYChanged: root.check(y, 0.004)

        Behavior on x {
            CurveAnimation { duration: 70; curve: x => x; onRunningChanged: root.maybeAct(0.1) }
        }
        Behavior on y {
            SpringMotionAnimation { response: 90; delay: 10; group: root.group }
        }
        states: State {
            name: "away"

            PropertyChanges { follower.x: 200; follower.color: "red" }
        }
        transitions: Transition {
            to: "away"
            reversible: true

            SequentialAnimation {
                SpringMotionAnimation { properties: "x,color"; response: 60 }
                PlayableAnimation { playable: follower.playable }
            }
        }
        SequentialAnimation {
            id: steps

            onFinished: root.maybeAct(0.3)

            PauseAnimation { duration: 15 }
            ParallelAnimation {
                CurveAnimation { target: follower; properties: "x,y"; to: 50; duration: 40; loops: 2 }
                PlayableAnimation { playable: follower.playable; group: root.group }
            }
            ScriptAction { script: root.maybeAct(0.3) }
        }
    }
    readonly property Component layoutMaker: Row {
        readonly property MotionPresence motion: presence
        readonly property Item head: first
        readonly property Item card: second

        Item { id: first; width: 10; height: 10 }
        Item {
            id: second

            width: 10
            height: 10
            onOpacityChanged: root.check(opacity, 0.01)

            LayoutMotion { duration: 60; animateSize: true; enterFrom: first; onRunningChanged: root.maybeAct(0.2) }
            MotionPresence {
                id: presence

                duration: 60
                hidden: ({ opacity: 0, x: 30 })
                hiddenOffset: Qt.point(0, 9)
                group: root.group
                onPresentChanged: root.maybeAct(0.2)
            }
        }
    }

    function below(count) {
        return referee.below(count);
    }

    function pick(list) {
        return list[below(list.length)];
    }

    // Now and then a value that must be refused.
    function amount() {
        return below(12) ? below(300) : pick([NaN, -1, Infinity, 1e300, 0]);
    }

    function check(value, chanceToAct) {
        if (!isFinite(value))
            referee.fault("a value became " + value);
        maybeAct(chanceToAct);
    }

    function maybeAct(chance) {
        if (depth > 10 || below(1000) >= chance * 1000)
            return;
        depth++;
        act();
        depth--;
    }

    // A random slot of `list`, filled by `make` if what was there is gone.
    function member(list, make) {
        const slot = below(5);
        if (!referee.isAlive(list[slot] ?? null))
            list[slot] = make();
        return list[slot];
    }

    function item() {
        return member(items, () => itemMaker.createObject(pick([root, root, items[0]].filter(one => referee.isAlive(one ?? null)))));
    }

    function watch(playable) {
        referee.watch(playable);
        for (const signal of ["started", "looped", "finished", "interrupted", "stopped"])
            playable[signal].connect(() => root.maybeAct(0.15));
        for (const child of Array.from(playable.playables ?? playable.parts ?? []))
            if (child instanceof Playable)
                watch(child);
    }

    function playable() {
        return member(playables, () => {
            const made = pick([procedureMaker, sequenceMaker, directorMaker]).createObject(root, { target: item(), name: "named" });
            watch(made);
            return made;
        });
    }

    function keep(handle) {
        handles[below(5)] = handle;
        handle.then(() => root.maybeAct(0.3));
    }

    function control(p) {
        const call = pick(["start", "start", "stop", "restart", "reverse", "pause", "resume", "complete", "proceed", "restore"]);
        if (p.seek && below(8) === 0)
            p.seek(amount(), below(2) === 0);
        else if (p[call])
            p[call]();
    }

    function adjust(p) {
        const [name, value] = pick([["speed", pick([1, -1, 2.5, 0, NaN])], ["delay", below(2) * amount()], ["loops", pick([1, 1, 3, -2, 0])],
            ["loopMode", below(3)], ["loopDelay", below(30)], ["group", pick([null, group])], ["progress", below(11) / 10],
            ["target", item()], ["to", amount()], ["to", [null, amount(), "+=5"]], ["rotationDirection", below(4)], ["follow", below(2) === 0], ["restoreOnStop", below(2) === 0],
            ["references", { actor: item(), place: item() }], ["curve", pick(["outElastic", "steps(2)", "nonsense"])]]);
        if (name in p)
            p[name] = value;
    }

    function moveFromCode(target) {
        const asked = () => {
            root.maybeAct(0.3);
            return root.amount();
        };
        keep(pick([() => Procedures.to(target, {}, { by: { x: [0, amount(), 0] }, additive: true, duration: 50 }),
            () => Procedures.to([target, item()], { x: asked }, { duration: 50, stagger: 9, staggerColumns: below(3) }),
            () => Procedures.to(target, {}, { path: "M 0 0 C 9 9 0 9 9 0", orient: true, duration: amount() }),
            () => Procedures.sequence().to(target, { y: asked }).call(asked).wait(amount()).from(target, { x: "+=9" }).start()])());
    }

    function moveOther() {
        const other = member(others, () => pick([springMaker, wheelMaker, behaviorMaker, behaviorMaker, layoutMaker]).createObject(root));
        // A component makes nothing while a handler of its last object is still running inside createObject().
        if (!other)
            return;
        const motion = other.motion;
        if (below(6) === 0)
            pick([moveFromCode, one => Procedures.release(one, pick(["x", undefined])), one => Procedures.complete(one)])(other.card ?? other);
        else if (motion instanceof SpringMotion)
            below(5) ? motion[pick(["to", "to", "stiffness", "damping", "response", "snap"])] = amount() : motion.fling(amount());
        else if (motion instanceof Animation)
            pick([() => other[pick(["x", "y"])] = below(300), () => other.state = pick(["", "away"]), () => control(motion),
                () => other.playable = playable(), () => motion.loops = pick([1, 2, -1])])();
        else if (motion instanceof MotionPresence)
            pick([() => motion.shown = !motion.shown, () => other.head.width = below(90), () => other.forceLayout(),
                () => other.card.parent = pick([other, root])])();
        else
            pick([() => motion.spin(), () => motion.spinTo(below(8)), () => motion.start(amount()), () => motion.land(),
                () => motion.cancel(), () => motion.paused = below(4) === 0])();
    }

    function setPace() {
        const owner = pick([MotionEngine, group]);
        pick([() => owner.timeScale = pick([1, 1, 0.5, 3, 0, NaN]), () => owner.paused = below(6) === 0,
            () => MotionEngine.reducedMotion = below(8) === 0, () => MotionEngine.step = 1 + below(40)])();
    }

    function act() {
        if (!referee.spend())
            return;
        depth++;
        const dice = below(100);
        const deletedBefore = referee.deleted();
        try {
            if (dice < 34)
                control(playable());
            else if (dice < 52)
                adjust(playable());
            else if (dice < 55)
                moveFromCode(item());
            else if (dice < 60)
                keep(Procedures[pick(["to", "from"])](item(), { x: amount(), y: 1 }, { duration: amount(), delay: below(2) * 30 }));
            else if (dice < 62)
                keep(Procedures.run("outBack", amount(), y => root.check(y, 0.05), () => root.maybeAct(0.3), "named"));
            else if (dice < 67)
                [playable()].filter(p => p.play).forEach(p => keep(p.play({ actor: item(), place: item() })));
            else if (dice < 71)
                handles.filter(() => below(3) === 0).forEach(below(3) ? control : adjust);
            else if (dice < 73)
                Procedures[pick(["stop", "complete", "isRunning"])](pick(["named", item()]));
            else if (dice < 89)
                moveOther();
            else if (dice < 94)
                setPace();
            else if (dice < 99)
                referee.kill(pick(pick([items, playables, others])) ?? null, depth > 1);
            else
                MotionEngine.stopAll();
        } catch (error) {
            // A handler may have destroyed what this call was about to use.
            if (referee.deleted() === deletedBefore || !(error instanceof TypeError)
                    || !/null|undefined|not a function/.test(error.message))
                referee.fault(error.toString());
        }
        depth--;
    }
}
