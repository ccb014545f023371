#include "editor/part_labels.h"
#include "stage_journey.h"
#include "support/test_registry.h"

using namespace pirouette;
using designer::Editor;
using test::StageJourney;

class TimingJourneysTest : public QObject
{
    Q_OBJECT

    /// Three cards, which stand from left to right as b, c, a. Each fades in over the first 600 ms.
    static QByteArray cards()
    {
        return R"("items": [{ "id": "a", "name": "a", "type": "rectangle", "x": 400, "y": 20 },
                { "id": "b", "name": "b", "type": "rectangle", "x": 20, "y": 130 },
                { "id": "c", "name": "c", "type": "rectangle", "x": 210, "y": 240 }],
            "timelines": [{ "id": "main", "name": "main", "markers": [{ "name": "done", "time": 1000 }], "tracks": [
                { "target": "a", "property": "opacity", "keys": [{ "id": "a0", "value": 0 }, { "id": "a1", "time": 600, "value": 1 }] },
                { "target": "b", "property": "opacity", "keys": [{ "value": 0 }, { "time": 600, "value": 1 }] },
                { "target": "c", "property": "opacity", "keys": [{ "value": 0 }, { "time": 600, "value": 1 }] }] }])";
    }

    static double shownAt(StageJourney &user, const QString &name, const char *property, double time)
    {
        user.editor().transport()->seek(time);
        return user.live(name)->property(property).toDouble();
    }

    static void openPresets(StageJourney &user, const QString &role)
    {
        user.click("addEffect");
        user.click("menu." + role);
    }

