#include "animate_journey.h"
#include "format/scene_file.h"
#include "scene/logic/motion_machine.h"
#include "support/test_registry.h"

#include <QTest>

using namespace pirouette;
using designer::Editor;
using test::AnimateJourney;

class InteractJourneysTest : public QObject
{
    Q_OBJECT

    static MotionScene &playing(const AnimateJourney &user)
    {
        return *qobject_cast<MotionScene *>(user.find("playStage"));
    }

    static void addVariable(AnimateJourney &user, const QString &type, const QString &name)
    {
        user.click("addVariable");
        user.click("addVariable." + type);
        user.type(name);
        user.press("Return");
    }

    /// A box that goes to x 300 while it is on.
    static void makeSwitch(AnimateJourney &user)
    {
        user.startEmptyScene();
        user.add("rectangle", "box", {100, 100});
        user.press("Ctrl+T");
        user.fill("field.x", "300");
    }

private slots:
    void aToggleTakesTenActionsAndTurnsRoundWhenClickedMidway()
    {
        AnimateJourney user;
        user.startEmptyScene();
        user.click("add.rectangle");
        user.click("add.ellipse");
        user.press("Ctrl+A");
        user.press("Ctrl+T");
        user.doubleClick(user.centreOf(user.live("ellipse")));
        user.fill("field.x", "200");
        user.pick("rectangle");
        user.fill("field.color", "#00ff00");
        user.enter(Editor::Play);
        const double rest = user.value("ellipse", "x").toDouble();
        const QQuickItem *knob = playing(user).item("ellipse");
        const QPoint onTrack = user.centreOf(playing(user).item("rectangle"));
        user.click(onTrack);
        user.advance(100);
        // outCubic is at 7/8 halfway.
        const double halfway = rest + (200 - rest) * 0.875;
        QCOMPARE(knob->x(), halfway);
        user.click(onTrack);
        QCOMPARE(knob->x(), halfway);
        user.advance(200);
        QCOMPARE(knob->x(), rest);
    }

    void hoverAndPressWorkAtOnceAndUndoInOneStep()
    {
        AnimateJourney user;
        user.startEmptyScene();
        user.add("rectangle", "card", {100, 100});
        const format::Scene before = user.scene();
        user.enter(Editor::Interact);
        user.click("addPointerStates");
        QCOMPARE(user.live("card")->scale(), 1.05);
        user.fill("itemName", "tile");
        QCOMPARE(user.scene().timelines.last().name, "tile pointer: pressed");
        user.press("Ctrl+Z");
        user.click("state.idle");
        QCOMPARE(user.live("card")->scale(), 1.0);
        user.enter(Editor::Play);
        const QQuickItem *card = playing(user).item("card");
        user.hover(user.centreOf(card));
        user.advance(500);
        QCOMPARE(card->scale(), 1.05);
        user.hold(user.centreOf(card), user.centreOf(card));
        user.advance(500);
        QCOMPARE(card->scale(), 0.96);
        user.release(user.centreOf(card));
        user.enter(Editor::Design);
        user.press("Ctrl+Z");
        QVERIFY(user.scene() == before);
    }

    void aMachineIsWiredByDraggingAndItsConditionsReadAsSentences()
    {
        AnimateJourney user;
        user.startEmptyScene();
        addVariable(user, "number", "coins");
        user.enter(Editor::Interact);
        user.click("addMachine");
        user.click("addState");
        user.fill("machinePartName", "rich");
        user.drag(user.centreOf("state.start/connect"), user.centreOf("state.rich"));
        user.click("addCondition");
        user.choose("conditionTest", "is at least");
        user.fill("conditionValue", "5");
        user.choose("transitionWait", "no");
        QCOMPARE(user.find("transition.start → rich")->property("sentence"), "coins is at least 5");

        user.drag(user.centreOf("state.rich/connect"), user.centreOf("state.start"));
        user.click("transition.start → rich");
        user.click("removeCondition");
        user.click("transition.rich → start");
        user.choose("transitionWait", "no");
        QVERIFY2(user.message().contains("would go round start → rich → start"), qPrintable(user.message()));
        QCOMPARE(format::checkScene(user.scene()), "");

        const int steps = user.document().stepCount();
        const double x = user.scene().machines.first().states.last().x;
        user.drag(user.centreOf("state.rich"), user.centreOf("state.rich") + QPoint(-40, 20));
        QCOMPARE(user.scene().machines.first().states.last().x, x - 40);
        QCOMPARE(user.document().stepCount(), steps + 1);
        user.press("Del");
        QCOMPARE(user.message(), "2 transitions went with it. Undo brings it all back.");
    }

