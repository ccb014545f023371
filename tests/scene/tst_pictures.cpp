#include "format/pictures.h"
#include "support/qml_stage.h"
#include "support/test_pictures.h"
#include "support/test_registry.h"

#include <QImageWriter>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>
#include <QTest>

using namespace pirouette;
using namespace pirouette::test;

/// What really reaches the screen.
class PicturesTest : public QObject
{
    Q_OBJECT

    struct Screen {
        explicit Screen(const QString &body) : stage(body.toUtf8())
        {
            window.resize(400, 400);
            qobject_cast<QQuickItem *>(stage.root.get())->setParentItem(window.contentItem());
        }

        QQuickWindow window;
        QmlStage stage;
    };

    QString urlOf(const QString &name, const QByteArray &bytes) const
    {
        return writeFile(m_folder.filePath(name), bytes) ? QUrl::fromLocalFile(m_folder.filePath(name)).toString()
                                                         : QString();
    }

    /// A MotionScene of 100 by 100 that one picture fills.
    QString sceneOf(const QString &name, const QByteArray &bytes, const QString &bindings) const
    {
        urlOf(name, bytes);
        const QString scene = R"({ "version": 1, "width": 100, "height": 100, "background": "#000000", "items": [
            { "type": "image", "width": 100, "height": 100, "fillMode": "stretch", "source": "%1" } ] })";
        return "MotionScene { id: scene; source: '" + urlOf(name + ".pirouette", scene.arg(name).toUtf8()) + "'; " +
               bindings + " }";
    }

    /// The largest change of red from one pixel of a row to the next. A sharp edge makes it in two pixels at most.
    static int steepest(const QImage &image, int row, int from, int to)
    {
        int most = 0;
        for (int x = from; x < to; ++x)
            most = std::max(most, std::abs(qRed(image.pixel(x, row)) - qRed(image.pixel(x + 2, row))));
        return most;
    }

    QTemporaryDir m_folder;

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void aDrawingStaysSharpWhenAnAncestorGrows()
    {
        const QByteArray svg =
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10"><path d="M0 0H3.33V10H0z" fill="red"/></svg>)";
        Screen screen("transformOrigin: Item.TopLeft\n" + sceneOf("edge.svg", svg, "width: 100; height: 100"));
        QVERIFY(steepest(screen.window.grabWindow(), 50, 20, 50) > 200);
        screen.stage.eval("root.scale = 4");
        QVERIFY(steepest(screen.window.grabWindow(), 50, 100, 200) > 200);
        screen.stage.eval("scene.width = scene.height = 250");
        QVERIFY(steepest(screen.window.grabWindow(), 50, 300, 390) > 200);
    }

    void aWheelStaysSharpWhenItGrows()
    {
        // The boundary between the two entries runs straight up from the centre.
        Screen screen("PrizeWheel { id: prize; x: 150; y: 250; width: 100; height: 100; model: [{ color: '#f00' }, { "
                      "color: '#00f' }] }");
        screen.window.grabWindow();
        screen.stage.eval("prize.scale = 8");
        QVERIFY(steepest(screen.window.grabWindow(), 100, 190, 210) > 150);
    }

    void aShrunkenPictureIsSmooth()
    {
        // One line in four is white, so from afar it is a grey of 255 / 4.
        QImage stripes(1000, 1000, QImage::Format_RGB32);
        stripes.fill(Qt::black);
        for (int x = 0; x < 1000; x += 4)
            QPainter(&stripes).fillRect(x, 0, 1, 1000, Qt::white);
        Screen screen(sceneOf("stripes.png", encoded(stripes, "png"),
                              "width: 1000; height: 1000; transformOrigin: Item.TopLeft"));
        screen.window.grabWindow();
        screen.stage.eval("scene.scale = 0.07");
        const QImage shown = screen.window.grabWindow();
        for (int x = 2; x < 68; ++x)
            QVERIFY2(std::abs(qRed(shown.pixel(x, 30)) - 64) < 20,
                     qPrintable(QString::number(qRed(shown.pixel(x, 30)))));
    }

    void aPhonesPictureStandsUpright()
    {
        QBuffer jpeg;
        QImageWriter writer(&jpeg, "jpeg");
        QVERIFY(writer.write(twoColours({200, 200})));
        // An EXIF segment with orientation 6, a quarter turn clockwise: what is stored on the left is the top.
        const QByteArray exif =
            QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        const QByteArray photo = QByteArray(jpeg.data()).insert(2, exif);

        Screen scene(sceneOf("phone.jpg", photo, "width: 400; height: 400"));
        Screen wheel("PrizeWheel { model: [{ image: '" + urlOf("phone.jpg", photo) +
                     "' }, 'B', 'C', 'D']; wheel.angle: -45 }");
        for (const auto &[screen, top, bottom] : {std::tuple(&scene, 80, 320), std::tuple(&wheel, 80, 118)}) {
            const QImage shown = screen->window.grabWindow();
            for (const int x : {188, 212})
                QVERIFY(qRed(shown.pixel(x, top)) > 200 && qBlue(shown.pixel(x, bottom)) > 200);
        }
    }

    void largePhotosAndWebPShow_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("jpeg") << QSize(8000, 6000);
        QTest::newRow("png") << QSize(8000, 6000);
        QTest::newRow("webp") << QSize(300, 200);
    }

    void largePhotosAndWebPShow()
    {
        QFETCH(QSize, size);
        const QString format = QTest::currentDataTag();
        const QByteArray bytes = encoded(twoColours(size), QTest::currentDataTag());
        Screen screen(sceneOf("photo." + format, bytes, "width: 400; height: 400"));
        const QImage shown = screen.window.grabWindow();
        QVERIFY(qRed(shown.pixel(100, 200)) > 240 && qBlue(shown.pixel(300, 200)) > 240);
        QCOMPARE(format::checkPicture(m_folder.filePath("photo." + format)), "");
    }

    void aPictureThatIsCutOffIsReported()
    {
        QImage noise(120, 120, QImage::Format_RGB32);
        for (int i = 0; i < 120 * 120; ++i)
            noise.setPixel(i % 120, i / 120, static_cast<QRgb>(i) * 2654435761U);
        QMap<QString, QByteArray> files{{"gif", readFile(PIROUETTE_SOURCE_DIR "/docs/images/hero.gif")},
                                        {"svg", readFile(PIROUETTE_SOURCE_DIR "/designer/templates/art/knight.svg")}};
        for (const char *format : {"png", "jpeg", "bmp", "webp"})
            files.insert(format, encoded(noise, format));
        // The decoders have warnings of their own.
        const auto usual = qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
        const auto restore = qScopeGuard([&] { qInstallMessageHandler(usual); });
        for (const auto &[format, bytes] : files.asKeyValueRange()) {
            urlOf("whole." + format, bytes);
            urlOf("cut." + format, bytes.left(bytes.size() * 2 / 3));
            QCOMPARE(format + format::checkPicture(m_folder.filePath("whole." + format)), format);
            QVERIFY2(!format::checkPicture(m_folder.filePath("cut." + format)).isEmpty(), qPrintable(format));
        }
    }
};

PIROUETTE_TEST(PicturesTest)
#include "tst_pictures.moc"
