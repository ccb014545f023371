#include "export/frame_sink.h"
#include "export/qml_export.h"
#include "format/scene_file.h"
#include "program_user.h"
#include "support/live_scene.h"
#include "support/test_registry.h"
#include "types/timeline/timeline_director.h"

#include <QQmlComponent>
#include <QTest>

using namespace pirouette;

class CommandLineTest : public QObject, test::ProgramUser
{
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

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
        QTest::newRow("export s.pirouette -o s.pirouette/A.qml") << 1 << qt_error_string(ENOTDIR);
        QTest::newRow("export s.pirouette -o s.pirouette/deep/A.qml") << 1 << qt_error_string(ENOTDIR);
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

        QVERIFY(decode(name));
        QCOMPARE(files("frames").size(), 21);
        QVERIFY(std::abs(leftEdge(frame(15), 5) - 45) <= 1);
        QVERIFY(frame(15).pixelColor(50, 5).red() > 235 && frame(15).pixelColor(50, 5).green() < 20);
    }

    void entriesTakesSettingsAndTellsItsGuesses()
    {
        write("l.csv", "Who,Ticket,Draws\nAnn,A,3\n,B,1\n");
        QCOMPARE(run("entries l.csv"), 1);
        QVERIFY2(err.contains("warning: l.csv: row 1") && err.contains("skipUnnamed") && err.contains("--skip-unnamed"),
                 qPrintable(err));
        QCOMPARE(run("entries l.csv --header --label Who --odds 3 --skip-unnamed"), 0);
        QCOMPARE(out, "[\n  {\"label\":\"Ann\",\"odds\":3,\"size\":1,\"ticket\":\"A\"}\n]\n");
        QCOMPARE(err, "pirouette: note: l.csv: row 3 had no label, and was left out\n");
        QCOMPARE(run("entries l.csv --label 2 --label Who --size Draws"), 0);
        QVERIFY2(out.contains(R"("label":"A Ann","odds":3,"size":3)"), qPrintable(out));
        QCOMPARE(run("entries l.csv --header --no-header"), 2);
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
