#include "engine/sound/sound_module.h"
#include "program_user.h"
#include "support/test_registry.h"
#include "support/test_sounds.h"

using namespace pirouette;

/// What `check`, `export` and `render` do with holds, fonts, sprites and sound.
class RenderCutscenesTest : public QObject, private test::ProgramUser
{
    Q_OBJECT

    /// The square turns white at 500 ms, as a sound begins. A marker pauses at 200.
    void writeFlash()
    {
        write("beep.wav", test::waveFile(200, [](double ms) { return 0.5 * std::sin(ms * 2 * M_PI); }));
        write("a.pirouette", R"({ "version": 2, "width": 32, "height": 32, "background": "black",
            "items": [{ "name": "box", "type": "rectangle", "color": "white" }],
            "timelines": [{ "name": "main", "markers": [{ "time": 200, "pauses": true }, { "time": 1000 }], "tracks": [
                { "target": "box", "property": "visible", "keys": [{ "value": false }, { "time": 500, "value": true }] },
                { "sounds": [{ "source": "beep.wav", "start": 500, "duration": 200 }] }] }] })");
    }

    int firstWhiteFrame() const
    {
        int index = 0;
        while (!frame(index).isNull() && frame(index).pixelColor(5, 5).value() < 128)
            ++index;
        return index;
    }

