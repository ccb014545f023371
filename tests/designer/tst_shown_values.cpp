#include "animate_journey.h"
#include "format/scene_file.h"
#include "support/test_registry.h"

#include <QTest>

using namespace pirouette;
using designer::Editor;
using test::AnimateJourney;

/// What the inspector and the tree show of several items or keys, and whether an edit is of the rest pose or a key.
class ShownValuesTest : public QObject
{
    Q_OBJECT

    static void open(AnimateJourney &user)
    {
        const QByteArray file = R"({ "version": 2,
            "items": [{ "id": "box", "type": "rectangle", "x": 100, "y": 100, "opacity": 0.5 },
                      { "id": "card", "type": "rectangle", "x": 500, "y": 100, "color": "red", "gradient": "vertical" },
                      { "id": "title", "type": "text", "x": 500, "y": 300, "visible": false }],
            "timelines": [
                { "id": "main", "frameRate": 25, "markers": [{ "time": 2000 }], "tracks": [
                    { "target": "box", "property": "x", "keys": [
                        { "id": "k1", "time": 0, "value": 100 },
                        { "id": "k2", "time": 400, "value": 200, "curve": "outCubic" },
                        { "id": "k3", "time": 800, "value": 200, "curve": "inCubic" }] },
                    { "target": "card", "clips": [
                        { "id": "c1", "toOffset": { "x": 5, "y": 1 } },
                        { "id": "c2", "start": 400, "toOffset": { "x": 5, "y": 2 }, "hold": false }] }] },
                { "id": "other", "tracks": [{ "target": "box", "property": "y", "keys": [{ "value": 40 }] }] }] })";
        user.startEmptyScene();
        user.document().reset(format::readScene(file, {}).scene.value(), {}, {});
        user.settle();
    }

    static bool mixed(const AnimateJourney &user, const QString &control)
    {
        return user.find(control)->property("mixed").toBool();
    }

    static QList<double> keyValues(const format::Track &track)
    {
        QList<double> values;
        for (const format::Key &key : track.keys)
            values.append(key.value.value.toDouble());
        return values;
    }

