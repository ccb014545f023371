import QtQuick
import Pirouette
import "support"

MotionCase {
    name: "NestedTimelines"

    // `hop` takes its actor 100 to the right in 200 ms, and fades it in.
    function nesting(clips, more) {
        return scene(`Item { id: a; x: 10 } Item { id: b; x: 500 }
            TimelineDirector { id: hop; loops: Playable.Infinite; ${more || ""}
                TransformTrack { targetKey: "actor"; target: a; TweenClip { id: move; duration: 200; toOffset: Qt.point(100, 0) } }
                PropertyTrack { targetKey: "actor"; target: a; property: "opacity"; KeyPoint { value: 0 } KeyPoint { time: 200; value: 1 } } }
            TimelineDirector { id: d; NestedTrack { ${clips} } }`);
    }

    function test_itPlaysAtItsSpeedWithItsOwnLoops() {
        const s = nesting("NestedClip { timeline: hop; start: 100; speed: 2; loops: 3 }");
        record(s.d, "d");
        record(s.hop, "hop");
        compare(s.d.duration, 400);
        s.d.start();
        for (const [time, x] of [[60, 10], [140, 50], [260, 70], [500, 110]]) {
            advanceTo(time);
            near(s.a.x, x);
            verify(!s.hop.running);
        }
        heard("d:started@0 d:finished@400");
    }

    function test_eachClipHasItsOwnReferences() {
        const s = nesting(`NestedClip { timeline: hop } NestedClip { timeline: hop; start: 100; references: ({ actor: b }) }`);
        s.d.seek(150);
        compare([s.a.x, s.b.x], [85, 525]);
        compare(s.d.keys, []);
    }

    function test_aReferenceMayFollowAKeyOfTheOuterTimeline() {
        const s = nesting(`NestedClip { timeline: hop; references: ({ actor: a }); referenceKeys: ({ actor: "winner" }) }`);
        compare(s.d.keys, ["winner"]);
        s.d.play({ winner: s.b });
        advance(100);
        compare([s.a.x, s.b.x], [10, 550]);
        s.d.seek(100);
        compare(s.a.x, 60);
    }

    function test_aSecondClipGoesOnFromTheFirst() {
        const s = nesting("NestedClip { timeline: hop } NestedClip { timeline: hop; start: 300 }");
        for (const [time, x] of [[400, 160], [100, 60], [250, 110], [500, 210], [0, 10]]) {
            s.d.seek(time);
            near(s.a.x, x);
        }
    }

    function test_itMayWaitAtItsStart() {
        for (const [waits, opacity] of [[false, 1], [true, 0]]) {
            const s = nesting(`NestedClip { timeline: hop; start: 300; holdBefore: ${waits} }`);
            s.d.start();
            compare(s.a.opacity, opacity);
            advance(400);
            near(s.a.opacity, 0.5);
            s.d.seek(100);
            compare(s.a.opacity, opacity);
            s.d.restore();
            compare([s.a.x, s.a.opacity], [10, 1]);
        }
    }

    function test_anEditOfTheInnerTimelineShowsAtTheNextSeek() {
        const s = nesting("NestedClip { timeline: hop; start: 100 }");
        s.d.seek(200);
        near(s.a.x, 60);
        s.move.duration = 400;
        compare(s.d.duration, 500);
        s.d.seek(200);
        near(s.a.x, 35);
        s.d.restore();
        compare(s.a.x, 10);
    }

    function test_aRestartSetsOutFromTheSamePose() {
        const s = nesting("NestedClip { timeline: hop }");
        s.d.start();
        for (let i = 0; i < 3; ++i) {
            advance(100);
            near(s.a.x, 60);
            s.d.restart();
        }
    }

    function test_anInnerMarkerPausesTheWhole() {
        const s = nesting("NestedClip { timeline: hop; start: 100 }", `TimelineMarker { time: 100; name: "mid"; pauses: true }`);
        let reporter = null;
        s.hop.markerReached.connect((name, payload, run) => reporter = run);
        s.d.start();
        advance(1000);
        verify(s.d.waiting);
        near(s.a.x, 60);
        compare(reporter, s.d);
        reporter.proceed();
        advance(100);
        near(s.a.x, 110);
    }

    function test_theInnerDirectorMayBeDestroyed() {
        const s = nesting("NestedClip { timeline: hop }", `TimelineMarker { time: 150 }`);
        s.d.start();
        advance(100);
        destroyNow(s.hop);
        advance(200);
        near(s.a.x, 110);
        verify(s.d.start());
    }

    function test_aTimelineThatPlaysItselfIsRefused() {
        const s = nesting("NestedClip { timeline: hop }", "NestedTrack { NestedClip { timeline: d } }");
        verify(isFinite(s.d.duration));
        s.move.duration = 300;
        ignoreWarning(/makes it play itself/);
        verify(!s.d.start());
        ignoreWarning(/makes it play itself/);
        verify(!s.d.seek(10));
    }

    function test_badSettingsAreRefused() {
        const s = nesting("NestedClip { id: clip; timeline: hop }");
        ignoreWarning(/speed cannot be 0/);
        s.clip.speed = 0;
        ignoreWarning(/loops cannot be -2/);
        s.clip.loops = Playable.Infinite;
        compare(s.d.duration, 200);
    }

    function test_aFilesTimelineBringsThoseThatItPlays() {
        const s = scene(`Item { id: a } Item { id: b } Item { id: c }
            TimelineDirector { id: d; source: "${Qt.resolvedUrl("scenes/nested.pirouette")}"; timelineName: "both"; references: ({ left: b, flag: c, actor: a }) }`);
        recordMarkers(s.d);
        compare(s.d.keys.slice().sort(), ["actor", "flag", "left"]);
        s.d.start();
        advance(150);
        compare([s.b.x, s.a.x, s.c.opacity], [75, 25, 0.75]);
        heard("mid@100");
    }

    // Any mix of waits, shakes and timelines, two deep.
    function randomCutscene(random) {
        const below = count => Math.floor(random() * count);
        const flag = () => random() < 0.5;
        const item = () => "abc"[below(3)];
        const some = (most, make) => Array.from({ length: 1 + below(most) }, make).join("\n");
        const times = () => `start: ${20 * below(20) + 7}; duration: ${20 * (1 + below(12))}`;
        const track = () => [
                () => `TransformTrack { target: ${item()}; ${some(2, () => `TweenClip { ${times()}; fromOffset: Qt.point(${below(99)}, 0); toOffset: Qt.point(${below(99)}, 9); holdBefore: ${flag()}; hold: ${flag()} }`)} }`,
                () => `TransformTrack { target: ${item()}; additive: true; TweenClip { ${times()}; curve: "shake(2)"; toOffset: Qt.point(12, 5) } }`,
                () => `PropertyTrack { targetKey: "actor"; target: ${item()}; property: "x"; KeyPoint { value: ${below(99)} } KeyPoint { time: ${20 * (1 + below(12))}; value: ${below(99)} } }`
            ][below(3)]();
        const nested = inner => `NestedTrack { ${some(2, () => `NestedClip { timeline: ${inner}; start: ${20 * below(20) + 3}; speed: ${[0.5, 1, 2][below(3)]}
            loops: ${1 + below(2)}; holdBefore: ${flag()}; ${flag() ? `references: ({ actor: ${item()} })` : ""} }`)} }`;
        return `Item { id: a; x: 10 } Item { id: b; x: 200 } Item { id: c; y: 30 }
            TimelineDirector { id: low; ${flag() ? "loopMode: Playable.PingPong;" : ""} ${some(2, track)} }
            TimelineDirector { id: mid; ${some(2, track)} ${nested("low")} }
            TimelineDirector { id: d; ${some(3, track)} ${nested(flag() ? "mid" : "low")} }`;
    }

    function test_scrubbingEitherWayGivesWhatPlayingDoes_data() {
        return Array.from({ length: 60 }, (_, seed) => ({ tag: String(seed), seed }));
    }

    function test_scrubbingEitherWayGivesWhatPlayingDoes(row) {
        const random = seeded(row.seed + 1);
        const body = randomCutscene(random);
        const [played, scrubbed] = [scene(body), scene(body)];
        const poseOf = s => [s.a.x, s.a.y, s.b.x, s.b.y, s.c.x, s.c.y];
        const rest = poseOf(scrubbed);
        const frames = [];
        played.d.start();
        for (let time = 40; time < played.d.duration; time += 40) {
            advanceTo(time);
            frames.push([time, poseOf(played)]);
        }
        const shuffled = frames.map(frame => [random(), frame]).sort((p, q) => p[0] - q[0]).map(pair => pair[1]);
        for (const [time, pose] of frames.slice().reverse().concat(frames, shuffled)) {
            scrubbed.d.seek(time);
            poseOf(scrubbed).forEach((value, i) => near(value, pose[i], `${body}\nvalue ${i} at ${time}:`));
        }
        scrubbed.d.restore();
        poseOf(scrubbed).forEach((value, i) => near(value, rest[i], `${body}\nrest ${i}:`));
    }
}
