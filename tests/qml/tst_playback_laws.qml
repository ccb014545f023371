import QtQuick
import Pirouette
import "support"

// What holds for any tree of playables, tried on seeded random ones.
MotionCase {
    id: root

    name: "PlaybackLaws"

    // The text of a tree whose playables are p0 (the root), p1 and so on, moving `box`.
    function randomTree(random) {
        let count = 0;
        const maybe = (chance, text) => random() < chance ? text + "; " : "";
        const node = depth => {
            let text = `id: p${count++}; ` + maybe(0.3, `delay: ${random.below(200)}`) + maybe(0.25, `loops: ${2 + random.below(2)}`) +
                maybe(0.3, `loopDelay: ${random.below(90)}`) + maybe(0.4, "loopMode: Playable.PingPong");
            if (depth > 0)
                text += maybe(0.3, `at: ${random.pick(['"<"', '"+=35"', '"-=60"', 110])}`) + maybe(0.2, `speed: ${random.pick([2, 0.5, -1])}`);
            const property = random.pick(["x", "y", "rotation"]);
            if (depth < 2 && random() < (depth === 0 ? 0.8 : 0.3))
                return `ProcedureSequence { ${text} ${Array.from({ length: 1 + random.below(3) }, () => node(depth + 1)).join("\n")} }`;
            if (random() < 0.25) {
                return `TimelineDirector { ${text} TimelineMarker { time: ${random.below(300)}; essential: true }
                    PropertyTrack { target: box; property: "${property}"; KeyPoint {} KeyPoint { time: 170; value: ${random.below(99)} } } }`;
            }
            return `Procedure { ${text} target: box; property: "${property}"; ${maybe(0.3, `from: ${random.below(99)}`)}
                ${random.pick(["to", "by"])}: ${random.below(99)}; duration: ${random.pick([0, 50, 130, 300])}
                curve: "${random.pick(["linear", "outBack", "inOutSine"])}" }`;
        };
        const text = node(0);
        return { text: "Item { id: box; x: 3 }\n" + text, count };
    }

    function playablesOf(s, tree) {
        return Array.from({ length: tree.count }, (_, i) => s["p" + i]);
    }

    function poseOf(s) {
        return [s.box.x, s.box.y, s.box.rotation].map(value => Math.round(value * 1e4 + 0.123) / 1e4 + 0).join(" ");
    }

    function test_seeking_to_a_time_equals_playing_to_it() {
        for (let seed = 1; seed <= 200; ++seed) {
            const random = seeded(seed);
            const tree = randomTree(random);
            const [played, sought] = [scene(tree.text), scene(tree.text)];
            const poses = [];
            resetLog();
            played.p0.start();
            while (played.p0.running) {
                advance(5 * (1 + random.below(40)));
                if (now() >= played.p0.delay)
                    poses.push([now(), poseOf(played)]);
            }
            while (poses.length) {
                const [time, pose] = poses.splice(random.below(poses.length), 1)[0];
                sought.p0.seek(time);
                compare(poseOf(sought), pose, `seed ${seed}, time ${time}\n${tree.text}\n`);
            }
        }
    }

    function test_the_step_changes_no_value_and_no_signal() {
        for (let seed = 1; seed <= 100; ++seed) {
            const tree = randomTree(seeded(seed));
            const stories = [7, 20, 33].map(step => {
                MotionEngine.step = step;
                const s = scene(tree.text);
                playablesOf(s, tree).forEach((p, i) => record(p, i, ["started", "finished", "interrupted", "stopped"]));
                // A rival that a handler starts, between steps, takes a property over.
                Procedures.run("linear", 211, () => {}, () => Procedures.to(s.box, { y: -50 }, { duration: 333 }));
                resetLog();
                s.p0.start();
                while (MotionEngine.activeCount > 0) {
                    advance(173);
                    note(poseOf(s));
                }
                return log.join("\n");
            });
            compare(stories[1], stories[0], `seed ${seed}`);
            compare(stories[2], stories[0], `seed ${seed}`);
        }
    }

    function test_any_calls_keep_each_start_paired_with_one_ending() {
        for (let seed = 1; seed <= 150; ++seed) {
            const random = seeded(seed);
            const tree = randomTree(random);
            const s = scene(tree.text);
            const all = playablesOf(s, tree);
            let budget = 150;
            const calls = [p => p.start(), p => p.stop(), p => p.restart(), p => p.reverse(), p => p.pause(), p => p.resume(),
                p => p.complete(), p => p.seek(random.below(900), random() < 0.5), p => p.speed = random.pick([1, -1, 3]),
                () => random.pick(all).stop(), () => Procedures.to(s.box, { x: 1, y: 2 })];
            const act = () => budget-- > 0 && random.pick(calls)(s.p0);
            const stories = all.map(() => "");
            all.forEach((p, i) => {
                for (const [signal, letter] of [["started", "("], ["finished", "f"], ["interrupted", "i"], ["stopped", ")"], ["looped", ""]]) {
                    p[signal].connect(() => {
                        stories[i] += letter;
                        if (random() < 0.2)
                            act();
                    });
                }
            });
            s.box.xChanged.connect(() => random() < 0.05 && act());
            while (budget > 0) {
                act();
                advance(random.below(120));
            }
            MotionEngine.stopAll();
            stories.forEach((story, i) => verify(/^(\([fi]\))*$/.test(story), `seed ${seed}, p${i}: ${story}`));
            verify(all.every(p => !p.running));
            verify(isFinite(s.box.x + s.box.y + s.box.rotation));
        }
    }
}