private slots:
    void init() { startAfresh(); }

    void aHoldDelaysWhatFollowsAPausingMarker()
    {
        writeFlash();
        QCOMPARE(run("render a.pirouette -o frames --fps 50 --hold 730"), 0);
        // 1,230 ms is in the 62nd interval of 20, and 1,730 in the 87th.
        QCOMPARE(firstWhiteFrame(), 62);
        QCOMPARE(files("frames").size(), 88);
        QCOMPARE(run("render a.pirouette -o frames --hold soon"), 2);
        QVERIFY2(err.contains("--hold cannot be 'soon'"), qPrintable(err));
    }

    void soundIsWithinAFrameOfThePicture_data()
    {
        QTest::addColumn<QString>("video");
        QTest::addColumn<int>("hold");
        QTest::newRow("MP4") << "a.mp4" << 0;
        QTest::newRow("WebM") << "a.webm" << 0;
        QTest::newRow("MP4 with a hold") << "a.mp4" << 300;
    }

    void soundIsWithinAFrameOfThePicture()
    {
        if (!loadSoundModule())
            QSKIP("This build has no Pirouette.Audio.");
        QFETCH(QString, video);
        QFETCH(int, hold);
        writeFlash();
        QCOMPARE(run(QStringLiteral("render a.pirouette --fps 50 -o %1 --hold %2").arg(video).arg(hold)), 0);
        QVERIFY(decode(video));
        const int flash = 20 * firstWhiteFrame();
        program.start(designer::findFfmpeg(),
                      {"-i", video, "-af", "aresample=48000:async=1:first_pts=0", "-ac", "1", "-f", "u8", "heard.raw"});
        QCOMPARE(finish(), 0);
        const QByteArray heard = read("heard.raw");
        const auto isLoud = [](char sample) { return std::abs(static_cast<unsigned char>(sample) - 128) > 30; };
        const double onset = static_cast<double>(std::ranges::find_if(heard, isLoud) - heard.begin()) / 48;
        const double end = static_cast<double>(heard.rend() - std::find_if(heard.rbegin(), heard.rend(), isLoud)) / 48;
        QVERIFY2(std::abs(onset - flash) < 20 && std::abs(onset - (500 + hold)) < 10 &&
                     std::abs(end - onset - 200) < 10,
                 qPrintable(QStringLiteral("from %1 to %2 ms, and the flash at %3").arg(onset).arg(end).arg(flash)));
    }

    void musicInATimelineOfItsOwnAccompaniesTheRender()
    {
        write("beep.wav", test::rampFile());
        write("a.pirouette", R"({ "version": 2, "width": 32, "height": 32, "timelines": [
            { "name": "music", "tracks": [{ "sounds": [{ "source": "beep.wav", "duration": 1000 }] }] },
            { "name": "story", "markers": [{ "time": 300 }] }, { "name": "extra", "markers": [{ "time": 600 }] }],
            "triggers": [{ "event": "sceneStarted", "action": "startTimeline", "target": "music" },
                         { "event": "sceneStarted", "action": "startTimeline", "target": "extra" }] })");
        QCOMPARE(run("render a.pirouette -o frames --fps 10"), 0);
        QCOMPARE(files("frames").size(), 4);
        QCOMPARE(run("render a.pirouette -o frames --fps 10 --whole"), 0);
        QCOMPARE(files("frames").size(), 11);
        QCOMPARE(run("render a.pirouette -o a.mp4"), 0);
        QCOMPARE(read("a.mp4").contains("mp4a"), loadSoundModule());
    }

    void faultyFilesAreNamedAndStopNothing()
    {
        if (!loadSoundModule())
            QSKIP("This build has no Pirouette.Audio.");
        write("words.ogg", "This is no sound.");
        write("words.ttf", "This is no font.");
        write("a.pirouette", R"({ "version": 2, "width": 32, "height": 32, "fonts": ["words.ttf"],
            "items": [{ "type": "wheel", "entries": ["a"], "tickSound": "words.ogg" }, { "type": "sprites", "source": "gone.png" }],
            "timelines": [{ "tracks": [{ "sounds": [{ "source": "gone.wav", "duration": 100 }] }] }] })");
        QCOMPARE(run("check a.pirouette"), 0);
        for (const char *fault : {R"(the sound "gone.wav" cannot be found)", R"(the sound "words.ogg" )",
                                  R"(the font file "words.ttf" is damaged)", R"(the image "gone.png" )"})
            QVERIFY2(err.contains(fault), qPrintable(err));
        QCOMPARE(run("render a.pirouette -o a.mp4"), 0);
        QCOMPARE(run("export a.pirouette -o Show.qml"), 0);
        QVERIFY(read("Show.qml").contains("\"gone.wav\""));
    }

    void aFontAndASoundTravelWithAnExport()
    {
        write("blocks.ttf", read(PIROUETTE_SOURCE_DIR "/tests/support/fonts/blocks.ttf"));
        write("beep.wav", test::rampFile());
        write("a.pirouette",
              R"({ "version": 2, "width": 100, "height": 20, "background": "black", "fonts": ["blocks.ttf"],
            "items": [{ "name": "t", "type": "text", "text": "iiii", "width": 100, "height": 20, "fontSize": 20,
                        "horizontalAlignment": "right", "fontFamily": "Pirouette Blocks" }],
            "timelines": [{ "tracks": [{ "sounds": [{ "source": "beep.wav", "duration": 20 }] }] }] })");
        QCOMPARE(run("render a.pirouette -o frames"), 0);
        QCOMPARE(leftEdge(frame(0), 10), 20);
        QCOMPARE(run("export a.pirouette -o out/Show.qml"), 0);
        QCOMPARE(files("out/Show-images"), (QStringList{"beep.wav", "blocks.ttf"}));
        const QByteArray qml = read("out/Show.qml");
        for (const char *line :
             {"import Pirouette.Audio\n", R"(FontLoader { source: Qt.resolvedUrl("Show-images/blocks.ttf") })",
              R"(source: Qt.resolvedUrl("Show-images/beep.wav"))"})
            QVERIFY2(qml.contains(line), line);
    }

    void aRenderWaitsForSpritesToFall()
    {
        write("a.pirouette", R"({ "version": 2, "width": 64, "height": 64, "background": "black",
            "items": [{ "name": "s", "type": "sprites", "speed": 0, "gravity": 0, "lifetime": 1000, "stagger": 0 }],
            "timelines": [{ "name": "main", "markers": [{ "name": "pop", "time": 200 }] }],
            "triggers": [{ "event": "markerReached", "source": "pop", "action": "burst", "target": "s" }] })");
        QCOMPARE(run("render a.pirouette -o frames --fps 10"), 0);
        QCOMPARE(files("frames").size(), 13);
        QVERIFY(frame(5) != frame(0));
        QCOMPARE(frame(12), frame(0));
    }
};

PIROUETTE_TEST(RenderCutscenesTest)
#include "tst_render_cutscenes.moc"
