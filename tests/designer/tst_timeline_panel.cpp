#include "animate_journey.h"
#include "format/scene_file.h"
#include "panels/stage/motion_path.h"
#include "support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

using namespace pirouette;
using designer::PartIds;
using pirouette::test::AnimateJourney;

class TimelinePanelTest : public QObject
{
    Q_OBJECT

    /// A box that rests at x = 100, with linear keys on x of 200 at 1 s and 600 at 2 s, and a marker at 4 s.
    static void openKeyedBox(AnimateJourney &user)
    {
        const QByteArray file = R"({ "version": 1,
            "items": [{ "id": "box", "name": "box", "type": "rectangle", "x": 100, "y": 100 },
                      { "id": "spot", "name": "spot", "type": "locator", "x": 800, "y": 400, "rotation": 90 }],
            "timelines": [{ "id": "main", "frameRate": 25,
                "tracks": [{ "target": "box", "property": "x", "keys": [
                    { "id": "first", "time": 1000, "value": 200 }, { "id": "second", "time": 2000, "value": 600 }] }],
                "markers": [{ "id": "end", "time": 4000, "name": "done" }] }] })";
        const format::SceneReading reading = format::readScene(file, "box.pirouette");
        QCOMPARE(reading.error, QString());
        user.startEmptyScene();
        user.document().reset(reading.scene.value(), {}, {});
        user.enter(designer::Editor::Animate);
    }

