#include "format/scene_file.h"
#include "scene/scene_needs.h"
#include "support/live_scene.h"
#include "support/test_pictures.h"
#include "support/test_registry.h"
#include "types/motion_group.h"
#include "types/timeline/timeline_director.h"

#include <QFontDatabase>
#include <QQmlPropertyMap>
#include <QTemporaryDir>
#include <QTest>

using namespace pirouette;

/// Sprites, nested timelines and fonts in a MotionScene.
class CutscenesTest : public QObject
{
    Q_OBJECT

    static format::Scene sceneOf(const QByteArray &fields)
    {
        const format::SceneReading reading = format::readScene("{ \"version\": 2, " + fields + '}', {});
        if (!reading.scene)
            qFatal("%s", qPrintable(reading.error));
        return *reading.scene;
    }

    /// 1,500 coins fly to the purse, and each adds 2.
    static format::Scene withCoins()
    {
        return sceneOf(R"("variables": [{ "name": "gold", "value": 0 }],
            "items": [{ "name": "coins", "type": "sprites", "preset": "coins", "count": 1500, "target": "purse" },
                      { "name": "purse", "type": "ellipse", "x": 700 }],
            "timelines": [{ "name": "pay", "tracks": [{ "target": "coins", "property": "progress",
                                                        "keys": [{ "value": 0 }, { "time": 1000, "value": 1 }] }] }],
            "triggers": [{ "event": "received", "name": "throw", "action": "burst", "target": "coins" },
                         { "event": "received", "name": "pay", "action": "startTimeline", "target": "pay" },
                         { "event": "received", "name": "skip", "action": "skipTimeline", "target": "pay" },
                         { "event": "spriteArrived", "source": "coins", "action": "addVariable", "target": "gold", "value": 2 }])");
    }

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void eachSpriteThatArrivesCounts_data()
    {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<int>("bursts");
        QTest::newRow("by a trigger") << QStringList{"throw"} << 1;
        QTest::newRow("twice") << QStringList{"throw", "throw"} << 2;
        QTest::newRow("by a timeline") << QStringList{"pay"} << 1;
        QTest::newRow("skipped") << QStringList{"pay", "skip"} << 1;
    }

    void eachSpriteThatArrivesCounts()
    {
        QFETCH(QStringList, names);
        QFETCH(int, bursts);
        test::LiveScene live;
        live.scene.setScene(withCoins(), {});
        live.advance(20);
        for (const QString &name : names) {
            live.scene.send(name);
            live.advance(100);
        }
        live.advance(5000);
        QCOMPARE(live.scene.variables()->value("gold"), 3000 * bursts);
    }

    void scrubbingPaysNothing()
    {
        test::LiveScene live;
        live.scene.setScene(withCoins(), {});
        for (const double time : {1000, 0, 900, 300, 1000}) {
            live.advance(100);
            live.scene.timeline("pay")->seek(time);
        }
        live.advance(100);
        QCOMPARE(live.scene.variables()->value("gold"), 0);
        live.scene.timeline("pay")->restart();
        live.advance(2000);
        QCOMPARE(live.scene.variables()->value("gold"), 3000);
    }

    void aReplayPutsTheItemsBackFirst()
    {
        test::LiveScene live;
        live.scene.setScene(sceneOf(R"("items": [{ "name": "box", "type": "rectangle", "x": 10 }],
            "timelines": [{ "name": "go", "tracks": [{ "target": "box", "clips": [{ "duration": 200, "toOffset": { "x": 100 } }] }] }],
            "triggers": [{ "event": "received", "action": "replayTimeline", "target": "go" }])"),
                            {});
        live.advance(20);
        for (int turn = 0; turn < 3; ++turn) {
            live.scene.send("again");
            live.advance(100);
            QCOMPARE(live.value("box", "x"), 60);
            live.advance(turn * 200);
        }
    }

    void spritesKeepToTheScenesGroup()
    {
        test::LiveScene live;
        MotionGroup group;
        QQmlEngine::setContextForObject(&group, live.engine.rootContext());
        live.scene.setScene(withCoins(), {});
        live.scene.setGroup(&group);
        live.advance(20);
        live.scene.send("throw");
        group.setPaused(true);
        live.advance(5000);
        QCOMPARE(live.scene.variables()->value("gold"), 0);
        group.setPaused(false);
        live.advance(5000);
        QCOMPARE(live.scene.variables()->value("gold"), 3000);
    }