private slots:
    void itemsThatDifferShowSo()
    {
        AnimateJourney user;
        open(user);
        user.pick("box");
        QVERIFY(!mixed(user, "field.x"));
        user.click("row.card", Qt::ControlModifier);
        QVERIFY(mixed(user, "field.x") && mixed(user, "field.color") && mixed(user, "field.opacity"));
        QVERIFY(!mixed(user, "field.y") && !mixed(user, "field.visible"));
        QCOMPARE(user.find("field.gradient")->property("displayText"), "Mixed");

        // Looking into a field changes nothing, and the current item's own value can be given to all.
        user.click("field.opacity");
        user.press("Return");
        QVERIFY(!user.document().modified());
        user.fill("field.opacity", "100");
        QCOMPARE(user.value("box", "opacity"), 1);
        QVERIFY(!mixed(user, "field.opacity"));

        user.click("row.title", Qt::ControlModifier);
        QVERIFY(mixed(user, "field.visible"));
        QVERIFY(!mixed(user, "field.fontSize"));
        user.click("field.visible");
        QCOMPARE(user.value("title", "visible"), true);
    }

    void keysAndClipsThatDifferShowSo()
    {
        AnimateJourney user;
        open(user);
        user.enter(Editor::Animate);
        const auto select = [&](const designer::PartIds &ids) {
            user.editor().selectParts(ids);
            user.settle();
        };
        select({"k2", "k3"});
        QVERIFY(!mixed(user, "part.value") && mixed(user, "part.curve"));
        // No curve leads to a first key.
        select({"k1", "k2"});
        QVERIFY(mixed(user, "part.value") && !mixed(user, "part.curve"));
        QCOMPARE(user.find("part.curve")->property("curve"), "outCubic");

        select({"c1", "c2"});
        QVERIFY(!mixed(user, "part.toOffset.x") && mixed(user, "part.toOffset.y") && mixed(user, "part.hold"));
        user.fill("part.toOffset.x", "9");
        QCOMPARE(user.track("card").clips[0].toOffset, QVector3D(9, 1, 0));
        QCOMPARE(user.track("card").clips[1].toOffset, QVector3D(9, 2, 0));

        select({"c2", "k3"});
        QVERIFY(user.lookFor("part.curve") && !user.lookFor("part.value") && !user.lookFor("part.duration"));
        user.fill("part.time", "1000");
        QCOMPARE(user.track("card").clips[1].start, 1000);
        QCOMPARE(user.keyTimes("box", "x"), QList<double>({0, 400, 1400}));
    }

    void keysGoAlongWhenTheirItemIsMovedInDesign()
    {
        AnimateJourney user;
        open(user);
        const format::Scene before = user.scene();
        user.drag(user.onStage({180, 150}), user.onStage({240, 190}), Qt::ControlModifier);
        const double across = user.value("box", "x").toDouble() - 100;
        const double down = user.value("box", "y").toDouble() - 100;
        QVERIFY(std::abs(across - 60) <= 2 && std::abs(down - 40) <= 2);
        QCOMPARE(keyValues(user.track("box", "x")), QList<double>({100 + across, 200 + across, 200 + across}));
        QCOMPARE(keyValues(user.scene().timelines[1].tracks[0]), QList{40 + down});
        user.press("Ctrl+Z");
        QVERIFY(user.scene() == before);

        user.press("Shift+Right");
        user.fill("field.y", "0");
        user.fill("field.rotation", "30");
        QCOMPARE(keyValues(user.track("box", "x")), QList<double>({110, 210, 210}));
        QCOMPARE(keyValues(user.scene().timelines[1].tracks[0]), QList{-60.0});
    }

    void theEyeSetsAKeyInAnimate()
    {
        AnimateJourney user;
        open(user);
        user.enter(Editor::Animate);
        const auto shownHidden = [&] { return user.find("row.card")->property("hidden").toBool(); };
        user.scrubTo(1200);
        user.hover(user.centreOf("row.card"));
        user.click("row.card/hide");
        QCOMPARE(user.value("card", "visible"), true);
        QCOMPARE(user.keyTimes("card", "visible"), QList<double>({0, 1200}));
        QVERIFY(!user.live("card")->isVisible() && shownHidden());
        user.scrubTo(400);
        QVERIFY(user.live("card")->isVisible() && !shownHidden());
        user.scrubTo(1600);
        QVERIFY(shownHidden());
        user.enter(Editor::Design);
        QVERIFY(user.live("card")->isVisible() && !shownHidden());
    }

    void textThatIsBeingTypedDoesNotGoToTheNextSubject()
    {
        AnimateJourney user;
        open(user);
        for (const char *field : {"field.x", "field.width"}) {
            user.pick("box");
            user.press("Del");
            const format::Scene without = user.scene();
            user.press("Ctrl+Z");
            user.pick("box");
            user.click(field);
            user.type("77");
            user.document().redo();
            user.settle();
            QVERIFY(user.scene() == without);
            user.document().undo();
            user.settle();
        }
    }

    void noFieldOfAKeyLeavesASceneThatCannotBeSaved()
    {
        AnimateJourney user;
        user.startEmptyScene();
        const QByteArray file = R"({ "version": 2, "timelines": [{ "tracks": [{ "targetKey": "page", "property": "link",
            "keys": [{ "id": "a", "value": "one" }, { "id": "b", "time": 100, "value": "two" }] }] }] })";
        user.document().reset(format::readScene(file, {}).scene.value(), {}, {});
        user.enter(Editor::Animate);
        user.editor().selectParts({"a", "b"});
        user.settle();
        user.fill("part.value", "https://example.invalid/");
        QVERIFY(user.message().contains("web address"));
        user.fill("part.time", "1e15");
        QCOMPARE(format::checkScene(user.scene()), "");
        QCOMPARE(user.timeline().tracks[0].keys[1].time, 1e12);
    }

    void aFoldedSectionStaysFoldedForTheNextKind()
    {
        AnimateJourney user;
        open(user);
        user.pick("title");
        user.pick("box");
        user.click("section.Transform");
        user.pick("title");
        QVERIFY(!user.lookFor("field.x") && user.lookFor("field.opacity"));
    }
};

PIROUETTE_TEST(ShownValuesTest)
#include "tst_shown_values.moc"
