import QtQuick
import QtTest

/// Shapes are red, with a white border, on black.
TestCase {
    id: root

    function make(source) { return createTemporaryQmlObject("import QtQuick; import Pirouette; import Pirouette.Scene; " + source, root); }
    function shape(type, settings) {
        const usual = Array.of("width: 200", "height: 200", "color: 'red'").filter(each => !settings.includes(each.split(" ")[0]));
        return make(`Scene${type} { ${usual.join("\n")}\n${settings} }`);
    }

    /// One letter for each point: r, w or k for those colours, and ? for any other.
    function seen(...points) {
        const image = grabImage(root);
        const letters = { "#ff0000": "r", "#ffffff": "w", "#000000": "k" };
        return points.map(([x, y]) => letters[image.pixel(Math.floor(x), Math.floor(y)).toString()] ?? "?").join("");
    }

    /// In pixels, counting each by how red it is.
    function redArea() {
        const image = grabImage(root);
        let area = 0;
        for (let x = 0; x < image.width; ++x) {
            for (let y = 0; y < image.height; ++y)
                area += image.red(x, y) / 255;
        }
        return area;
    }

    /// From the centre, clockwise from the top.
    function polar(degrees, reach) {
        return [100 + reach * Math.sin(degrees * Math.PI / 180), 100 - reach * Math.cos(degrees * Math.PI / 180)];
    }

    function init() { failOnWarning(/.*/); }

    function test_aStarHasItsTipsOnTheEllipseAndItsNotchesAtTheInnerRadius() {
        const star = shape("Star", "");
        for (const [points, inner] of [[5, 0.5], [8, 0.7], [3, 1], [6, 1]]) {
            star.points = points;
            star.innerRadius = inner;
            const half = 180 / points;
            const notch = 100 * inner * Math.cos(Math.PI / points);
            for (let turn = 0; turn < 360; turn += 2 * half)
                compare(seen(polar(turn, 93), polar(turn + half, notch - 3), polar(turn + half, notch + 3)), "rrk");
            fuzzyCompare(redArea() / (points * 100 * notch * Math.sin(Math.PI / points)), 1, 0.005);
        }
    }

    function test_roundingCutsEachCorner() {
        shape("Star", "points: 4; innerRadius: 1; rounding: 1");
        // A parabola leaves two thirds of the triangle that holds it, whose legs are half a side.
        fuzzyCompare(redArea(), 20000 - 4 * (20000 / 4 / 2) / 3, 40);
    }

    function test_aStarsBorderIsDrawnClockwiseFromTheTop() {
        const star = shape("Star", "points: 4; innerRadius: 1; color: 'transparent'; borderWidth: 10; trimEnd: 0.375");
        star.roundBorder = false;
        compare(seen([147, 52], [152, 142], [142, 152], [52, 147], [52, 52]), "wwkkk");
        star.trimStart = 0.875;
        compare(seen([147, 52], [152, 142], [142, 152], [52, 147], [47, 57], [57, 47]), "kkwwwk");
    }

    function test_aPathInAnyUnitsFillsItsBox_data() {
        return [{ tag: "an icon's grid", path: "M4 20h16L12 12z" }, { tag: "far off", path: "M-900 500l400-400 400 400z" },
                { tag: "tiny", path: "M0 .01L.01 0 .02.01z" }];
    }

    function test_aPathInAnyUnitsFillsItsBox(data) {
        const roof = shape("Path", `path: "${data.path}"`);
        compare(seen([100, 47], [100, 54], [6, 148], [194, 148], [100, 152]), "krrrk");
        fuzzyCompare(redArea(), 200 * 100 / 2, 50);
        roof.fillMode = "stretch";
        compare(seen([100, 5], [4, 198], [196, 198], [40, 100]), "rrrk");
    }

    function test_minifiedArcsMakeADisc() {
        shape("Path", "path: 'M2 12a10 10 0 1020 0 10 10 0 10-20 0z'");
        fuzzyCompare(redArea() / (Math.PI * 100 * 100), 1, 0.005);
    }

    function test_theFillRuleDecidesOnHoles() {
        const frame = shape("Path", "path: 'M0 0h4v4H0zM1 1h2v2H1z'");
        compare(seen([20, 20], [100, 100]), "rr");
        frame.fillRule = "evenodd";
        compare(seen([20, 20], [100, 100]), "rk");
    }

    function test_aTrimRunsThroughThePartsOfAPathByLength() {
        // The lines are 190 and 95 long, so three quarters end 23.75 into the second.
        const lines = shape("Path", "path: 'M0 0h2M0 2h1'; borderWidth: 10; roundBorder: false; trimStart: 0.5; trimEnd: 0.75");
        compare(seen([145, 5], [149, 5], [193, 5], [100, 100], [27, 195], [30, 195]), "kwwkwk");
        lines.roundBorder = true;
        compare(seen([145, 5], [31, 195], [35, 195]), "wwk");
        lines.trimEnd = 0.5;
        compare(redArea(), 0);
    }

    function test_aStraightLineIsAsThickAsItsBorder() {
        shape("Path", "path: 'M0 0h1'; height: 10; borderWidth: 10");
        compare(seen([100, 0], [100, 9], [100, 11]), "wwk");
    }

    function test_anEnlargedEdgeIsSharpAndSmooth() {
        shape("Path", "path: 'M0 0L1 1H0z'; width: 25; height: 25; scale: 8; pivotX: 0; pivotY: 0");
        const image = grabImage(root);
        compare([image.red(98, 100), image.red(102, 100)], [255, 0]);
        fuzzyCompare(image.red(100, 100), 128, 8);
    }

    function test_badPathTextIsRefusedAndTheOldShapeStays() {
        const square = shape("Path", "path: 'M0 0h1v1H0z'");
        ignoreWarning(/the path cannot be read at character 9: L takes 2 numbers/);
        square.path = "M0 0 L 1";
        ignoreWarning(/more than 2000 segments/);
        square.path = "M0 0" + "h1".repeat(2001);
        compare(redArea(), 200 * 200);
        square.path = "";
        compare(redArea(), 0);
    }

    function test_numbersOutOfRangeAreHeldWithinIt() {
        const star = shape("Star", "points: -1; innerRadius: 7; rounding: NaN; borderWidth: NaN; trimEnd: Infinity");
        fuzzyCompare(redArea(), 3 * Math.sqrt(3) / 4 * 100 * 100, 50);
        star.width = star.height = 1e9;
        star.x = star.y = -5e8;
        compare(seen([100, 100]), "r");
        star.width = -5;
        compare(redArea(), 0);
    }

    function test_clicksCountInsideTheOutlineAndNearIt_data() {
        return [{ tag: "Ellipse", settings: "color: 'transparent'", hits: [[100, 100], [28, 28]], misses: [[15, 15]] },
                { tag: "Star", settings: "", hits: [[100, 100], [100, 10]], misses: [[150, 30], [100, 170]] },
                { tag: "Path", settings: "path: 'M0 0L1 2 2 0'; color: 'transparent'; borderWidth: 4",
                  hits: [[54, 100]], misses: [[100, 60], [20, 180]] }];
    }

    function test_clicksCountInsideTheOutlineAndNearIt(data) {
        const stage = make(`Item {
            id: stage
            property int clicks: 0
            Scene${data.tag} { id: it; width: 200; height: 200; ${data.settings} }
            MotionTriggers {
                onSent: ++stage.clicks
                MotionTrigger { event: "clicked"; source: it; action: "send"; name: "hit" }
            }
        }`);
        data.misses.forEach(([x, y]) => mouseClick(root, x, y));
        compare(stage.clicks, 0);
        data.hits.forEach(([x, y]) => mouseClick(root, x, y));
        compare(stage.clicks, data.hits.length);
    }

    function test_aTintLiesOverThePictureAndKeepsItsOutline() {
        const picture = make(`SceneImage { width: 90; height: 30; source: "${Qt.resolvedUrl("scenes/thirds.svg")}" }`);
        const near = (x, wanted) => {
            const image = grabImage(root);
            const found = [image.red(x, 15), image.green(x, 15), image.blue(x, 15)];
            verify(found.every((part, index) => Math.abs(part - wanted[index]) <= 2), `${found} is not ${wanted}`);
        };
        // Its thirds are red, half transparent red, and empty.
        picture.tint = "#400000ff";
        near(15, [191, 0, 64]);
        picture.tint = "#00ff00";
        near(15, [0, 255, 0]);
        near(45, [0, 128, 0]);
        near(75, [0, 0, 0]);
        picture.tint = "transparent";
        near(15, [255, 0, 0]);
    }

    name: "SceneShapes"
    width: 200
    height: 200
    visible: true
    when: windowShown

    Rectangle {
        anchors.fill: parent
        color: "black"
    }
}
