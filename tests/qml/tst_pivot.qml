import QtQuick
import QtTest
import Pirouette

TestCase {
    id: root

    function make(source) { return createTemporaryQmlObject("import QtQuick; import Pirouette; import Pirouette.Scene; " + source, root); }

    function comparePoints(found, wanted) {
        verify(Math.hypot(found.x - wanted.x, found.y - wanted.y) < 0.01, `${found} is not ${wanted}`);
    }

    /// Where a point of the item lies in its parent: turned and scaled about the pivot, and then stretched about it.
    function byFormula(item, x, y) {
        const pivot = Qt.point(item.pivotX * item.width, item.pivotY * item.height);
        const reach = Math.hypot(x - pivot.x, y - pivot.y) * item.scale;
        const angle = Math.atan2(y - pivot.y, x - pivot.x) + item.rotation * Math.PI / 180;
        return Qt.point(item.x + pivot.x + item.xScale * reach * Math.cos(angle), item.y + pivot.y + item.yScale * reach * Math.sin(angle));
    }

    function init() {
        failOnWarning(/.*/);
        MotionEngine.mode = MotionEngine.Manual;
    }

    function test_eachChangeKeepsToTheFormula() {
        const item = make("PoseItem { x: 30; y: 40; width: 80; height: 50 }");
        const changes = [["rotation", 30], ["pivotX", 0], ["scale", 1.5], ["pivotY", 1.4], ["xScale", -2], ["width", 120],
                         ["yScale", 0.5], ["rotation", -200], ["height", 10], ["pivotX", 0.5], ["pivotY", 0.5]];
        for (const [name, value] of changes) {
            item[name] = value;
            for (const [x, y] of [[0, 0], [70, 5], [20, 45]])
                comparePoints(item.mapToItem(root, x, y), byFormula(item, x, y));
        }
    }

    function test_aFlipLeavesThePivotWhereItIs() {
        const door = make("PoseItem { x: 30; y: 40; width: 80; height: 50; pivotX: 0; pivotY: 1; yRotation: 60; xRotation: 20 }");
        comparePoints(door.mapToItem(root, 0, 50), Qt.point(30, 90));
        door.xRotation = 0;
        door.yRotation = 180;
        comparePoints(door.mapToItem(root, 80, 50), Qt.point(-50, 90));
    }

    function test_itIsDrawnWhereItMaps() {
        make("SceneRectangle { x: 100; y: 100; width: 80; height: 20; color: 'red'; pivotX: 0; pivotY: 0; rotation: 90 }");
        const image = grabImage(root);
        compare([image.green(90, 170), image.green(110, 170), image.green(140, 110)], [0, 255, 255]);
    }

    function test_theTransformOriginStillCounts() {
        const item = make("PoseItem { width: 80; height: 50; transformOrigin: Item.BottomRight; scale: 2; xScale: 2 }");
        comparePoints(item.mapToItem(root, 0, 0), Qt.point(-240, -50));
    }

    function test_aProgramsOwnPivotXMovesNothing() {
        const item = make("PoseItem { property real pivotX: 70; property string pivotY: 'top'; width: 80; height: 50; rotation: 180 }");
        comparePoints(item.mapToItem(root, 0, 0), Qt.point(80, 50));
    }

    function test_aClipLaysThePivotOnThatOfAPlaceInATurnedGroup() {
        const stage = make(`Item {
            readonly property alias actor: actor
            readonly property alias camera: camera
            readonly property alias director: director
            PoseItem { id: actor; width: 40; height: 60; pivotY: 1 }
            PoseItem {
                id: camera; x: 50; y: 20; width: 200; height: 100; pivotX: 0.1; pivotY: 0.9; rotation: 40; scale: 1.5
                PoseItem { id: spot; x: 100; y: 30; width: 20; height: 20; pivotX: 0; rotation: 10 }
            }
            TimelineDirector {
                id: director
                TransformTrack { target: actor; TweenClip { duration: 100; to: spot } }
                TransformTrack { target: camera; TweenClip { start: 500; duration: 100; to: Qt.point(0, 0) } }
            }
        }`);
        stage.director.start();
        MotionEngine.advance(200);
        comparePoints(stage.actor.mapToItem(stage, 20, 60), byFormula(stage.camera, 100, 40));
        fuzzyCompare(stage.actor.rotation, 50, 1e-3);
    }

    function test_keysMoveThePivotOfACamera() {
        const stage = make(`Item {
            readonly property alias camera: camera
            readonly property alias director: director
            SceneGroup { id: camera; width: 200; height: 100; scale: 2 }
            TimelineDirector {
                id: director
                PropertyTrack { target: camera; property: "pivotX"; KeyPoint { time: 0; value: 0 } KeyPoint { time: 400; value: 1 } }
            }
        }`);
        stage.director.start();
        MotionEngine.advance(100);
        comparePoints(stage.camera.mapToItem(stage, 60, 50), Qt.point(70, 50));
    }

    name: "Pivot"
    width: 200
    height: 200
    visible: true
    when: windowShown
}
