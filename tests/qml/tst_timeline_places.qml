import QtQuick
import "support"

MotionCase {
    id: root

    name: "TimelinePlaces"

    // An actor of 20 by 20 at the origin, and one clip of 1,000 ms to the key "place".
    function stage(body, clip, actor) {
        return scene(`${actor || "Item { id: actor; width: 20; height: 20 }"}\n${body}
            TimelineDirector { id: director; references: ({ place: place })
                TransformTrack { target: actor; TweenClip { duration: 1000; toKey: "place"; ${clip || ""} } } }`);
    }

    function test_origins_meet_and_rotation_takes_the_nearest_turn() {
        const s = stage("Item { id: place; x: 100; y: 200; width: 60; height: 40; rotation: 350; scale: 2 }");
        s.director.seek(1000);
        compare([s.actor.x, s.actor.y, s.actor.rotation, s.actor.scale], [120, 210, -10, 2]);
    }

    function test_places_are_mapped_across_rotated_and_scaled_parents() {
        const s = stage(`Item { x: 300; y: 40; width: 100; height: 50; rotation: 90; scale: 3
            Item { id: place; x: 7; y: 9; width: 30; height: 10; rotation: 15; scale: 0.5 } }`, "",
            `Item { x: -20; rotation: 30; scale: 2; Item { id: actor; width: 20; height: 20; transformOrigin: Item.BottomRight } }`);
        s.director.seek(1000);
        const there = s.place.mapToItem(null, 15, 5);
        const here = s.actor.mapToItem(null, 20, 20);
        near(here.x, there.x);
        near(here.y, there.y);
        near(s.actor.rotation, 90 + 15 - 30);
        near(s.actor.scale, 3 * 0.5 / 2);
    }

    function test_a_moving_place_is_met_on_time_unless_it_is_not_live() {
        for (const [live, x] of [[true, 490], [false, 90]]) {
            const s = stage("Item { id: place; x: 100 }", `live: ${live}`);
            s.director.start();
            advance(500);
            s.place.x = 500;
            advance(500);
            compare(s.actor.x, x);
        }
    }

    function test_a_destroyed_place_stays_where_it_was_last_seen() {
        const s = stage("property Item place");
        const place = s.place = Qt.createQmlObject("import QtQuick; Item { x: 110 }", s);
        s.director.start();
        place.x = 210;
        advance(100);
        destroyNow(place);
        advance(900);
        compare(s.actor.x, 200);
    }

    function test_a_place_that_the_run_moves_is_read_at_rest() {
        const s = scene(`Item { id: a } Item { id: b; x: 100; Item { id: hand; x: 5 } } Item { id: c }
            TimelineDirector { id: director
                TransformTrack { target: a; TweenClip { duration: 1000; to: b } }
                TransformTrack { target: b; TweenClip { duration: 1000; to: a } }
                TransformTrack { target: c; TweenClip { duration: 1000; to: hand } } }`);
        s.director.start();
        advance(1000);
        compare([s.a.x, s.b.x, s.c.x], [100, 0, 105]);
    }

    function test_a_child_is_placed_through_its_moving_parent() {
        const s = scene(`Item { id: cart; Item { id: rider } } Item { id: post; x: 50 }
            TimelineDirector { id: director
                TransformTrack { target: rider; TweenClip { duration: 1000; from: post; to: post } }
                TransformTrack { target: cart; TweenClip { duration: 1000; to: ({ x: 400 }) } } }`);
        s.director.seek(500);
        near(s.rider.x, 50 - 200);
    }

    function test_offsets_and_arcs() {
        const s = stage("property point place: Qt.point(90, 0)", "toOffset: Qt.point(10, 0); arc: 0.25");
        s.director.seek(500);
        compare([s.actor.x, s.actor.y], [50, -25]);
        s.director.seek(1000);
        compare([s.actor.x, s.actor.y], [100, 0]);
    }

    function test_a_pose_item_flips_and_stretches() {
        const s = stage("PoseItem { id: place; yRotation: 180; xScale: 3 }", "", "PoseItem { id: actor; width: 20; height: 20 }");
        s.director.seek(500);
        compare([s.actor.yRotation, s.actor.xScale, s.actor.yScale], [90, 2, 1]);
        s.director.seek(1000);
        // Mirrored about its centre, which lies on the place, and three times as wide.
        near(s.actor.mapToItem(s, 0, 10).x, 30);
    }

    function test_what_is_no_place_says_why() {
        const s = stage("property var place: ({ left: 4 })");
        ignoreWarning(/a place cannot be \{ left: 4 \}: it must be an Item, a point/);
        verify(!s.director.start());
        s.place = Qt.createQmlObject("import QtQml; QtObject {}", s);
        ignoreWarning(/cannot be a place for/);
        verify(!s.director.start());
    }

    function test_quick3d_nodes_slerp_and_map_across_parents() {
        const probe = Qt.createComponent("support/Nodes.qml");
        if (probe.status !== Component.Ready)
            skip("Qt Quick 3D is not installed: " + probe.errorString());
        const s = createTemporaryObject(probe, null);
        const director = scene(`TimelineDirector { id: director
            TransformTrack { targetKey: "actor"; TweenClip { duration: 1000; toKey: "place" } } }`).director;
        director.references = { actor: s.actor, place: s.place };
        director.seek(1000);
        verify(s.actor.scenePosition.fuzzyEquals(s.place.scenePosition, 1e-3), s.actor.scenePosition);
        verify(s.actor.forward.fuzzyEquals(s.place.forward, 1e-4));
        near(s.actor.sceneScale.x, s.place.sceneScale.x);

        director.setReference("place", { z: 8, eulerRotation: Qt.vector3d(0, 80, 0), scale: 3 });
        director.seek(250);
        fuzzyCompare(s.actor.eulerRotation.y, 20, 1e-3);
        compare(s.actor.position, Qt.vector3d(1, 0, 2));
        compare(s.actor.scale, Qt.vector3d(1.5, 1.5, 1.5));
    }
}