private slots:
    void aCutsceneIsMadeFasterInOneEdit()
    {
        StageJourney user(cards());
        user.enter(Editor::Animate);
        user.click("timing");
        user.fill("timelineLength", "80%");
        QCOMPARE(user.keyTimes("b", "opacity"), QList<double>({0, 480}));
        QCOMPARE(user.timeline().markers[0].time, 800);
        QCOMPARE(user.document().stepCount(), 1);
        user.fill("timelineLength", "2000");
        QCOMPARE(user.keyTimes("b", "opacity"), QList<double>({0, 1200}));
        QCOMPARE(user.document().stepCount(), 2);
    }

    void aSelectionIsStretchedByItsEndsOrByALength()
    {
        StageJourney user(cards());
        user.enter(Editor::Animate);
        user.click(user.onPart("a0", 0));
        user.click(user.onPart("a1", 600), Qt::ShiftModifier);
        const QPoint pastTheKey(12, 0);
        user.drag(user.onPart("a1", 600) + pastTheKey, user.onPart("a1", 1000) + pastTheKey);
        QCOMPARE(user.keyTimes("a", "opacity"), QList<double>({0, 1000}));
        QCOMPARE(user.keyTimes("b", "opacity"), QList<double>({0, 600}));
        QCOMPARE(user.document().undoLabel(), "Stretch");
        user.drag(user.onPart("a0", 0) - pastTheKey, user.onPart("a0", 600) - pastTheKey);
        QCOMPARE(user.keyTimes("a", "opacity"), QList<double>({600, 1000}));
        user.click("timing");
        user.fill("selectionLength", "/4");
        QCOMPARE(user.keyTimes("a", "opacity"), QList<double>({600, 700}));
        QCOMPARE(user.document().stepCount(), 3);
    }

    void selectedItemsAreStaggeredAndReversed()
    {
        StageJourney user(cards());
        user.enter(Editor::Animate);
        user.click("timing");
        user.click("stagger");
        QVERIFY(user.message().contains("two or more items"));
        user.press("Escape");
        user.editor().selectItems({"a", "b", "c"});
        user.click("timing");
        user.fill("staggerStep", "100");
        user.click("stagger");
        QCOMPARE(user.keyTimes("b", "opacity"), QList<double>({0, 600}));
        QCOMPARE(user.keyTimes("c", "opacity"), QList<double>({100, 700}));
        QCOMPARE(user.keyTimes("a", "opacity"), QList<double>({200, 800}));
        user.choose("staggerOrder", "Top to bottom");
        user.click("stagger");
        QCOMPARE(user.keyTimes("c", "opacity"), QList<double>({200, 800}));
        user.click("reverseParts");
        QCOMPARE(shownAt(user, "c", "opacity", 150), 0.75);
        QCOMPARE(shownAt(user, "a", "opacity", 150), 1);
        QCOMPARE(user.document().stepCount(), 3);
    }

    void timeIsInsertedAndRemovedAtThePlayhead()
    {
        StageJourney user(cards());
        user.enter(Editor::Animate);
        user.editor().transport()->seek(700);
        user.click("timing");
        user.click("insertTime");
        QCOMPARE(user.timeline().markers[0].time, 1500);
        user.fill("timeGap", "750");
        user.click("removeTime");
        QCOMPARE(user.timeline().markers[0].time, 750);
        QCOMPARE(user.keyTimes("a", "opacity"), QList<double>({0, 600}));
        QCOMPARE(user.document().stepCount(), 2);
    }

    void aPresetPlaysWhileItIsPointedAtAndChangesNothing()
    {
        StageJourney user(cards());
        user.enter(Editor::Animate);
        user.select("b");
        user.editor().transport()->seek(600);
        openPresets(user, "Exit");
        user.hover(user.centreOf("preset.slideOutRight"));
        user.advance(600);
        QCOMPARE(user.live("b")->x(), 140);
        user.hover(user.centreOf("preset.popOut"));
        user.advance(600);
        QCOMPARE(user.live("b")->x(), 20);
        QCOMPARE(user.live("b")->scale(), 0);
        user.press("Escape");
        user.press("Escape");
        user.advance(100);
        QCOMPARE(user.live("b")->scale(), 1);
        QCOMPARE(user.editor().stage()->scene(), user.scene());
        QCOMPARE(user.playhead(), 600);
        QCOMPARE(user.document().stepCount(), 0);
    }

    void entrancesEndAtRestAndExitsHide_data()
    {
        QTest::addColumn<QString>("entrance");
        QTest::addColumn<QString>("exit");
        QTest::addColumn<QByteArray>("hider");
        QTest::addColumn<QPointF>("side");
        QTest::newRow("fade") << "fadeIn"
                              << "fadeOut" << QByteArray("opacity") << QPointF();
        QTest::newRow("pop") << "popIn"
                             << "popOut" << QByteArray("scale") << QPointF();
        QTest::newRow("type") << "typeIn"
                              << "typeOut" << QByteArray("reveal") << QPointF();
        QTest::newRow("left") << "slideInLeft"
                              << "slideOutLeft" << QByteArray("opacity") << QPointF(-120, 0);
        QTest::newRow("below") << "slideInBelow"
                               << "slideOutBelow" << QByteArray("opacity") << QPointF(0, 120);
    }

    void entrancesEndAtRestAndExitsHide()
    {
        QFETCH(const QString, entrance);
        QFETCH(const QString, exit);
        QFETCH(const QByteArray, hider);
        QFETCH(const QPointF, side);
        StageJourney user(R"("items": [{ "name": "t", "type": "text", "x": 200, "y": 100, "opacity": 0.8 }])");
        const double full = user.value("t", hider).toDouble();
        user.enter(Editor::Animate);
        user.select("t");
        user.editor().transport()->seek(200);
        openPresets(user, "Entrance");
        user.click("preset." + entrance);
        user.editor().transport()->seek(1500);
        openPresets(user, "Exit");
        user.click("preset." + exit);
        QCOMPARE(user.document().stepCount(), 2);
        for (const int time : {0, 200, 1000, 1500, 2500}) {
            const bool present = time == 1000 || time == 1500;
            QCOMPARE(shownAt(user, "t", hider, time), present ? full : 0);
            QCOMPARE(user.live("t")->position(), QPointF(200, 100) + (present ? QPointF() : side));
        }
    }

    void anItemThatPopsInCanBeEnlargedInDesign()
    {
        StageJourney user(cards());
        user.enter(Editor::Animate);
        user.select("a");
        openPresets(user, "Entrance");
        user.click("preset.popIn");
        user.enter(Editor::Design);
        for (const char *scale : {"150", "0"})
            user.fill("field.scale", scale);
        user.enter(Editor::Animate);
        QCOMPARE(shownAt(user, "a", "scale", 0), 0);
        QCOMPARE(shownAt(user, "a", "scale", 1000), 1.5);
    }

    void lanesFollowTheTreeWithXBesideY()
    {
        StageJourney user(R"("items": [{ "id": "back", "name": "back", "type": "rectangle" },
                { "id": "front", "name": "front", "type": "rectangle" }],
            "timelines": [{ "tracks": [{ "target": "back", "property": "y", "keys": [{ "value": 0 }] },
                { "target": "back", "property": "opacity", "keys": [{ "value": 0 }] },
                { "target": "front", "property": "scale", "keys": [{ "value": 0 }] },
                { "target": "back", "property": "x", "keys": [{ "value": 0 }] }] }])");
        user.enter(Editor::Animate);
        QStringList rows;
        for (const designer::LaneRow &lane : user.lanes().view()->lanes())
            rows.append(lane.item + u'.' + lane.property);
        QCOMPARE(rows, QStringList({"front.", "front.scale", "back.", "back.x", "back.y", "back.opacity"}));
    }

    void clipsAreLabelledByWhatTheyDo()
    {
        StageJourney user(R"json("items": [{ "id": "a", "type": "rectangle" },
                { "id": "b", "name": "enemy", "type": "rectangle" }],
            "timelines": [{ "tracks": [{ "target": "a", "clips": [{ "fromOffset": { "x": -200 } },
                    { "start": 300, "fromPrevious": true, "to": "b" }, { "start": 600, "fromPrevious": true },
                    { "start": 900, "fromPrevious": true, "toOffset": { "y": -40 } },
                    { "start": 1200, "to": { "rotation": 90 } }] },
                { "target": "a", "additive": true, "clips": [{ "curve": "shake(6)", "toOffset": { "x": 9 } }] }] }])json");
        QStringList labels;
        for (const format::Track &track : user.timeline().tracks) {
            for (const format::Clip &clip : track.clips)
                labels.append(designer::labelOf(user.editor(), track, clip));
        }
        QCOMPARE(labels,
                 QStringList({"In from the left", "To enemy", "Back to rest", "Up by 40 px", "Turn to 90°", "Shake"}));
    }
};

PIROUETTE_TEST(TimingJourneysTest)
#include "tst_timing_journeys.moc"
