#include "animate_journey.h"
#include "document/logic/component_making.h"
#include "format/asset_paths.h"
#include "format/item_values.h"
#include "format/scene_file.h"
#include "pointer_stage.h"
#include "scene/inner_scene.h"
#include "scene/scene_needs.h"
#include "support/live_scene.h"
#include "support/test_pictures.h"
#include "support/test_registry.h"

#include <QDirIterator>
#include <QTest>

using namespace pirouette;
using designer::Editor;
using test::AnimateJourney;

class ComponentJourneysTest : public QObject
{
    Q_OBJECT

    static MotionScene &inside(const QQuickItem *instance) { return *instance->findChild<InnerScene *>(); }

    /// Two instances, "lamp" and "lamp2", of a box that is red while it is on.
    static void makeLamps(AnimateJourney &user)
    {
        user.startEmptyScene();
        user.add("rectangle", "box", {100, 100});
        user.press("Ctrl+T");
        user.fill("field.color", "#ff0000");
        user.enter(Editor::Design);
        user.press("Ctrl+K");
        user.type("lamp");
        user.press("Return");
        user.press("Ctrl+D");
        user.fill("field.x", "400");
    }

    static void roundTheCorners(AnimateJourney &user)
    {
        user.doubleClick(user.centreOf(user.live("lamp")));
        user.pick("box");
        user.fill("field.radius", "30");
    }

    static QVariant storedRadius(const QString &path)
    {
        return format::propertyValue(format::readSceneFile(path).scene.value().items.first(), "radius");
    }

private slots:
    void eachInstanceSetsItsOwnVariablesAndAnEditReachesThemAll()
    {
        AnimateJourney user;
        makeLamps(user);
        QVERIFY(user.scene().machines.isEmpty() && user.scene().variables.isEmpty() && user.scene().triggers.isEmpty());
        user.click("field.variables.box");
        QCOMPARE(inside(user.live("lamp2")).item("box")->property("color"), QColor(Qt::red));
        QCOMPARE(inside(user.live("lamp")).item("box")->property("color"), QColor(0x7c6cff));

        roundTheCorners(user);
        auto *around = qobject_cast<MotionScene *>(user.find("surroundings"));
        QCOMPARE(user.centreOf(around->item("lamp")), user.centreOf(user.live("box")));
        QCOMPARE(inside(around->item("lamp2")).item("box")->property("radius"), 30.0);
        user.fill("variable.box/variableName", "lit");
        user.click("closeComponent.0");
        QCOMPARE(format::ownValuesOf(user.item("lamp2")), (QVariantMap{{"lit", true}}));
        QCOMPARE(inside(user.live("lamp")).item("box")->property("radius"), 30.0);

        user.enter(Editor::Play);
        const auto *stage = qobject_cast<MotionScene *>(user.find("playStage"));
        user.click(user.centreOf(stage->itemById(user.item("lamp2").id)));
        QCOMPARE(inside(stage->itemById(user.item("lamp2").id)).variables()->value("lit"), false);

        // Undo goes to where its step was made.
        user.enter(Editor::Design);
        user.press("Ctrl+Z");
        QCOMPARE(user.scene().variables.first().name, "box");
    }

