#include "engine/sound/sound_module.h"
#include "export/loading_snippet.h"
#include "export/qml_export.h"
#include "export/qml_source.h"
#include "exported_pair.h"
#include "format/scene_assets.h"
#include "format/scene_file.h"
#include "format/timeline_parts.h"
#include "support/live_scene.h"
#include "support/random_scene.h"
#include "support/test_registry.h"

#include <QLibraryInfo>
#include <QProcess>
#include <QQmlComponent>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace pirouette;
using namespace pirouette::designer;
using test::ExportedPair;

class QmlExportTest : public QObject
{
    Q_OBJECT

    static QString lint(const QString &path)
    {
        QProcess qmllint;
        qmllint.start(QStandardPaths::findExecutable("qmllint", {QLibraryInfo::path(QLibraryInfo::BinariesPath)}),
                      {"-I", qEnvironmentVariable("QML_IMPORT_PATH"), path});
        const bool passed = qmllint.waitForFinished(120'000) && qmllint.exitCode() == 0;
        return passed ? QString() : qmllint.errorString() + qmllint.readAllStandardError();
    }

private slots:
    void actsAsMotionSceneDoesAndPassesQmllint_data()
    {
        QTest::addColumn<QString>("path");
        for (const char *name : {"prize-wheel", "battle", "menu", "dialogue"})
            QTest::newRow(name) << ":/templates/" + QString(name) + ".pirouette";
        QTest::newRow("triggers") << PIROUETTE_SOURCE_DIR "/tests/qml/scenes/triggers.pirouette";
    }

    void actsAsMotionSceneDoesAndPassesQmllint()
    {
        QFETCH(QString, path);
        // An image that did not come along would warn.
        QTest::failOnWarning(QRegularExpression(".*"));
        const format::SceneReading reading = format::readSceneFile(path);
        QCOMPARE(reading.error + reading.warnings.join('\n'), "");
        if (std::ranges::any_of(reading.scene->timelines, format::hasSoundTracks) && !loadSoundModule())
            QSKIP("This build has no Pirouette.Audio.");
        ExportedPair pair(*reading.scene, format::urlOfFile(path));
        QCOMPARE(pair.error, "");
        QVERIFY(Engine::of(pair.live.engine)->activeCount() >= 2);
        QCOMPARE(pair.playThrough(45), "");
        QCOMPARE(lint(pair.path()), "");
    }

    void anExportWithComponentsAndCustomItemsPassesLint()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        for (const QString path :
             {":/templates/controls.pirouette", PIROUETTE_SOURCE_DIR "/tests/qml/scenes/switches.pirouette"}) {
            ExportedPair pair(format::readSceneFile(path).scene.value(), format::urlOfFile(path));
            QCOMPARE(pair.error, "");
            QCOMPARE(pair.playThrough(3), "");
            QCOMPARE(lint(pair.path()), "");
        }
    }

    void anyNameOrTextStaysText()
    {
        for (quint32 seed = 0; seed < 40; ++seed) {
            format::Scene scene = test::RandomScene(seed).make();
            // A wheel that the start spins, even through a skip, has drawn before it can be given a seed.
            scene.triggers.removeIf([](const format::Trigger &trigger) {
                return trigger.event == "sceneStarted" && trigger.action != "startTimeline";
            });
            if (!scene.timelines.isEmpty())
                scene.triggers.append({.id = "start", .target = scene.timelines.first().id});
            ExportedPair pair(scene, {});
            QVERIFY2(pair.error.isEmpty(), qPrintable(QString::number(seed) + ": " + pair.error));
            for (const format::Item &item : std::as_const(scene.items)) {
                const QString name = pair.part(item.id)->objectName();
                QCOMPARE(name.isEmpty() && !item.name.isEmpty() ? pair.ids.value(item.id) : name, item.name);
            }
            const QString difference = pair.playThrough(6);
            QVERIFY2(difference.isEmpty(), qPrintable(QString::number(seed) + ": " + difference));
        }
    }

