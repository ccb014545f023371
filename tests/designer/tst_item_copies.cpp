#include "document/item_copies.h"
#include "document/item_edits.h"
#include "document/scene_lookup.h"
#include "format/scene_file.h"
#include "format/scene_links.h"
#include "journey.h"
#include "support/test_registry.h"

#include <QTest>

using namespace pirouette;
using namespace pirouette::designer;

class ItemCopiesTest : public QObject
{
    Q_OBJECT

    static format::Scene show()
    {
        return format::readScene(R"({ "version": 1,
            "items": [
                { "id": "goal", "type": "locator", "x": 500 },
                { "id": "hero", "type": "rectangle", "y": 200 },
                { "id": "go", "type": "button", "x": 10, "y": 400 }],
            "timelines": [{ "id": "run", "loops": 2, "tracks": [
                { "target": "go", "property": "x", "keys": [{ "value": 10 }, { "time": 100, "value": 110 }] },
                { "target": "hero", "targetKey": "actor", "clips": [{ "to": "goal" }] }] }],
            "triggers": [
                { "event": "sceneStarted", "action": "startTimeline", "target": "run", "references": { "actor": "hero" } },
                { "event": "buttonClicked", "source": "go", "action": "startTimeline", "target": "run" }] })",
                                 {})
            .scene.value();
    }

private slots:
    void whatIsCutComesBackWhole_data()
    {
        QTest::addColumn<QStringList>("ids");
        for (const char *ids : {"go", "hero", "goal", "goal hero go"})
            QTest::newRow(ids) << QString(ids).split(u' ');
    }

    void whatIsCutComesBackWhole()
    {
        QFETCH(QStringList, ids);
        format::Scene scene = show();
        removeItems(scene, ids);
        QCOMPARE(pasteItems(scene, show(), ids), ids);
        QVERIFY(std::ranges::is_permutation(scene.items, show().items));
        QVERIFY(scene.timelines == show().timelines);
        QVERIFY(scene.triggers == show().triggers);
    }

    void aDuplicateMovesAndActsAsItsOriginal()
    {
        format::Scene scene = show();
        const QStringList copies = duplicateItems(scene, {"hero", "go"});
        QCOMPARE(format::checkScene(scene), "");
        const QList<format::Track> tracks = scene.timelines[0].tracks;
        QVERIFY(tracks.first(2) == show().timelines[0].tracks);
        // It stands 20 aside, and so do its keys.
        QCOMPARE(tracks[2].target.item, copies[1]);
        QCOMPARE(tracks[2].keys[1].value.value, 130.0);
        // The key stays with the original.
        QVERIFY(tracks[3].target == format::Operand{.item = copies[0]});
        QCOMPARE(tracks[3].clips[0].to.item, "goal");
        QCOMPARE(scene.triggers.size(), 3);
        QCOMPARE(scene.triggers[2].source, copies[1]);
    }

    void anotherSceneGetsTheTimeline()
    {
        format::Scene scene = emptyScene();
        pasteItems(scene, show(), {"hero", "go"});
        QCOMPARE(format::checkScene(scene), "");
        const format::Timeline timeline = scene.timelines.value(1);
        QCOMPARE(timeline.loops, 2);
        QCOMPARE(format::standInsByKey(timeline).value("actor"), "hero");
        QCOMPARE(timeline.tracks[1].clips[0].to.item, "");
        QCOMPARE(scene.triggers.size(), 1);
        QCOMPARE(scene.triggers[0].target, timeline.id);
    }

    void theClipboardCarriesAllOfIt()
    {
        test::Journey user;
        user.click("template.battle");
        const format::Scene before = user.scene();
        user.editor().selectItems({user.item("knight").id});
        user.press("Ctrl+X");
        QVERIFY(user.scene().timelines != before.timelines);
        user.press("Ctrl+V");
        QVERIFY(user.scene().timelines == before.timelines);
        QVERIFY(std::ranges::is_permutation(user.scene().triggers, before.triggers));
    }
};

PIROUETTE_TEST(ItemCopiesTest)
#include "tst_item_copies.moc"
