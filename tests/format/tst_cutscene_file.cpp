#include "format/scene_assets.h"
#include "format/scene_file.h"
#include "format/timeline_parts.h"
#include "support/test_registry.h"

#include <QTest>

using namespace pirouette::format;

class CutsceneFileTest : public QObject
{
    Q_OBJECT

    /// Single quotes stand for double ones.
    static SceneReading read(QByteArray fields, int version = 2)
    {
        return readScene("{\"version\": " + QByteArray::number(version) + ", " + fields.replace('\'', '"') + '}', {});
    }

    static QByteArray withTrack(const QByteArray &track)
    {
        return "'items': [{'id': 'box', 'type': 'rectangle'}], 'timelines': [{'id': 'main', 'tracks': [{" + track +
               "}]}]";
    }

    /// Each of `count` timelines plays the next `times` times, and the last lasts 10 ms.
    static QByteArray chain(int count, int times, const QByteArray &more = {})
    {
        QByteArrayList timelines;
        for (int i = 0; i < count; ++i) {
            const QByteArray clip = "{'timeline': 't" + QByteArray::number(i + 1) + '\'' + more + '}';
            timelines << "{'id': 't" + QByteArray::number(i) + "', 'tracks': [{'timelines': [" +
                             QByteArrayList(times, clip).join(',') + "]}]}";
        }
        timelines << "{'id': 't" + QByteArray::number(count) + "', 'markers': [{'time': 10}]}";
        return "'timelines': [" + timelines.join(',') + ']';
    }

private slots:
    void aFaultIsRefusedWithItsPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray &fields, const char *message) {
            QTest::newRow(message) << fields << message;
        };
        row(withTrack("'timelines': [{'timeline': 'main'}]"), R"(timelines: the timeline "main" would play itself)");
        row(withTrack("'timelines': [{'timeline': 'box'}]"), R"(timelines[0].timeline: no timeline has the id "box")");
        row(withTrack("'timelines': [{'speed': 0}]"), "speed: cannot be 0: it must be a number from 0.01 to 100");
        row(withTrack("'timelines': [{'references': {'a': 'gone'}}]"), R"(references.a: no item has the id "gone")");
        row(withTrack("'timelines': [{'referenceKeys': {'a': 1}}]"), "referenceKeys.a: cannot be 1");
        row(chain(17, 1), "more than 16 deep");
        row(chain(20'000, 1), "would have timelines more than 16 deep");
        row(chain(10, 10), "more than 100000 tracks");
        row(chain(6, 1, ", 'loops': 10000, 'speed': 0.01"), "would last too long");
        row(withTrack("'sounds': [{'source': 'https://example.org/a.wav'}]"), "sounds[0].source: cannot be");
        row(withTrack("'sounds': [{'volume': 5}]"), "volume: cannot be 5: it must be a number from 0 to 4");
        row(withTrack("'target': 'box', 'sounds': [{}]"), "target: a sound track has none");
        row(withTrack("'sounds': [{}], 'clips': [{}]"), "a sound track has sounds, not clips");
        row(withTrack("'target': 'box', 'clips': [{'path': 'M 0 0 L 5'}]"), "clips[0].path: ");
        row(withTrack("'target': 'box', 'additive': true, 'clips': [{'to': 'box'}]"),
            "to: on an additive track it is an amount");
        row(withTrack("'target': 'box', 'additive': true, 'property': 'visible'"),
            R"(only a number can be added to, and "visible" is none)");
        row("'fonts': ['a.ttf', 7]", "fonts[1]: cannot be 7");
        row("'fonts': ['//host/a.ttf']", "fonts[0]: cannot be");
        row("'fonts': [" + QByteArrayList(101, "'a.ttf'").join(',') + ']', "at most 100 font files");
        row("'items': [{'name': 's', 'type': 'sprites', 'target': 'gone'}]",
            R"(the target of the item "s": no item has the id "gone")");
        row("'items': [{'type': 'sprites', 'count': 100001}]", "count: cannot be 100001");
        row("'items': [{'type': 'sprites', 'colors': ['red', 'reed']}]", "it must be a list of at most 32 colours");
        row("'triggers': [{'event': 'sceneStarted', 'action': 'playSound', 'sound': 'http://a/b.wav'}]",
            "triggers[0].sound: cannot be");
    }

    void aFaultIsRefusedWithItsPlaceAndCause()
    {
        QFETCH(QByteArray, fields);
        QFETCH(QString, message);
        const QString error = read(fields).error;
        QVERIFY2(error.contains(message), qPrintable(error));
    }

    void aNestedClipLastsAsLongAsWhatItPlays()
    {
        QCOMPARE(lengthOf(read(chain(16, 1)).scene.value().timelines.first()), 10);
        // From the inside out: 10, 5 + 10 × 3 / 2, and 5 + 20 × 3 / 2.
        QCOMPARE(lengthOf(read(chain(2, 1, ", 'start': 5, 'loops': 3, 'speed': 2")).scene.value().timelines.first()),
                 35);
    }

    void anAdditiveKeyMayTakeAway()
    {
        const QByteArray keys = "'target': 'box', 'property': 'opacity', 'keys': [{'value': -0.5}]";
        QVERIFY(!read(withTrack(keys)).scene);
        QCOMPARE(read(withTrack("'additive': true, " + keys)).error, "");
    }

    void everyFileIsAnAsset()
    {
        const Scene scene = read("'fonts': ['1'], 'items': [{'type': 'wheel', 'tickSound': '2', 'winSound': '3'}, "
                                 "{'type': 'sprites', 'source': '4'}],"
                                 "'timelines': [{'tracks': [{'sounds': [{'source': '5'}]}]}],"
                                 "'triggers': [{'event': 'sceneStarted', 'action': 'playSound', 'sound': '6'},"
                                 "{'event': 'sceneStarted', 'action': 'send', 'name': '7'}]")
                                .scene.value();
        const QByteArray moved = writeScene(mapAssets(scene, [](const QString &path) { return "moved/" + path; }));
        for (const char name : {'1', '2', '3', '4', '5', '6'})
            QCOMPARE(moved.count(QByteArray("\"moved/") + name + '"'), 1);
        QCOMPARE(moved.count("moved/"), 6);
    }

    void inVersion1TheNewNamesAreTheAuthorsOwn()
    {
        const SceneReading reading =
            read("'fonts': 3, " + withTrack("'target': 'box', 'additive': true, 'sounds': [1], 'timelines': [2],"
                                            "'clips': [{'holdBefore': true, 'path': 'a/b'}]"),
                 1);
        const Track track = reading.scene.value().timelines.first().tracks.first();
        QCOMPARE(track.kind, Track::Kind::Transform);
        QVERIFY(!track.additive && !track.clips.first().holdBefore);
        QCOMPARE(track.unknown.keys(), (QStringList{"v1:additive", "v1:sounds", "v1:timelines"}));
        QCOMPARE(track.clips.first().unknown.keys(), (QStringList{"v1:holdBefore", "v1:path"}));
        QVERIFY(readScene(writeScene(*reading.scene), {}).scene == reading.scene);
    }
};

PIROUETTE_TEST(CutsceneFileTest)
#include "tst_cutscene_file.moc"