    void anApplicationFindsTheSceneStartedAndTheWinnerKnown()
    {
        const format::SceneReading reading = format::readScene(R"({ "version": 2,
            "items": [{ "id": "prizes", "type": "wheel", "entries": ["Tea"] }],
            "timelines": [{ "id": "intro", "markers": [{ "time": 100 }] }],
            "triggers": [{ "event": "sceneStarted", "action": "startTimeline", "target": "intro" }] })",
                                                               {});
        const QTemporaryDir folder;
        QCOMPARE(exportQml(reading.scene.value(), {}, folder.filePath("Raffle.qml")).error, "");
        test::LiveScene live;
        QQmlComponent component(&live.engine);
        component.setData(R"(import QtQuick
            Raffle {
                id: raffle
                property bool wasRunning
                property string heard
                Component.onCompleted: { wasRunning = intro.running; prizes.spin(); }
                Connections { target: raffle.prizes; function onLanded() { raffle.heard = raffle.lastWinner; } }
            })",
                          QUrl::fromLocalFile(folder.filePath("Main.qml")));
        const std::unique_ptr<QObject> application(component.create());
        QVERIFY2(application, qPrintable(component.errorString()));
        QCOMPARE(application->property("wasRunning"), true);
        live.advance(20'000);
        QCOMPARE(application->property("heard"), "Tea");
    }

    void thePicturesOfASceneOfTheSameNameAreNotReplaced()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("out/Card-images"));
        QVERIFY(format::saveSceneFile({}, folder.filePath("out/Card.pirouette"), nullptr));
        QVERIFY(QImage(2, 1, QImage::Format_Mono).save(folder.filePath("out/Card-images/pasted.png")));
        QVERIFY(QImage(1, 1, QImage::Format_Mono).save(folder.filePath("pasted.png")));
        const format::Scene scene{.items = {{.id = "a", .kind = "image", .properties = {{"source", "pasted.png"}}}}};
        const QUrl url = QUrl::fromLocalFile(folder.filePath("draft.pirouette"));
        QCOMPARE(exportQml(scene, url, folder.filePath("out/Card.qml")).error, "");
        QCOMPARE(QImage(folder.filePath("out/Card-images/pasted.png")).width(), 2);
    }

    void everydayNamesBecomeIdsUnchanged()
    {
        const format::Scene scene{.items = {{.id = "a", .name = "button", .kind = "button"},
                                            {.id = "b", .name = "label", .kind = "text"},
                                            {.id = "c", .name = "box", .kind = "rectangle"}}};
        const ExportedPair pair(scene, {});
        QCOMPARE(pair.error, "");
        for (const format::Item &item : scene.items)
            QCOMPARE(pair.ids.value(item.id), item.name);
    }

    void triggersInACircleWarnAsInMotionScene()
    {
        const format::SceneReading reading = format::readScene(R"({ "version": 1,
            "timelines": [{ "id": "t", "markers": [{ "time": 100 }] }],
            "triggers": [
                { "event": "sceneStarted", "action": "startTimeline", "target": "t" },
                { "event": "timelineFinished", "source": "t", "action": "startTimeline", "target": "t" },
                { "event": "timelineFinished", "source": "t", "action": "skipTimeline", "target": "t" }] })",
                                                               {});
        QTest::failOnWarning(QRegularExpression(".*"));
        ExportedPair pair(reading.scene.value(), {});
        QCOMPARE(pair.error, "");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("triggers set each other off without end"));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("triggers set each other off without end"));
        pair.live.advance(120);
    }

    void imagesOfOneNameStayApartAndThoseInTheFolderAreNotCopied()
    {
        const QTemporaryDir folder;
        format::Scene scene;
        int width = 0;
        for (const QString &path : QStringList{"a/pic #1.png", "b/pic #1.png", "out/own.png"}) {
            QVERIFY(QDir(folder.path()).mkpath(QFileInfo(path).path()));
            QVERIFY(QImage(++width, 1, QImage::Format_Mono).save(folder.filePath(path)));
            scene.items.append({.id = path, .kind = "image", .properties = {{"source", path}}});
        }
        const QUrl url = QUrl::fromLocalFile(folder.filePath("s.pirouette"));
        QCOMPARE(exportQml(scene, url, folder.filePath("out/Out.qml")).error, "");
        QCOMPARE(QDir(folder.filePath("out/Out-images")).entryList(QDir::Files).size(), 2);

        QQmlEngine engine;
        const std::unique_ptr<QObject> root(QQmlComponent(&engine, folder.filePath("out/Out.qml")).create());
        QList<int> widths;
        for (const QQuickItem *image : qobject_cast<QQuickItem *>(root.get())->childItems())
            widths.append(static_cast<int>(image->childItems().first()->implicitWidth()));
        QCOMPARE(widths, QList({1, 2, 3}));
    }

    void aCopiedImageDoesNotReplaceOneThatTheSceneShows()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("out/Out-images"));
        QVERIFY(QImage(1, 1, QImage::Format_Mono).save(folder.filePath("pic.png")));
        QVERIFY(QImage(2, 1, QImage::Format_Mono).save(folder.filePath("out/Out-images/pic.png")));
        const format::SceneReading reading = format::readScene(R"({ "version": 1, "items": [
            { "type": "image", "source": "pic.png" }, { "type": "image", "source": "out/Out-images/pic.png" }] })",
                                                               {});
        const QUrl url = QUrl::fromLocalFile(folder.filePath("s.pirouette"));
        QCOMPARE(exportQml(reading.scene.value(), url, folder.filePath("out/Out.qml")).error, "");
        QCOMPARE(QImage(folder.filePath("out/Out-images/pic.png")).width(), 2);
        QCOMPARE(QImage(folder.filePath("out/Out-images/pic-2.png")).width(), 1);
    }

    void refusesAFileNameThatATypeWouldHide()
    {
        const QTemporaryDir folder;
        for (const char *name : {"PrizeWheel.qml", "Rectangle.qml", "MotionEngine.qml", "Timer.qml"})
            QVERIFY2(exportQml({}, {}, folder.filePath(name)).error.contains("would hide this file"), name);
        QVERIFY(exportQml({}, {}, folder.filePath("scene.pirouette")).error.contains("must end in .qml"));
        QVERIFY(QDir(folder.path()).isEmpty());
        for (const char *scene : {"prize-wheel", "motion", "抽奖", "scene"})
            QCOMPARE(exportQml({}, {}, folder.filePath(suggestedQmlName(scene))).error, "");
    }

    void theSnippetLoadsTheSceneAndListsItsKeysAndMarkers()
    {
        format::Scene scene = *format::readSceneFile(":/templates/battle.pirouette").scene;
        scene.timelines[0].markers[0].name = "two\nlines }";
        const QString snippet = loadingSnippet(scene, "battle.pirouette");
        QVERIFY(snippet.contains(u"scene.timeline(\"attack\").play({ actor: …, health: …, victim: … })"));
        QVERIFY(snippet.contains(u"\"taunt\" (waits for proceed())"));

        QQmlEngine engine;
        QQmlComponent component(&engine);
        component.setData(snippet.toUtf8(), QUrl("qrc:/templates/Main.qml"));
        const std::unique_ptr<QObject> root(component.create());
        QVERIFY2(root, qPrintable(component.errorString()));
        QCOMPARE(qobject_cast<MotionScene *>(root.get())->status(), MotionScene::Ready);
    }
};

PIROUETTE_TEST(QmlExportTest)
#include "tst_qml_export.moc"
