#include "journey.h"
#include "support/file_size_limit.h"
#include "support/test_pictures.h"
#include "support/test_registry.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QQuickItem>
#include <QTest>

using namespace pirouette;
using test::Journey;

class PastedPicturesTest : public QObject
{
    Q_OBJECT

    const QByteArray svg =
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"><path d="M0 0H30V20z" fill="red"/></svg>)";

    static QMimeData *bitmap(QSize size)
    {
        auto *data = new QMimeData;
        data->setImageData(test::twoColours(size));
        return data;
    }

    static QMimeData *with(const QString &type, const QByteArray &bytes, QMimeData *data = nullptr)
    {
        data = data ? data : new QMimeData;
        data->setData(type, bytes);
        return data;
    }

    static void paste(Journey &user, QMimeData *data)
    {
        QGuiApplication::clipboard()->setMimeData(data);
        user.press("Ctrl+V");
    }

    static void startSavedScene(Journey &user)
    {
        user.startEmptyScene();
        user.saveAs(user.path("show.pirouette"));
    }

    static QStringList stored(const Journey &user) { return QDir(user.path("show-images")).entryList(QDir::Files); }

private slots:
    void aBitmapIsSavedBesideTheSceneOnce()
    {
        Journey user;
        startSavedScene(user);
        paste(user, bitmap({60, 40}));
        QCOMPARE(user.value("pasted", "source"), "show-images/pasted.png");
        QCOMPARE(user.live("pasted")->size(), QSizeF(60, 40));
        QCOMPARE(QImage(user.path("show-images/pasted.png")), test::twoColours({60, 40}));
        paste(user, bitmap({60, 40}));
        paste(user, bitmap({10, 10}));
        QCOMPARE(user.scene().items.size(), 3);
        QCOMPARE(stored(user), QStringList({"pasted-2.png", "pasted.png"}));
    }

    void svgComesAsTextOrAheadOfItsBitmap()
    {
        Journey user;
        startSavedScene(user);
        paste(user, with("text/plain", "<?xml version='1.0' encoding='UTF-16'?>\n" + svg));
        QCOMPARE(user.live("pasted")->size(), QSizeF(30, 20));
        paste(user, with("image/svg+xml", svg + '\0', bitmap({60, 40})));
        QCOMPARE(user.scene().items.size(), 2);
        QCOMPARE(stored(user), QStringList("pasted.svg"));
        QCOMPARE(test::readFile(user.path("show-images/pasted.svg")), svg);
    }

    void anUntitledSceneTakesItsPicturesAlongWhenItIsSaved()
    {
        Journey user;
        user.startEmptyScene();
        paste(user, bitmap({60, 40}));
        paste(user, bitmap({10, 10}));
        QCOMPARE(QImage(user.live("pasted")->property("source").toUrl().toLocalFile()).size(), QSize(60, 40));
        user.saveAs(user.path("show.pirouette"));
        QCOMPARE(user.value("pasted", "source"), "show-images/pasted.png");
        QCOMPARE(QImage(user.path("show-images/pasted.png")).size(), QSize(60, 40));
        QCOMPARE(QImage(user.path("show-images/pasted-2.png")).size(), QSize(10, 10));
        QVERIFY(!user.document().modified());
    }

    void oldPicturesOfUntitledScenesGoUnlessThereIsWorkToRecover()
    {
        const QTemporaryDir state;
        QString picture;
        {
            Journey user(state.path());
            user.startEmptyScene();
            paste(user, bitmap({60, 40}));
            picture = user.live("pasted")->property("source").toUrl().toLocalFile();
        }
        const auto survivesAStartAfter = [&](int days) {
            if (QFile file(picture); file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
                file.setFileTime(QDateTime::currentDateTime().addDays(-days), QFile::FileModificationTime);
            const Journey user(state.path());
            return QFile::exists(picture);
        };
        QVERIFY(survivesAStartAfter(6));
        QVERIFY(test::writeFile(state.filePath("autosave/work.json"), "{}"));
        QVERIFY(survivesAStartAfter(8));
        QVERIFY(QFile::remove(state.filePath("autosave/work.json")));
        QVERIFY(!survivesAStartAfter(8));
    }

    void aFileIsLinkedAndABrowsersBitmapIsStored()
    {
        Journey user;
        startSavedScene(user);
        QVERIFY(test::twoColours({8, 8}).save(user.path("hero.png")));
        paste(user, with("text/uri-list", QUrl::fromLocalFile(user.path("hero.png")).toEncoded(), bitmap({16, 16})));
        QCOMPARE(user.value("hero", "source"), "hero.png");
        paste(user, with("text/uri-list", "https://example.invalid/a.png", bitmap({16, 16})));
        QCOMPARE(user.value("pasted", "source"), "show-images/pasted.png");
    }

    void aWheelTakesCellsAsAListAndSvgAsAPicture()
    {
        Journey user;
        startSavedScene(user);
        user.click("add.wheel");
        paste(user, with("text/plain", "Ada\nBo\nCy", bitmap({60, 40})));
        QCOMPARE(user.scene().items.size(), 1);
        user.press("Ctrl+S");
        QVERIFY(test::readFile(user.path("show.pirouette")).contains("\"Cy\""));
        paste(user, with("text/plain", svg));
        QCOMPARE(stored(user), QStringList("pasted.svg"));
    }

    void whatIsNoPictureLeavesNothing()
    {
        Journey user;
        startSavedScene(user);
        paste(user, with("text/plain", "Words about <svg> files"));
        paste(user, with("text/plain", svg.chopped(3)));
        QVERIFY2(user.message().contains("its SVG is broken at line 1"), qPrintable(user.message()));
#ifdef Q_OS_UNIX
        {
            const test::FileSizeLimit limit(20);
            paste(user, bitmap({60, 40}));
        }
        QVERIFY2(user.message().contains(qt_error_string(EFBIG)), qPrintable(user.message()));
#endif
        QVERIFY(user.scene().items.isEmpty());
        QVERIFY(!QFileInfo::exists(user.path("show-images")));
    }
};

PIROUETTE_TEST(PastedPicturesTest)
#include "tst_pasted_pictures.moc"