    void eachCardOfAShopCountsAloneAndAddsItsOwnPrice()
    {
        AnimateJourney user;
        QVERIFY(test::writeFile(user.path("shop.pirouette"), R"({ "version": 2,
            "variables": [{ "name": "count" }, { "name": "price", "value": 3 }, { "name": "total" }],
            "items": [{ "name": "plus", "type": "button", "text": "{count} at {price}" },
                      { "name": "order", "type": "button", "y": 200, "text": "{total}" }],
            "triggers": [{ "event": "clicked", "source": "plus", "action": "addVariable", "target": "count", "value": 1 },
                         { "event": "clicked", "source": "order", "action": "setVariable", "target": "count", "value": 0 }] })"));
        QVERIFY(user.files().open(QUrl::fromLocalFile(user.path("shop.pirouette"))));
        user.settle();
        user.pick("plus");
        user.click("trigger.0/triggerLine");
        user.click("trigger.0/duplicateTrigger");
        user.choose("triggerTarget", "total");
        user.choose("triggerValueSource", "price");
        user.fill("triggerFactor", "2");
        user.press("Ctrl+K");
        user.type("card");
        user.press("Return");
        QCOMPARE(format::namesOf(user.scene().variables), QStringList{"total"});
        user.press("Ctrl+D");
        user.fill("field.x", "400");
        user.fill("field.variables.price", "5");

        // The scene goes on hearing a name that the component changes.
        user.press("Ctrl+Shift+K");
        QCOMPARE(format::namesOf(user.scene().variables), (QStringList{"count", "price"}));
        user.pick("plus");
        user.click("trigger.1/triggerLine");
        user.fill("triggerValue", "more");
        user.click("closeComponent.0");

        user.enter(Editor::Play);
        auto *stage = qobject_cast<MotionScene *>(user.find("playStage"));
        const auto counts = [&] {
            return QVariantList{inside(stage->item("card")).variables()->value("count"),
                                inside(stage->item("card2")).variables()->value("count"),
                                stage->variables()->value("total")};
        };
        for (const char *name : {"card", "card2", "card2"})
            user.click(user.centreOf(stage->item(name)));
        QCOMPARE(counts(), (QVariantList{1, 2, 2 * (3 + 5 + 5)}));
        user.click(user.centreOf(stage->item("order")));
        QCOMPARE(counts(), (QVariantList{0, 0, 26}));
    }

    void componentsAreSavedBesideTheSceneAndOnlyThen()
    {
        AnimateJourney user;
        makeLamps(user);
        QVERIFY(test::writeFile(user.path("lamp.pirouette"), "somebody else's"));
        user.saveAs(user.path("room.pirouette"));
        QCOMPARE(test::readFile(user.path("lamp.pirouette")), "somebody else's");
        QCOMPARE(user.value("lamp", "source"), "lamp-2.pirouette");
        const QString path = user.path("lamp-2.pirouette");

        roundTheCorners(user);
        QCOMPARE(storedRadius(path), 0.0);
        user.press("Ctrl+S");
        QCOMPARE(storedRadius(path), 30.0);
        QCOMPARE(format::readSceneFile(user.path("room.pirouette")).scene->items.size(), 2);
        user.press("Ctrl+Z");
        user.press("Ctrl+S");
        QCOMPARE(storedRadius(path), 0.0);

        user.press("Ctrl+Y");
        QVERIFY(format::saveSceneFile({}, path, nullptr));
        user.press("Ctrl+S");
        QVERIFY(format::readSceneFile(path).scene->items.isEmpty());
        user.click("overwriteFile");
        QCOMPARE(storedRadius(path), 30.0);
    }

    void aTemplateIsSavedWithItsComponentAndThatOnesPictures()
    {
        AnimateJourney user;
        user.click("template.controls");
        user.editor().selectItems({"ember-like"});
        user.press("Ctrl+Shift+K");
        user.editor().selectItems({"pill"});
        user.settle();
        user.fill("field.radius", "3");
        user.saveAs(user.path("app.pirouette"));
        const format::Scene saved = format::readSceneFile(user.path("app.pirouette")).scene.value();
        QCOMPARE(format::componentSources(saved), QStringList(3, "like.pirouette"));
        QCOMPARE(unmetNeeds(saved, QUrl::fromLocalFile(user.path("app.pirouette"))), QStringList());
        const QByteArray like = test::readFile(user.path("like.pirouette"));
        QVERIFY2(like.contains("\"app-images/heart.svg\"") && like.contains("\"radius\": 3\n"), like);
        QVERIFY(!user.document().modified() && user.lookFor("closeComponent.0"));
    }

    void draftsAreRecoveredAfterACrash()
    {
        const QTemporaryDir state;
        const auto copies = [&] {
            QStringList paths;
            for (QDirIterator each(state.path(), {"work*.json"}, QDir::Files, QDirIterator::Subdirectories);
                 each.hasNext();)
                paths.append(each.next());
            return paths;
        };
        QString path;
        QByteArray bytes;
        {
            AnimateJourney user(state.path());
            makeLamps(user);
            roundTheCorners(user);
            QTRY_VERIFY(test::readFile(copies().value(0, "none")).contains("\"radius\": 30"));
            path = copies().first();
            bytes = test::readFile(path);
        }
        QVERIFY(test::writeFile(path, bytes));
        AnimateJourney user(state.path());
        QVERIFY(user.files().recover(QFileInfo(path).completeBaseName()));
        QCOMPARE(inside(user.live("lamp2")).item("box")->property("radius"), 30.0);
    }

