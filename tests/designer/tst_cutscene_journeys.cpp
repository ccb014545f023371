#include "animate_journey.h"
#include "engine/engine.h"
#include "engine/sound/sound_module.h"
#include "engine/sound/sound_recording.h"
#include "format/scene_file.h"
#include "scene/scene_needs.h"
#include "support/test_pictures.h"
#include "support/test_registry.h"
#include "support/test_sounds.h"

#include <QTest>

using namespace pirouette;
using designer::Editor;
using test::AnimateJourney;

class CutsceneJourneysTest : public QObject
{
    Q_OBJECT

    static void addEffect(AnimateJourney &user, const QString &entry)
    {
        user.click("addEffect");
        user.click(entry);
    }

    static void pickFile(AnimateJourney &user, const QString &path)
    {
        user.type(path);
        user.press("Return");
    }

    static QString addRamp(AnimateJourney &user)
    {
        test::writeFile(user.path("ramp.wav"), test::rampFile());
        addEffect(user, "addSound");
        pickFile(user, user.path("ramp.wav"));
        return *user.editor().selection().parts.begin();
    }

    static void open(AnimateJourney &user, const QByteArray &fields)
    {
        user.startEmptyScene();
        user.document().reset(format::readScene("{ \"version\": 2, " + fields + '}', {}).scene.value(), {}, {});
        user.enter(Editor::Animate);
    }

    static void openHops(AnimateJourney &user)
    {
        open(user, R"("items": [{ "name": "a", "type": "rectangle" }, { "name": "b", "type": "rectangle", "y": 200 }],
            "timelines": [{ "name": "main", "markers": [{ "time": 2000 }] }, { "name": "hop", "tracks": [
                { "targetKey": "actor", "target": "a", "clips": [{ "duration": 400, "toOffset": { "x": 100 } }] }] }])");
    }

    static double shown(AnimateJourney &user, const QString &item, const char *property, double time)
    {
        user.editor().transport()->seek(time);
        return user.live(item)->property(property).toDouble();
    }

private slots:
    void aNewEntranceWaitsOffStage()
    {
        AnimateJourney user;
        user.startWith({{"box", {300, 100}}});
        user.scrubTo(500);
        user.click("addClip");
        QCOMPARE(shown(user, "box", "x", 100), 100);
        QCOMPARE(shown(user, "box", "x", 1000), 300);
    }

    void aShakeLiesOverKeysAndIsEditedByItsStrength()
    {
        AnimateJourney user;
        user.startWith({{"box", {0, 100}}});
        user.scrubTo(1000);
        user.fill("field.x", "500");
        user.scrubTo(250);
        addEffect(user, "menu.Emphasis");
        user.click("preset.shake");
        user.fill("part.toOffset.x", "30");
        user.fill("part.rotation", "10");
        QVERIFY(!user.lookFor("part.from"));
        // The keys are halfway at 500, where the shake's third swing ends. Its first reaches 1.
        QCOMPARE(qRound(shown(user, "box", "x", 500)), 250);
        double widest = 0;
        for (int time = 250; time < 290; ++time)
            widest = std::max(widest, shown(user, "box", "rotation", time));
        QVERIFY(std::abs(widest - 10) < 0.05);
        QCOMPARE(shown(user, "box", "x", 1000), 500);

        user.press("Ctrl+D");
        QCOMPARE(user.timeline().tracks.size(), 2);
        QCOMPARE(user.timeline().tracks.last().clips.size(), 2);
        shown(user, "box", "x", 270);
        user.enter(Editor::Design);
        QCOMPARE(user.live("box")->position(), QPointF(0, 100));
        QCOMPARE(user.live("box")->rotation(), 0);
    }

    void aSecondTypingLeavesTheFirstLineUntilItBegins()
    {
        AnimateJourney user;
        open(
            user,
            R"("items": [{ "name": "t", "type": "text", "text": "12345678901234567890" }], "timelines": [{ "name": "main" }])");
        user.pick("t");
        for (const double start : {0, 1000}) {
            user.editor().transport()->seek(start);
            addEffect(user, "menu.Entrance");
            user.click("preset.typeIn");
        }
        // Twenty characters take 700 ms.
        for (const auto &[time, reveal] : {std::pair(350, 0.5), {900, 1.0}, {1000, 0.0}, {1350, 0.5}})
            QCOMPARE(shown(user, "t", "reveal", time), reveal);
    }

