import QtQuick
import Pirouette
import "support"

MotionCase {
    id: root

    name: "TimelineBlending"

    function clip(start, end, from, to, more) {
        return `TweenClip { start: ${start}; duration: ${end - start}; from: ({ x: ${from} }); to: ({ x: ${to} }); ${more || ""} }`;
    }

    // The rest x is 10.
    function track(clips) {
        return scene(`Item { id: box; x: 10 }
            TimelineDirector { id: director; TransformTrack { target: box; ${clips.join("\n")} } }`);
    }

    function test_x_at_time_data() {
        return [
            { tag: "an overlap crossfades", clips: [clip(0, 1000, 0, 100), clip(500, 1500, 200, 400)],
                xs: [[250, 25], [750, 162.5], [1250, 350]] },
            { tag: "an inner clip eases in and out",
                clips: [clip(0, 1000, 0, 100), clip(200, 600, 500, 500, "easeIn: 100; easeOut: 100")],
                xs: [[250, 262.5], [400, 500], [550, 277.5], [800, 80]] },
            { tag: "a gap holds", clips: [clip(0, 200, 0, 100), clip(400, 600, 200, 300)], xs: [[300, 100]] },
            { tag: "a gap without hold", clips: [clip(0, 200, 0, 100, "hold: false"), clip(400, 600, 200, 300)],
                xs: [[200, 100], [300, 10], [400, 200]] },
            { tag: "the order is that of the starts", clips: [clip(500, 1500, 200, 400), clip(0, 1000, 0, 100)],
                xs: [[750, 162.5]] },
            { tag: "on a tie the shorter lies below", clips: [clip(0, 1000, 100, 100), clip(0, 400, 0, 0)],
                xs: [[100, 25], [400, 100]] },
            { tag: "an outlasted clip does not hold", clips: [clip(0, 1000, 0, 100), clip(200, 600, 500, 500)],
                xs: [[600, 500], [601, 60.1]] },
            { tag: "easeOut goes to the rest pose", clips: [clip(100, 500, 110, 110, "easeOut: 200"), clip(900, 1000, 0, 0)],
                xs: [[0, 10], [400, 60], [700, 10]] },
            { tag: "easeOut is ignored under a full clip",
                clips: [clip(0, 1000, 100, 100, "easeOut: 800"), clip(600, 2000, 200, 200)], xs: [[500, 100], [800, 150]] },
            { tag: "easeOut counts under a partial clip",
                clips: [clip(0, 1000, 110, 110, "easeOut: 800"), clip(900, 2000, 200, 200, "easeIn: 200")], xs: [[600, 60]] },
            { tag: "a blend curve shapes the fade", clips: [clip(0, 1000, 110, 110, `easeIn: 400; blendCurve: "inQuad"`)],
                xs: [[200, 35]] },
            { tag: "each clip has its curve", clips: [clip(0, 1000, 0, 100, `curve: "inQuad"`), clip(1000, 2000, 0, 100, `curve: "outQuad"`)],
                xs: [[500, 25], [1500, 75]] },
            { tag: "a clip of no length jumps", clips: [clip(500, 500, 0, 70), clip(900, 1000, 0, 0)], xs: [[499, 10], [500, 70]] },
            { tag: "fromPrevious goes on from the last end",
                clips: [clip(0, 100, 0, 100, "toOffset: Qt.point(20, 0)"), clip(100, 200, 999, 220, "fromPrevious: true")],
                xs: [[150, 170]] },
            { tag: "fromPrevious follows a curve that comes back",
                clips: [clip(0, 100, 40, 100, `curve: "sine"`), clip(100, 200, 999, 240, "fromPrevious: true")], xs: [[150, 140]] },
        ];
    }

    function test_x_at_time(data) {
        const s = track(data.clips);
        for (const [time, x] of data.xs.slice().reverse()) {
            s.director.seek(time);
            near(s.box.x, x, `seek to ${time}:`);
        }
        s.director.restart();
        for (const [time, x] of data.xs) {
            advanceTo(time);
            near(s.box.x, x);
        }
    }

    function test_channels_blend_apart() {
        const s = track([`TweenClip { duration: 1000; to: ({ x: 110, rotation: 720, scale: 3 }); tweenScale: false }`,
            `TweenClip { start: 200; duration: 100; to: ({ x: 0, scale: 5 }); tweenPosition: false; tweenRotation: false }`]);
        s.director.seek(500);
        compare([s.box.x, s.box.rotation, s.box.scale], [60, 360, 5]);
    }

    function test_a_channel_that_no_clip_tweens_is_left_to_others() {
        const s = track([clip(0, 1000, 0, 100, "tweenScale: false")]);
        Procedures.to(s.box, { scale: 3 }, { duration: 1000 });
        s.director.start();
        advance(500);
        near(s.box.scale, 2);
    }

    function randomClips(random, more) {
        return Array.from({ length: 1 + random.below(8) }, () => {
            const start = random.below(20) * 50;
            return clip(start, start + 200 + random.below(10) * 50, random.below(100), random.below(100), more());
        });
    }

    function test_any_order_of_seeks_gives_the_pose_of_playing() {
        for (let seed = 1; seed <= 40; ++seed) {
            const random = seeded(seed);
            const s = track(randomClips(random, () => `hold: ${random() < 0.5}; fromPrevious: ${random() < 0.3}
                easeIn: ${random.pick([0, 120])}; easeOut: ${random.pick([0, 0, 90])}; curve: "${random.pick(["outBack", "sine", "linear"])}"`));
            const played = [];
            s.director.start();
            while (s.director.running) {
                advance(37);
                played.push([s.director.time, s.box.x]);
            }
            while (played.length) {
                const [time, x] = played.splice(random.below(played.length), 1)[0];
                s.director.seek(time);
                near(s.box.x, x, `seed ${seed}, time ${time}:`);
            }
        }
    }

    function test_clips_with_eases_never_jump() {
        for (let seed = 1; seed <= 40; ++seed) {
            const clips = randomClips(seeded(seed), () => "easeIn: 100; easeOut: 100");
            const s = track(clips);
            // In 2 ms each clip fades by at most 2 of the 100 units, and moves by at most 1.
            let last = s.box.x;
            for (let time = 0; time <= s.director.duration; time += 2) {
                s.director.seek(time);
                verify(Math.abs(s.box.x - last) <= 3 * clips.length, `seed ${seed}, time ${time}`);
                last = s.box.x;
            }
        }
    }
}
