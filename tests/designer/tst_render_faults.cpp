#include "program_user.h"
#include "support/file_size_limit.h"
#include "support/test_registry.h"

using namespace pirouette;

/// Transparency, odd sizes, faulty pictures and full disks, in the commands' output.
class RenderFaultsTest : public QObject, test::ProgramUser
{
    Q_OBJECT

    /// A red square fills a transparent scene, and `property` has these values at 0, 100 and 200 ms.
    void writeSquare(const QString &property, const QString &values)
    {
        const QStringList each = values.split(u' ');
        const QString scene = R"({ "version": 1, "width": 40, "height": 40, "background": "transparent",
            "items": [{ "id": "a", "type": "rectangle", "width": 40, "height": 40, "radius": 0, "color": "red" }],
            "timelines": [{ "frameRate": 10, "tracks": [{ "target": "a", "property": "%1", "keys": [
                { "value": %2 }, { "time": 100, "value": %3 }, { "time": 200, "value": %4 }] }] }] })";
        write("t.pirouette", scene.arg(property, each[0], each[1], each[2]).toUtf8());
    }

    static bool isNear(const QColor &color, const QColor &wanted)
    {
        return std::max({std::abs(color.red() - wanted.red()), std::abs(color.green() - wanted.green()),
                         std::abs(color.blue() - wanted.blue()), std::abs(color.alpha() - wanted.alpha())}) < 10;
    }

private slots:
    void init()
    {
        if (designer::findFfmpeg().isEmpty())
            QSKIP("needs ffmpeg");
        startAfresh();
    }

    void aFadeOnNothingStaysAFade_data()
    {
        QTest::addColumn<QColor>("halfway");
        QTest::newRow("f.webm") << QColor(255, 0, 0, 128);
        QTest::newRow("f.mp4") << QColor(128, 0, 0);
        QTest::newRow("f.mp4 --background white") << QColor(255, 128, 128);
    }

    void aFadeOnNothingStaysAFade()
    {
        QFETCH(QColor, halfway);
        const QString output = QTest::currentDataTag();
        writeSquare("opacity", "0 0.5 1");
        QVERIFY2(run("render t.pirouette -o " + output) == 0, qPrintable(err));
        QVERIFY(decode(output.section(u' ', 0, 0)));
        QVERIFY2(isNear(frame(1).pixelColor(20, 20), halfway),
                 qPrintable(frame(1).pixelColor(20, 20).name(QColor::HexArgb)));
    }

    void aTransparentGifShowsWhatThePngFramesShow()
    {
        writeSquare("x", "10 0 20");
        QCOMPARE(run("render t.pirouette -o f.gif"), 0);
        QVERIFY(decode("f.gif"));
        for (const auto &[index, edge] : {std::pair(0, 10), std::pair(1, 0), std::pair(2, 20)}) {
            for (int x = 0; x < 40; ++x)
                QCOMPARE(frame(index).pixelColor(x, 20).alpha(), x < edge ? 0 : 255);
        }
    }

    void anOddSizeGetsNoBlackEdge()
    {
        write("w.pirouette", R"({ "version": 1, "background": "white" })");
        for (const QString &output : QStringList{"w.mp4 --width 500", "w.webm --width 101"}) {
            QVERIFY2(run("render w.pirouette -o " + output) == 0, qPrintable(err));
            QVERIFY(decode(output.section(u' ', 0, 0)));
            QVERIFY(isNear(frame(0).pixelColor(frame(0).rect().bottomRight()), Qt::white));
        }
    }

    void faultyPicturesAndMissingFontsAreNamed()
    {
        const QByteArray photo = test::encoded(test::twoColours({600, 600}), "jpeg");
        write("cut.jpg", photo.left(photo.size() * 2 / 3));
        write("p.pirouette", R"({ "version": 1, "items": [{ "type": "image", "source": "cut.jpg" },
            { "type": "text", "fontFamily": "No Such Sans" }, { "type": "text", "fontFamily": "dejavu sans" }] })");
        for (const char *command :
             {"check p.pirouette", "render p.pirouette -o frames", "export p.pirouette -o P.qml"}) {
            QCOMPARE(run(command), 0);
            QVERIFY2(err.contains("the image \"cut.jpg\" is cut off"), qPrintable(err));
            QVERIFY2(err.contains("the font \"No Such Sans\" is not installed") && !err.contains("dejavu"),
                     qPrintable(err));
        }
    }

    void aSceneThatRestartsWithoutPauseStillRenders()
    {
        write("t.pirouette",
              R"({ "version": 1, "timelines": [{ "id": "t", "markers": [{ "time": 1e-6 }] }], "triggers": [
            { "event": "timelineFinished", "source": "t", "action": "startTimeline", "target": "t" }] })");
        QCOMPARE(run("render t.pirouette -o frames --duration 100 --fps 50 --width 16"), 0);
        QCOMPARE(files("frames").size(), 5);
    }

    void onAFullDiskTheOldFileStays_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("file");
        for (const char *file : {"f.mp4", "f.webm", "f.gif"})
            QTest::newRow(file) << "render s.pirouette --width 400 -o " + QString(file) << file;
        QTest::newRow("frames") << "render s.pirouette --width 1200 -o ." << "frame-000000.png";
        QTest::newRow("export") << "export s.pirouette -o A.qml" << "A.qml";
    }

    void onAFullDiskTheOldFileStays()
    {
#ifdef Q_OS_UNIX
        QFETCH(QString, command);
        QFETCH(QString, file);
        write(file, "old");
        {
            const test::FileSizeLimit full(file == u"A.qml" ? 100 : 1000);
            start(command.split(u' '));
        }
        QCOMPARE(finish(), 1);
        QVERIFY2(err.contains("cannot be written") && err.contains("File too large"), qPrintable(err));
        QCOMPARE(read(file), "old");
        QCOMPARE(files().size(), 2);
#else
        QSKIP("Needs a limit on the size of files.");
#endif
    }

    void outputThatIsLostIsAFailure()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("Needs a device that is always full.");
        write("l.txt", "Ann");
        program.setStandardOutputFile("/dev/full");
        const auto restore = qScopeGuard([this] { program.setStandardOutputFile({}); });
        QCOMPARE(run("entries l.txt"), 1);
        QVERIFY2(err.contains("No space left"), qPrintable(err));
    }
};

PIROUETTE_TEST(RenderFaultsTest)
#include "tst_render_faults.moc"
