import QtQuick
import QtTest
import Pirouette
import "../../qml/examples/battle"

TestCase {
    id: root

    property var battle

    function part(name) { return findChild(battle, name); }
    function click(...names) { names.forEach(name => mouseClick(part(name))); }
    function centreOf(name) { return part(name).body.mapToItem(battle, 48, 48); }

    function init() {
        failOnWarning(/.*/);
        MotionEngine.mode = MotionEngine.Manual;
        battle = createTemporaryObject(battleComponent, root);
    }

    function test_anAttackWaitsForItsSpeechThenHitsAndReturns() {
        click("Teal", "Coral");
        MotionEngine.advance(5000);
        verify(part("Teal speech").visible);
        compare(part("Coral").health, 100);

        click("Teal speech");
        MotionEngine.advance(300);
        // Halfway through an inQuad clip: a quarter of the way from (178, 398) to 60 above (662, 218).
        fuzzyCompare(centreOf("Teal").x, 178 + 484 / 4, 0.01);
        fuzzyCompare(centreOf("Teal").y, 398 - 240 / 4, 0.01);
        MotionEngine.advance(1000);
        compare(part("Coral").health, 75);
        compare(centreOf("Teal"), Qt.point(178, 398));
        compare(part("Teal").attack, null);
    }

    function test_twoAttacksRunAtOnceAndWaitApart() {
        click("Blue", "Amber", "Coral", "Teal");
        MotionEngine.advance(300);
        click("Coral speech");
        MotionEngine.advance(300);
        verify(part("Blue speech").visible);
        click("Blue speech");
        MotionEngine.advance(300);
        compare([part("Teal").health, part("Amber").health], [75, 100]);
        MotionEngine.advance(300);
        compare([part("Teal").health, part("Amber").health], [75, 75]);
    }

    function test_skippingStillDoesTheDamageOnce() {
        click("Blue", "Amber", "Teal", "Amber");
        MotionEngine.advance(300);
        click("skip");
        compare(part("Amber").health, 50);
        verify(!part("Blue speech").visible);
        MotionEngine.advance(2000);
        compare(part("Amber").health, 50);
        compare(centreOf("Blue"), Qt.point(298, 218));
        compare([part("Amber").body.xScale, part("Amber").flash.opacity], [1, 0]);
    }

    function test_thePauseMenuHoldsAttacksAndKeepsSpeeches() {
        click("Blue", "Amber", "Coral", "Teal");
        MotionEngine.advance(300);
        click("Coral speech");
        MotionEngine.advance(300);
        click("pause");
        const held = centreOf("Coral");
        MotionEngine.advance(2000);
        compare(centreOf("Coral"), held);

        waitForRendering(battle);
        click("resume");
        MotionEngine.advance(2000);
        compare([part("Teal").health, part("Amber").health], [75, 100]);
        verify(part("Blue speech").visible);
    }

    name: "BattleExample"
    width: 960
    height: 540
    visible: true
    when: windowShown

    Component {
        id: battleComponent

        Battle {}
    }
}
