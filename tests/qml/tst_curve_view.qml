import QtQuick
import QtTest
import Pirouette

Rectangle {
    id: root
    width: 101
    height: 101
    color: "white"

    Component {
        id: viewComponent

        CurveView {
            width: 101
            height: 101
            padding: 0.5
            lineWidth: 4
            color: "red"
            guideColor: "transparent"
            areaOpacity: 0
        }
    }

    Curve { id: shared }

    TestCase {
        name: "CurveView"
        when: windowShown

        function make(properties) {
            return createTemporaryObject(viewComponent, root, properties ?? {});
        }

        function drawnAt(x, y) {
            return Qt.colorEqual(grabImage(root).pixel(x, y), "red");
        }

        function init() {
            failOnWarning(/.?/);
        }

        function test_itTakesEveryKindOfCurve() {
            const view = make();
            verify(drawnAt(50, 50));
            for (const curve of ["outQuad", Easing.OutQuad, Curve.Quadratic, x => x * (2 - x)]) {
                view.curve = undefined;
                verify(!drawnAt(50, 25));
                view.curve = curve;
                verify(drawnAt(50, 25) && !drawnAt(50, 50), String(curve));
            }
        }

        function test_itFollowsACurveObject() {
            const view = make();
            view.curve = shared;
            shared.spec = "inQuad";
            verify(drawnAt(50, 75));
            shared.direction = Curve.Out;
            verify(drawnAt(50, 25) && !drawnAt(50, 75));
        }

        function test_badCurvesAreRefused() {
            const view = make({ curve: "inQuad" });
            for (const curve of [Easing.BezierSpline, -1, 2.5, 112, NaN, true, root, [0, 1]]) {
                ignoreWarning(/curve cannot be/);
                view.curve = curve;
            }
            ignoreWarning(/no curve is called "nope"/);
            view.curve = "nope";
            compare(view.curve, "inQuad");
            verify(drawnAt(50, 75));
        }

        function test_theRangeFitsUnlessSet() {
            const view = make({ curve: "linear(0, -1, 3, 1)" });
            fuzzyCompare(view.minimum, -1, 1e-9);
            fuzzyCompare(view.maximum, 3, 1e-9);
            view.curve = "linear";
            view.maximum = 2;
            verify(drawnAt(50, 75));
            view.maximum = undefined;
            compare(view.maximum, 1);
        }

        function test_progressShowsADot() {
            const view = make({ curve: "linear(0.5, 0.5)" });
            verify(!drawnAt(30, 46));
            view.progress = 0.3;
            verify(drawnAt(30, 46) && !drawnAt(70, 46));
        }
    }
}
