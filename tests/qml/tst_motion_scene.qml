pragma ComponentBehavior: Bound

import QtQuick
import QtTest
import Pirouette

TestCase {
    id: root

    readonly property url triggers: Qt.resolvedUrl("scenes/triggers.pirouette")
    readonly property url greeting: Qt.resolvedUrl("../../docs/greeting.pirouette")
    property var scene

    function click(name) { mouseClick(scene.item(name)); }

    function init() {
        failOnWarning(/.*/);
        MotionEngine.mode = MotionEngine.Manual;
        scene = createTemporaryObject(sceneComponent, root);
    }

    function test_showsTheFileAndStartsIt() {
        compare(scene.status, MotionScene.Ready);
        compare([scene.width, scene.height], [400, 300]);
        compare(scene.item("Box").parent, scene.item("Shelf"));
        MotionEngine.advance(250);
        compare(scene.item("Box").x, 25);
        compare(grabImage(scene).pixel(399, 299), Qt.color("#102030"));
    }

    function test_aButtonResumesATimelineThatWaits() {
        MotionEngine.advance(2000);
        compare(scene.item("Box").x, 50);
        click("Resume");
        MotionEngine.advance(100);
        compare(scene.item("Box").x, 60);
    }

    function test_skippingFinishesTheTimelineWhichSpinsTheWheelWhichShowsItsWinner() {
        click("Skip");
        compare(scene.item("Box").x, 100);
        verify(scene.wheel("Prizes").running);
        MotionEngine.advance(scene.wheel("Prizes").duration + 1);
        compare(scene.item("Winner").text, "<b>Tea</b>");
    }

    function test_aTriggerGivesReferencesAndTheOtherKeysKeepTheirStandIns() {
        click("Send");
        MotionEngine.advance(500);
        // Halfway from its own centre at x = 220 to the locator's at 320.
        compare(scene.item("Other").x, 250);
        compare(scene.item("Ball").x, 0);
    }

    function test_startingAgainForAnotherItemPutsTheFirstBack() {
        click("Send");
        MotionEngine.advance(500);
        click("Resume");
        MotionEngine.advance(300);
        compare(scene.item("Other").x, 200);
        // The marker at 700 started it for the stand-in, 100 ms ago.
        fuzzyCompare(scene.item("Ball").x, 30, 1e-6);
    }

    function test_theGroupHoldsTimelinesAndWheels() {
        scene.group = createTemporaryQmlObject("import Pirouette; MotionGroup { paused: true }", root);
        scene.wheel("Prizes").spin();
        MotionEngine.advance(300);
        compare([scene.item("Box").x, scene.wheel("Prizes").angle], [0, 0]);
    }

    function test_aDamagedFileLeavesWhatWasShowing() {
        const box = scene.item("Box");
        ignoreWarning(/tst_motion_scene.qml: line 1, column \d+: not valid JSON/);
        scene.source = Qt.resolvedUrl("tst_motion_scene.qml");
        compare(scene.status, MotionScene.Error);
        verify(scene.errorString.includes("line 1"));
        MotionEngine.advance(100);
        compare(scene.item("Box"), box);
        compare(box.x, 10);

        scene.source = greeting;
        compare([scene.status, scene.errorString], [MotionScene.Ready, ""]);
    }

    function test_aBindingOnAPartFollowsTheFile() {
        const before = scene.boundBox;
        compare(before, scene.item("Box"));
        MotionEngine.advance(100);
        scene.reload();
        verify(scene.boundBox !== before);
        MotionEngine.advance(50);
        compare(scene.boundBox.x, 5);
        scene.source = "";
        compare([scene.status, scene.boundBox, MotionEngine.activeCount], [MotionScene.Null, null, 0]);
    }

    function test_anUnknownNameWarns() {
        ignoreWarning(/the scene has no wheel named "Box"/);
        compare(scene.wheel("Box"), null);
    }

    function test_aHandlerMayLoadAnotherScene() {
        scene.timeline("Slide").finished.connect(() => scene.source = greeting);
        click("Skip");
        MotionEngine.advance(60000);
        compare(scene.item("title").opacity, 1);
        compare(MotionEngine.activeCount, 0);
    }

    function test_isScaledToFitAndCentred() {
        scene.width = 1000;
        scene.height = 600;
        compare(scene.item("Other").mapToItem(scene, 0, 0), Qt.point(100 + 2 * 200, 2 * 50));
    }

    name: "MotionScene"
    width: 400
    height: 300
    visible: true
    when: windowShown

    Component {
        id: sceneComponent

        MotionScene {
            readonly property Item boundBox: source == root.greeting ? null : item("Box")

            source: root.triggers
        }
    }
}