    void aPropertyIsBoundFromItsRowAndRenamingBreaksNothing()
    {
        AnimateJourney user;
        user.startEmptyScene();
        addVariable(user, "number", "health");
        user.fill("variable.health/variableValue", "40");
        user.add("text", "label", {100, 100});
        user.fill("field.text", "{health:1} left");
        user.click("bind.width");
        user.choose("bindingSource", "health");
        user.fill("bindingFactor", "2");
        user.press("Esc");
        user.fill("variable.health/variableName", "hit points");
        QCOMPARE(user.value("label", "text"), "{hitPoints:1} left");
        QCOMPARE(user.live("label")->property("shownText"), "40.0 left");

        user.enter(Editor::Play);
        user.fill("liveVariable.hitPoints", "25");
        QCOMPARE(playing(user).item("label")->width(), 50);
        QCOMPARE(user.find("event.0")->property("text"), "hitPoints is now 25");
        user.enter(Editor::Design);
        QCOMPARE(user.scene().variables.first().value, 40.0);
        user.click("variable.hitPoints/variableMore");
        user.click("removeVariable");
        QCOMPARE(user.message(), "1 binding went with it. Undo brings it all back.");
    }

    void playShowsTheStateLetsItBeChangedAndListsEventsInOrder()
    {
        AnimateJourney user;
        makeSwitch(user);
        user.enter(Editor::Play);
        user.click(user.centreOf(playing(user).item("box")));
        QCOMPARE(user.find("liveState.box switch")->property("value"), "on");
        QCOMPARE(user.find("event.2")->property("text"), "box is clicked");
        QCOMPARE(user.find("event.0")->property("text"), "on (box switch) is entered");
        QCOMPARE(user.find("event.1")->property("text"), "box is now on");

        user.enter(Editor::Interact);
        user.click("transition.on → off");
        user.click("removeMachinePart");
        user.enter(Editor::Play);
        user.choose("liveState.box switch", "on");
        user.advance(200);
        QCOMPARE(playing(user).item("box")->x(), 300);
    }

    void aDuplicateSwitchesByItselfAndACutOneComesBackWhole()
    {
        AnimateJourney user;
        makeSwitch(user);
        user.enter(Editor::Design);
        user.press("Ctrl+X");
        QVERIFY(user.scene().machines.isEmpty());
        user.press("Ctrl+V");
        user.press("Ctrl+D");
        user.fill("field.y", "300");
        user.enter(Editor::Play);
        user.click(user.centreOf(playing(user).item("box2")));
        user.advance(200);
        QCOMPARE(playing(user).item("box")->x(), 100);
        QCOMPARE(playing(user).item("box2")->x(), 320);
        user.click(user.centreOf(playing(user).item("box")));
        user.advance(200);
        QCOMPARE(playing(user).item("box")->x(), 300);

        user.enter(Editor::Design);
        user.press("Del");
        QCOMPARE(user.message(),
                 "1 machine, 1 timeline, 1 track, 1 trigger and 2 transitions went with it. Undo brings it all back.");
    }

    void thirtyTriggersTakeALineEachAndOneUnfolds()
    {
        AnimateJourney user;
        user.startEmptyScene();
        addVariable(user, "number", "coins");
        user.document().edit("Add", [](format::Scene &scene) {
            for (int number = 0; number < 30; ++number)
                scene.triggers.append({.id = QString::number(number), .target = scene.timelines.first().id});
        });
        user.settle();
        QCOMPARE(user.find("trigger.29")->y() - user.find("trigger.0")->y(), 29 * 28);
        user.click("trigger.3/triggerLine");
        user.choose("triggerEvent", "a key is pressed");
        user.fill("triggerName", "ctrl+g");
        user.choose("triggerAction", "add to a number");
        user.fill("triggerValue", "5");
        QCOMPARE(user.find("trigger.3/triggerLine")->property("text"), "Ctrl+G is pressed → add 5 to coins");
        user.enter(Editor::Play);
        user.press("Ctrl+G");
        QCOMPARE(playing(user).variables()->value("coins"), 5.0);
    }

    void aCustomItemRunsItsPreviewOnlyOnceThatIsAllowed()
    {
        AnimateJourney user;
        QFile preview(user.path("Face.qml"));
        QVERIFY(preview.open(QIODevice::WriteOnly) && preview.write("import QtQuick\nItem { property real mood }") > 0);
        preview.close();
        const format::Scene scene{
            .items = {{.id = "face", .name = "face", .kind = "custom", .properties = {{"preview", "Face.qml"}}}}};
        QVERIFY(format::saveSceneFile(scene, user.path("a.pirouette"), nullptr));
        const auto open = [&] { return user.files().open(QUrl::fromLocalFile(user.path("a.pirouette"))); };
        const auto content = [&] { return user.live("face")->property("item").value<QObject *>(); };
        QVERIFY(open());
        user.settle();
        user.pick("face");
        user.click("addOwnValue");
        user.click("addOwnValue.number");
        user.enter(Editor::Animate);
        user.fill("field.properties.number", "3");
        user.fill("ownValueName", "mood");
        QCOMPARE(user.track("face", "properties.mood").keys.size(), 1);
        QVERIFY(!content());
        user.click("allowPreviews");
        QCOMPARE(content()->property("mood"), 3.0);
        QVERIFY(open());
        QVERIFY(!content());
    }
};

PIROUETTE_TEST(InteractJourneysTest)
#include "tst_interact_journeys.moc"
