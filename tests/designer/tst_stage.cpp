#include "journey.h"
#include "support/test_registry.h"

#include <QDropEvent>
#include <QImage>
#include <QMimeData>
#include <QTest>

using namespace pirouette;
using test::Journey;

/// Rectangles are 160 by 100.
class StageTest : public QObject
{
    Q_OBJECT

    /// One of the scene's pixels is one of the window's, so that distances are exact.
    static void startWithTwoCards(Journey &user)
    {
        user.startEmptyScene();
        user.add("rectangle", "left", {200, 100});
        user.add("rectangle", "right", {550, 330});
        user.press("Ctrl+0");
    }

    static QStringList selectedNames(const Journey &user)
    {
        QStringList names;
        for (const format::Item &item : user.scene().items) {
            if (user.editor().isSelected(item.id))
                names.append(item.name);
        }
        return names;
    }

    static QStringList namesBackToFront(const Journey &user)
    {
        QStringList names;
        for (const format::Item &item : user.scene().items)
            names.append(item.name);
        return names;
    }

    static QRectF frame(const Journey &user, const QString &name)
    {
        return {user.live(name)->position(), user.live(name)->size()};
    }

private slots:
    void aDragTakesTheSelectedItemFromBehindAnotherAndAClickTakesTheOther()
    {
        Journey user;
        user.startEmptyScene();
        user.add("rectangle", "actor", {200, 100});
        user.add("rectangle", "victim", {240, 100});
        user.press("Ctrl+0");
        user.click("row.actor");
        user.drag(user.onStage({300, 150}), user.onStage({300, 170}), Qt::ControlModifier);
        QCOMPARE(frame(user, "actor").topLeft(), QPointF(200, 120));
        QCOMPARE(frame(user, "victim").topLeft(), QPointF(240, 100));
        user.click(user.onStage({320, 150}));
        QCOMPARE(selectedNames(user), QStringList("victim"));
    }

    void aSelectedBackdropLeavesADragToWhatLiesOnIt()
    {
        Journey user;
        user.startEmptyScene();
        user.add("wheel", "backdrop", {200, 70});
        user.add("rectangle", "card", {320, 200});
        user.press("Ctrl+0");
        user.click("row.backdrop");
        user.drag(user.onStage({400, 250}), user.onStage({400, 270}), Qt::ControlModifier);
        QCOMPARE(frame(user, "card").topLeft(), QPointF(320, 220));
        QCOMPARE(frame(user, "backdrop").topLeft(), QPointF(200, 70));
    }

    void selectsByClickShiftAndMarquee()
    {
        Journey user;
        startWithTwoCards(user);
        user.click(user.onStage({250, 150}));
        QCOMPARE(selectedNames(user), QStringList("left"));
        user.click(user.onStage({600, 380}), Qt::ShiftModifier);
        QCOMPARE(selectedNames(user), QStringList({"left", "right"}));
        user.click(user.onStage({250, 150}), Qt::ShiftModifier);
        QCOMPARE(selectedNames(user), QStringList("right"));
        user.click(user.onStage({450, 50}));
        QCOMPARE(selectedNames(user), QStringList());
        user.drag(user.onStage({150, 50}), user.onStage({560, 340}));
        QCOMPARE(selectedNames(user), QStringList({"left", "right"}));
    }

    void aMoveSnapsUnlessCtrlIsHeldAndIsOneStep()
    {
        Journey user;
        startWithTwoCards(user);
        const int steps = user.document().stepCount();
        user.drag(user.onStage({250, 150}), user.onStage({597, 130}));
        QCOMPARE(frame(user, "left").topLeft(), QPointF(550, 80));
        QCOMPARE(user.document().stepCount(), steps + 1);
        user.press("Ctrl+Z");
        user.drag(user.onStage({250, 150}), user.onStage({597, 130}), Qt::ControlModifier);
        QCOMPARE(frame(user, "left").topLeft(), QPointF(547, 80));
    }

    void aNewItemCoversNoOther()
    {
        Journey user;
        user.startEmptyScene();
        user.click("add.wheel");
        user.click("add.button");
        QCOMPARE(frame(user, "wheel").center(), QPointF(480, 270));
        QVERIFY(!frame(user, "button").intersects(frame(user, "wheel")));
        QVERIFY(QRectF(0, 0, 960, 540).contains(frame(user, "button")));
    }

    void escapeGivesUpADrag()
    {
        Journey user;
        startWithTwoCards(user);
        const format::Scene before = user.scene();
        user.hold(user.onStage({250, 150}), user.onStage({300, 60}));
        QVERIFY(user.scene() != before);
        user.press("Esc");
        user.release(user.onStage({300, 60}));
        QCOMPARE(user.scene(), before);
        QCOMPARE(user.document().redoLabel(), "");
    }

    void aTurnedItemResizesAboutItsOppositeCorner()
    {
        Journey user;
        startWithTwoCards(user);
        user.click("row.left");
        // The knob goes from above the centre, (280, 150), to its right.
        user.drag(user.centreOf("handle8"), user.onStage({400, 150}));
        QCOMPARE(user.value("left", "rotation"), 90.0);
        // Its top left corner is now at (330, 70), and its width runs downwards.
        user.drag(user.centreOf("handle2"), user.centreOf("handle2") + QPoint(-20, 40));
        QCOMPARE(frame(user, "left").size(), QSizeF(200, 120));
        QCOMPARE(user.live("left")->mapToScene({0, 0}).toPoint(), user.onStage({330, 70}));
    }