    void aComponentCannotBePutInsideItself()
    {
        AnimateJourney user;
        makeLamps(user);
        user.press("Ctrl+C");
        user.press("Ctrl+Shift+K");
        const format::Scene before = user.scene();
        user.press("Ctrl+V");
        QVERIFY2(user.message().contains("holds itself"), qPrintable(user.message()));
        QVERIFY(user.scene() == before);
    }

    void theSceneActsAsBefore_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("ids");
        QTest::addColumn<QStringList>("clicks");
        QTest::newRow("a shared variable")
            << "controls" << QStringList{"toggle"}
            << QStringList{"settings-tab", "toggle", "feed-tab", "settings-tab", "toggle"};
        QTest::newRow("halves of timelines")
            << "prize-wheel" << QStringList{"heading", "confetti"} << QStringList{"spin"};
        QTest::newRow("everything") << "controls" << QStringList{"page", "dialog"}
                                    << QStringList{"ember-like", "settings-tab", "ask", "confirm"};
    }

    void theSceneActsAsBefore()
    {
        QFETCH(QString, name);
        QFETCH(QStringList, ids);
        QFETCH(QStringList, clicks);
        QTest::failOnWarning(QRegularExpression(".*"));
        const QUrl url("qrc:/templates/" + name + ".pirouette");
        const format::Scene whole = format::readSceneFile(format::filePathOf(url)).scene.value();
        format::Scene outer = whole;
        const designer::MadeComponent made =
            designer::makeComponent(outer, ids, format::readComponents(whole, url).scenes, url);
        QCOMPARE(made.obstacle, "");
        format::setPropertyValue(*std::ranges::find(outer.items, made.instance, &format::Item::id), "source",
                                 "made.pirouette");
        QCOMPARE(format::checkScene(outer) + format::checkScene(made.component), "");

        const SoundRecording unheard;
        std::array<test::LiveScene, 2> lives;
        lives[1].scene.setDrafts({{QUrl("qrc:/templates/made.pirouette"), made.component}});
        lives[0].scene.setScene(whole, url);
        lives[1].scene.setScene(outer, url);
        std::array<test::PointerStage, 2> stages{test::PointerStage(lives[0].scene),
                                                 test::PointerStage(lives[1].scene)};
        for (test::LiveScene &live : lives) {
            if (QObject *wheel = live.scene.itemById("prizes"))
                wheel->property("wheel").value<QObject *>()->setProperty("seed", 3);
        }
        const auto looks = [](const QQuickItem *item) {
            return QVariantList{item->mapToScene({}).toPoint(), std::round(item->opacity() * 1000), item->isVisible(),
                                item->property("color"), item->property("shownText")};
        };
        for (const QString &clicked : std::as_const(clicks)) {
            const QQuickItem *aim = lives[0].scene.itemById(clicked);
            for (test::PointerStage &stage : stages)
                stage.click(aim->mapToScene(QRectF({}, aim->size()).center()));
            for (const double ms : {100, 500, 3000, 12000}) {
                for (test::LiveScene &live : lives)
                    live.advance(ms);
                for (const format::Item &item : whole.items) {
                    const QQuickItem *moved = inside(lives[1].scene.itemById(made.instance)).itemById(item.id);
                    QVERIFY2(looks(moved ? moved : lives[1].scene.itemById(item.id)) ==
                                 looks(lives[0].scene.itemById(item.id)),
                             qPrintable(item.id + " after " + clicked + u' ' + QString::number(ms)));
                }
            }
        }
    }

    void whatCannotBeDividedIsRefusedWithItsCause()
    {
        const format::Scene whole = format::readSceneFile(":/templates/controls.pirouette").scene.value();
        format::Scene scene = whole;
        QCOMPARE(designer::makeComponent(scene, {"knob"}, {}, {}).obstacle,
                 "The machine “toggle” moves some of these items and some others. Select them all.");
        QVERIFY(scene == whole);
    }
};

PIROUETTE_TEST(ComponentJourneysTest)
#include "tst_component_journeys.moc"
