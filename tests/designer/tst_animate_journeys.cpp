#include "animate_journey.h"
#include "format/scene_file.h"
#include "support/test_registry.h"

#include <QFile>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QTest>

using namespace pirouette;
using pirouette::test::AnimateJourney;

class AnimateJourneysTest : public QObject
{
    Q_OBJECT

    /// An application with items of its own, of other sizes and in other places than the designer's.
    static QByteArray application()
    {
        return R"(
            import QtQuick
            import Pirouette
            Item {
                id: root
                required property url file
                property string heard
                readonly property alias knight: knight
                readonly property alias dragon: dragon
                function attack() { director.play({ actor: knight, victim: dragon }) }
                function advance(ms: real) { MotionEngine.advance(ms) }
                Item { id: knight; x: 10; y: 20; width: 40; height: 40 }
                Item { id: dragon; x: 1000; y: 500; width: 200; height: 200 }
                TimelineDirector {
                    id: director
                    source: root.file
                    timelineName: "attack"
                    onMarkerReached: (name, payload) => root.heard += name + payload.damage
                }
                Component.onCompleted: MotionEngine.mode = MotionEngine.Manual
            })";
    }

    static QPointF middle(const QQuickItem *item) { return item->position() + QRectF({}, item->size()).center(); }

private slots:
    void aCutsceneIsMadeOnceAndPlayedOnAnyActor()
    {
        AnimateJourney user;
        user.startWith({{"hero", {60, 220}}, {"slime", {700, 60}}, {"bat", {700, 380}}});
        user.click("timelineSettings");
        user.fill("timelineName", "attack");

        user.pick("hero");
        user.click("makeReference");
        user.fill("referenceKey.hero", "actor");
        QVERIFY(user.message().contains("“hero” must now use “actor”"));
        user.pick("slime");
        user.click("makeReference");
        user.fill("referenceKey.slime", "victim");

        // The dash: the hero is dropped on the slime's left side.
        user.drag(user.onStage({140, 270}), user.onStage({720, 110}));
        const format::Clip dropped = user.track("hero").clips.value(0);
        QCOMPARE(dropped.to, (format::Operand{.key = "victim", .item = user.item("slime").id}));
        QVERIFY((dropped.toOffset - QVector3D(-60, 0, 0)).length() < 25);
        QCOMPARE(user.keyTimes("hero", "x"), QList<double>());
        QCOMPARE(user.playhead(), 400);
        user.fill("part.toOffset.x", "-100");
        user.fill("part.toOffset.y", "0");
        QCOMPARE(middle(user.live("hero")), QPointF(680, 110));

        // The return: the hero is dragged home, and that clip is pulled back over the dash.
        user.drag(user.onStage({640, 110}), user.onStage({100, 270}));
        const QString back = user.track("hero").clips.value(1).id;
        user.drag(user.onPart(back, 600), user.onPart(back, 500));
        QCOMPARE(user.track("hero").clips.at(1).start, 300);
        QCOMPARE(user.track("hero").clips.at(1).to, format::Operand());
        QCOMPARE(user.track("hero").clips.at(1).toOffset, QVector3D());

        user.click("part.curve");
        user.drag(user.centreOf("curveHandle.0"), user.centreOf("curveHandle.0") + QPoint(30, 40));
        user.press("Escape");
        QVERIFY(user.track("hero").clips.at(1).curve.text.startsWith("cubic-bezier("));

        // The flash.
        user.pick("slime");
        user.scrubTo(300);
        user.click("inspector/key.opacity");
        user.scrubTo(400);
        user.fill("field.opacity", "20");
        user.scrubTo(600);
        user.fill("field.opacity", "100");
        QCOMPARE(user.keyTimes("slime", "opacity"), QList<double>({0, 300, 400, 600}));

        user.scrubTo(400);
        user.press("M");
        user.fill("part.name", "hit");
        user.fill("part.payload", "{\"damage\": 12}");
        user.click("part.essential");
        QVERIFY(user.timeline().markers.at(0).essential);

        // At 200 ms of 400, outCubic has come 7/8 of the way.
        const QPointF home(140, 270);
        const QByteArray before = format::writeScene(user.scene());
        user.drag(user.onRuler(700), user.onRuler(200));
        QCOMPARE(middle(user.live("hero")), home + (QPointF(680, 110) - home) * 0.875);
        user.choose("referenceItem.victim", "bat");
        QCOMPARE(middle(user.live("hero")), home + (QPointF(680, 430) - home) * 0.875);
        user.scrubTo(400);
        QCOMPARE(user.live("bat")->opacity(), 0.2);
        QCOMPARE(user.live("slime")->opacity(), 1);

        user.saveAs(user.path("fight.pirouette"));
        QFile saved(user.path("fight.pirouette"));
        QVERIFY(saved.open(QIODevice::ReadOnly));
        QCOMPARE(saved.readAll(), before);

        QQmlEngine engine;
        QQmlComponent component(&engine);
        component.setData(application(), QUrl::fromLocalFile(user.path("Main.qml")));
        const std::unique_ptr<QObject> game(
            component.createWithInitialProperties({{"file", QUrl::fromLocalFile(saved.fileName())}}));
        QVERIFY2(game, qPrintable(component.errorString()));
        const auto *knight = game->property("knight").value<QQuickItem *>();
        const auto *dragon = game->property("dragon").value<QQuickItem *>();
        const auto advance = [&](double ms) { QMetaObject::invokeMethod(game.get(), "advance", Q_ARG(double, ms)); };
        QMetaObject::invokeMethod(game.get(), "attack");
        advance(200);
        QCOMPARE(middle(knight), QPointF(30, 40) + (QPointF(1000, 600) - QPointF(30, 40)) * 0.875);
        advance(200);
        QCOMPARE(dragon->opacity(), 0.2);
        QCOMPARE(game->property("heard"), "hit12");
        advance(400);
        QCOMPARE(knight->position(), QPointF(10, 20));
        QCOMPARE(dragon->opacity(), 1);
    }

    void aMenuIsKeyedThenUndoneAndRedoneToTheSameBytes()
    {
        AnimateJourney user;
        user.startEmptyScene();
        const QByteArray empty = format::writeScene(user.scene());
        const QStringList cards{"play", "options", "quit"};
        for (int card = 0; card < 3; ++card)
            user.add("rectangle", cards[card], {400, 80 + 140 * card});
        user.enter(designer::Editor::Animate);

        for (const QString &card : cards.first(2)) {
            user.pick(card);
            user.scrubTo(400);
            user.click("inspector/key.x");
            user.press("Home");
            user.fill("field.x", "-200");
        }
        QCOMPARE(user.keyTimes("options", "x"), QList<double>({0, 400}));
        QCOMPARE(user.value("options", "x"), 400);

        // A marquee takes the second card's keys, and a drag delays them.
        const QList<format::Key> keys = user.track("options", "x").keys;
        user.drag(user.onPart(keys[1].id, 600) + QPoint(0, 9), user.onPart(keys[0].id, -10) - QPoint(0, 4));
        QCOMPARE(user.editor().selection().parts, designer::PartIds({keys[0].id, keys[1].id}));
        user.drag(user.onPart(keys[1].id, 400), user.onPart(keys[1].id, 500));
        QCOMPARE(user.keyTimes("options", "x"), QList<double>({100, 500}));

        user.press("Ctrl+C");
        user.pick("quit");
        user.scrubTo(200);
        user.press("Ctrl+V");
        QCOMPARE(user.keyTimes("quit", "x"), QList<double>({200, 600}));
        QCOMPARE(user.scene().items.size(), 3);

        // inOutCubic is 4x³ up to the middle, and symmetric.
        user.scrubTo(300);
        QCOMPARE(user.live("play")->x(), -200 + 600 * 0.9375);
        QCOMPARE(user.live("options")->x(), -200 + 600 * 0.5);
        QCOMPARE(user.live("quit")->x(), -200 + 600 * 0.0625);

        const QByteArray finished = format::writeScene(user.scene());
        const int steps = user.document().stepCount();
        for (int step = 0; step < steps; ++step)
            user.press("Ctrl+Z");
        QCOMPARE(format::writeScene(user.scene()), empty);
        for (int step = 0; step < steps; ++step)
            user.press("Ctrl+Shift+Z");
        QCOMPARE(format::writeScene(user.scene()), finished);
        QCOMPARE(user.live("options")->x(), 100);
    }
};

PIROUETTE_TEST(AnimateJourneysTest)
#include "tst_animate_journeys.moc"
