import QtQuick
import QtQuick.Layouts
import QtTest
import Pirouette

TestCase {
    id: root

    readonly property string family: "👨\u200d👩\u200d👧"

    function make(properties) { return createTemporaryObject(textComponent, root, properties); }

    function countOf(row, unit) {
        return make({ text: row.text ?? row.pieces.join(""), unit, "font.family": row.font ?? "DejaVu Sans" }).unitCount;
    }

    function init() {
        failOnWarning(/.*/);
        MotionEngine.mode = MotionEngine.Manual;
    }

    // The pieces follow Unicode's annexes 29 (graphemes and words) and 14 (where a line may break).
    function test_characters_data() {
        return [
            { tag: "Latin", pieces: ["f", "i", " ", "e\u0301", "!"] },
            { tag: "line ends", pieces: ["a", "\r\n", "b", "\n", "c"] },
            { tag: "tags", pieces: ["<", "b", ">", "x"] },
            { tag: "Chinese", pieces: ["你", "好", "，", "𠮷", "。"] },
            { tag: "Hangul", pieces: ["\u1112\u1161\u11ab", "글"] },
            { tag: "Arabic", pieces: ["سَ", "ل", "ا", "مٌ", " ", "Q"] },
            { tag: "Thai", pieces: ["ที่", "นี่", "มี", "น้ำ"] },
            { tag: "Devanagari", font: "Lohit Devanagari", pieces: ["न", "म", "स्ते", " ", "कि", "ता", "ब", "।"] },
            { tag: "emoji", pieces: [family, "🇯🇵", "🇧🇷", "👍🏽", "👍", family, "❤\ufe0f", "1\ufe0f\u20e3"] },
            { tag: "emoji after Thai", pieces: ["ดี", family, "🇹🇭", "👍🏽", "ดี"] },
            { tag: "emoji after Devanagari", font: "Lohit Devanagari", pieces: ["जी", family, "🇮🇳", "👍🏽", "जी"] }
        ];
    }
    function test_characters(row) {
        compare(countOf(row, MotionText.Character), row.pieces.length);
    }

    function test_words_data() {
        return [
            { tag: "Latin", pieces: ["  “Don't ", "pay ", "$3.50,” ", "(she) ", "said.\n\n", "Quoi ?"] },
            { tag: "Chinese", pieces: ["他", "说：", "“你", "好！”", "《书》", "Qt。"] },
            { tag: "joined Chinese", pieces: ["你\u2060好，", "世\u2060界"] },
            { tag: "Korean", pieces: ["안녕하세요 ", "세계"] },
            { tag: "Arabic", pieces: ["مرحبا، ", "Qt ", "بالعالم؟"] },
            { tag: "Thai", pieces: ["ฉัน", "รัก", "แมว ", "มาก"] },
            { tag: "Devanagari", font: "Lohit Devanagari", pieces: ["नमस्ते ", "दुनिया।"] },
            { tag: "emoji", pieces: ["Hi ", family, "🇯🇵 ", "👍🏽!"] },
            { tag: "only spaces", pieces: [], text: " \n " }
        ];
    }
    function test_words(row) {
        compare(countOf(row, MotionText.Word), row.pieces.length);
    }

    function test_linesFollowTheWrappingAndBlankOnesDoNotCount() {
        const label = make({ text: "aaa bbb\n\nccc", unit: MotionText.Line, wrapMode: Text.Wrap });
        compare(label.boundCount, 2);
        label.width = 50;
        compare(label.boundCount, 3);
        label.maximumLineCount = 1;
        compare(label.boundCount, 1);
    }

    function test_whatIsElidedDoesNotCount() {
        const label = make({ text: "abcdefghij", elide: Text.ElideRight });
        label.width = label.implicitWidth * 0.55;
        compare(label.boundCount, "abcd…".length);
    }

    function test_tagsDoNotCountAndRichTextIsOneUnit() {
        const label = make({ text: "<b>ab</b>&amp;", textFormat: Text.StyledText });
        compare(label.boundCount, 3);
        label.textFormat = Text.RichText;
        compare(label.unitCount, 1);
        label.text = "";
        compare([label.boundCount, label.revealedCount], [0, 0]);
    }

    function test_aShareOfTheUnitsIsTyped() {
        const label = make({ text: "x".repeat(49) });
        for (let count = 0; count <= 49; ++count) {
            label.reveal = count / 49;
            compare(label.revealedCount, count);
        }
        label.reveal = 1.2;
        compare(label.revealedCount, 49);
        label.reveal = -1e300;
        compare(label.revealedCount, 0);
    }

    function test_aMotionTypesAtASpeedAndEachLetterIsHeardOnce() {
        const label = createTemporaryObject(typingComponent, root);
        label.heard = [];
        for (let step = 0; step < 10; ++step)
            MotionEngine.advance(20);
        compare(label.heard, [1, 2]);
        for (let step = 0; step < 20; ++step)
            MotionEngine.advance(20);
        compare(label.heard, [1, 2, 3, 4, 5]);
    }

    function test_aHandlerOfTheTextReadsTheNewCount() {
        const label = make({ text: "ab" });
        label.text = "abcd";
        compare(label.countInHandler, 4);
    }

    function test_aHandlerMayChangeTheTextOrUnloadTheItem() {
        const loader = createTemporaryQmlObject("import QtQuick; Loader {}", root);
        loader.sourceComponent = textComponent;
        const label = loader.item;
        label.text = "abcd";
        const seen = [];
        label.revealedCountChanged.connect(() => {
            seen.push(label.revealedCount);
            if (label.text === "abcd")
                label.text = "abcdefgh";
            else
                loader.active = false;
        });
        label.reveal = 0.5;
        compare(seen, [2, 4]);
        compare(loader.item, null);
    }

    function test_aLayoutSeesTheWholeText() {
        const row = createTemporaryObject(rowComponent, root);
        const [ours, plain] = [row.children[0], row.children[1]];
        for (const reveal of [0, 0.4, 1]) {
            ours.reveal = reveal;
            row.ensurePolished();
            compare([ours.width, ours.height, plain.x], [plain.width, plain.height, plain.width]);
        }
    }

    function test_badValuesAreRefused() {
        const label = make({ reveal: 0.5, unit: MotionText.Word, effect: MotionText.Pop });
        ignoreWarning(/reveal cannot be NaN/);
        label.reveal = NaN;
        ignoreWarning(/unit cannot be 7: it must be one of MotionText.Character, MotionText.Word, MotionText.Line/);
        label.unit = 7;
        ignoreWarning(/effect cannot be -1/);
        label.effect = -1;
        compare([label.reveal, label.unit, label.effect], [0.5, MotionText.Word, MotionText.Pop]);
    }

    name: "MotionTextCounts"

    Component {
        id: textComponent

        MotionText {
            readonly property int boundCount: unitCount
            property int countInHandler

            font { family: "DejaVu Sans Mono"; pixelSize: 20 }
            onTextChanged: countInHandler = unitCount
        }
    }
    Component {
        id: typingComponent

        MotionText {
            id: typed

            property var heard: []

            text: "Hello"
            onRevealedCountChanged: heard.push(revealedCount)

            Procedure on reveal { from: 0; to: 1; duration: 100 * typed.unitCount; curve: "linear" }
        }
    }
    Component {
        id: rowComponent

        RowLayout {
            spacing: 0

            MotionText { text: "Two\nlines"; padding: 4; leftPadding: 9; effect: MotionText.Rise }
            Text { text: "Two\nlines"; padding: 4; leftPadding: 9 }
        }
    }
}
