#include "stage_journey.h"
#include "support/test_registry.h"

using namespace pirouette;
using designer::Editor;
using test::StageJourney;

class OnionSkinsTest : public QObject
{
    Q_OBJECT

    /// In 1,000 ms, a clip takes a from x = 0 to b's 400, inside a group that keys take 100 down.
    static QByteArray chase()
    {
        return R"("items": [{ "id": "g", "name": "g", "type": "group", "items": [{ "id": "a", "name": "a", "type": "rectangle" },
                    { "id": "b", "name": "b", "type": "rectangle", "x": 400 }] },
                { "id": "far", "name": "far", "type": "ellipse", "y": 250 }],
            "timelines": [{ "tracks": [{ "target": "a", "clips": [{ "duration": 1000, "to": "b" }] },
                { "target": "b", "property": "visible", "keys": [{ "value": false }, { "time": 100, "value": true }] },
                { "target": "g", "property": "y", "keys": [{ "value": 0 }, { "time": 1000, "value": 100 }] }] }])";
    }

    static void begin(StageJourney &user)
    {
        user.enter(Editor::Animate);
        user.select("a");
        user.editor().transport()->seek(500);
        user.click("showOnionSkins");
    }

    static const MotionScene *skin(const StageJourney &user, int step)
    {
        return qobject_cast<MotionScene *>(user.lookFor("onionSkin." + QString::number(step)));
    }

    static QPointF placeIn(const MotionScene *view)
    {
        return view->itemById("a")->mapToItem(view->canvas(), QPointF());
    }

private slots:
    void theyShowTheSelectionAloneBeforeAndAfterThePlayhead()
    {
        StageJourney user(chase());
        begin(user);
        for (const int step : {-3, -2, -1, 1, 2, 3}) {
            const double share = 0.5 + 0.1 * step;
            QVERIFY(test::isNear(placeIn(skin(user, step)), {400 * share, 100 * share}, 0.01));
            QVERIFY(!skin(user, step)->itemById("b")->isVisible());
            QVERIFY(!skin(user, step)->itemById("far"));
        }
        QVERIFY(test::isNear(user.inScene("a", {}), {200, 50}, 0.01));
        user.editor().transport()->seek(900);
        QVERIFY(skin(user, 1) && !skin(user, 2));
        QCOMPARE(user.document().stepCount(), 0);
    }

    void anEditMayPauseAndSelectAtOnce()
    {
        StageJourney user(chase());
        begin(user);
        user.editor().selectItems({"a", "b"});
        user.press("Space");
        user.press("Ctrl+T");
        QCOMPARE(user.scene().machines.size(), 1);
    }

    void theyFollowEditsAndHideWhilePlaying()
    {
        StageJourney user(chase());
        begin(user);
        user.click("timing");
        user.fill("timelineLength", "2000");
        QVERIFY(test::isNear(placeIn(skin(user, 1)), {120, 30}, 0.01));
        user.editor().transport()->setPlaying(true);
        QVERIFY(!skin(user, 1));
        user.editor().transport()->setPlaying(false);
        user.select("b");
        QVERIFY(skin(user, 1)->itemById("b")->isVisible());
        user.press("Escape");
        user.select("g");
        user.press("Del");
        QVERIFY(!skin(user, -1));
    }
};

PIROUETTE_TEST(OnionSkinsTest)
#include "tst_onion_skins.moc"
