pragma ComponentBehavior: Bound

import QtQuick
import QtTest
import Pirouette
import Pirouette.Scene

TestCase {
    id: root

    readonly property string family: "👨\u200d👩\u200d👧"
    readonly property string prose: "An office waffle, with soft\u00adly\tspoken words in a line or three."
    readonly property list<int> effects: [MotionText.Type, MotionText.Fade, MotionText.Rise, MotionText.Pop]

    function make(properties) { return createTemporaryObject(motionComponent, root, properties); }
    function pictureOf(component, properties) {
        const item = createTemporaryObject(component, root, properties);
        const image = grabImage(root);
        item.visible = false;
        return image;
    }
    /// The box around all that is not black, and the sum of its red.
    function inkOf(image) {
        const ink = { left: Infinity, right: -1, top: Infinity, bottom: -1, sum: 0 };
        for (let y = 0; y < image.height; ++y) {
            for (let x = 0; x < image.width; ++x) {
                const red = image.red(x, y);
                if (red === 0)
                    continue;
                ink.left = Math.min(ink.left, x);
                ink.right = Math.max(ink.right, x);
                ink.top = Math.min(ink.top, y);
                ink.bottom = y;
                ink.sum += red;
            }
        }
        return ink;
    }
    /// How many pixels differ visibly. Glyphs that overlap round differently when they are drawn apart.
    function differing(a, b) {
        let count = 0;
        for (let y = a.equals(b) ? a.height : 0; y < a.height; ++y) {
            for (let x = 0; x < a.width; ++x)
                count += Math.abs(a.red(x, y) - b.red(x, y)) + Math.abs(a.blue(x, y) - b.blue(x, y)) > 16 ? 1 : 0;
        }
        return count;
    }

    function init() { failOnWarning(/.*/); }

    function test_theEndLooksLikeAText_data() {
        const wrapped = { text: prose, width: 280, height: 100, wrapMode: Text.Wrap };
        const row = (tag, more) => ({ tag, given: Object.assign({}, wrapped, more) });
        return [
            row("centred", { horizontalAlignment: Text.AlignHCenter, verticalAlignment: Text.AlignVCenter }),
            row("padded", { horizontalAlignment: Text.AlignRight, verticalAlignment: Text.AlignBottom, padding: 7 }),
            row("justified", { horizontalAlignment: Text.AlignJustify, lineHeight: 1.3 }),
            row("elided", { elide: Text.ElideRight, maximumLineCount: 2 }),
            row("elided in the middle", { elide: Text.ElideMiddle, wrapMode: Text.NoWrap }),
            row("fitted", { fontSizeMode: Text.Fit, height: 30 }),
            row("raised", { text: "I am up", style: Text.Raised, styleColor: "red" }),
            row("underlined", { text: "Under 你好 line", "font.underline": true }),
            row("overlined", { text: "Over", "font.overline": true }),
            row("native", { renderType: Text.NativeRendering }),
            row("scaled", { text: "Sharp", width: 70, height: 30, scale: 3, transformOrigin: Item.TopLeft }),
            row("styled", { text: "A <font color='red'>red</font> <b>b</b> <a href='x'>link</a> <s>no</s>",
                            textFormat: Text.StyledText }),
            row("rich", { text: "<h3>Title</h3><i>body</i>", textFormat: Text.RichText }),
            row("Chinese", { text: "他说：“你好，世界！”然后用 Qt 写了一行字。" }),
            row("Arabic", { text: "السَّلَامُ عليكم Qt 6 (لا) مرحبا بالعالم الجميل جدا" }),
            row("Thai", { text: "ที่นี่มีน้ำ ฉันรักแมวผู้ใหญ่" }),
            row("Devanagari", { text: "नमस्ते दुनिया, क्षत्रिय की किताब।", "font.family": "Lohit Devanagari" }),
            row("emoji", { text: `Hi ${family}🇯🇵👍🏽 ok` })
        ];
    }
    function test_theEndLooksLikeAText(row) {
        const expected = pictureOf(plainComponent, row.given);
        verify(!expected.equals(pictureOf(plainComponent, {})));
        const label = make(row.given);
        verify(grabImage(root).equals(expected));
        label.reveal = 1 - 1e-9;
        for (const effect of effects) {
            label.effect = effect;
            compare(differing(grabImage(root), expected), 0, `effect ${effect}`);
        }
    }

    // A joiner after an Arabic letter keeps the form that it has before the next one.
    function test_typingShowsTheStartInItsFinalPlace_data() {
        const [Character, Word, Line] = [MotionText.Character, MotionText.Word, MotionText.Line];
        return [
            { tag: "letters", text: "one two", unit: Character, count: 2, shown: "on" },
            { tag: "a ligature", text: "fix", unit: Character, count: 1, shown: "fi" },
            { tag: "words", text: "one, two three", unit: Word, count: 1, shown: "one," },
            { tag: "lines", text: "one two\n\nthree\nfour", unit: Line, count: 2, shown: "one two\n\nthree" },
            { tag: "Chinese", text: "说：“你好！”走", unit: Word, count: 1, shown: "说：" },
            { tag: "Arabic", text: "بسم", unit: Character, count: 2, shown: "بس\u200d" },
            { tag: "Arabic marks", text: "دَرَسَ", unit: Character, count: 2, shown: "دَرَ" },
            { tag: "Arabic and Latin", text: "مرحبا Qt بالعالم", unit: Word, count: 2, shown: "مرحبا Qt" },
            { tag: "Thai", text: "ที่นี่มี", unit: Character, count: 2, shown: "ที่นี่" },
            { tag: "Thai words", text: "ฉันรักแมว", unit: Word, count: 2, shown: "ฉันรัก" },
            { tag: "Devanagari", text: "किताब", unit: Character, count: 1, shown: "कि", font: "Lohit Devanagari" },
            { tag: "emoji", text: `${family}🇯🇵👍🏽🇧🇷`, unit: Character, count: 3, shown: `${family}🇯🇵👍🏽` }
        ];
    }
    function test_typingShowsTheStartInItsFinalPlace(row) {
        const font = row.font ?? "DejaVu Sans";
        const expected = pictureOf(plainComponent, { text: row.shown, width: 280, "font.family": font });
        const label = make({ text: row.text, unit: row.unit, width: 280, "font.family": font });
        label.reveal = row.count / label.unitCount;
        compare(differing(grabImage(root), expected), 0);
    }

    function test_theFontsOfTheseTestsAreInstalled() {
        for (const name of ["DejaVu Sans", "Noto Sans CJK SC", "Noto Color Emoji", "Loma", "Lohit Devanagari"])
            verify(Qt.fontFamilies().includes(name), name);
    }

    function test_effectsHalfWay() {
        const label = make({ text: "█", x: 50, y: 10, "font.pixelSize": 40 });
        const whole = inkOf(grabImage(root));
        const inkWith = effect => {
            label.effect = effect;
            return inkOf(grabImage(root));
        };
        label.reveal = 0.5;
        fuzzyCompare(inkWith(MotionText.Fade).sum / whole.sum, 0.5, 0.01);
        const risen = inkWith(MotionText.Rise);
        compare(risen.left, whole.left);
        fuzzyCompare(risen.top - whole.top, 0.6 * 40 * 0.5 ** 3, 1);
        // Penner's outBack at one half.
        const scale = 1 - 2.70158 / 8 + 1.70158 / 4;
        const popped = inkWith(MotionText.Pop);
        fuzzyCompare(popped.sum / whole.sum, scale ** 2, 0.05);
        fuzzyCompare(popped.left + popped.right, whole.left + whole.right, 2);
        label.reveal = 0;
        for (const effect of effects)
            compare(inkWith(effect).sum, 0);
    }

    function test_aWideUnitOvershootsByATenthOfTheFontSizeAtEachSide() {
        const label = make({ text: "█".repeat(14), x: 40, unit: MotionText.Line, effect: MotionText.Pop });
        const whole = inkOf(grabImage(root));
        label.reveal = 0.58;
        fuzzyCompare(whole.left - inkOf(grabImage(root)).left, 20 / 10, 1);
    }

    // The soft hyphen is a run with no glyphs, in the box of the fallback font's run.
    function test_anUnderlinedSoftHyphenBeforeAFallbackFontIsDrawn() {
        make({ text: "\u00ad你", "font.underline": true, unit: MotionText.Line, effect: MotionText.Pop, reveal: 0.1 });
        verify(inkOf(grabImage(root)).sum > 0);
    }

    function test_richTextFadesAsAWhole() {
        const label = make({ text: "<b>██</b>██", textFormat: Text.RichText, effect: MotionText.Fade });
        const whole = inkOf(grabImage(root));
        label.reveal = 0.25;
        const faded = inkOf(grabImage(root));
        compare(faded.right, whole.right);
        fuzzyCompare(faded.sum / whole.sum, 0.25, 0.02);
    }

    function test_thePictureDoesNotDependOnTheWayThere() {
        for (const effect of effects) {
            const given = { text: prose, width: 280, wrapMode: Text.Wrap, effect, style: Text.Outline, reveal: 0.6 };
            const expected = pictureOf(motionComponent, given);
            const label = make(given);
            for (const reveal of [1, 0.9, 0, 0.3, 0.63, 0.62, 0.6]) {
                label.reveal = reveal;
                compare(grabImage(root).equals(expected), reveal === 0.6 || effect === MotionText.Type
                        && label.revealedCount === Math.ceil(0.6 * prose.length), `${effect} at ${reveal}`);
            }
            label.visible = false;
        }
    }

    function test_aChangeShowsWhileItIsPartlyRevealed() {
        const given = { text: "one two", width: 280, effect: MotionText.Rise, reveal: 0.6 };
        const label = make(given);
        const changes = { text: prose, color: "red", wrapMode: Text.Wrap, width: 200, unit: MotionText.Word,
                          effect: MotionText.Pop, height: 110, verticalAlignment: Text.AlignBottom, topPadding: 3 };
        for (const name in changes) {
            grabImage(root);
            label[name] = given[name] = changes[name];
            const changed = grabImage(root);
            label.opacity = 0;
            verify(changed.equals(pictureOf(motionComponent, given)), name);
            label.opacity = 1;
        }
    }

    function test_aSceneTextPassesItsSettingsOn() {
        const units = { character: MotionText.Character, word: MotionText.Word, line: MotionText.Line };
        const box = { text: prose, width: 280, height: 110, reveal: 0.4 };
        for (const unit in units) {
            ["type", "fade", "rise", "pop"].forEach((effect, index) => {
                const expected = pictureOf(motionComponent, Object.assign({
                    unit: units[unit], effect: effects[index], wrapMode: Text.Wrap }, box));
                const shown = pictureOf(sceneComponent, Object.assign({ unit, effect }, box));
                compare(differing(shown, expected), 0, `${unit}, ${effect}`);
            });
        }
    }

    function test_aMotionRevealsASceneText() {
        MotionEngine.mode = MotionEngine.Manual;
        const expected = pictureOf(sceneComponent, { text: "on" });
        const label = createTemporaryObject(sceneComponent, root, { text: "once", reveal: 0 });
        const typing = createTemporaryQmlObject(`import Pirouette
            Procedure { property: "reveal"; to: 1; duration: 400; curve: "linear" }`, root);
        typing.target = label;
        typing.start();
        MotionEngine.advance(200);
        compare(differing(grabImage(root), expected), 0);
    }

    name: "MotionTextPixels"
    width: 300
    height: 110
    visible: true
    when: windowShown

    Rectangle {
        anchors.fill: parent
        color: "black"
    }
    Component {
        id: motionComponent

        MotionText { x: 6; y: 3; color: "white"; font { family: "DejaVu Sans"; pixelSize: 20 } }
    }
    Component {
        id: plainComponent

        Text { x: 6; y: 3; color: "white"; font { family: "DejaVu Sans"; pixelSize: 20 } }
    }
    Component {
        id: sceneComponent

        SceneText {
            x: 6; y: 3
            fontFamily: "DejaVu Sans"; fontSize: 20; horizontalAlignment: "left"; verticalAlignment: "top"
        }
    }
}