    void whatASceneLeavesOutIsThePresets()
    {
        test::LiveScene live(true);
        format::Scene scene = sceneOf(
            R"("items": [{ "name": "a", "type": "sprites", "preset": "sparkles", "spread": 10, "colors": ["red"] }])");
        live.scene.setScene(scene, {});
        QCOMPARE(live.value("a", "spread"), 10);
        QCOMPARE(live.value("a", "colors"), QVariantList{QColor(Qt::red)});
        scene.items[0].properties.remove("spread");
        scene.items[0].properties.remove("colors");
        live.scene.setScene(scene, {});
        // Sparkles fly all round.
        QCOMPARE(live.value("a", "spread"), 360);
        QVERIFY(live.value("a", "colors").toList().size() > 1);
    }

    void aNestedTimelineFollowsEditsAndSetsOffItsTriggers()
    {
        format::Scene scene =
            sceneOf(R"("variables": [{ "name": "hits", "value": 0 }], "items": [{ "name": "box", "type": "rectangle" }],
            "timelines": [{ "name": "outer", "tracks": [{ "timelines": [{ "timeline": "inner", "start": 100, "loops": 2 }] }] },
                          { "name": "inner", "markers": [{ "name": "hit", "time": 50 }],
                            "tracks": [{ "target": "box", "property": "x", "keys": [{ "value": 0 }, { "time": 100, "value": 80 }] }] }],
            "triggers": [{ "event": "markerReached", "source": "hit", "action": "addVariable", "target": "hits", "value": 1 }])");
        test::LiveScene live;
        live.scene.setScene(scene, {});
        live.advance(20);
        TimelineDirector &outer = *live.scene.timeline("outer");
        outer.start();
        live.advance(400);
        QCOMPARE(live.scene.variables()->value("hits"), 2);
        outer.seek(150);
        QCOMPARE(live.value("box", "x"), 40);
        scene.timelines[1].tracks[0].keys[1].time = 200;
        live.scene.setScene(scene, {});
        QCOMPARE(outer.duration(), 500);
        outer.seek(150);
        QCOMPARE(live.value("box", "x"), 20);
    }

    void aFontFileIsLoadedAndAFaultyOneStopsNothing()
    {
        const QTemporaryDir folder;
        const QByteArray font = test::readFile(PIROUETTE_SOURCE_DIR "/tests/support/fonts/blocks.ttf");
        QVERIFY(test::writeFile(folder.filePath("blocks.ttf"), font));
        QVERIFY(test::writeFile(folder.filePath("cut.ttf"), font.first(60)));
        QVERIFY(test::writeFile(folder.filePath("huge.ttf"), font));
        QVERIFY(QFile::resize(folder.filePath("huge.ttf"), qint64{65} << 20));
        const format::Scene scene = sceneOf(R"("fonts": ["gone.ttf", "cut.ttf", "huge.ttf", "blocks.ttf"],
            "items": [{ "name": "t", "type": "text", "fontFamily": "Pirouette Blocks" }])");
        const QStringList faults{R"(the font file "gone.ttf" cannot be found)",
                                 R"(the font file "cut.ttf" is damaged, or is not a TrueType or OpenType font)",
                                 R"(the font file "huge.ttf" is larger than 64 MB, the most that a font may be)"};
        const QUrl url = QUrl::fromLocalFile(folder.filePath("a.pirouette"));
        QVERIFY(!QFontDatabase::hasFamily("Pirouette Blocks"));
        for (const QString &fault : faults)
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression(QRegularExpression::escape(fault)));
        test::LiveScene live;
        live.scene.setScene(scene, url);
        QCOMPARE(live.scene.status(), MotionScene::Ready);
        QVERIFY(QFontDatabase::hasFamily("Pirouette Blocks"));
        QCOMPARE(unmetNeeds(scene, url), faults);
    }
};

PIROUETTE_TEST(CutscenesTest)
#include "tst_cutscenes.moc"
