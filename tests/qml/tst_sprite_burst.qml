import QtQuick
import Pirouette
import "support"

// With these settings, eleven sprites end every 50 ms from 700 ms to 1200 ms.
MotionCase {
    id: root

    readonly property string eleven: "count: 11; lifetime: 1000; stagger: 200"

    function thrower(settings, more) {
        const made = scene(`Item { id: purse; x: 300 } MotionGroup { id: pace }
            SpriteBurst { id: sprites; target: purse; ${settings}
                property int total: 0
                property var steps: []
                onArrived: count => { total += count; steps.push(MotionEngine.stepCount); } }
            ${more || ""}`);
        made.sprites.arrived.connect(count => root.note(count));
        return made;
    }

    function toldOnceAStep(sprites) {
        compare(new Set(sprites.steps).size, sprites.steps.length);
    }

    name: "SpriteBurst"

    function test_a_preset_gives_the_defaults_that_are_not_set() {
        const coins = scene("SpriteBurst { id: sprites; preset: SpriteBurst.Coins }").sprites;
        const sprites = scene("SpriteBurst { id: sprites; speed: 7; colors: ['red']; property real twice: 2 * gravity }").sprites;
        verify(sprites.gravity !== coins.gravity);
        sprites.preset = SpriteBurst.Coins;
        compare([sprites.speed, sprites.twice, String(sprites.colors)], [7, 2 * coins.gravity, "#ff0000"]);
        sprites.speed = undefined;
        sprites.colors = undefined;
        compare([sprites.speed, String(sprites.colors)], [coins.speed, String(coins.colors)]);
    }

    function test_one_setting_may_be_bound_to_another() {
        const sprites = scene("SpriteBurst { id: sprites; stagger: lifetime / 2 }").sprites;
        sprites.lifetime = 800;
        compare(sprites.duration, 1200);
    }

    function test_sprites_arrive_one_by_one() {
        const sprites = thrower(eleven).sprites;
        verify(sprites.burst());
        compare(sprites.activeCount, 11);
        advance(810);
        heard("1@700 1@750 1@800");
        compare(sprites.activeCount, 8);
        advanceTo(1200);
        compare([sprites.total, sprites.activeCount, MotionEngine.activeCount], [11, 0, 0]);
    }

    function test_with_no_target_nothing_arrives() {
        const sprites = thrower(eleven).sprites;
        sprites.target = null;
        sprites.burst();
        advance(1200);
        compare([sprites.total, sprites.activeCount], [0, 0]);
    }

    function test_overlapping_bursts_add_up_at_any_pace() {
        for (const [step, scale] of [[20, 1], [7, 0.37], [50, 900]]) {
            const made = thrower("group: pace; lifetime: 300; stagger: 100");
            MotionEngine.step = step;
            made.pace.timeScale = scale;
            for (let i = 1; i <= 10; ++i) {
                made.sprites.burst(i * 101);
                advance(33);
            }
            advance(1100);
            compare([made.sprites.total, made.sprites.activeCount], [55 * 101, 0]);
            toldOnceAStep(made.sprites);
        }
    }

    function test_pausing_holds_them() {
        const made = thrower(eleven + "; group: pace");
        made.sprites.burst();
        advance(100);
        made.sprites.paused = true;
        advance(1000);
        made.sprites.paused = false;
        made.pace.paused = true;
        advance(1000);
        made.pace.paused = false;
        made.pace.timeScale = 2;
        advance(330);
        heard("1@2400 1@2425");
    }

    function test_reduced_motion_ends_them_on_the_next_step() {
        const sprites = thrower(eleven).sprites;
        sprites.burst();
        advance(720);
        MotionEngine.reducedMotion = true;
        sprites.burst(5);
        compare(sprites.total, 1);
        advance(20);
        compare([sprites.total, sprites.steps.length, sprites.activeCount], [16, 2, 0]);
    }

    function test_they_arrive_though_the_target_is_destroyed() {
        const made = thrower(eleven);
        made.sprites.target = createTemporaryQmlObject("import QtQuick; Item {}", root);
        made.sprites.burst();
        destroyNow(made.sprites.target);
        compare(made.sprites.target, null);
        advance(1200);
        compare(made.sprites.total, 11);
    }

    function test_only_complete_lets_the_rest_arrive() {
        const sprites = thrower(eleven).sprites;
        for (const [end, total] of [[sprites.clear, 3], [MotionEngine.stopAll, 3], [sprites.complete, 11]]) {
            sprites.total = 0;
            sprites.burst();
            advance(800);
            end();
            end();
            compare(sprites.activeCount, 0);
            advance(1000);
            compare(sprites.total, total);
        }
        toldOnceAStep(sprites);
    }

    function test_past_the_limit_they_arrive_undrawn() {
        const sprites = thrower(eleven).sprites;
        ignoreWarning(/at most 1000000 sprites in 10000 bursts can be alive/);
        sprites.burst(1000005);
        sprites.burst(2);
        compare(sprites.activeCount, 1000000);
        advance(20);
        compare(sprites.total, 7);
        advance(1200);
        compare(sprites.total, 1000007);
        for (let i = 0; i < 10003; ++i)
            sprites.burst(1);
        compare(sprites.activeCount, 10000);
        advance(1000);
        compare(sprites.total, 1010010);
    }

    function test_progress_reports_as_it_rises() {
        const sprites = thrower(eleven + "; progress: 0.7").sprites;
        compare([sprites.duration, sprites.activeCount, sprites.total], [1200, 8, 0]);
        sprites.progress = 0.1;
        compare([sprites.activeCount, sprites.total], [11, 0]);
        sprites.progress = 0.7;
        compare(sprites.total, 3);
        sprites.progress = 1.2;
        compare([sprites.progress, sprites.activeCount, sprites.total], [1, 0, 3]);
        advance(20);
        compare([sprites.total, MotionEngine.activeCount], [11, 0]);
    }

    function test_a_motion_can_drive_progress() {
        const made = thrower("count: 500", "Procedure { id: play; target: sprites; property: 'progress'; from: 0; to: 1; duration: 333 }");
        for (const reduced of [false, true]) {
            MotionEngine.reducedMotion = reduced;
            made.sprites.total = 0;
            made.play.start();
            advance(400);
            compare(made.sprites.total, 500);
        }
        toldOnceAStep(made.sprites);
    }

    function test_a_handler_may_throw_more() {
        const sprites = thrower(eleven).sprites;
        MotionEngine.reducedMotion = true;
        sprites.arrived.connect(() => sprites.burst(1));
        sprites.burst(1);
        advance(200);
        verify(sprites.total >= 10);
        toldOnceAStep(sprites);
    }

    function test_a_handler_may_destroy_it() {
        for (const handler of ["onArrived", "onActiveCountChanged", "onProgressChanged"]) {
            const made = scene(`Loader { id: loader; sourceComponent: SpriteBurst { target: loader; ${eleven}
                ${handler}: { const holder = loader; if (activeCount < 11) holder.active = false; } } }`);
            if (handler === "onProgressChanged")
                made.loader.item.progress = 0.9;
            else
                made.loader.item.burst();
            advance(800);
            wait(0);
            compare([made.loader.item, MotionEngine.activeCount], [null, 0]);
        }
    }

    function test_bad_input_changes_nothing() {
        const sprites = thrower(eleven).sprites;
        const bad = {
            count: -1,
            speed: NaN,
            angle: Infinity,
            spread: 361,
            gravity: NaN,
            drag: -1,
            lifetime: 0,
            stagger: -1,
            spriteSize: 5000,
            progress: NaN,
            preset: 3,
            colors: ["red", "glod"]
        };
        for (const name in bad) {
            const before = String(sprites[name]);
            ignoreWarning(new RegExp(name + " cannot be"));
            sprites[name] = bad[name];
            compare(String(sprites[name]), before);
        }
        for (const count of [-1, 1.5, NaN, 2e9]) {
            ignoreWarning(/the count cannot be .*: it must be a whole number/);
            verify(!sprites.burst(count));
        }
        verify(sprites.burst(0));
        compare([sprites.activeCount, MotionEngine.activeCount], [0, 0]);
    }

    function test_a_missing_picture_warns_once() {
        const sprites = thrower(eleven).sprites;
        ignoreWarning(/"lost.png" cannot be found, so the preset's shapes are shown/);
        sprites.source = "lost.png";
        sprites.burst();
        sprites.burst();
        advance(1200);
        compare(sprites.total, 22);
    }
}