    void spritesFlyToAnItemAndForgetItWhenItGoes()
    {
        AnimateJourney user;
        user.startWith({{"purse", {700, 100}}});
        user.enter(Editor::Design);
        user.add("sprites", "coins", {100, 300});
        user.choose("field.target", "purse");
        user.choose("field.preset", "Coins");
        user.fill("field.lifetime", "900");
        user.fill("field.stagger", "100");
        user.click("field.colors");
        QCOMPARE(user.value("coins", "colors"), (QVariantList{"#ffc42e", "#ffffff"}));
        QCOMPARE(user.live("coins")->property("target").value<QQuickItem *>(), user.live("purse"));
        user.enter(Editor::Animate);
        addEffect(user, "addBurst");
        QCOMPARE(user.keyTimes("coins", "progress"), (QList<double>{0, 1000}));

        user.enter(Editor::Design);
        user.pick("purse");
        user.click("row.coins", Qt::ControlModifier);
        user.press("Ctrl+D");
        QCOMPARE(user.value("coins2", "target"), user.item("purse2").id);
        user.pick("purse");
        user.press("Delete");
        QCOMPARE(user.value("coins", "target"), "");
        QCOMPARE(format::checkScene(user.scene()), "");
    }

    void aTimelineIsNestedCastAndStretched()
    {
        AnimateJourney user;
        openHops(user);
        user.scrubTo(200);
        addEffect(user, "menu.Play another timeline");
        user.click("nest.hop");
        const QString clip = *user.editor().selection().parts.begin();
        QCOMPARE(shown(user, "a", "x", 400), 50);
        user.choose("part.references.actor", "b");
        QCOMPARE(shown(user, "b", "x", 400), 50);
        QCOMPARE(shown(user, "a", "x", 400), 0);
        user.drag(user.onPart(clip, 598), user.onPart(clip, 998));
        QCOMPARE(user.timeline().tracks.first().nested.first().speed, 0.5);
        QCOMPARE(shown(user, "b", "x", 400), 25);

        // It may not come to play itself.
        user.press("Ctrl+C");
        user.choose("timelineChoice", "hop");
        const int steps = user.document().stepCount();
        user.press("Ctrl+V");
        QVERIFY2(user.message().contains("would play itself"), qPrintable(user.message()));
        QCOMPARE(user.document().stepCount(), steps);

        user.editor().editTimeline("Lengthen", [](format::Timeline &hop) { hop.tracks[0].clips[0].duration = 1000; });
        user.choose("timelineChoice", "main");
        QCOMPARE(user.editor().transport()->length(), 2200);
        QCOMPARE(shown(user, "b", "x", 400), 10);
    }

    void theSelectedItemPlaysANestedTimelinesOnlyReference()
    {
        AnimateJourney user;
        openHops(user);
        user.pick("b");
        addEffect(user, "menu.Play another timeline");
        user.click("nest.hop");
        QCOMPARE(shown(user, "b", "x", 200), 50);
        QCOMPARE(shown(user, "a", "x", 200), 0);
    }

    void aBorderIsDrawnIn()
    {
        AnimateJourney user;
        open(user,
             R"("items": [{ "name": "heart", "type": "path", "borderWidth": 4 }], "timelines": [{ "name": "main" }])");
        user.pick("heart");
        addEffect(user, "addDrawing");
        QCOMPARE(shown(user, "heart", "trimEnd", 250), 0.25);
    }

    void aSoundIsDrawnTrimmedSplitAndHeard()
    {
        if (!loadSoundModule())
            QSKIP("This build has no Pirouette.Audio.");
        AnimateJourney user;
        user.startWith({});
        user.scrubTo(200);
        const QString clip = addRamp(user);
        const auto sounds = [&] { return user.timeline().tracks.first().sounds; };
        QCOMPARE(sounds().first().duration, 1000);

        // The ramp is above the middle line, and grows.
        const QImage picture = user.window()->grabWindow();
        const auto above = [&](double time) { return picture.pixelColor(user.onPart(clip, time) - QPoint(0, 5)); };
        QVERIFY(above(1150).green() > above(220).green() + 30);

        user.drag(user.onPart(clip, 202), user.onPart(clip, 502));
        user.editor().transport()->seek(800);
        user.press("S");
        QCOMPARE(sounds().size(), 2);
        QCOMPARE((QList{sounds()[0].start, sounds()[0].trim, sounds()[0].duration}), (QList<double>{500, 300, 300}));
        QCOMPARE((QList{sounds()[1].start, sounds()[1].trim, sounds()[1].duration}), (QList<double>{800, 600, 400}));

        const SoundRecording tape;
        const Nanos origin = Engine::of(user.editor().stage())->clockNow();
        const auto heardAt = [&](double ms) {
            return qRound(2000 * tape.mix(origin + fromMs(ms), origin + fromMs(ms + 1)).front());
        };
        user.editor().transport()->seek(600);
        user.click("playTimeline");
        user.advance(400);
        user.click("playTimeline");
        user.advance(100);
        QCOMPARE((QList{heardAt(100), heardAt(300), heardAt(450)}), (QList{500, 700, 0}));
    }

