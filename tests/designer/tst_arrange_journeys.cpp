#include "stage_journey.h"
#include "support/test_registry.h"

using namespace pirouette;
using designer::Editor;
using test::isNear;
using test::StageJourney;

class ArrangeJourneysTest : public QObject
{
    Q_OBJECT

    static QByteArray threeBoxes()
    {
        return R"("items": [
            { "id": "a", "name": "a", "type": "rectangle", "x": 100, "y": 100, "width": 100, "height": 60 },
            { "id": "b", "name": "b", "type": "rectangle", "x": 240, "y": 160, "width": 60, "height": 40 },
            { "id": "c", "name": "c", "type": "rectangle", "x": 480, "y": 250, "width": 40, "height": 80 }])";
    }

    static QRectF frame(const StageJourney &user, const QString &name)
    {
        return {user.live(name)->position(), user.live(name)->size()};
    }

    static void pickAll(StageJourney &user, const QStringList &ids)
    {
        user.editor().selectItems(ids);
        user.settle();
    }

private slots:
    void itemsLineUpWithEachOtherAndOneAloneWithTheScene()
    {
        StageJourney user(threeBoxes());
        pickAll(user, {"a", "b", "c"});
        user.click("align.toRight");
        QCOMPARE(frame(user, "a"), QRectF(420, 100, 100, 60));
        QCOMPARE(frame(user, "b"), QRectF(460, 160, 60, 40));
        user.press("Alt+W");
        QCOMPARE(frame(user, "c"), QRectF(480, 100, 40, 80));
        user.press("Alt+W");
        QCOMPARE(user.document().stepCount(), 2);
        user.select("a");
        user.click("align.toCentre");
        user.click("align.toMiddle");
        QCOMPARE(frame(user, "a").center(), QPointF(300, 180));
    }

    void anItemLinesUpByItsOutlineInAScaledGroup()
    {
        StageJourney user(R"("items": [{ "id": "a", "name": "a", "type": "rectangle", "x": 30 },
            { "name": "g", "type": "group", "x": 200, "y": 100, "width": 100, "height": 100, "scale": 2, "items": [
                { "id": "b", "name": "b", "type": "rectangle", "x": 20, "width": 60, "height": 20, "rotation": 90 }] }])");
        user.select("b");
        user.click("align.toLeft");
        // Turned, its bottom edge is its left. The group's is at 250 - 2 × 50.
        QVERIFY(isNear({user.inScene("b", {0, 20}).x(), 0}, {150, 0}, 0.01));
        pickAll(user, {"a", "b"});
        user.click("align.toLeft");
        QVERIFY(isNear({user.inScene("b", {0, 20}).x(), 0}, {30, 0}, 0.01));
    }

    void distributingMakesEqualGapsAndInAnimateSetsKeys()
    {
        StageJourney user(threeBoxes());
        user.enter(Editor::Animate);
        user.editor().transport()->seek(500);
        pickAll(user, {"c", "a", "b"});
        user.click("distribute.across");
        // 280 pixels lie between a and c, of which b takes 60.
        QCOMPARE(user.live("b")->x(), 310);
        QCOMPARE(user.value("b", "x"), 240);
        QCOMPARE(user.timeline().tracks.size(), 1);
    }

    void severalItemsAreResizedAsOne()
    {
        StageJourney user(threeBoxes());
        pickAll(user, {"a", "b"});
        QVERIFY(!user.lookFor("pivot"));
        user.dragAt({300, 200}, {400, 300}, Qt::ControlModifier);
        QCOMPARE(frame(user, "a"), QRectF(100, 100, 150, 120));
        QCOMPARE(frame(user, "b"), QRectF(310, 220, 90, 80));
        QCOMPARE(user.document().stepCount(), 1);
    }

    void aTurnedItemMakesTheOthersKeepTheirProportions()
    {
        StageJourney user(threeBoxes());
        user.select("b");
        user.fill("field.rotation", "90");
        pickAll(user, {"a", "b"});
        // The box is 190 by 110.
        user.dragAt({290, 155}, {385, 155}, Qt::ControlModifier);
        QCOMPARE(frame(user, "a").size(), QSizeF(150, 90));
        QCOMPARE(frame(user, "b").size(), QSizeF(90, 60));
        QVERIFY(isNear(user.inScene("b", {45, 30}), {100 + 1.5 * 170, 155 + 1.5 * 25}, 0.01));
    }

    void severalItemsTurnAboutTheirMiddle()
    {
        StageJourney user(threeBoxes());
        pickAll(user, {"a", "b"});
        user.drag(user.centreOf("handle8"), user.onStage({320, 150}));
        QCOMPARE(user.value("a", "rotation"), 90);
        QCOMPARE(user.value("b", "rotation"), 90);
        // A quarter turn about (200, 150).
        QVERIFY(isNear(user.inScene("a", {0, 0}), {250, 50}, 0.01));
        QVERIFY(isNear(user.inScene("b", {60, 40}), {150, 250}, 0.01));
        QCOMPARE(user.document().stepCount(), 1);
    }

    void altDragsACopyWithItsMotion()
    {
        StageJourney user(threeBoxes() + R"(, "timelines": [{ "tracks": [{ "target": "a", "property": "y",
            "keys": [{ "value": 100 }, { "time": 500, "value": 20 }] }] }])");
        user.dragAt({120, 120}, {137, 282}, Qt::AltModifier | Qt::ControlModifier);
        const format::Item copy = user.scene().items.at(1);
        QCOMPARE(user.editor().selection().items, QStringList(copy.id));
        QCOMPARE(frame(user, "a").topLeft(), QPointF(100, 100));
        QCOMPARE(frame(user, copy.name).topLeft(), QPointF(117, 262));
        QCOMPARE(user.track(copy.name, "y").keys.at(1).value.value, 182);
        QCOMPARE(user.document().stepCount(), 1);

        user.hold(user.onStage({250, 170}), user.onStage({400, 60}), Qt::AltModifier);
        QCOMPARE(user.scene().items.size(), 5);
        user.press("Escape");
        user.release(user.onStage({400, 60}));
        user.click(user.onStage({250, 170}), Qt::AltModifier);
        QCOMPARE(user.scene().items.size(), 4);
    }

    void lettersDrawItems()
    {
        StageJourney user;
        user.press("R");
        user.dragAt({250, 140}, {50, 40});
        QCOMPARE(frame(user, "rectangle"), QRectF(50, 40, 200, 100));
        QVERIFY(!user.lookFor("toolHint"));
        user.press("O");
        user.dragAt({420, 250}, {460, 270}, Qt::ShiftModifier | Qt::AltModifier);
        QCOMPARE(frame(user, "ellipse"), QRectF(380, 210, 80, 80));
        user.press("T");
        user.clickAt({150, 90});
        user.type("Rot");
        user.press("Return");
        QCOMPARE(user.value("text", "text"), "Rot");
        QCOMPARE(frame(user, "text").center(), QPointF(150, 90));

        user.clickAt({580, 20});
        user.press("R");
        user.press("Escape");
        user.dragAt({500, 20}, {560, 60});
        QCOMPARE(user.scene().items.size(), 3);
    }

    void lockedProportionsHoldForTypedSizesAndForHandles()
    {
        StageJourney user(threeBoxes());
        user.select("a");
        user.click("lockProportions");
        user.fill("field.width", "0");
        user.fill("field.height", "30");
        QCOMPARE(frame(user, "a").size(), QSizeF(50, 30));
        user.dragAt({150, 130}, {300, 140}, Qt::ControlModifier);
        QCOMPARE(frame(user, "a").size(), QSizeF(200, 120));
        user.click("lockProportions");
        user.fill("field.width", "70");
        QCOMPARE(frame(user, "a").size(), QSizeF(70, 120));
    }

    void theAnimateBannerMakesWayForAHandle()
    {
        StageJourney user(threeBoxes());
        user.enter(Editor::Animate);
        user.select("a");
        const QPointF banner = user.editor().stage()->canvas()->mapFromScene(user.centreOf("animateBanner"));
        user.fill("field.x", QString::number(banner.x()));
        user.fill("field.y", QString::number(banner.y()));
        QVERIFY(!user.lookFor("animateBanner"));
        user.press("Ctrl+Z");
        QVERIFY(user.lookFor("animateBanner"));
    }
};

PIROUETTE_TEST(ArrangeJourneysTest)
#include "tst_arrange_journeys.moc"
