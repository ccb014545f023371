#include "format/asset_paths.h"
#include "format/scene_file.h"
#include "support/test_pictures.h"
#include "support/test_registry.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

using namespace pirouette;

/// Nothing here opens a path that names a host.
class AssetPathsTest : public QObject
{
    Q_OBJECT

private slots:
    void aPathLeadsToNoHostButTheScenesOwn_data()
    {
        QTest::addColumn<QString>("scene");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("file");
        const QString share = "file://nas.invalid/shows/a/s.pirouette";
        const QString android = "assets:/a/s.pirouette";
        const QString local = "file:///s.pirouette";
        // The files follow from RFC 3986, section 5.2, and from RFC 8089, appendix E.3.
        QTest::newRow("beside, on a share") << share << "art/x #1.png" << "//nas.invalid/shows/a/art/x #1.png";
        QTest::newRow("above, on a share") << share << "..\\x.png" << "//nas.invalid/shows/x.png";
        QTest::newRow("a resource, from a share") << share << "qrc:/x.png" << ":/x.png";
        QTest::newRow("another host, from a share") << share << "//other.invalid/x.png" << "";
        QTest::newRow("a longer name, from a share") << share << "file://nas.invalid.invalid/x.png" << "";
        QTest::newRow("the web, from a share") << share << "https://nas.invalid/x.png" << "";
        QTest::newRow("beside, in assets") << android << "art/x.png" << "assets:/a/art/x.png";
        QTest::newRow("a host, from assets") << android << "assets://other.invalid/x.png" << "";
        QTest::newRow("a host") << local << "//nas.invalid/x.png" << "";
        QTest::newRow("a host behind slashes") << local << "file:////nas.invalid/x.png" << "";
        QTest::newRow("assets, from a file") << local << "assets:/x.png" << "";
    }

    void aPathLeadsToNoHostButTheScenesOwn()
    {
        QFETCH(QString, scene);
        QFETCH(QString, path);
        const QUrl url = format::resolveAsset(path, QUrl(scene));
        QTEST(format::filePathOf(url), "file");
        QCOMPARE(format::resolveAsset(url.toString(), QUrl(scene)), url);
    }

    void dotsDoNotTurnAPathIntoAHost()
    {
        for (const char *path : {"..//nas.invalid/x.png", ".//nas.invalid/x.png", "/.//nas.invalid/x.png"})
            QVERIFY2(!format::filePathOf(format::resolveAsset(path, QUrl("file:///s.pirouette"))).startsWith(u"//"),
                     path);
    }

    void aSceneInAndroidsAssetsOpens()
    {
        // A search path gives QFile the prefix that Android's file engine has.
        const QTemporaryDir folder;
        QDir::setSearchPaths("assets", {folder.path()});
        const auto forget = qScopeGuard([] { QDir::setSearchPaths("assets", {}); });
        QVERIFY(test::writeFile(folder.filePath("s.pirouette"),
                                R"({ "version": 1, "items": [{ "type": "image", "source": "art/x.png" }] })"));
        const format::SceneReading reading = format::loadScene(QUrl("assets:/s.pirouette"));
        QVERIFY2(reading.scene, qPrintable(reading.error));
        QVERIFY(format::writeScene(reading.scene.value()).contains("\"assets:/art/x.png\""));
    }
};

PIROUETTE_TEST(AssetPathsTest)
#include "tst_asset_paths.moc"
