#include "support/qml_stage.h"
#include "support/test_registry.h"

#include <pirouette/pirouette.h>

#include <QPointer>
#include <QQuickItem>
#include <QRegularExpression>
#include <QTest>

namespace {

/// Two boxes, and a director that takes its actor to x = 200 in 400 ms.
struct ApiStage : pirouette::test::QmlStage {
    ApiStage()
        : QmlStage(R"(
            property var kept
            Rectangle { id: first; objectName: "first"; color: "black" }
            Rectangle { objectName: "second" }
            MotionGroup { objectName: "group"; timeScale: 0.5 }
            TimelineDirector {
                id: director; objectName: "director"
                TransformTrack { targetKey: "actor"; target: first
                                 TweenClip { duration: 400; to: Qt.point(200, 0); curve: "linear" } }
                TimelineMarker { time: 100; name: "hit"
                                 payload: ({ damage: 7, tags: ["fire", { react: () => 1 }], victim: first }) }
                TimelineMarker { time: 200; name: "wait"; pauses: true }
            })")
    {
    }

    void collectGarbage()
    {
        qml.collectGarbage();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    QQuickItem *first = root->findChild<QQuickItem *>("first");
    QQuickItem *second = root->findChild<QQuickItem *>("second");
    QObject *director = root->findChild<QObject *>("director");
};

void expectApiWarning(const QString &words)
{
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression(QRegularExpression::escape(words)));
}

bool isInert(const Pirouette::Handle &handle)
{
    return !(handle.isRunning() || handle.isPaused() || handle.isWaiting() || handle.pause() || handle.resume() ||
             handle.seek(10) || handle.proceed() || handle.complete() || handle.stop());
}

} // namespace

class PublicApiTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(QStringLiteral(".*"))); }

    void aHandleHasAPaceAndAPosition()
    {
        ApiStage stage;
        Pirouette::ManualClock clock(&stage.qml);
        const Pirouette::Handle run = Pirouette::play(stage.director, {}, {{"delay", 50}, {"speed", 2}});
        clock.advance(50);
        QCOMPARE(std::tuple(run.speed(), run.time(), run.progress()), std::tuple(2.0, 100.0, 50 / 400.0));
        run.setProgress(0.25);
        QCOMPARE(stage.first->x(), 50.0);
        run.setSpeed(0.5);
        QVERIFY(run.reverse());
        clock.advance(100);
        QCOMPARE(stage.first->x(), 25.0);
        QVERIFY(!clock.advanceUntilIdle(100));
        QVERIFY(clock.advanceUntilIdle());
        QCOMPARE(std::tuple(run.isRunning(), run.time(), run.reverse()), std::tuple(false, 0.0, false));
    }

    void toTakesValuesAndOptions()
    {
        const ApiStage stage;
        Pirouette::to(stage.first, {{"x", 100}, {"color", QColor(Qt::red)}},
                      {{"duration", 400},
                       {"curve", "inQuad"},
                       {"from", QVariantMap{{"x", 20}}},
                       {"group", QVariant::fromValue(stage.root->findChild<QObject *>("group"))}});
        stage.advance(400);
        QCOMPARE(stage.first->x(), 20 + 80 * 0.5 * 0.5);
        stage.advance(400);
        QCOMPARE(stage.first->property("color"), QVariant(QColor(Qt::red)));
    }

    void theEnumerationsAreOptions()
    {
        const ApiStage stage;
        Pirouette::to(stage.first, {{"x", 100}},
                      {{"duration", 100}, {"loops", Pirouette::Infinite}, {"loopMode", Pirouette::PingPong}});
        stage.advance(1120);
        QCOMPARE(stage.first->x(), 100 - 20.0);
    }

    void fromTakesLists()
    {
        const ApiStage stage;
        const QList<QQuickItem *> items{stage.first, stage.second};
        for (const Pirouette::Targets &targets : {Pirouette::Targets(items), {stage.first, nullptr, stage.second}}) {
            Pirouette::from(targets, {{"y", 80}},
                            {{"duration", 200}, {"stagger", 50}, {"staggerFrom", Pirouette::Last}});
            stage.advance(100);
            QCOMPARE(stage.first->y(), 80 * (1 - 50 / 200.0));
            QCOMPARE(stage.second->y(), 80 * (1 - 100 / 200.0));
            stage.advance(150);
        }
    }

    void aTargetKeepsItsOwnerAndItsEngineNeedsNoImport()
    {
        QQmlEngine engine;
        QQuickItem item;
        QQmlEngine::setContextForObject(&item, engine.rootContext());
        QQuickItem child;
        child.setParent(&item);
        Pirouette::ManualClock clock(&engine);
        Pirouette::to(&item, {{"x", 100}}, {{"duration", 200}});
        Pirouette::to(&child, {{"x", 60}}, {{"duration", 200}});
        QVERIFY(clock.advance(50));
        QCOMPARE(item.x(), 100 * 50 / 200.0);
        QCOMPARE(child.x(), 60 * 50 / 200.0);
        QCOMPARE(QQmlEngine::objectOwnership(&item), QQmlEngine::CppOwnership);
    }

    void aHandleControlsItsRun()
    {
        const ApiStage stage;
        const auto run = Pirouette::play(stage.director, {{"actor", QVariant::fromValue(stage.second)}});
        QCOMPARE(run.reference("actor").value<QObject *>(), stage.second);
        stage.advance(40);
        QVERIFY(run.pause() && run.isPaused() && run.isRunning());
        stage.advance(1000);
        QCOMPARE(stage.second->x(), 200 * 40 / 400.0);
        QVERIFY(run.seek(160) && run.resume());
        QCOMPARE(stage.second->x(), 200 * 160 / 400.0);
        stage.advance(1000);
        QVERIFY(run.isWaiting() && run.proceed() && run.complete());
        QCOMPARE(stage.second->x(), 200.0);
        QVERIFY(isInert(run));
    }

    void theEndIsHeardOnceEvenAfterwards()
    {
        ApiStage stage;
        const auto finishing = Pirouette::to(stage.first, {{"x", 100}});
        const auto stopping = Pirouette::to(stage.second, {{"x", 100}});
        QList<bool> ends;
        const auto listen = [&] {
            for (const auto &handle : {stopping, finishing, Pirouette::Handle()})
                handle.onEnded(this, [&](bool finished) { ends << finished; });
        };
        listen();
        QCOMPARE(ends, QList{false});
        QVERIFY(stopping.stop());
        stage.advance(250);
        QCOMPARE(ends, QList({false, false, true}));
        ends.clear();
        stage.collectGarbage();
        listen();
        QCOMPARE(ends, QList({false, true, false}));
    }

    void aDestroyedContextHearsNothing()
    {
        const ApiStage stage;
        int calls = 0;
        const auto run = Pirouette::play(stage.director);
        {
            const QObject context;
            run.onEnded(&context, [&](bool) { ++calls; });
            Pirouette::onMarker(stage.director, &context, [&](auto &&...) { ++calls; });
        }
        QVERIFY(disconnect(Pirouette::onMarker(stage.director, this, [&](auto &&...) { ++calls; })));
        stage.advance(100);
        QVERIFY(run.complete());
        QCOMPARE(calls, 0);
    }

    void aDroppedHandleStopsNothingAndIsFreedAfterItsRun()
    {
        ApiStage stage;
        QPointer<QObject> object;
        {
            const auto run = Pirouette::to(stage.first, {{"x", 100}}, {{"duration", 200}});
            run.onEnded(this, [run](bool) { QVERIFY(!run.isRunning()); });
            object = run.object();
        }
        stage.collectGarbage();
        stage.advance(100);
        QCOMPARE(stage.first->x(), 100 * 100 / 200.0);
        QVERIFY(object);
        stage.advance(100);
        stage.collectGarbage();
        QVERIFY(!object);
    }

    void handlesAndClocksOutliveTheirEngine()
    {
        auto stage = std::make_unique<ApiStage>();
        Pirouette::ManualClock clock(&stage->qml);
        const auto running = Pirouette::to(stage->second, {{"x", 100}});
        const auto ended = Pirouette::play(stage->director);
        QVERIFY(ended.stop());
        int calls = 0;
        running.onEnded(this, [&](bool) { ++calls; });
        stage.reset();
        QVERIFY(isInert(running) && isInert(ended) && !clock.advance(10));
        QCOMPARE(calls, 0);
    }

    void aHandlePassesToAndFromQml()
    {
        const ApiStage stage;
        const auto run = Pirouette::to(stage.first, {{"x", 100}});
        stage.root->setProperty("kept", QVariant::fromValue(run.object()));
        QVERIFY(stage.eval("kept.pause()").toBool() && run.isPaused());
        const auto other = Pirouette::Handle::fromObject(stage.eval("director.play()").value<QObject *>());
        QVERIFY(other != run && other.stop());
    }

    void markersBringPlainPayloadsAndTheirRun()
    {
        const ApiStage stage;
        QList<std::tuple<QString, QVariant, Pirouette::Handle>> heard;
        Pirouette::onMarker(stage.director, this, [&](const auto &...parts) { heard.emplaceBack(parts...); });
        const auto run = Pirouette::play(stage.director);
        stage.advance(200);
        const QVariantMap payload{{"damage", 7},
                                  {"tags", QVariantList{"fire", QVariantMap{{"react", QVariant()}}}},
                                  {"victim", QVariant::fromValue<QObject *>(stage.first)}};
        QVERIFY(heard == decltype(heard)({{"hit", payload, run}, {"wait", QVariant(), run}}));

        heard.clear();
        stage.eval("director.start()");
        stage.advance(100);
        QVERIFY(heard == decltype(heard)({{"hit", payload, Pirouette::Handle()}}));
    }

    void aManualClockPutsTheModeBack()
    {
        pirouette::test::QmlStage stage("property int mode: MotionEngine.mode", pirouette::Engine::Mode::Stepped);
        {
            Pirouette::ManualClock clock(&stage.qml);
            QVERIFY(stage.eval("mode === MotionEngine.Manual").toBool());
            QVERIFY(clock.advance(30) && clock.advance(45));
            QCOMPARE(clock.time(), 30.0 + 45);
            expectApiWarning("advance() cannot be -1");
            QVERIFY(!clock.advance(-1));
        }
        QVERIFY(stage.eval("mode === MotionEngine.Stepped").toBool());
    }

    void badInputWarnsOnceAndStartsNothing()
    {
        const ApiStage stage;
        QQuickItem stray;
        const QVariantMap values{{"x", 1}};
        const auto ignore = [](auto &&...) {};

        expectApiWarning("Pirouette::to: the target cannot be null");
        QVERIFY(isInert(Pirouette::to(nullptr, values)));
        expectApiWarning("Pirouette::from: the target cannot be this QQuickItem: it must be made by a QML engine");
        QVERIFY(isInert(Pirouette::from(&stray, values)));
        expectApiWarning("the target cannot be an empty list");
        QVERIFY(isInert(Pirouette::to(QObjectList(), values)));
        expectApiWarning("an option cannot be \"durration\"");
        QVERIFY(isInert(Pirouette::to(stage.first, values, {{"durration", 1}})));
        expectApiWarning("Pirouette::play: the director cannot be null: it must be a TimelineDirector");
        QVERIFY(isInert(Pirouette::play(nullptr)));
        expectApiWarning("Pirouette::onMarker: the director cannot be this QQuickItem");
        QVERIFY(!Pirouette::onMarker(&stray, this, ignore));
        expectApiWarning("Pirouette::onMarker: the callback cannot be empty");
        QVERIFY(!Pirouette::onMarker(stage.director, this, nullptr));
        expectApiWarning("Pirouette::Handle::onEnded: the context cannot be null");
        Pirouette::Handle().onEnded(nullptr, [](bool) { QFAIL("It was called."); });
        expectApiWarning("the object cannot be this QQuickItem: it must be a MotionHandle");
        QVERIFY(isInert(Pirouette::Handle::fromObject(&stray)));
        expectApiWarning("Pirouette::ManualClock: the engine cannot be null");
        QVERIFY(!Pirouette::ManualClock(nullptr).advance(10));
        QCOMPARE(stage.engine().activeCount(), 0);
    }

    void aDirectorThatOutlivesItsEngineIsRefused()
    {
        auto stage = std::make_unique<ApiStage>();
        QObject *director = stage->director;
        const auto root = std::move(stage->root);
        stage.reset();
        expectApiWarning("Pirouette::play: the director cannot be without its QML engine");
        QVERIFY(isInert(Pirouette::play(director)));
    }
};

PIROUETTE_TEST(PublicApiTest)
#include "tst_public_api.moc"