    void aWheelAndATriggerAreGivenSounds()
    {
        if (!loadSoundModule())
            QSKIP("This build has no Pirouette.Audio.");
        AnimateJourney user;
        user.startEmptyScene();
        QVERIFY(test::writeFile(user.path("ramp.wav"), test::rampFile()));
        user.saveAs(user.path("a.pirouette"));
        user.add("wheel", "w", {0, 0});
        user.click("field.tickSound");
        pickFile(user, user.path("ramp.wav"));
        QCOMPARE(user.value("w", "tickSound"), "ramp.wav");
        user.click("field.tickSound.clear");
        QCOMPARE(user.value("w", "tickSound"), "");

        user.click("addTrigger");
        user.choose("triggerAction", "play a sound");
        user.click("triggerSound");
        pickFile(user, user.path("ramp.wav"));
        user.fill("triggerVolume", "40");
        QVERIFY(
            format::writeScene(user.scene()).contains(R"("action": "playSound", "sound": "ramp.wav", "volume": 0.4)"));
    }

    void aFileThatIsNoSoundIsRefusedAndALostOneKeepsItsPath()
    {
        if (!loadSoundModule())
            QSKIP("This build has no Pirouette.Audio.");
        AnimateJourney user;
        open(
            user,
            R"("timelines": [{ "name": "main", "tracks": [{ "sounds": [{ "id": "s", "source": "/nowhere/gone.wav", "duration": 500 }] }] }])");
        QTRY_COMPARE(user.message(), "The sound gone.wav cannot be found.");
        user.click(user.onPart("s", 250));
        QTRY_COMPARE(user.find("part.source.name")->property("text"), "gone.wav cannot be found");
        QVERIFY(test::writeFile(user.path("words.wav"), "This is no sound."));
        user.click("part.source");
        pickFile(user, user.path("words.wav"));
        QVERIFY2(user.message().startsWith("The sound words.wav"), qPrintable(user.message()));
        user.saveAs(user.path("a.pirouette"));
        QVERIFY(test::readFile(user.path("a.pirouette")).contains("nowhere/gone.wav"));
    }

    void aFontFileGoesToTheSelectedTextAndFollowsSaveAs()
    {
        AnimateJourney user;
        user.startEmptyScene();
        user.add("text", "t", {0, 0});
        QVERIFY(QFile::copy(PIROUETTE_SOURCE_DIR "/tests/support/fonts/blocks.ttf", user.path("blocks.ttf")));
        user.click("addFont");
        pickFile(user, user.path("blocks.ttf"));
        QCOMPARE(user.value("t", "fontFamily"), "Pirouette Blocks");
        QVERIFY(QDir(user.path({})).mkdir("below"));
        user.saveAs(user.path("below/a.pirouette"));
        QCOMPARE(format::readSceneFile(user.path("below/a.pirouette")).scene.value().fonts,
                 QStringList{"a-images/blocks.ttf"});
        QCOMPARE(test::readFile(user.path("below/a-images/blocks.ttf")), test::readFile(user.path("blocks.ttf")));
    }

    void theDialogueWaitsForClicksAndTakesItsSoundsAlong()
    {
        AnimateJourney user;
        user.click("template.dialogue");
        user.saveAs(user.path("a.pirouette"));
        const format::Scene saved = format::readSceneFile(user.path("a.pirouette")).scene.value();
        QVERIFY(!format::writeScene(saved).contains("qrc:"));
        QVERIFY(QFileInfo::exists(user.path("a-images/night.ogg")));

        user.enter(Editor::Play);
        auto *played = qobject_cast<MotionScene *>(user.find("playStage"));
        const QQuickItem *line = played->item("line");
        user.advance(9000);
        QVERIFY(line->property("text").toString().startsWith("The lamp") && line->property("reveal") == 1.0);
        user.click(user.centreOf(line));
        user.advance(1000);
        QVERIFY(line->property("text").toString().startsWith("No oil") && line->property("reveal").toDouble() < 1);
        user.click(user.centreOf(played->item("skip")));
        user.advance(100);
        QVERIFY(line->property("text").toString().startsWith("Look") && played->item("again")->isVisible());
    }
};

PIROUETTE_TEST(CutsceneJourneysTest)
#include "tst_cutscene_journeys.moc"
