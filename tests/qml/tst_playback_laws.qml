import QtQuick
import Pirouette
import "support"
import "support/random.mjs" as Random

// What holds for any tree of playables, tried on seeded random ones.
MotionCase {
    id: root

    name: "PlaybackLaws"

    function playablesOf(s, tree) {
        return Array.from({ length: tree.count }, (_, i) => s["p" + i]);
    }

    function poseOf(s) {
        return [s.box.x, s.box.y, s.box.rotation];
    }

    function nearPose(s, pose, message) {
        verify(poseOf(s).every((value, i) => Math.abs(value - pose[i]) < 5e-5), `${poseOf(s)} should be ${pose}: ${message}`);
    }

    // Plays a tree to its end, and gives some of its times with the pose at each.
    function playedPoses(tree, random, speed) {
        const s = scene(tree.text);
        const poses = [];
        s.p0.speed = speed;
        resetLog();
        s.p0.start();
        while (s.p0.running) {
            advance(5 * (1 + random.below(40)));
            const time = speed > 0 ? now() * speed : s.p0.totalDuration + now() * speed;
            if (time >= s.p0.delay)
                poses.push([time, poseOf(s)]);
        }
        return poses;
    }

    function test_seeking_to_a_time_equals_playing_to_it_data() {
        return [{ tag: "stopped", speed: 1 }, { tag: "running", speed: 1, running: true }, { tag: "played faster", speed: 2 },
            { tag: "played backwards", speed: -1 }];
    }

    function test_seeking_to_a_time_equals_playing_to_it(data) {
        for (let seed = 1; seed <= 200; ++seed) {
            const random = seeded(seed);
            const tree = Random.randomTree(random);
            MotionEngine.step = random.pick([7, 20, 333]);
            const poses = playedPoses(tree, random, data.speed);
            const sought = scene(tree.text);
            if (data.running)
                sought.p0.start();
            while (poses.length) {
                const [time, pose] = poses.splice(random.below(poses.length), 1)[0];
                sought.p0.seek(time, random() < 0.3);
                nearPose(sought, pose, `seed ${seed}, time ${time}\n${tree.text}\n`);
            }
            sought.p0.stop();
        }
    }

    function test_playing_on_from_a_seek_or_a_turn_equals_playing_through() {
        for (let seed = 1; seed <= 150; ++seed) {
            const random = seeded(seed);
            const tree = Random.randomTree(random);
            const poses = playedPoses(tree, random, 1).slice(0, -1);
            const s = scene(tree.text);
            s.p0.start();
            for (let leg = 0; leg < 8 && poses.length; ++leg) {
                const [time, pose] = random.pick(poses);
                if (random() < 0.5)
                    s.p0.seek(random.pick(poses)[0]);
                const way = time - s.p0.time;
                s.p0.speed = way < 0 ? -1 : 1;
                advance(Math.abs(way));
                nearPose(s, pose, `seed ${seed}, leg ${leg}, time ${time}\n${tree.text}\n`);
            }
            s.p0.stop();
        }
    }

    function test_the_step_changes_no_value_and_no_signal() {
        for (let seed = 1; seed <= 100; ++seed) {
            const tree = Random.randomTree(seeded(seed));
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
                    note(poseOf(s).map(value => Math.round(value * 1e4 + 0.123)));
                }
                return log;
            });
            for (const story of stories.slice(1)) {
                const at = stories[0].findIndex((entry, i) => entry !== story[i]);
                verify(at < 0 && story.length === stories[0].length, `seed ${seed}: ${story[at]} or ${stories[0][at]}\n${tree.text}\n`);
            }
        }
    }

    function test_any_calls_keep_each_start_paired_with_one_ending() {
        for (let seed = 1; seed <= 150; ++seed) {
            const random = seeded(seed);
            const tree = Random.randomTree(random);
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
