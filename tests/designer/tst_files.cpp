#include "format/scene_assets.h"
#include "format/scene_file.h"
#include "journey.h"
#include "support/file_size_limit.h"
#include "support/test_pictures.h"
#include "support/test_registry.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>
#include <QProcess>
#include <QTest>

using namespace pirouette;
using test::Journey;

class FilesTest : public QObject
{
    Q_OBJECT

    static constexpr const char *doomedVariable = "PIROUETTE_TEST_DOOMED_STATE";

    /// The files that the scene at `path` shows.
    static QStringList picturesOf(const QString &path)
    {
        QStringList files;
        format::mapAssets(format::readSceneFile(path).scene.value(), [&](const QString &asset) {
            files.append(format::filePathOf(format::resolveAsset(asset, QUrl::fromLocalFile(path))));
            return asset;
        });
        return files;
    }

    static void pastePicture(Journey &user, const QString &path)
    {
        QVERIFY(QImage(60, 40, QImage::Format_RGB32).save(path));
        auto *data = new QMimeData;
        data->setUrls({QUrl::fromLocalFile(path)});
        QGuiApplication::clipboard()->setMimeData(data);
        user.press("Ctrl+V");
    }

    /// What the process that gets killed does.
    static void workAndWaitForTheEnd(const QString &stateFolder)
    {
        Journey user(stateFolder);
        user.startEmptyScene();
        user.saveAs(stateFolder + "/show.pirouette");
        user.add("rectangle", "unsaved card", {123, 45});
        // The whole of that work is in the next copy, whatever an earlier one had.
        QTest::qWait(1500);
        QVERIFY(QDir(stateFolder).mkdir("ready"));
        QTest::qWait(60'000);
    }

private slots:
    void aKilledDesignerOffersItsWorkBack()
    {
        if (qEnvironmentVariableIsSet(doomedVariable))
            return workAndWaitForTheEnd(qEnvironmentVariable(doomedVariable));
        const QTemporaryDir state;
        QProcess doomed;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(doomedVariable, state.path());
        // What it would have removed on a normal exit goes with this folder.
        environment.insert("TMPDIR", state.path());
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(), {"tst_files", QTest::currentTestFunction()});
        QTRY_VERIFY_WITH_TIMEOUT(QDir(state.path()).exists("ready"), 120'000);
        QVERIFY2(!Journey(state.path()).lookFor("recover"), "The work of a running designer is its own.");
        doomed.kill();
        QVERIFY(doomed.waitForFinished());
        {
            Journey user(state.path());
            user.click("recover");
            QCOMPARE(user.live("unsaved card")->position(), QPointF(123, 45));
            QVERIFY(user.window()->title().startsWith("show*"));
            user.press("Ctrl+S");
        }
        Journey user(state.path());
        QVERIFY(!user.lookFor("recover"));
        user.click("recent.show");
        QCOMPARE(user.value("unsaved card", "x"), 123.0);
    }

    void aNameWithAPlaceholderInItIsShownAsItIs()
    {
        const QTemporaryDir state;
        QVERIFY(QDir(state.path()).mkdir("autosave"));
        QVERIFY(test::writeFile(state.filePath("autosave/work.json"), R"({ "file": "/lost %1 %2.pirouette" })"));
        Journey user(state.path());
        QVERIFY(user.find("recoveryMessage")->property("text").toString().contains(u"“lost %1 %2”"));
        user.startEmptyScene();
        user.saveAs(user.path("take %2.pirouette"));
        QCOMPARE(user.window()->title(), u"take %2 — Pirouette");
        user.click("add.text");
        QCOMPARE(user.window()->title(), u"take %2* — Pirouette");
    }

    void closingAsksAboutUnsavedChanges()
    {
        Journey user;
        user.startEmptyScene();
        user.saveAs(user.path("show"));
        user.click("add.text");
        user.press("Ctrl+Q");
        user.click("keepEditing");
        QVERIFY(user.window()->isVisible());
        user.press("Ctrl+W");
        user.click("saveChanges");
        // The welcome page is made anew, and its cards stand in line.
        QCOMPARE(user.centreOf("template.battle").y(), user.centreOf("template.empty").y());
        QCOMPARE(user.find("template.battle")->height(), user.find("template.empty")->height());
        QCOMPARE(format::readSceneFile(user.path("show.pirouette")).scene.value().items.size(), 1);
    }

    void anotherFileIsReplacedOnlyIfTheUserAgrees()
    {
        Journey user;
        user.startEmptyScene();
        user.saveAs(user.path("first"));
        user.press("Ctrl+N");
        user.click("add.text");
        user.saveAs(user.path("first"));
        QCOMPARE(format::readSceneFile(user.path("first.pirouette")).scene.value().items.size(), 0);
        user.click("replaceFile");
        QCOMPARE(format::readSceneFile(user.path("first.pirouette")).scene.value().items.size(), 1);
    }

    void theFileDialogWalksThroughFolders()
    {
        Journey user;
        QVERIFY(QDir(user.path({})).mkdir("shows"));
        user.startEmptyScene();
        user.click("add.locator");
        user.saveAs(user.path("shows/開幕 #1"));
        user.press("Ctrl+N");
        user.press("Ctrl+O");
        user.fill("fileName", "..");
        user.doubleClick(user.centreOf("file.shows"));
        user.click("file.開幕 #1.pirouette");
        user.click("pickFile");
        QCOMPARE(user.document().filePath(), user.path("shows/開幕 #1.pirouette"));
        QCOMPARE(user.scene().items.size(), 1);
    }

    void aFileThatCannotBeOpenedOrSavedLeavesTheWork()
    {
        Journey user;
        user.startEmptyScene();
        user.click("add.text");
        const format::Scene work = user.scene();
        QFile damaged(user.path("damaged.pirouette"));
        QVERIFY(damaged.open(QIODevice::WriteOnly) && damaged.write("{\"version\": 1, \"items\": [") > 0);
        damaged.close();
        QVERIFY(!user.files().open(QUrl::fromLocalFile(damaged.fileName())));
        QVERIFY(user.message().contains("damaged.pirouette"));
        user.click("dismissMessage");
        user.saveAs(user.path("damaged.pirouette/inside.pirouette"));
        QVERIFY(user.message().contains("could not be saved"));
        QCOMPARE(user.scene(), work);
        QVERIFY(user.document().modified());
        QCOMPARE(user.document().filePath(), "");
    }

    void aWriteThatFailsHalfwayLeavesTheOldFile()
    {
#ifdef Q_OS_UNIX
        Journey user;
        user.click("template.battle");
        user.saveAs(user.path("battle.pirouette"));
        const format::Scene saved = user.scene();
        user.click("add.text");
        std::optional<test::FileSizeLimit> limit(QFileInfo(user.path("battle.pirouette")).size() / 2);
        const bool written = user.files().save();
        limit.reset();
        QVERIFY(!written);
        QVERIFY(user.document().modified());
        QCOMPARE(format::readSceneFile(user.path("battle.pirouette")).scene.value(), saved);
#else
        QSKIP("Needs a limit on the size of files.");
#endif
    }

    void imagesSurviveAMovedFolderAndSaveAs()
    {
        Journey user;
        const QDir folder(user.path({}));
        QVERIFY(folder.mkpath("project/art") && folder.mkpath("elsewhere/deep"));
        user.startEmptyScene();
        pastePicture(user, user.path("project/art/hero 100%.png"));
        user.saveAs(user.path("project/show.pirouette"));
        QVERIFY(QDir(folder).rename("project", "moved"));
        const QString picture = user.path("moved/art/hero 100%.png");
        QVERIFY(user.files().open(QUrl::fromLocalFile(user.path("moved/show.pirouette"))));
        QCOMPARE(user.live("hero 100%")->property("source").toUrl().toLocalFile(), picture);

        user.click("add.text");
        user.saveAs(user.path("elsewhere/deep/copy.pirouette"));
        QCOMPARE(picturesOf(user.path("elsewhere/deep/copy.pirouette")), QStringList(picture));
        user.press("Ctrl+Z");
        QCOMPARE(user.value("hero 100%", "source"), "../../moved/art/hero 100%.png");
    }

    void aMissingImageKeepsItsPath()
    {
        Journey user;
        user.startEmptyScene();
        pastePicture(user, user.path("hero.png"));
        user.saveAs(user.path("show.pirouette"));
        QVERIFY(QFile::remove(user.path("hero.png")));
        user.press("Ctrl+W");
        user.click("recent.show");
        user.enter(designer::Editor::Play);
        user.press("Ctrl+S");
        QCOMPARE(picturesOf(user.path("show.pirouette")), QStringList(user.path("hero.png")));
    }

    void aSavedTemplateHasItsOwnImages_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"prize-wheel", "battle", "menu", "dialogue"})
            QTest::newRow(name) << name;
    }

    void aSavedTemplateHasItsOwnImages()
    {
        QFETCH(QString, name);
        Journey user;
        user.click("template." + name);
        user.saveAs(user.path("mine.pirouette"));
        const QStringList pictures = picturesOf(user.path("mine.pirouette"));
        QVERIFY(!pictures.isEmpty());
        for (const QString &picture : pictures)
            QVERIFY2(picture.startsWith(user.path("mine-images/")) && QFileInfo(picture).size() > 0,
                     qPrintable(picture));
        QVERIFY(!user.document().modified());
    }

    void panelSizesAreRemembered()
    {
        const QTemporaryDir state;
        double widened = 0;
        {
            Journey user(state.path());
            user.startEmptyScene();
            const QQuickItem *inspector = user.find("inspector");
            const QPoint edge = inspector->mapToScene({-1, 200}).toPoint();
            widened = inspector->width() + 60;
            user.drag(edge, edge - QPoint(60, 0));
        }
        Journey user(state.path());
        user.startEmptyScene();
        QCOMPARE(user.find("inspector")->width(), widened);
    }
};

PIROUETTE_TEST(FilesTest)
#include "tst_files.moc"
