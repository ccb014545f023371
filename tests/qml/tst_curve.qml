import QtQuick
import QtTest
import Pirouette

TestCase {
    id: root
    name: "Curve"

    readonly property Component curveComponent: Component { Curve {} }
    readonly property Component spyComponent: Component { SignalSpy {} }
    property real animated: 0

    function make(properties) {
        return createTemporaryObject(root.curveComponent, root, properties ?? {});
    }

    function init() {
        failOnWarning(/.?/);
    }

    function test_typesRunBothWays_data() {
        // Each value is at x = 0.25.
        return [
            { tag: "Linear", type: Curve.Linear, value: 0.25 },
            { tag: "Quadratic", type: Curve.Quadratic, value: 1 - 0.75 ** 2 },
            { tag: "Cubic", type: Curve.Cubic, value: 1 - 0.75 ** 3 },
            { tag: "Quartic", type: Curve.Quartic, value: 1 - 0.75 ** 4 },
            { tag: "QuadraticDouble", type: Curve.QuadraticDouble, value: 0.125 },
            { tag: "CubicDouble", type: Curve.CubicDouble, value: 0.0625 },
            { tag: "Sine", type: Curve.Sine, value: 0.5 },
            { tag: "SineDouble", type: Curve.SineDouble, value: (1 - Math.SQRT1_2) / 2 },
            { tag: "Elastic", type: Curve.Elastic, value: -(2 ** -7.5) },
            { tag: "ElasticDouble", type: Curve.ElasticDouble, value: -(2 ** -7) },
            { tag: "Bounce", type: Curve.Bounce, value: 7.5625 / 16 },
            { tag: "BounceDouble", type: Curve.BounceDouble, value: (0.25 - 7.5625 / 22 ** 2) / 2 }
        ];
    }

    function test_typesRunBothWays(data) {
        const curve = make({ type: data.type, progress: 0.25 });
        fuzzyCompare(curve.value, data.value, 1e-9);
        fuzzyCompare(curve.reversed().sample(0.25), 1 - data.value, 1e-9);
        curve.direction = Curve.Out;
        fuzzyCompare(curve.value, 1 - data.value, 1e-9);
        compare(curve.reversed().direction, Curve.In);
    }

    function test_funcOverridesSpecWhichOverridesType() {
        const curve = make({ type: Curve.Quadratic, progress: 0.5 });
        root.animated = Qt.binding(() => curve.value);
        compare(root.animated, 0.75);
        curve.spec = "inCubic";
        compare(root.animated, 0.125);
        curve.func = x => x / 5;
        compare(root.animated, 0.1);
        compare(curve.reversed().value, 0.9);
        curve.func = undefined;
        compare(root.animated, 0.125);
        compare(curve.reversed().value, 0.875);
        curve.spec = "";
        compare(root.animated, 0.75);
        curve.progress = 7;
        compare(root.animated, 1);
        root.animated = 0;
    }

    function test_badTextKeepsTheOldCurve() {
        const curve = make({ spec: "inQuad" });
        ignoreWarning(/"inQuadd".*did you mean "inQuad"/);
        curve.spec = "inQuadd";
        verify(curve.errorString.includes("character 1"));
        compare(curve.spec, "inQuad");
        compare(curve.sample(0.5), 0.25);
        curve.spec = "inQuad";
        compare(curve.errorString, "");
    }

    function test_badValuesAreRefused() {
        const curve = make({ type: Curve.Quadratic, progress: 0.5 });
        ignoreWarning(/progress cannot be NaN/);
        curve.progress = NaN;
        ignoreWarning(/type cannot be 34/);
        curve.type = Easing.OutBack;
        ignoreWarning(/direction cannot be 2/);
        curve.direction = 2;
        ignoreWarning(/func cannot be outBack/);
        curve.func = "outBack";
        compare(curve.value, 0.75);
        ignoreWarning(/x cannot be NaN/);
        compare(curve.sample(NaN), 0);
    }

    function test_aFailingFunctionWarnsOnceAndIsLinear_data() {
        return [
            { tag: "throws", func: () => { throw new Error("oops"); }, warning: /func threw Error: oops/ },
            { tag: "NaN", func: () => NaN, warning: /func returned NaN for x = 0.25/ },
            { tag: "Infinity", func: () => 1 / 0, warning: /func returned Infinity/ },
            { tag: "nothing", func: () => {}, warning: /func returned undefined/ }
        ];
    }

    function test_aFailingFunctionWarnsOnceAndIsLinear(data) {
        const curve = make();
        curve.func = data.func;
        ignoreWarning(data.warning);
        compare(curve.sample(0.25), 0.25);
        compare(curve.sample(0.5), 0.5);
    }

    function test_aFunctionMayReplaceItself() {
        const curve = make();
        curve.func = x => {
            curve.func = undefined;
            gc();
            return x * x;
        };
        compare(curve.sample(0.5), 0.25);
        compare(curve.sample(0.5), 0.5);
    }

    function test_onlyANewShapeIsAnnounced() {
        const curve = make({ spec: "ease" });
        const spy = createTemporaryObject(root.spyComponent, root, { target: curve, signalName: "shapeChanged" });
        curve.progress = 0.5;
        curve.type = Curve.Bounce;
        curve.spec = "ease";
        compare(spy.count, 0);
        curve.direction = Curve.Out;
        compare(spy.count, 1);
    }

    function test_easingDrivesQtsAnimations() {
        const seen = [];
        const note = () => seen.push(root.animated);
        root.animated = 0;
        root.animatedChanged.connect(note);
        stairs.spec = "linear(0.3, 0.3)";
        animation.start();
        tryCompare(animation, "running", false);
        root.animatedChanged.disconnect(note);
        compare(seen[0], 30);
    }

    Curve { id: stairs }

    NumberAnimation {
        id: animation
        target: root
        property: "animated"
        from: 0
        to: 100
        duration: 50
        easing: stairs.easing
    }
}
