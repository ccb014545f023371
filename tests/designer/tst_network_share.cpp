#include "journey.h"
#include "panels/export/exporter.h"
#include "support/test_pictures.h"
#include "support/test_registry.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QQuickItem>
#include <QTest>

using namespace pirouette;
using test::Journey;

/// To Qt, //tmp/a is a file on the host "tmp". To Linux it is /tmp/a, so these shares are folders of this machine.
class NetworkShareTest : public QObject
{
    Q_OBJECT

    static QUrl onShare(const QString &path) { return QUrl::fromLocalFile(u'/' + path); }

    static void openSharedScene(Journey &user)
    {
        QVERIFY(QDir(user.path({})).mkpath("share/art"));
        QVERIFY(test::twoColours({40, 20}).save(user.path("share/art/hero.png")));
        QVERIFY(test::writeFile(user.path("share/show.pirouette"), R"({ "version": 1, "width": 40, "height": 20,
            "items": [{ "id": "hero", "type": "image", "width": 40, "height": 20, "source": "art/hero.png" }] })"));
        const QUrl url = onShare(user.path("share/show.pirouette"));
        QVERIFY(!url.host().isEmpty());
        QVERIFY2(user.files().open(url), qPrintable(user.message()));
        user.settle();
    }

private slots:
    void initTestCase()
    {
#ifndef Q_OS_LINUX
        QSKIP("Elsewhere such a path may reach a real host.");
#endif
    }

    void aSceneOpensWithItsPicturesAndIsSavedInPlace()
    {
        Journey user;
        openSharedScene(user);
        QCOMPARE(user.live("hero")->property("source").toUrl(), onShare(user.path("share/art/hero.png")));
        user.press("Ctrl+A");
        user.press("Ctrl+C");
        user.press("Ctrl+V");
        QGuiApplication::clipboard()->setImage(test::twoColours({8, 8}));
        user.press("Ctrl+V");
        user.press("Ctrl+S");
        const QByteArray saved = test::readFile(user.path("share/show.pirouette"));
        QCOMPARE(saved.count("\"art/hero.png\""), 2);
        QCOMPARE(saved.count("\"show-images/pasted.png\""), 1);
    }

    void aSceneThatLeavesTheShareTakesItsPictures()
    {
        Journey user;
        openSharedScene(user);
        user.saveAs(user.path("mine.pirouette"));
        QCOMPARE(user.value("hero", "source"), "mine-images/hero.png");
        QCOMPARE(QImage(user.path("mine-images/hero.png")), test::twoColours({40, 20}));
    }

    void aPictureThatIsNotCopiedNamesNoHost()
    {
        Journey user;
        openSharedScene(user);
        user.press("Ctrl+A");
        user.press("Del");
        user.saveAs(user.path("mine.pirouette"));
        user.press("Ctrl+Z");
        QCOMPARE(user.value("hero", "source"), "mine-images/hero.png");
    }

    void aPasteIntoALocalSceneSaysThatPicturesStayBehind()
    {
        Journey user;
        openSharedScene(user);
        user.press("Ctrl+A");
        user.press("Ctrl+C");
        user.press("Ctrl+N");
        user.press("Ctrl+V");
        QVERIFY(user.message().contains("do not come along"));
    }

    void aSceneIsRenderedWithItsPictures()
    {
        Journey user;
        openSharedScene(user);
        designer::Exporter exporter;
        exporter.setProperty("editor", QVariant::fromValue(&user.editor()));
        exporter.refresh();
        exporter.render(user.path("frames"), {}, 10, 40, 100);
        QTRY_VERIFY_WITH_TIMEOUT(!exporter.busy(), 120'000);
        QVERIFY2(!exporter.failed(), qPrintable(exporter.property("message").toString()));
        QCOMPARE(QImage(user.path("frames/frame-000000.png")).pixelColor(5, 10), QColor(Qt::red));
    }

    void aLocalSceneLinksToNoPictureOnAShare()
    {
        Journey user;
        user.startEmptyScene();
        QVERIFY(test::twoColours({8, 8}).save(user.path("hero.png")));
        auto *data = new QMimeData;
        data->setUrls({onShare(user.path("hero.png"))});
        QGuiApplication::clipboard()->setMimeData(data);
        user.press("Ctrl+V");
        QVERIFY(user.message().contains("is not on this computer"));
        QVERIFY(user.scene().items.isEmpty());
    }
};

PIROUETTE_TEST(NetworkShareTest)
#include "tst_network_share.moc"
