import QtQuick
import Pirouette
import "support"

MotionCase {
    id: root

    name: "TimelineDirector"

    // The actor goes from its rest pose to the place in 1,000 ms.
    function stage(settings) {
        return scene(`Item { id: a } Item { id: b; x: 20 } Item { id: standIn; x: 100 } Item { id: far; x: 1020 }
            TimelineDirector { id: director; ${settings || ""}
                TransformTrack { targetKey: "actor"; target: a
                    TweenClip { id: clip; duration: 1000; toKey: "place"; to: standIn } } }`);
    }

    function test_stand_ins_preview_without_a_warning() {
        const s = stage();
        compare(s.director.keys, ["actor", "place"]);
        compare(s.director.duration, 1000);
        s.director.seek(300);
        near(s.a.x, 30);
        verify(s.director.restore());
        compare(s.a.x, 0);
        verify(!s.director.restore());
    }

    function test_a_missing_key_warns_once_by_name() {
        const s = stage();
        s.director.setReference("actor", s.b);
        compare(s.director.reference("actor"), s.b);
        ignoreWarning(/the key "place" is missing/);
        s.director.start();
        s.director.restart();
        advance(500);
        near(s.b.x, 60);
    }

    function test_a_track_with_no_target_is_skipped() {
        const s = stage();
        s.director.references = { actor: null, place: s.far };
        verify(s.director.start());
        advance(500);
        compare(s.a.x, 0);
    }

    function test_references_are_read_when_a_run_begins() {
        const s = stage();
        s.director.references = { actor: s.b, place: s.far };
        s.director.start();
        s.director.references = { actor: s.a, place: s.standIn };
        advance(500);
        compare([s.a.x, s.b.x], [0, 520]);
    }

    function test_swapping_the_actor_while_scrubbing_puts_the_old_one_back() {
        const s = stage();
        s.director.seek(500);
        s.director.references = { actor: s.b, place: s.far };
        s.director.seek(500);
        compare([s.a.x, s.b.x], [0, 520]);
    }

    function test_an_edit_shows_at_the_next_seek_over_the_same_rest_pose() {
        const s = stage();
        s.director.seek(500);
        s.clip.duration = 2000;
        compare(s.director.duration, 2000);
        s.director.seek(500);
        near(s.a.x, 25);
    }

    function test_runs_of_play_are_independent() {
        const s = stage();
        record(s.director, "director");
        const first = s.director.play({ actor: s.a, place: s.standIn });
        advance(250);
        const second = s.director.play({ actor: s.b, place: s.far });
        second.then(done => note(done));
        compare(second.reference("actor"), s.b);
        advance(250);
        compare([s.a.x, s.b.x], [50, 270]);
        first.stop();
        advance(1000);
        compare([s.a.x, s.b.x], [50, 1020]);
        heard("true@1250");
    }

    function test_overlapping_runs_share_the_rest_pose_and_the_older_regains() {
        const s = stage("restoreOnStop: true");
        const older = s.director.play({ actor: s.a, place: s.standIn });
        advance(400);
        const newer = s.director.play({ actor: s.a, place: Qt.point(-100, 0) });
        advance(100);
        near(s.a.x, -10);
        older.pause();
        newer.stop();
        near(s.a.x, 50);
        older.complete();
        compare(s.a.x, 0);
    }

    function test_a_stopped_timeline_does_not_overwrite_its_successor() {
        const s = stage("restoreOnStop: true");
        s.director.start();
        advance(200);
        s.director.play({ actor: s.a, place: s.standIn });
        advance(795);
        s.director.stop();
        near(s.a.x, 79.5);
        advance(5);
        near(s.a.x, 80);
    }

    function test_between_a_procedure_and_a_timeline_the_newer_writes() {
        const s = stage();
        const older = Procedures.to(s.a, { x: -1000 }, { duration: 1000 });
        advance(100);
        s.director.start();
        verify(!older.running);
        advance(100);
        near(s.a.x, -80);
        Procedures.to(s.a, { x: 500 }, { duration: 100 });
        advance(50);
        near(s.a.x, 210);
        advance(350);
        near(s.a.x, 0);
    }

    function test_property_tracks_mix_switch_and_hold() {
        const s = scene(`Text { id: label; text: "rest"; color: "black" }
            TimelineDirector { id: director; references: ({ line: "<b>hi</b>" })
                PropertyTrack { target: label; property: "opacity"
                    KeyPoint { time: 400; value: 0.2; curve: "inQuad" } KeyPoint { time: 200; value: 0.6 } }
                PropertyTrack { target: label; property: "color"; KeyPoint {} KeyPoint { time: 1000; value: "red" } }
                PropertyTrack { target: label; property: "visible"; KeyPoint { value: false } KeyPoint { time: 500; value: true } }
                PropertyTrack { target: label; property: "text"; KeyPoint {} KeyPoint { time: 300; valueKey: "line" } } }`);
        s.director.seek(100);
        compare([s.label.opacity, s.label.text], [0.6, "rest"]);
        s.director.seek(300);
        near(s.label.opacity, 0.5);
        fuzzyCompare(s.label.color.r, 0.3, 1 / 255);
        compare(s.label.text, "<b>hi</b>");
        s.director.seek(900);
        compare(s.label.opacity, 0.2);
        s.director.restore();
        compare([s.label.opacity, s.label.text], [1, "rest"]);
    }

    function test_one_keyed_property_plays_through_its_keys() {
        const s = scene(`Item { id: box } TimelineDirector { running: true; loops: 2; loopMode: Playable.PingPong
            PropertyTrack { target: box; property: "y"; KeyPoint { time: 100; value: 5 }
                KeyPoint { time: 500; value: 105; curve: "inQuad" } KeyPoint { time: 1000; value: 5 } } }`);
        for (const [time, y] of [[60, 5], [300, 30], [750, 55], [1100, 25], [1700, 30], [1960, 5]]) {
            advanceTo(time);
            near(s.box.y, y);
        }
    }

    function test_a_key_that_does_not_fit_says_why() {
        const s = scene(`Item { id: box } TimelineDirector { id: director
            PropertyTrack { target: box; property: "x"; KeyPoint { id: key; time: 30; value: "wide" } } }`);
        ignoreWarning(/the key of "x" at 30 ms cannot be "wide": it must be a finite number/);
        verify(!s.director.play().running);
        ignoreWarning(/value cannot be NaN/);
        s.key.value = NaN;
        compare(s.key.value, "wide");
    }

    function test_nested_playables_play_from_their_at_and_inherit_references() {
        const s = scene(`Item { id: a } Item { id: b }
            TimelineDirector { id: director
                Procedure { id: fade; at: 100; target: b; to: ({ y: 100 }); duration: 1000 }
                ProcedureSequence { at: 500
                    TimelineDirector { TransformTrack { targetKey: "actor"; TweenClip { duration: 1000; to: ({ x: 100 }) } } } } }`);
        compare(s.director.duration, 1500);
        compare(s.director.keys, ["actor"]);
        record(s.fade, "fade");
        s.director.play({ actor: s.a });
        advance(1000);
        near(s.a.x, 50);
        near(s.b.y, 90);
        heard("");
    }

    function test_a_timeline_from_a_file_plays_on_the_applications_items() {
        const s = scene("Item { id: box } TimelineDirector { id: director; timelineName: 'slide' }");
        compare(s.director.status, TimelineDirector.Null);
        s.director.source = Qt.resolvedUrl("support/slide.pirouette");
        compare(s.director.status, TimelineDirector.Ready);
        compare([s.director.keys[0], s.director.totalDuration], ["hero", 2000]);
        s.director.markerReached.connect((name, payload) => note(name + payload.damage));
        s.director.play({ hero: s.box });
        advance(1250);
        near(s.box.x, 25);
        heard("hit7@400");

        ignoreWarning(/slide.pirouette: it has no timeline "walk", only "idle", "slide"/);
        s.director.timelineName = "walk";
        compare(s.director.status, TimelineDirector.Error);
        compare(s.director.duration, 1000);
    }
}
