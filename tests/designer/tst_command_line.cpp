#include "export/frame_sink.h"
#include "export/qml_export.h"
#include "format/scene_file.h"
#include "support/live_scene.h"
#include "support/test_registry.h"
#include "types/timeline/timeline_director.h"

#include <QProcess>
#include <QQmlComponent>
#include <QTemporaryDir>
#include <QTest>

using namespace pirouette;

/// Runs the real program, as on a server: with no display and no Qt setting.
class CommandLineTest : public QObject
{
    Q_OBJECT

    /// A red square moves 80 in 2 s, by inQuad, past a pausing marker.
    const QString slide = PIROUETTE_SOURCE_DIR "/tests/designer/scenes/slide.pirouette";

    std::unique_ptr<QTemporaryDir> folder;
    QProcessEnvironment environment;
    QProcess program;
    QString out;
    QString err;

    void start(const QStringList &arguments)
    {
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(folder->path());
        program.start(QCoreApplication::applicationDirPath() + "/pirouette", arguments);
    }

    int finish()
    {
        const bool ended = program.waitForFinished(200'000) && program.exitStatus() == QProcess::NormalExit;
        out = program.readAllStandardOutput().replace('\r', "");
        err = program.readAllStandardError().replace('\r', "");
        return ended ? program.exitCode() : -1;
    }

    int run(const QString &line)
    {
        start(line.split(' '));
        return finish();
    }

    void write(const QString &name, const QByteArray &bytes)
    {
        QFile file(folder->filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    QByteArray read(const QString &name) const
    {
        QFile file(QDir(folder->path()).filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QStringList files(const QString &below = {}) const
    {
        return QDir(folder->filePath(below)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    QImage frame(int index) const
    {
        return QImage(folder->filePath(QStringLiteral("frames/frame-%1.png").arg(index, 6, 10, QChar('0'))));
    }

    /// Where the square on that row begins.
    static int leftEdge(const QImage &image, int row)
    {
        int x = 0;
        while (x < image.width() && image.pixelColor(x, row).value() < 128)
            ++x;
        return x;
    }

private slots:
    void init()
    {
        folder = std::make_unique<QTemporaryDir>();
        write("s.pirouette", read(slide));
        environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "QT_QPA_PLATFORM", "QT_QUICK_BACKEND",
                                 "QML_IMPORT_PATH"})
            environment.remove(name);
    }

    void explainsItself()
    {
        QCOMPARE(run("--version"), 0);
        QCOMPARE(out, "pirouette " PIROUETTE_VERSION "\n");
        QCOMPARE(run("--help"), 0);
        const QString help = out;
        for (const QString &command : QStringList{"check", "export", "render", "entries"}) {
            QVERIFY(help.contains("  " + command + " FILE"));
            QCOMPARE(run(command + " --help"), 0);
            QVERIFY2(out.contains("pirouette " + command), qPrintable(out));
        }
    }

    void checkListsAGoodFileAndGoesOnAfterABadOne()
    {
        write("bad.pirouette", R"({ "version": 3 })");
        QCOMPARE(run("check bad.pirouette s.pirouette"), 1);
        QVERIFY2(err.startsWith("pirouette: bad.pirouette: version: the file is version 3"), qPrintable(err));
        QCOMPARE(out, "s.pirouette: ok, 2 items, 0 triggers\n"
                      "  timeline \"empty\": 0 ms, 1 loop\n"
                      "  timeline \"slide\": 2000 ms, 1 loop\n"
                      "    key \"actor\"\n"
                      "    marker \"wait\" at 500 ms, pauses\n");
    }

    void checkPrintsTimesWithoutRoundingNoise()
    {
        format::Scene scene = *format::readSceneFile(slide).scene;
        scene.timelines.last().markers.first().time = 283.333 + 400;
        write("sum.pirouette", format::writeScene(scene));
        QCOMPARE(run("check sum.pirouette"), 0);
        QVERIFY2(out.contains("at 683.333 ms"), qPrintable(out));
    }

    void refusesWithACauseAndWritesNothing_data()
    {
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("cause");
        QTest::newRow("chek s.pirouette") << 2 << "Unknown command or option 'chek'";
        QTest::newRow("check") << 2 << "No scene file";
        QTest::newRow("export s.pirouette") << 2 << "-o Out.qml";
        QTest::newRow("export none.pirouette -o A.qml") << 1 << "there is no such file";
        QTest::newRow("export s.pirouette -o Curve.qml") << 1 << "would hide this file";
        QTest::newRow("render s.pirouette -o f --fast") << 2 << "Unknown option 'fast'";
        QTest::newRow("render s.pirouette -o f --fps 0") << 2 << "--fps cannot be '0'";
        QTest::newRow("render s.pirouette -o f --duration nan") << 2 << "--duration cannot be 'nan'";
        QTest::newRow("render s.pirouette -o f --duration 1e12") << 1 << "at most 1000000 frames";
        QTest::newRow("render s.pirouette -o f --ref actor") << 2 << "KEY=ITEM";
        QTest::newRow("render s.pirouette -o f --ref actor=green") << 1 << R"(no item named "green"; it has "red")";
        QTest::newRow("render s.pirouette -o f --ref star=red") << 1 << R"(no key named "star"; it has "actor")";
        QTest::newRow("render s.pirouette -o f --timeline x") << 1 << R"(no timeline named "x")";
        QTest::newRow("render s.pirouette -o f --land 0") << 1 << "the scene has no wheel";
        QTest::newRow("render s.pirouette -o f.avi") << 1 << "must be a .gif, .mp4 or .webm";
        QTest::newRow("render s.pirouette -o f.gif --fps 60") << 1 << "at most 50 frames";
        QTest::newRow("render s.pirouette -o s.pirouette/f") << 1 << "cannot be written";
    }

    void refusesWithACauseAndWritesNothing()
    {
        QFETCH(int, code);
        QFETCH(QString, cause);
        QCOMPARE(run(QTest::currentDataTag()), code);
        QVERIFY2(err.contains(cause), qPrintable(err));
        QCOMPARE(out, "");
        QCOMPARE(files(), QStringList{"s.pirouette"});
    }

    void scrubbingPlayingExportAndRenderingAgree()
    {
        // At 1,500 ms: 80 × 0.75².
        constexpr double expected = 45;
        const format::Scene scene = *format::readSceneFile(slide).scene;
        test::LiveScene scrubbed(true);
        scrubbed.scene.setScene(scene, {});
        scrubbed.scene.timeline("slide")->seek(1900);
        scrubbed.scene.timeline("slide")->seek(1500);
        QCOMPARE(scrubbed.value("red", "x"), expected);

        QCOMPARE(run("export s.pirouette -o Out.qml"), 0);
        test::LiveScene played;
        played.scene.setScene(scene, {});
        const std::unique_ptr<QObject> root(QQmlComponent(&played.engine, folder->filePath("Out.qml")).create());
        const QList directors{played.scene.timeline("slide"), root->property("slide").value<TimelineDirector *>()};
        for (TimelineDirector *director : directors)
            director->start();
        played.advance(500);
        for (TimelineDirector *director : directors)
            director->proceed();
        played.advance(1000);
        QCOMPARE(played.value("red", "x"), expected);
        QCOMPARE(qmlContext(root.get())->objectForName("red")->property("x"), expected);

        QCOMPARE(run("render s.pirouette -o frames"), 0);
        QCOMPARE(err, "");
        QVERIFY(out.endsWith("frame 21 of 21\n"));
        QCOMPARE(frame(15).size(), QSize(121, 41));
        QCOMPARE(leftEdge(frame(15), 5), expected);
        QCOMPARE(leftEdge(frame(20), 5), 80);
    }

    void renderTakesReferencesAndReplacesOnlyOlderFrames()
    {
        QCOMPARE(run("render s.pirouette -o frames"), 0);
        write("frames/notes.txt", "mine");
        QCOMPARE(run("render s.pirouette -o frames --ref actor=blue --fps 2 --duration 1500 --width 242"), 0);
        QCOMPARE(files("frames"),
                 QStringList({"frame-000000.png", "frame-000001.png", "frame-000002.png", "notes.txt"}));
        QCOMPARE(leftEdge(frame(2), 10), 0);
        QCOMPARE(leftEdge(frame(2), 50), 2 * 20);
    }

    void renderSpinsAWheelTheSameWayEachTime()
    {
        write("w.pirouette", read(PIROUETTE_SOURCE_DIR "/tests/designer/scenes/three-colours.pirouette"));
        const auto lastFrame = [this](const QString &options) {
            return run("render w.pirouette -o frames --fps 2" + options) == 0 ? frame(int(files("frames").size()) - 1)
                                                                              : QImage();
        };
        QCOMPARE(lastFrame(" --land 1").pixelColor(100, 55).hue() / 10, 12);
        QCOMPARE(lastFrame(" --land 2").pixelColor(100, 55).hue() / 10, 24);
        QCOMPARE(lastFrame(""), lastFrame(" --seed 1"));
        QVERIFY(lastFrame("") != lastFrame(" --seed 2"));
    }

    void rendersVideoThatDecodesToTheScene_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"-a:b.gif", "out.mp4", "out.WEBM"})
            QTest::newRow(name) << QString(name);
    }

    void rendersVideoThatDecodesToTheScene()
    {
        QFETCH(QString, name);
        if (designer::findFfmpeg().isEmpty())
            QSKIP("needs ffmpeg");
        QVERIFY2(run("render s.pirouette --output=" + name) == 0, qPrintable(err));
        const QByteArray first = read(name);
        QCOMPARE(run("render s.pirouette --output=" + name), 0);
        QCOMPARE(read(name), first);
        QCOMPARE(files().size(), 2);

        QVERIFY(QDir(folder->path()).mkdir("frames"));
        program.start(designer::findFfmpeg(), {"-i", "./" + name, "-start_number", "0", "frames/frame-%06d.png"});
        QCOMPARE(finish(), 0);
        QCOMPARE(files("frames").size(), 21);
        QVERIFY(std::abs(leftEdge(frame(15), 5) - 45) <= 1);
        QVERIFY(frame(15).pixelColor(50, 5).red() > 235 && frame(15).pixelColor(50, 5).green() < 20);
    }

    void saysWhenFfmpegIsMissing()
    {
        environment.insert("PATH", folder->path());
        QCOMPARE(run("render s.pirouette -o out.mp4"), 1);
        QVERIFY2(err.contains("ffmpeg is needed for .mp4 files"), qPrintable(err));
    }

    void aCancelledRenderLeavesTheOldFile()
    {
#ifndef Q_OS_UNIX
        QSKIP("needs signals");
#endif
        if (designer::findFfmpeg().isEmpty())
            QSKIP("needs ffmpeg");
        write("out.gif", "old");
        start({"render", "s.pirouette", "-o", "out.gif", "--duration", "2000000"});
        QVERIFY(program.waitForReadyRead(200'000));
        program.terminate();
        QCOMPARE(finish(), 130);
        QCOMPARE(read("out.gif"), "old");
        QCOMPARE(files(), QStringList({"out.gif", "s.pirouette"}));
    }
};

PIROUETTE_TEST(CommandLineTest)
#include "tst_command_line.moc"