    void groupingAndUngroupingMoveNothing()
    {
        Journey user;
        startWithTwoCards(user);
        user.press("Ctrl+A");
        user.press("Ctrl+G");
        QCOMPARE(frame(user, "group"), QRectF(200, 100, 510, 330));
        QCOMPARE(Journey::centreOf(user.live("right")), user.onStage({630, 380}));
        user.fill("field.rotation", "180");
        user.fill("field.scale", "50");
        user.press("Ctrl+Shift+G");
        // Half as far from the group's centre, (455, 265), on the other side.
        QCOMPARE(frame(user, "right").center(), QPointF(367.5, 207.5));
        QCOMPARE(user.value("right", "rotation"), 180.0);
        QCOMPARE(user.value("right", "scale"), 0.5);
    }

    void aClickTakesTheGroupAndADoubleClickWhatItHolds()
    {
        Journey user;
        startWithTwoCards(user);
        user.press("Ctrl+A");
        user.press("Ctrl+G");
        user.click("sceneRow");
        user.click(user.onStage({250, 150}));
        QCOMPARE(selectedNames(user), QStringList("group"));
        user.doubleClick(user.onStage({250, 150}));
        QCOMPARE(selectedNames(user), QStringList("left"));
    }

    void aDoubleClickEditsATextWhoseSectionIsFolded()
    {
        Journey user;
        user.startEmptyScene();
        user.add("text", "title", {100, 100});
        user.click("section.Content");
        QVERIFY(!user.lookFor("field.text"));
        user.doubleClick(Journey::centreOf(user.live("title")));
        user.type("Hello");
        user.press("Return");
        QCOMPARE(user.value("title", "text"), "Hello");
    }

    void lockedAndHiddenItemsAreNotPicked()
    {
        Journey user;
        startWithTwoCards(user);
        user.hover(user.centreOf("row.left"));
        user.click("row.left/lock");
        user.hover(user.centreOf("row.right"));
        user.click("row.right/hide");
        user.click("sceneRow");
        user.drag(user.onStage({250, 150}), user.onStage({600, 380}));
        QCOMPARE(selectedNames(user), QStringList());
        QCOMPARE(frame(user, "left").topLeft(), QPointF(200, 100));
        QVERIFY(!user.live("right")->isVisible());
    }

    void theTreeReordersAndRenames()
    {
        Journey user;
        startWithTwoCards(user);
        user.drag(user.centreOf("row.left"), user.centreOf("row.right") - QPoint(0, 10));
        QCOMPARE(namesBackToFront(user), QStringList({"right", "left"}));
        user.doubleClick(user.centreOf("row.left"));
        user.type("<b>主角</b>");
        user.press("Return");
        user.press("Ctrl+[");
        QCOMPARE(namesBackToFront(user), QStringList({"<b>主角</b>", "right"}));
    }

    void copiesGetNamesOfTheirOwn()
    {
        Journey user;
        startWithTwoCards(user);
        user.click("row.left");
        user.press("Ctrl+D");
        user.press("Ctrl+C");
        user.press("Ctrl+V");
        QCOMPARE(namesBackToFront(user), QStringList({"left", "left2", "right", "left3"}));
        user.press("Shift+Right");
        QCOMPARE(frame(user, "left3").topLeft(), QPointF(250, 140));
        user.press("Del");
        QCOMPARE(user.scene().items.size(), 3);
    }

    void aNumberFieldIsDraggedInOneStepAndIgnoresNonsense()
    {
        Journey user;
        startWithTwoCards(user);
        const int steps = user.document().stepCount();
        user.drag(user.centreOf("field.x"), user.centreOf("field.x") + QPoint(30, 0));
        user.fill("field.x", "wide");
        QCOMPARE(user.value("right", "x"), 580.0);
        QCOMPARE(user.document().stepCount(), steps + 1);
    }

    void typingGoesToTheItemThatItWasFor()
    {
        Journey user;
        startWithTwoCards(user);
        user.click("field.width");
        user.type("75,5");
        user.click("add.text");
        QCOMPARE(user.value("right", "width"), 75.5);
        QCOMPARE(user.value("text", "width"), 240.0);
    }

    void aDroppedPictureLandsUnderThePointer()
    {
        Journey user;
        startWithTwoCards(user);
        QVERIFY(QImage(60, 40, QImage::Format_RGB32).save(user.path("logo #1.png")));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(user.path("logo #1.png")), QUrl::fromLocalFile(user.path("notes.txt"))});
        const QPoint point = user.onStage({300, 400});
        // Qt 6.4 lacks the constructor that the newest Qt asks for.
        QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});)
        QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(user.window(), &enter);
        QCoreApplication::sendEvent(user.window(), &drop);
        QCOMPARE(frame(user, "logo #1"), QRectF(270, 380, 60, 40));
        QVERIFY(user.message().contains("notes.txt"));
    }
};

PIROUETTE_TEST(StageTest)
#include "tst_stage.moc"
