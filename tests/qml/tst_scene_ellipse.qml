pragma ComponentBehavior: Bound

import QtQuick
import QtTest
import Pirouette
import Pirouette.Scene

TestCase {
    id: root

    function make(properties) { return createTemporaryObject(ellipseComponent, root, properties); }
    function at(x, y) { return grabImage(root).pixel(Math.floor(x), Math.floor(y)).toString(); }

    function init() { failOnWarning(/.*/); }

    function test_fillsTheEllipseAndNotTheCorners() {
        make({ color: "#ff0000" });
        const image = grabImage(root);
        for (let x = 5; x < 300; x += 10) {
            for (let y = 5; y < 100; y += 10) {
                const reach = Math.hypot((x - 150) / 150, (y - 50) / 50);
                if (Math.abs(reach - 1) > 0.05)
                    compare(image.red(x, y), reach < 1 ? 255 : 0, `at ${x}, ${y}`);
            }
        }
    }

    function test_theGradientRunsAcrossTheBoxAndCanBeTakenAway() {
        const oval = make({ color: "#ff0000", gradientColor: "#0000ff", gradient: "horizontal" });
        fuzzyCompare(grabImage(root).blue(75, 50), 255 / 4, 3);
        oval.gradient = "vertical";
        fuzzyCompare(grabImage(root).blue(150, 75), 255 * 3 / 4, 3);
        oval.gradient = "none";
        compare(at(150, 75), "#ff0000");
    }

    function test_theBorderLiesInsideTheBox() {
        make({ color: "#ff0000", borderWidth: 10 });
        compare([at(150, 1), at(150, 8), at(150, 12), at(150, 101)], ["#ffffff", "#ffffff", "#ff0000", "#000000"]);
    }

    function test_aTrimIsAShareOfTheLengthFromTheTop() {
        const oval = make({ color: "transparent", borderWidth: 10, trimStart: 0.125, trimEnd: 0.5 });
        // The middle of the border has the radii 145 and 45. By Simpson's rule an eighth of its 639.0 pixels ends at
        // (229.4, 12.3). An eighth of a turn would end at x = 252.5.
        compare([at(225, 11.5), at(233, 13.1)], ["#000000", "#ffffff"]);
        compare([at(295, 50), at(153, 95), at(147, 95), at(5, 50)], ["#ffffff", "#ffffff", "#000000", "#000000"]);
        oval.trimStart = 0.5;
        compare([at(295, 50), at(150, 95)], ["#000000", "#000000"]);
    }

    function test_keysDrawTheBorder() {
        MotionEngine.mode = MotionEngine.Manual;
        createTemporaryQmlObject(`import Pirouette; MotionScene {
            source: "${Qt.resolvedUrl("scenes/ring.pirouette")}"
        }`, root);
        MotionEngine.advance(400);
        compare([at(95, 50), at(50, 95), at(5, 50)], ["#ffffff", "#000000", "#000000"]);
        MotionEngine.advance(400);
        compare([at(95, 50), at(50, 95), at(5, 50)], ["#ffffff", "#ffffff", "#ffffff"]);
    }

    name: "SceneEllipse"
    width: 300
    height: 110
    visible: true
    when: windowShown

    Rectangle {
        anchors.fill: parent
        color: "black"
    }
    Component {
        id: ellipseComponent

        SceneEllipse { width: 300; height: 100 }
    }
}
