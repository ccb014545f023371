import QtQuick
import Pirouette
import "support"

MotionCase {
    id: root

    name: "TimelineMarkers"

    // A director of 1,000 ms that moves x from 0 to 100. `markers` is a list of [name, time, more].
    function stage(markers, settings) {
        const s = scene(`Item { id: box } TimelineDirector { id: director; ${settings || ""}
            TransformTrack { target: box; TweenClip { duration: 1000; to: ({ x: 100 }) } }
            ${markers.map(([name, time, more]) => `TimelineMarker { name: "${name}"; time: ${time}; ${more || ""} }`).join("\n")} }`);
        recordMarkers(s.director);
        return s;
    }

    function test_a_handler_sees_the_markers_own_time_payload_and_run() {
        const s = stage([["hit", 305, "id: marker; payload: ({ damage: 3 })"]]);
        const run = s.director.play();
        s.marker.reached.connect(() => note(s.box.x));
        s.director.markerReached.connect((name, payload, from) => note(`${payload.damage} ${from === run}`));
        advance(1000);
        heard("30.5@305 hit@305 3 true@305");
    }

    function test_a_jump_fires_what_it_crosses_in_order() {
        const s = stage([["b", 600], ["a", 300]]);
        s.director.seek(1000, true);
        heard("a@0 b@0");
        s.director.seek(0, true);
        heard("a@0 b@0 b@0 a@0");
    }

    function test_a_silent_seek_fires_nothing_it_crossed() {
        const s = stage([["a", 100], ["b", 400]]);
        s.director.seek(400);
        s.director.start();
        advance(1000);
        heard("b@0");
    }

    function test_a_marker_does_not_fire_on_leaving_where_it_has_just_fired() {
        const s = stage([["a", 400], ["end", 1000]]);
        s.director.seek(400, true);
        s.director.start();
        advance(600);
        s.director.reverse();
        advance(1000);
        heard("a@0 end@600 a@1200");
    }

    function test_the_ends_fire_each_pass_and_once_at_a_turn() {
        const ends = [["start", 0], ["end", 1000]];
        stage(ends, "loops: 2").director.start();
        advance(2000);
        heard("start@0 end@1000 start@1000 end@2000");
        resetLog();
        stage(ends, "loops: 3; loopMode: Playable.PingPong; loopDelay: 100").director.start();
        advance(3200);
        heard("start@0 end@1000 start@2100 end@3200");
    }

    function test_a_pausing_marker_at_zero_fires_once() {
        const s = stage([["talk", 0, "pauses: true"]]);
        record(s.director, "director", ["finished"]);
        s.director.start();
        verify(s.director.proceed());
        advance(1000);
        heard("talk@0 director:finished@1000");
    }

    function test_waiting_is_apart_from_paused() {
        const s = stage([["talk", 333, "pauses: true"]]);
        s.director.start();
        advance(900);
        verify(s.director.waiting);
        near(s.box.x, 33.3);
        s.director.pause();
        s.director.resume();
        advance(100);
        near(s.box.x, 33.3);
        s.director.proceed();
        verify(!s.director.waiting && !s.director.proceed());
        advance(100);
        near(s.box.x, 43.3);
    }

    function test_a_nested_pausing_marker_holds_the_outermost() {
        const s = scene(`ProcedureSequence { id: seq; running: true
            Procedure { id: p; to: 1000; duration: 1000 }
            TimelineDirector { id: inner; at: 100; speed: 2; TimelineMarker { time: 410; pauses: true } } }`);
        advance(900);
        verify(s.seq.waiting);
        near(s.p.value, 305);
        s.seq.proceed();
        advance(100);
        near(s.p.value, 405);
    }

    function test_a_child_of_any_speed_does_not_fire_its_marker_again_on_turning() {
        for (const speed of [1.5, 0.7, 3, -1.3]) {
            for (const time of [100, 101, 250]) {
                const s = scene(`ProcedureSequence { id: seq; running: true; TimelineDirector { id: inner; speed: ${speed}
                    TimelineMarker { name: "talk"; time: ${time}; pauses: true } Procedure { duration: 400 } } }`);
                resetLog();
                recordMarkers(s.inner);
                advance(1000);
                s.seq.reverse();
                advance(1000);
                compare([log.length, s.seq.running], [1, false], `speed ${speed}, time ${time}`);
            }
        }
    }

    function test_each_of_several_markers_in_a_step_sees_all_tracks_at_its_time() {
        const track = (name, begin) => `PropertyTrack { target: box; property: "${name}"
            KeyPoint { time: ${begin}; value: 0 } KeyPoint { time: ${begin + 4}; value: 4 } }`;
        const s = scene(`Item { id: box } TimelineDirector { id: director; running: true
            ${track("x", 0)} ${track("y", 5)} ${track("z", 12)} ${[2, 7, 10, 13].map(time => `TimelineMarker { time: ${time} }`).join(" ")} }`);
        s.director.markerReached.connect(() => note([s.box.x, s.box.y, s.box.z]));
        advance(20);
        heard("2,0,0@2 4,2,0@7 4,4,0@10 4,4,1@13");
    }

    function test_complete_fires_only_the_essential_markers_ahead_once_each() {
        const s = stage([["behind", 50, "essential: true"], ["talk", 100, "pauses: true"], ["sound", 300],
            ["reward", 500, "essential: true; pauses: true"]],
            `TimelineDirector { id: inner; at: 600; loops: 3; TimelineMarker { name: "nested"; time: 10; essential: true } }`);
        recordMarkers(s.inner);
        s.director.start();
        advance(200);
        verify(s.director.complete());
        heard("behind@50 talk@100 reward@200 nested@200");
        compare(s.box.x, 100);
        verify(!s.director.waiting && !s.director.running);
    }

    function test_reduced_motion_fires_markers_and_still_waits() {
        const s = stage([["a", 100], ["talk", 500, "pauses: true"], ["b", 900]]);
        MotionEngine.reducedMotion = true;
        s.director.start();
        advance(100);
        compare(s.box.x, 50);
        s.director.proceed();
        advance(20);
        heard("a@0 talk@0 b@100");
        verify(!s.director.running);
    }

    function test_a_marker_that_restarts_its_own_moment_cannot_hang() {
        const s = stage([["again", 0]]);
        s.director.markerReached.connect(() => s.director.restart());
        s.director.start();
        advance(40);
        verify(log.length >= 2 && log.length < 200, log.length);
        s.director.markerReached.connect(() => s.director.stop());
    }

    function test_markers_fire_once_per_pass_under_any_step_speed_and_loop_mode() {
        for (let seed = 1; seed <= 120; ++seed) {
            const random = seeded(seed);
            const times = [...new Set([0, 1, 2, 3].map(() => random.pick([0, 1000, random.below(1000)])))].sort((a, b) => a - b);
            const loops = 1 + random.below(4);
            const pingPong = random() < 0.5;
            const speed = random.pick([0.7, 1, 3, 60, -1, -2.3]);
            let expected = [];
            for (let loop = 0; loop < loops; ++loop) {
                const mirrored = pingPong && loop % 2 === 1;
                const turn = pingPong && loop > 0 ? (mirrored ? 1000 : 0) : -1;
                expected.push(...(mirrored ? times.slice().reverse() : times).filter(time => time !== turn));
            }
            MotionEngine.step = random.pick([7, 20, 33, 5000]);
            const s = stage(times.map(time => [time, time]), `loops: ${loops}; speed: ${speed}; delay: ${random.pick([0, 45])}
                loopDelay: ${random.pick([0, 130])}; loopMode: Playable.${pingPong ? "PingPong" : "Restart"}`);
            resetLog();
            s.director.start();
            advance(7000);
            compare(log.map(entry => parseInt(entry)), speed > 0 ? expected : expected.reverse(), `seed ${seed}`);
        }
    }
}
