#include "format/scene_file.h"
#include "support/memory_cap.h"
#include "support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace pirouette::format;

class SceneErrorsTest : public QObject
{
    Q_OBJECT

    /// Single quotes stand for double ones.
    static QByteArray sceneWith(QByteArray fields) { return "{\"version\": 1, " + fields.replace('\'', '"') + '}'; }
    static QByteArray withItems(const QByteArray &items) { return sceneWith("'items': [" + items + ']'); }

    static QByteArray withTrack(const QByteArray &fields)
    {
        return sceneWith("'items': [{'id': 'a', 'type': 'image'}], 'timelines': [{'tracks': [{" + fields + "}]}]");
    }

    static QByteArray nested(int depth)
    {
        return withItems(QByteArray("{'type': 'group', 'items': [").repeated(depth) + QByteArray("]}").repeated(depth));
    }

private slots:
    void namesTheFileThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray &bytes, const char *message) {
            QTest::newRow(message) << bytes << QString::fromUtf8(message);
        };
        row(" \n", "the file is empty");
        row("[]", "line 1, column 1: a scene is an object");
        row(sceneWith("'items': [{'type': 'text'}],\n'items': []"), "line 2: the field \"items\" comes twice");
        row(withItems("{'type': 'text', 'x': 1, 'text': '{\\'x\\':', '\\u0078': 2}"),
            "line 1: the field \"x\" comes twice");
        row("{}", "version: is missing");
        row(R"({"version": 3, "items": 5})", "version: the file is version 3, and Pirouette");
        row("{\r\n\"version\": 1,\r\n\"a\": \"勇者\" \"b\": 2}", "line 3, column 11: not valid JSON: expected a comma");
        row("{\"version\": 1,\n}", "line 2, column 1: not valid JSON: a comma with nothing after it");
        row("{\"version\": 1,\n\"items\": [", "line 2, column 10: not valid JSON: the file ends too early");
        row(sceneWith("'width': 0"), "width: cannot be 0: it must be a number from 1 to 16384");
        row(sceneWith("'items': {}"), "items: cannot be an object: it must be a list");
        row(withItems("5"), "items[0]: cannot be 5: it must be an object");
        row(withItems("{}"), "items[0].type: is missing: it must be one of \"rectangle\"");
        row(withItems("{'type': 'text', 'x': '5'}"), "items[0].x: cannot be \"5\": it must be a number");
        row(withItems("{'type': 'text', 'fontWeight': 450.5}"), "items[0].fontWeight: cannot be 450.5");
        row(withItems("{'type': 'group', 'items': [{'type': 'text', 'color': 'reddish'}]}"),
            "items[0].items[0].color: cannot be \"reddish\": it must be a colour");
        row(withItems("{'type': 'text', 'items': []}"), "items[0].items: only a group can hold items");
        row(withItems("{'id': 'a', 'type': 'text'}, {'id': 'a', 'type': 'text'}"), "items[1].id: \"a\" is already");
        row(withItems("{'type': 'wheel', 'entries': ['a', {'odds': -1}]}"), "items[0].entries[1].odds: cannot be -1");
        row(withTrack("'target': 'b'"), "timelines[0].tracks[0].target: no item has the id \"b\"");
        row(withTrack("'clips': [{'duration': -1}]"), "timelines[0].tracks[0].clips[0].duration: cannot be -1");
        row(withTrack("'clips': [{'curve': 'outCubik'}]"), "timelines[0].tracks[0].clips[0].curve: ");
        row(withTrack("'clips': [{'to': {'left': 1}}]"), "timelines[0].tracks[0].clips[0].to.left: there is no such");
        row(withTrack("'keys': [{}]"), "timelines[0].tracks[0].property: is missing");
        row(withTrack("'target': 'a', 'property': 'radius'"), "timelines[0].tracks[0].property: cannot be \"radius\"");
        row(withTrack("'targetKey': 'k', 'property': 'parent.x'"),
            "timelines[0].tracks[0].property: cannot be \"parent.x\"");
        row(withTrack("'target': 'a', 'property': 'opacity', 'keys': [{'value': 50}]"),
            "timelines[0].tracks[0].keys[0].value: cannot be 50: it must be a number from 0 to 1");
        row(sceneWith("'items': [{'id': 'a', 'type': 'text'}], "
                      "'triggers': [{'event': 'sceneStarted', 'action': 'spinWheel', 'target': 'a'}]"),
            "triggers[0].target: no wheel has the id \"a\"");
    }

    void namesTheFileThePlaceAndTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const SceneReading reading = readScene(bytes, "f.pirouette");
        QVERIFY(!reading.scene);
        QVERIFY2(reading.error.startsWith("f.pirouette: " + message), qPrintable(reading.error));
    }

    void anApplicationsNumberMayHaveAnyName()
    {
        for (const QByteArray name : {"clip", "visible", "color", "text"}) {
            const auto read =
                readScene(withTrack("'targetKey': 'k', 'property': '" + name + "', 'keys': [{'value': 2.5}]"), {});
            QVERIFY2(read.scene, qPrintable(read.error));
            QCOMPARE(read.scene.value().timelines.at(0).tracks.at(0).keys.at(0).value.value, QVariant(2.5));
        }
        QVERIFY(!readScene(withTrack("'target': 'a', 'property': 'visible', 'keys': [{'value': 2.5}]"), {}).scene);
    }

    void refusesRemoteAssetsWhereverTheyStand()
    {
        for (const QByteArray path : {"https://example.invalid/a.png", " HTTP://example.invalid/a",
                                      "//example.invalid/a", R"(\\\\example.invalid\\a)", "file://example.invalid/a"}) {
            const QByteArray keys = "'keys': [{'value': '" + path + "'}]";
            for (const QByteArray &scene : {withItems("{'type': 'image', 'source': '" + path + "'}"),
                                            withItems("{'type': 'wheel', 'entries': [{'image': '" + path + "'}]}"),
                                            withTrack("'target': 'a', 'property': 'source', " + keys),
                                            withTrack("'targetKey': 'k', 'property': 'source', " + keys),
                                            withTrack("'targetKey': 'k', 'property': 'icon.source', " + keys)})
                QVERIFY2(readScene(scene, {}).error.contains("no network request"), scene.constData());
            QVERIFY(readScene(withTrack("'targetKey': 'k', 'property': 'text', " + keys), {}).scene);
        }
    }

    void refusesWhatIsPastALimit()
    {
        const pirouette::test::MemoryCap cap(200);
        const auto many = [](const QByteArray &member, qsizetype count) {
            return (member + ',').repeated(count - 1) + member;
        };
        QVERIFY(readScene(nested(128), {}).scene);
        QCOMPARE(readScene(nested(129), {}).error, "items: items may be nested at most 128 deep");
        QVERIFY(readScene(nested(100'000), {}).error.contains("too deeply nested"));
        QCOMPARE(readScene(withItems(many("{'type': 'locator'}", 100'001)), {}).error,
                 "items: a scene may have at most 100000 items");
        QCOMPARE(readScene(withItems("{'type': 'wheel', 'entries': [" + many("1", 100'001) + "]}"), {}).error,
                 "items[0].entries: a wheel may have at most 100000 entries");
        QCOMPARE(readScene(withItems(many("0", 5'000'001)), {}).error, "a scene file may hold at most 5000000 values");

        const QTemporaryDir folder;
        QFile huge(folder.filePath("huge.pirouette"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(sceneLimits::bytes + 1));
        QCOMPARE(readSceneFile(huge.fileName()).error, huge.fileName() + ": a scene file may be at most 64 MB");
    }

    void saysWhyAFileCannotBeOpened()
    {
        const QTemporaryDir folder;
        QVERIFY(readSceneFile(folder.path()).error.endsWith("this is a folder, not a scene file"));
        QVERIFY(readSceneFile(folder.filePath("none")).error.endsWith("there is no such file"));
    }
};

PIROUETTE_TEST(SceneErrorsTest)
#include "tst_scene_errors.moc"
