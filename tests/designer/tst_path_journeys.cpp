#include "format/path_shape.h"
#include "stage_journey.h"
#include "support/test_registry.h"

#include <QClipboard>

using namespace pirouette;
using test::isNear;
using test::StageJourney;

class PathJourneysTest : public QObject
{
    Q_OBJECT

    /// The points and handles that the file has for the item "path", in the scene. By the format's rule, its bounds
    /// fill the box less half the border.
    static QPolygonF controlPoints(const StageJourney &user)
    {
        QString error;
        const QPainterPath shape = format::shapeOfPath(user.value("path", "path").toString(), &error).value();
        const QRectF bounds = shape.boundingRect();
        const double border = user.value("path", "borderWidth").toDouble();
        const QSizeF room = user.live("path")->size() - QSizeF(border, border);
        QPolygonF points;
        for (int index = 0; index < shape.elementCount(); ++index) {
            const QPointF own = QPointF(shape.elementAt(index)) - bounds.topLeft();
            points.append(
                user.inScene("path", {border / 2 + own.x() * room.width() / std::max(bounds.width(), 1e-9),
                                      border / 2 + own.y() * room.height() / std::max(bounds.height(), 1e-9)}));
        }
        return points;
    }

    static bool has(const StageJourney &user, const QPolygonF &wanted, double slack = 0.05)
    {
        const QPolygonF found = controlPoints(user);
        if (found.size() != wanted.size())
            qInfo() << found;
        return std::ranges::equal(found, wanted, [&](QPointF a, QPointF b) { return isNear(a, b, slack); });
    }

