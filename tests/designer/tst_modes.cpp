#include "format/scene_file.h"
#include "journey.h"
#include "support/test_registry.h"

#include <QTest>

using namespace pirouette;
using designer::Editor;
using test::Journey;

/// Where the items, the timelines and Play meet.
class ModesTest : public QObject
{
    Q_OBJECT

    /// A card whose x goes linearly from 100 at 1 s to 300 at 2 s in "first", and rests at 40.
    static void openTwoTimelines(Journey &user)
    {
        QFile file(user.path("show.pirouette"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(format::writeScene(twoTimelines()));
        file.close();
        QVERIFY(user.files().open(QUrl::fromLocalFile(file.fileName())));
        user.settle();
        user.enter(Editor::Animate);
    }

    static format::Scene twoTimelines()
    {
        const auto timeline = [](const QString &name) {
            const QList<format::Key> keys{{.id = name + "1", .time = 1000, .value = {.value = 100.0}},
                                          {.id = name + "2", .time = 2000, .value = {.value = 300.0}}};
            const format::Track track{.id = name + "X",
                                      .kind = format::Track::Kind::Property,
                                      .target = {.item = "card"},
                                      .property = "x",
                                      .keys = keys};
            return format::Timeline{.id = name, .name = name, .tracks = {track}};
        };
        return {.items = {{.id = "card", .name = "card", .properties = {{"x", 40.0}, {"y", 70.0}}}},
                .timelines = {timeline("first"), timeline("second")},
                .triggers = {{.id = "start", .target = "first"}}};
    }

private slots:
    void keysStillDriveARenamedAndGroupedItem()
    {
        Journey user;
        openTwoTimelines(user);
        user.click("row.card");
        user.fill("itemName", "hero");
        user.press("Ctrl+G");
        QCOMPARE(user.item("hero").parent, user.item("group").id);
        user.fill("playheadTime", "1500");
        QCOMPARE(user.live("group")->x() + user.live("hero")->x(), 200);
    }

    void scrubbingAndPlayingAgreeAndLeavingPlayPutsAllBack()
    {
        Journey user;
        openTwoTimelines(user);
        user.fill("playheadTime", "1500");
        QCOMPARE(user.live("card")->x(), 200);
        user.enter(Editor::Play);
        user.advance(1500);
        QCOMPARE(user.find("playStage/card")->x(), 200);
        user.enter(Editor::Design);
        QCOMPARE(user.live("card")->x(), 40);
        QVERIFY(!user.document().modified());
    }

    void playContinuesAndSkips()
    {
        Journey user;
        openTwoTimelines(user);
        user.document().edit("Add marker", [](format::Scene &scene) {
            scene.timelines.first().markers.append({.id = "talk", .time = 1250, .name = "talk", .pauses = true});
        });
        user.enter(Editor::Play);
        QVERIFY(!user.find("continue")->isEnabled());
        user.advance(3000);
        QCOMPARE(user.find("playStage/card")->x(), 150);
        user.click("continue");
        user.advance(250);
        QCOMPARE(user.find("playStage/card")->x(), 200);
        user.click("skip");
        QCOMPARE(user.find("playStage/card")->x(), 300);
        QVERIFY(!user.find("skip")->isEnabled());
    }

    void deletingAnItemTakesItsTracks()
    {
        Journey user;
        openTwoTimelines(user);
        user.enter(Editor::Design);
        user.click("row.card");
        user.press("Del");
        QCOMPARE(user.scene().timelines.last().tracks.size(), 0);
        QCOMPARE(format::checkScene(user.scene()), "");
    }
};

PIROUETTE_TEST(ModesTest)
#include "tst_modes.moc"
