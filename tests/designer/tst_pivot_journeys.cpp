#include "stage_journey.h"
#include "support/test_registry.h"

using namespace pirouette;
using test::isNear;
using test::StageJourney;

class PivotJourneysTest : public QObject
{
    Q_OBJECT

    /// A card of 160 by 100 with these fields, in a group that is turned and scaled about its corner.
    static QByteArray cardInGroup(const QByteArray &fields)
    {
        return R"("items": [{ "name": "group", "type": "group", "x": 250, "y": 40, "rotation": 20, "scale": 1.25,
            "pivotX": 0, "pivotY": 0, "items": [{ "name": "card", "type": "rectangle", "x": 20, "y": 40, )" +
               fields + "}] }]";
    }

    static QPolygonF corners(const StageJourney &user)
    {
        return {user.inScene("card", {0, 0}), user.inScene("card", {160, 0}), user.inScene("card", {160, 100})};
    }

    static bool stands(const StageJourney &user, const QPolygonF &before)
    {
        return std::ranges::equal(corners(user), before, [](QPointF a, QPointF b) { return isNear(a, b, 0.05); });
    }

    static QPointF pivot(const StageJourney &user)
    {
        return {user.live("card")->property("pivotX").toDouble(), user.live("card")->property("pivotY").toDouble()};
    }

private slots:
    void thePivotSnapsAndTheItemStaysPut()
    {
        StageJourney user(cardInGroup(R"("rotation": -50, "scale": 0.8, "xScale": -1.2)"));
        const QPolygonF before = corners(user);
        user.select("card");
        user.click("movePivot");
        QVERIFY(user.lookFor("toolHint"));
        user.dragAt(user.inScene("card", {80, 50}), user.inScene("card", {157, 3}));
        QCOMPARE(pivot(user), QPointF(1, 0));
        QVERIFY(stands(user, before));
        QCOMPARE(user.document().stepCount(), 1);
        QVERIFY(isNear(user.centreOf("pivot"), user.onStage(before[1]), 1.5));

        user.clickAt(user.inScene("card", {40, 52}));
        QVERIFY(isNear(pivot(user), {0.25, 0.5}, 0.01));
        QCOMPARE(pivot(user).y(), 0.5);
        user.dragAt(user.inScene("card", {40, 50}), user.inScene("card", {-40, 103}), Qt::ControlModifier);
        QVERIFY(isNear(pivot(user), {-0.25, 1.03}, 0.01));
        QVERIFY(stands(user, before));

        user.press("Esc");
        QVERIFY(!user.lookFor("toolHint"));
        QCOMPARE(user.editor().currentItem(), "card");
    }

    void altDragsThePivotAndEscapeGivesItUp()
    {
        StageJourney user(cardInGroup(R"("rotation": 30)"));
        user.select("card");
        user.hold(user.centreOf("pivot"), user.onStage(user.inScene("card", {80, 98})), Qt::AltModifier);
        QCOMPARE(pivot(user), QPointF(0.5, 1));
        user.press("Esc");
        user.release(user.centreOf("pivot"));
        QCOMPARE(pivot(user), QPointF(0.5, 0.5));
        QVERIFY(!user.document().modified());
    }

    void inAnimateItSetsKeys()
    {
        StageJourney user(cardInGroup(R"("scale": 1.5)"));
        const QPolygonF before = corners(user);
        user.enter(designer::Editor::Animate);
        user.select("card");
        user.scrubTo(500);
        user.press("F");
        user.press("Y");
        user.clickAt(user.inScene("card", {0, 50}));
        QCOMPARE(user.value("card", "pivotX"), 0.5);
        QCOMPARE(user.track("card", "pivotX").keys.last().value.value, 0.0);
        QVERIFY(stands(user, before));
    }

    void resizingHoldsTheOppositeCornerAndTurningHoldsThePivot()
    {
        StageJourney user(cardInGroup(R"("rotation": -40, "pivotX": 0.1, "pivotY": 0.9)"));
        user.select("card");
        const QPointF held = user.inScene("card", {0, 0});
        user.drag(user.centreOf("handle2"), user.onStage(user.inScene("card", {200, 60})));
        QVERIFY(isNear({user.live("card")->width(), user.live("card")->height()}, {200, 60}, 1.5));
        QVERIFY(isNear(user.inScene("card", {0, 0}), held, 0.05));

        const QPointF axle = user.centreOf("pivot");
        const QPointF arm = user.centreOf("handle8") - axle;
        user.drag(user.centreOf("handle8"), (axle + QPointF(-arm.y(), arm.x())).toPoint(), Qt::ControlModifier);
        QVERIFY(std::abs(user.live("card")->rotation() - 50) <= 1);
        QVERIFY(isNear(user.centreOf("pivot"), axle));
    }

    void ungroupingAndGroupingMoveNothing()
    {
        StageJourney user(cardInGroup(R"("rotation": 15, "scale": 0.6, "pivotX": 1, "pivotY": 0.2)"));
        const QPolygonF before = corners(user);
        user.pick("group");
        user.press("Ctrl+Shift+G");
        QCOMPARE(user.item("card").parent, "");
        QVERIFY(stands(user, before));
        user.press("Ctrl+G");
        QVERIFY(stands(user, before));
        const QRectF box(user.live("group")->position(), user.live("group")->size());
        QVERIFY(box.contains(before.boundingRect().adjusted(0.1, 0.1, -0.1, -0.1)));
    }

    void aDroppedActorLandsWhereItWasLetGo()
    {
        StageJourney user(R"("items": [{ "name": "card", "type": "rectangle", "x": 20, "y": 130, "pivotY": 1 },
            { "name": "goal", "type": "rectangle", "x": 400, "y": 130, "pivotX": 0 }])");
        user.enter(designer::Editor::Animate);
        user.dragAt({100, 180}, {480, 180});
        QCOMPARE(user.track("card").clips.value(0).to.item, "goal");
        QVERIFY(isNear(user.live("card")->position(), {400, 130}));
    }
};

PIROUETTE_TEST(PivotJourneysTest)
#include "tst_pivot_journeys.moc"