    static QByteArray square()
    {
        return R"("items": [{ "name": "path", "type": "path", "x": 200, "y": 100, "width": 200, "height": 200,
            "path": "M0 0H1V1H0Z" }])";
    }

    /// A card whose centre goes from (100, 200) to (500, 200) in a second.
    static QByteArray crossing(const QByteArray &clipFields = {})
    {
        return R"("items": [{ "name": "card", "type": "rectangle", "x": 80, "y": 180, "width": 40, "height": 40 },
            { "name": "goal", "type": "locator", "x": 480, "y": 180 }],
            "timelines": [{ "name": "main", "tracks": [{ "target": "card",
                "clips": [{ "id": "go", "duration": 1000, "curve": "linear", )" +
               clipFields + R"("to": "goal" }] }] }])";
    }

    static void bend(StageJourney &user)
    {
        user.enter(designer::Editor::Animate);
        user.click(user.onPart("go", 500));
        user.click("editPoints");
    }

    static QPointF cardAt(StageJourney &user, double time)
    {
        user.editor().transport()->seek(time);
        return user.inScene("card", {20, 20});
    }

private slots:
    void thePenDrawsCornersAndCurvesAndCloses()
    {
        StageJourney user;
        user.click("pen");
        QVERIFY(user.lookFor("toolHint"));
        user.clickAt({100, 100});
        user.clickAt({300, 103});
        QVERIFY(has(user, {{100, 100}, {300, 100}}));
        user.dragAt({340, 250}, {300, 290});
        user.clickAt({102, 98});
        QVERIFY(has(user,
                    {{100, 100}, {300, 100}, {300, 100}, {380, 210}, {340, 250}, {300, 290}, {100, 100}, {100, 100}}));
        QVERIFY(!user.lookFor("toolHint"));
        QCOMPARE(user.editor().currentItem(), user.item("path").id);
        QCOMPARE(user.document().stepCount(), 3);
        QCOMPARE(format::checkScene(user.scene()), "");
        QCOMPARE(user.window()->grabWindow().pixelColor(user.onStage({260, 170})), QColor(0x7c, 0x6c, 0xff));
    }

    void thePenGoesOnAfterUndoAndEndsWithAKey_data()
    {
        QTest::addColumn<QString>("key");
        QTest::newRow("Return") << "Return";
        QTest::newRow("Esc") << "Esc";
    }

    void thePenGoesOnAfterUndoAndEndsWithAKey()
    {
        QFETCH(QString, key);
        StageJourney user;
        user.press("P");
        user.dragAt({100, 200}, {100, 150});
        user.clickAt({200, 120});
        user.clickAt({500, 300});
        user.press("Ctrl+Z");
        user.clickAt({450, 50});
        user.press("Del");
        user.hold(user.onStage({400, 250}), user.onStage({440, 250}));
        user.press("Esc");
        user.release(user.onStage({440, 250}));
        user.click(user.onStage({300, 210}), Qt::ShiftModifier);
        user.press(key);
        QVERIFY(has(user, {{100, 200}, {100, 150}, {200, 120}, {200, 120}, {295, 215}}));
        QVERIFY(!user.lookFor("toolHint"));
        QCOMPARE(user.value("path", "color").value<QColor>().alpha(), 0);
    }

    void onePointLeavesNothingBehind()
    {
        StageJourney user;
        user.press("P");
        user.clickAt({100, 100});
        user.clickAt({200, 150});
        user.press("Del");
        user.press("Del");
        user.clickAt({300, 100});
        user.press("Return");
        QVERIFY(user.scene().items.isEmpty());
    }

    void pointsAreAddedMovedAndDeleted()
    {
        StageJourney user(square());
        user.doubleClick(user.onStage({300, 200}));
        user.dragAt({300, 100}, {280, 40});
        QVERIFY(has(user, {{200, 100}, {280, 40}, {400, 100}, {400, 300}, {200, 300}, {200, 100}}));
        QCOMPARE(user.document().stepCount(), 1);
        user.press("Shift+Right");
        user.clickAt({400, 300});
        user.press("Del");
        QVERIFY(has(user, {{200, 100}, {290, 40}, {400, 100}, {200, 300}, {200, 100}}));
        QCOMPARE(user.document().stepCount(), 3);
        for (int step = 0; step < 3; ++step)
            user.press("Ctrl+Z");
        QCOMPARE(user.value("path", "path"), "M0 0H1V1H0Z");
        user.click("finishTool");
        user.press("Del");
        QVERIFY(user.scene().items.isEmpty());
    }

    void handlesTurnTogetherUnlessAltIsHeld()
    {
        StageJourney user(square());
        user.select("path");
        user.press("E");
        user.dragAt({400, 100}, {430, 140}, Qt::AltModifier);
        const auto withHandles = [](QPointF in, QPointF out) {
            return QPolygonF{{200, 100}, {200, 100}, in,         {400, 100}, out,
                             {400, 300}, {400, 300}, {200, 300}, {200, 100}};
        };
        QVERIFY(has(user, withHandles({370, 60}, {430, 140})));
        user.dragAt({430, 140}, {500, 100});
        QVERIFY(has(user, withHandles({350, 100}, {500, 100})));
        user.dragAt({350, 100}, {380, 30}, Qt::AltModifier);
        QVERIFY(has(user, withHandles({380, 30}, {500, 100})));
        user.doubleClick(user.onStage({400, 100}));
        QVERIFY(has(user, {{200, 100}, {400, 100}, {400, 300}, {200, 300}, {200, 100}}));
        user.doubleClick(user.onStage({400, 100}));
        const QPolygonF smooth = controlPoints(user);
        QVERIFY(isNear((smooth[2] + smooth[4]) / 2, {400, 100}, 0.05));
        QVERIFY(std::abs(QLineF(smooth[2], smooth[4]).angle() - 315) < 0.1);
    }

    void aPointOnACurveLeavesItsShape()
    {
        // The curve's middle is at 3/4 of the height of its handles, which is the box's top.
        StageJourney user(R"("items": [{ "name": "path", "type": "path", "x": 100, "y": 100, "width": 400,
            "height": 150, "path": "M0 200C0 0 400 0 400 200" }])");
        user.select("path");
        user.press("E");
        user.doubleClick(user.onStage({300, 102}));
        QVERIFY(has(user, {{100, 250}, {100, 150}, {200, 100}, {300, 100}, {400, 100}, {500, 150}, {500, 250}}, 0.2));
        QCOMPARE(user.document().stepCount(), 1);
    }

    void aPointFollowsThePointerInATurnedGroupAtAnyZoom_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("zoomKey");
        QTest::newRow("near") << QByteArray(R"("rotation": 25, "xScale": -1.3)") << "Ctrl++";
        QTest::newRow("far, with a pivot") << QByteArray(R"("rotation": 70, "pivotX": 0.2, "pivotY": 1)") << "Ctrl+-";
        QTest::newRow("flipped") << QByteArray(R"("yRotation": 180)") << "Ctrl+-";
    }

    void aPointFollowsThePointerInATurnedGroupAtAnyZoom()
    {
        QFETCH(QByteArray, fields);
        QFETCH(QString, zoomKey);
        StageJourney user(R"("items": [{ "name": "group", "type": "group", "x": 250, "y": 130, "rotation": -35,
            "scale": 1.4, "items": [{ "name": "path", "type": "path", "width": 80, "height": 60, "borderWidth": 8,
            "fillMode": "stretch", "path": "M2 2L9 3 4 8Z", )" +
                          fields + "}] }]");
        user.press(zoomKey);
        user.press(zoomKey);
        QPolygonF wanted = controlPoints(user);
        user.select("path");
        user.press("E");
        user.dragAt(wanted[1], {420, 250}, Qt::ControlModifier);
        QVERIFY(isNear(controlPoints(user).value(1), {420, 250}, 2.5));
        wanted[1] = controlPoints(user).value(1);
        QVERIFY(has(user, wanted));
    }

    void aPathThatIsFullTakesNoMorePoints()
    {
        StageJourney user(R"("items": [{ "name": "path", "type": "path", "x": 100, "y": 100, "width": 200,
            "height": 200, "fillMode": "stretch", "path": "M0 0H1999v99)" +
                          QByteArray("h-1").repeated(1998) + R"(" }])");
        user.select("path");
        user.press("E");
        user.clickAt({200, 100});
        QVERIFY(user.message().contains("more than 2000 segments"));
        QVERIFY(!user.document().modified());
    }

    void pastedPathTextBecomesAnItemThatIsPickedByItsOutline()
    {
        StageJourney user;
        QGuiApplication::clipboard()->setText("M2 2h20\nL2 22z");
        user.press("Ctrl+V");
        QCOMPARE(user.value("path", "path"), "M2 2h20 L2 22z");
        user.clickAt({5, 5});
        user.clickAt(user.inScene("path", {100, 100}));
        QCOMPARE(user.editor().selectedItemCount(), 0);
        user.clickAt(user.inScene("path", {30, 30}));
        QCOMPARE(user.editor().selectedItemCount(), 1);
    }

    void thePathFieldTakesAnIconsSvgAndSaysWhatIsWrong()
    {
        StageJourney user(square());
        user.select("path");
        user.fill("field.path", R"(<svg viewBox="0 0 24 24"><path d="M0 0h24v24H0z" fill="none"/>)"
                                R"(<path d="M2 2h20"/><path d="m2 12 10 10"/></svg>)");
        QVERIFY(has(user, {{200, 100}, {400, 100}, {200, 200}, {300, 300}}));
        user.fill("field.path", "M0 0L5");
        QVERIFY(user.message().contains("L takes 2 numbers"));
        QCOMPARE(user.document().stepCount(), 1);
    }

    void aClipGoesThroughThePointThatItsWayIsDraggedTo()
    {
        StageJourney user(crossing());
        bend(user);
        user.dragAt({300, 200}, {300, 90});
        QCOMPARE(user.document().stepCount(), 1);
        QVERIFY(isNear(cardAt(user, 500), {300, 90}, 2));
        QVERIFY(isNear(cardAt(user, 1000), {500, 200}, 0.01));

        user.dragAt({500, 200}, {520, 260});
        user.press("Del");
        QCOMPARE(user.document().stepCount(), 1);
        user.clickAt({300, 90});
        user.press("Del");
        QCOMPARE(user.track("card").clips.first().path, "");
        QVERIFY(isNear(cardAt(user, 500), {300, 200}, 0.01));
    }

    void aWayIsEditedWhereItShows_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::newRow("an arc") << QByteArray(R"("arc": 0.25, )");
        QTest::newRow("a path in other units") << QByteArray(R"("path": "M5 5L6 7 5 9", )");
    }

    void aWayIsEditedWhereItShows()
    {
        QFETCH(QByteArray, fields);
        StageJourney user(crossing(fields));
        bend(user);
        QVERIFY(isNear(cardAt(user, 500), {300, 100}, 0.1));
        user.dragAt({300, 100}, {300, 300});
        QVERIFY(isNear(cardAt(user, 500), {300, 300}, 2));
        user.enter(designer::Editor::Design);
        QVERIFY(!user.lookFor("toolHint"));
    }

    void aWayThatFollowsAnotherClipIsBentInsideItsTurnedGroup()
    {
        StageJourney user(
            R"("items": [{ "name": "group", "type": "group", "x": 200, "y": 100, "rotation": 30, "scale": 1.5,
            "items": [{ "name": "card", "type": "rectangle", "width": 40, "height": 40 }] }],
            "timelines": [{ "name": "main", "tracks": [{ "target": "card", "clips": [
                { "duration": 200, "to": { "x": 0, "y": 60 } },
                { "id": "go", "start": 200, "duration": 1000, "curve": "linear", "fromPrevious": true,
                  "to": { "x": 200, "y": 60 } }] }] }])");
        bend(user);
        user.dragAt(user.inScene("group", {120, 80}), user.inScene("group", {120, 10}), Qt::ControlModifier);
        QVERIFY(isNear(cardAt(user, 700), user.inScene("group", {120, 10}), 2.5));
    }
};

PIROUETTE_TEST(PathJourneysTest)
#include "tst_path_journeys.moc"