private slots:
    void aCutMarkerKeepsItsTriggerAndADeletedOneSaysThatItHasGone()
    {
        AnimateJourney user;
        openKeyedBox(user);
        user.document().edit("Add trigger", [](format::Scene &scene) {
            scene.triggers.append({.id = "again", .event = "markerReached", .source = "end", .target = "main"});
        });
        user.click(user.onPart("end", 4000));
        user.press("Ctrl+X");
        user.scrubTo(1200);
        user.press("Ctrl+V");
        user.press("Ctrl+V");
        QCOMPARE(user.timeline().markers.size(), 2);
        QCOMPARE(user.scene().triggers.size(), 1);
        QCOMPARE(user.scene().triggers[0].source, user.timeline().markers[0].id);
        user.press("Ctrl+A");
        user.press("Del");
        QVERIFY(user.scene().triggers.isEmpty() && user.message().contains("1 trigger went with it"));
    }

    void anEmptyTimelineCanBeMadeEndless()
    {
        AnimateJourney user;
        user.startWith({{"box", {100, 100}}});
        user.click("timelineSettings");
        user.click("timeline.loops.endless");
        user.press("Escape");
        user.fill("field.x", "200");
        QCOMPARE(user.timeline().loops, -1);
        QCOMPARE(user.live("box")->x(), 200);
    }

    void scrubbingAndPlayingChangeNothing()
    {
        AnimateJourney user;
        openKeyedBox(user);
        const QByteArray before = format::writeScene(user.scene());
        user.drag(user.onRuler(0), user.onRuler(1600));
        QCOMPARE(user.live("box")->x(), 440);

        user.press("Space");
        user.advance(200);
        QCOMPARE(user.live("box")->x(), 520);
        user.advance(5000);
        QCOMPARE(user.playhead(), 4000);
        QVERIFY(!user.editor().transport()->playing());

        user.enter(designer::Editor::Design);
        QCOMPARE(user.live("box")->x(), 100);
        QCOMPARE(format::writeScene(user.scene()), before);
        QVERIFY(!user.document().modified());
    }

    void cardsInARowAreKeyedTogetherAndPastedKeysKeepThemApart()
    {
        AnimateJourney user;
        user.startWith({{"left", {100, 200}}, {"middle", {400, 200}}, {"right", {700, 200}}});
        user.pick("left");
        user.click("row.middle", Qt::ControlModifier);
        user.scrubTo(400);
        user.click("inspector/key.x");
        QCOMPARE(user.keyTimes("left", "x"), QList<double>({0, 400}));
        QCOMPARE(user.keyTimes("middle", "x"), QList<double>({0, 400}));
        user.click("inspector/key.x");
        QCOMPARE(user.keyTimes("left", "x") + user.keyTimes("middle", "x"), QList<double>({0, 0}));

        user.pick("middle");
        user.fill("field.x", "450");
        const QList<format::Key> keys = user.track("middle", "x").keys;
        user.click(user.onPart(keys[0].id, 0));
        QVERIFY(!user.find("part.value")->property("mixed").toBool());
        user.click(user.onPart(keys[1].id, 400), Qt::ShiftModifier);
        QVERIFY(user.find("part.value")->property("mixed").toBool());
        user.press("Ctrl+C");
        user.pick("right");
        user.press("Home");
        user.press("Ctrl+V");
        QCOMPARE(user.live("right")->x(), 700);
        user.press("End");
        QCOMPARE(user.live("right")->x(), 750);
    }

    void stoppingAgainstAReferenceMakesAClip()
    {
        AnimateJourney user;
        user.startWith({{"hero", {100, 200}}, {"slime", {700, 200}}});
        user.pick("slime");
        user.click("makeReference");
        // The hero's right edge comes to 740, and the pointer to 660.
        user.drag(user.onStage({180, 250}), user.onStage({660, 250}));
        QCOMPARE(user.track("hero").clips.value(0).to.key, "slime");
        QCOMPARE(user.keyTimes("hero", "x"), QList<double>());
    }

    void aTemplateIsShownAtItsEnd()
    {
        AnimateJourney user;
        user.click("template.menu");
        user.enter(designer::Editor::Animate);
        QVERIFY(user.playhead() > 0);
        QCOMPARE(user.playhead(), user.editor().transport()->length());
    }

    void aRangeLoops()
    {
        AnimateJourney user;
        openKeyedBox(user);
        user.drag(user.onRuler(2000), user.onRuler(1000), Qt::ShiftModifier);
        user.click("playTimeline");
        user.advance(2240);
        QCOMPARE(user.playhead(), 1240);
        user.advance(15);
        user.press("Space");
        QCOMPARE(user.playhead(), 1240);
    }

    void theKeyboardStepsByFramesAndKeys()
    {
        AnimateJourney user;
        openKeyedBox(user);
        const QList<std::pair<const char *, double>> steps{{",", 0},         {".", 40},   {"Ctrl+.", 1000},
                                                           {"Ctrl+.", 2000}, {",", 1960}, {"Ctrl+,", 1000},
                                                           {"End", 4000},    {".", 4040}, {"Home", 0}};
        for (const auto &[keys, time] : steps) {
            user.press(keys);
            QCOMPARE(user.playhead(), time);
        }
        user.fill("playheadTime", "1030");
        user.press(".");
        QCOMPARE(user.playhead(), 1040);
    }

    void draggingAcrossAKeyKeepsItAndUndoesInOneStep()
    {
        AnimateJourney user;
        openKeyedBox(user);
        // The drag stops on the other key on its way.
        user.drag(user.onPart("first", 1000), user.onPart("first", 3000));
        QCOMPARE(user.keyTimes("box", "x"), QList<double>({2000, 3000}));
        user.press("Ctrl+Z");
        QCOMPARE(user.keyTimes("box", "x"), QList<double>({1000, 2000}));
        QVERIFY(!user.document().modified());
    }

    void aDragSnapsUnlessCtrlIsHeldAndEscapeGivesItUp()
    {
        AnimateJourney user;
        openKeyedBox(user);
        user.fill("playheadTime", "3010");
        user.drag(user.onPart("end", 4000), user.onPart("end", 3020));
        QCOMPARE(user.timeline().markers[0].time, 3010);
        user.drag(user.onPart("end", 3010), user.onPart("end", 2490));
        QCOMPARE(user.timeline().markers[0].time, 2480);
        user.drag(user.onPart("end", 2480), user.onPart("end", 2020), Qt::ControlModifier);
        QVERIFY(std::abs(user.timeline().markers[0].time - 2020) < 6);

        user.hold(user.onPart("first", 1000), user.onPart("first", 400));
        QCOMPARE(user.keyTimes("box", "x").first(), 400);
        user.press("Escape");
        user.release(user.onPart("first", 400));
        QCOMPARE(user.keyTimes("box", "x").first(), 1000);
    }

    void keysClipsAndMarkersAreSelectedAndMovedTogether()
    {
        AnimateJourney user;
        openKeyedBox(user);
        user.doubleClick(user.onLane("box", 2400));
        const QString clip = user.track("box").clips.value(0).id;
        user.click(user.onPart("first", 1000), Qt::ShiftModifier);
        user.click(user.onPart("second", 2000), Qt::ShiftModifier);
        user.click(user.onPart("end", 4000), Qt::ShiftModifier);
        user.click(user.onPart("second", 2000), Qt::ShiftModifier);
        QCOMPARE(user.editor().selection().parts, PartIds({clip, "first", "end"}));

        user.drag(user.onPart(clip, 2600), user.onPart(clip, 2800));
        QCOMPARE(user.track("box").clips[0].start, 2600);
        QCOMPARE(user.keyTimes("box", "x"), QList<double>({1200, 2000}));
        QCOMPARE(user.timeline().markers[0].time, 4200);

        user.press("Ctrl+A");
        user.press("Del");
        user.press("Del");
        QVERIFY(user.lookFor("timelineHint"));
        QCOMPARE(user.scene().items.size(), 2);
    }

    void aClipIsTrimmedAndSplitWithoutChangingTheMotion()
    {
        AnimateJourney user;
        openKeyedBox(user);
        user.click(user.onPart("first", 1000));
        user.click(user.onPart("second", 2000), Qt::ShiftModifier);
        user.press("Del");
        user.drag(user.centreOf(user.live("box")), user.centreOf(user.live("spot")));
        const QString clip = user.track("box").clips.value(0).id;
        user.drag(user.onPart(clip, 400) - QPoint(2, 0), user.onPart(clip, 2000) - QPoint(2, 0));
        QCOMPARE(user.track("box").clips[0].duration, 2000);

        user.scrubTo(400);
        user.press("S");
        QCOMPARE(user.track("box").clips.size(), 2);
        user.scrubTo(1000);
        QVERIFY(std::abs(user.live("box")->rotation() - 90 * 0.875) < 0.01);
        QVERIFY(std::abs(user.live("box")->x() - (100 + 640 * 0.875)) < 0.1);
    }

    void aDragOverABackdropSetsKeys()
    {
        AnimateJourney user;
        user.startEmptyScene();
        user.add("rectangle", "sky", {0, 0});
        user.fill("field.width", "960");
        user.fill("field.height", "540");
        user.add("rectangle", "bird", {100, 100});
        user.enter(designer::Editor::Animate);
        user.scrubTo(500);
        const int steps = user.document().stepCount();
        user.dragItem("bird", {150, 60});

        QCOMPARE(user.keyTimes("bird", "x"), QList<double>({0, 500}));
        QVERIFY(user.track("bird").clips.isEmpty());
        QCOMPARE(user.document().stepCount(), steps + 1);
        QCOMPARE(user.value("bird", "x"), 100);
        const QPolygonF path = user.find("motionPath")->findChild<designer::MotionPath *>()->points();
        QCOMPARE(path.value(0).toPoint(), QPoint(180, 150));
        QVERIFY(QLineF(path.last(), user.live("bird")->position() + QPointF(80, 50)).length() < 0.01);
    }

    void keysAreAddedEditedAndRemoved()
    {
        AnimateJourney user;
        openKeyedBox(user);
        user.pick("box");
        user.scrubTo(1600);
        user.press("K");
        QCOMPARE(user.track("box", "x").keys.at(1).value.value, 440);
        user.click("inspector/key.x");
        QCOMPARE(user.keyTimes("box", "x"), QList<double>({1000, 2000}));

        user.click(user.onPart("second", 1500));
        QCOMPARE(user.editor().selection().parts, PartIds({"second"}));
        user.fill("part.value", "700");
        user.fill("part.time", "2200");
        QCOMPARE(user.live("box")->x(), 450);
        user.press("Ctrl+D");
        QCOMPARE(user.keyTimes("box", "x"), QList<double>({1000, 2200, 2300}));
    }

    void undoReachesTheTimelineThatWasEdited()
    {
        AnimateJourney user;
        openKeyedBox(user);
        user.click("addTimeline");
        user.type("outro");
        user.press("Return");
        user.press("M");
        const format::Timeline outro = user.timeline();
        QCOMPARE(outro.name, "outro");
        QCOMPARE(user.live("box")->x(), 100);

        user.choose("timelineChoice", "main");
        user.drag(user.onPart("first", 1000), user.onPart("first", 400));
        user.choose("timelineChoice", "outro");
        user.press("Ctrl+Z");
        QCOMPARE(user.scene().timelines.at(0).tracks.at(0).keys.at(0).time, 1000);
        QCOMPARE(user.scene().timelines.at(1), outro);
    }

    void aSceneWithNoTimelineGetsOneWithItsFirstKey()
    {
        AnimateJourney user;
        openKeyedBox(user);
        user.click("timelineSettings");
        user.click("deleteTimeline");
        QVERIFY(user.scene().timelines.isEmpty());
        user.scrubTo(500);
        user.dragItem("box", {80, 40});
        QCOMPARE(user.scene().timelines.size(), 1);
        QCOMPARE(user.keyTimes("box", "x"), QList<double>({0, 500}));
    }

    void renamingAMarkerWarns()
    {
        AnimateJourney user;
        openKeyedBox(user);
        user.click(user.onPart("end", 4000));
        user.fill("part.name", "<b>終</b>");
        QCOMPARE(user.message(), "Application code that uses “done” must now use “<b>終</b>”.");
    }

    void aReferenceOutlivesItsStandInAndTakesAnother()
    {
        AnimateJourney user;
        openKeyedBox(user);
        user.pick("box");
        user.click("makeReference");
        user.press("Del");
        user.choose("referenceItem.box", "spot");
        QCOMPARE(user.track("spot", "x").target.key, "box");
        QCOMPARE(user.live("spot")->x(), 200);
    }

    void keysPastedDuringAPreviewStayWithTheirReference()
    {
        AnimateJourney user;
        openKeyedBox(user);
        user.pick("box");
        user.click("makeReference");
        user.choose("referenceItem.box", "spot");
        user.click(user.onPart("first", 1000));
        user.press("Ctrl+C");
        user.scrubTo(3000);
        user.press("Ctrl+V");
        QCOMPARE(user.keyTimes("box", "x"), QList<double>({1000, 2000, 3000}));
        QCOMPARE(user.live("spot")->x(), 200);
        QCOMPARE(user.live("box")->x(), 100);
    }

    void zoomingKeepsThePlayheadInPlaceAndFitShowsAll()
    {
        AnimateJourney user;
        openKeyedBox(user);
        user.scrubTo(2000);
        const QPoint before = user.onRuler(2000);
        user.click("zoomTimelineIn");
        user.click("zoomTimelineIn");
        QCOMPARE(user.onRuler(2000), before);
        QVERIFY(user.lanes().rectOfPart("end").left() > user.lanes().width());
        user.hover(user.onRuler(2000));
        user.press("F");
        QVERIFY(user.lanes().boundingRect().contains(user.lanes().rectOfPart("end")));
    }
};

PIROUETTE_TEST(TimelinePanelTest)
#include "tst_timeline_panel.moc"
