#include "format/scene_file.h"
#include "journey.h"
#include "support/file_size_limit.h"
#include "support/test_pictures.h"
#include "support/test_registry.h"

#include <QTest>

using namespace pirouette;
using test::Journey;

/// Full disks, and other programs at the open file.
class LostWorkTest : public QObject
{
    Q_OBJECT

    static void changeFromOutside(const QString &path, double width)
    {
        format::Scene scene = format::readSceneFile(path).scene.value();
        scene.size.setWidth(width);
        QVERIFY(format::saveSceneFile(scene, path, nullptr));
    }

    static double widthOnDisk(const QString &path) { return format::readSceneFile(path).scene.value().size.width(); }

    static QString beginShow(Journey &user)
    {
        user.startEmptyScene();
        user.saveAs(user.path("show.pirouette"));
        return user.path("show.pirouette");
    }

private slots:
    void onAFullDiskTheAutosaveAndThePreferencesStay()
    {
#ifdef Q_OS_UNIX
        Journey user;
        beginShow(user);
        user.click("add.text");
        const QDir copies(user.path("state/autosave"));
        QTRY_COMPARE(copies.entryList({"*.json"}).size(), 1);
        const QString copy = copies.entryInfoList({"*.json"}).first().filePath();
        const QByteArray good = test::readFile(copy);
        QVERIFY(good.contains("\"text\""));
        {
            const test::FileSizeLimit full(0);
            user.click("add.rectangle");
            QVERIFY(QTest::qWaitFor([&] { return user.message().contains("Autosave is not working"); }, 30'000));
            user.window()->close();
        }
        QVERIFY2(user.message().contains("will not be remembered"), qPrintable(user.message()));
        QCOMPARE(test::readFile(copy), good);
        QCOMPARE(user.files().recent().size(), 1);
#else
        QSKIP("Needs a limit on the size of files.");
#endif
    }

    void thePreferencesOfVersion01AreKept()
    {
        const QTemporaryDir state;
        QVERIFY(test::writeFile(state.filePath("preferences.ini"),
                                "[General]\nrecentFiles=" PIROUETTE_SOURCE_DIR
                                "/docs/greeting.pirouette\n[sizes]\ninspector=333\n"));
        Journey user(state.path());
        user.click("recent.greeting");
        QCOMPARE(user.find("inspector")->width(), 333);
    }

    void withNoEditsAChangedFileIsReloaded()
    {
        Journey user;
        const QString path = beginShow(user);
        for (const double width : {500, 600}) {
            changeFromOutside(path, width);
            QTRY_COMPARE(user.scene().size.width(), width);
            QVERIFY(!user.document().modified());
        }
        // Even before the change has been noticed.
        changeFromOutside(path, 700);
        QVERIFY(user.files().save());
        QCOMPARE(widthOnDisk(path), 700);
        QCOMPARE(user.scene().size.width(), 700);
    }

    void withEditsSavingAsks()
    {
        Journey user;
        const QString path = beginShow(user);
        user.click("add.text");
        changeFromOutside(path, 500);
        user.press("Ctrl+S");
        user.click("cancelSave");
        user.saveAs(path);
        user.click("reloadFile");
        QCOMPARE(user.scene().size.width(), 500);
        user.press("Ctrl+Z");
        QCOMPARE(user.scene().items.size(), 1);

        changeFromOutside(path, 600);
        user.press("Ctrl+W");
        user.click("saveChanges");
        QCOMPARE(widthOnDisk(path), 600);
        user.click("overwriteFile");
        QCOMPARE(widthOnDisk(path), 960);
        QVERIFY(!user.files().sceneOpen());
    }

    void workWhoseFileIsGoneOrBrokenCountsAsUnsaved()
    {
        Journey user;
        const QString path = beginShow(user);
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(user.document().modified());
        user.press("Ctrl+S");
        QVERIFY(!user.document().modified());

        // A slow copy leaves half a file for a while.
        const QByteArray whole = test::readFile(path);
        QVERIFY(test::writeFile(path, whole.left(20)));
        QTRY_VERIFY(user.document().modified());
        QVERIFY(test::writeFile(path, whole));
        QTRY_VERIFY(!user.document().modified());

        QVERIFY(test::writeFile(path, "{ half"));
        QTRY_VERIFY(user.document().modified());
        QVERIFY(user.message().contains("cannot be read"));
        user.press("Ctrl+S");
        QVERIFY(user.lookFor("overwriteFile"));
    }
};

PIROUETTE_TEST(LostWorkTest)
#include "tst_lost_work.moc"
