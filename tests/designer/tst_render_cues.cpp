#include "program_user.h"
#include "support/test_registry.h"

using namespace pirouette;

/// What `check` and `render` do with a scene that has state.
class RenderCuesTest : public QObject, private test::ProgramUser
{
    Q_OBJECT

    /// Where the red square begins in that frame.
    int left(int index) const
    {
        const QImage picture = frame(index);
        int x = 0;
        while (x < picture.width() && picture.pixelColor(x, 5) != Qt::red)
            ++x;
        return x;
    }

private slots:
    void init()
    {
        folder = std::make_unique<QTemporaryDir>();
        environment = QProcessEnvironment::systemEnvironment();
        write("a.pirouette",
              R"({ "version": 2, "width": 100, "height": 20, "variables": [{ "name": "on", "value": false }],
            "items": [{ "name": "box", "type": "rectangle", "width": 10, "height": 10, "color": "red" },
                      { "name": "face", "type": "custom", "y": 10, "delegate": "avatar", "preview": "Face.qml" }],
            "timelines": [{ "name": "right", "tracks": [{ "target": "box", "property": "x", "keys": [{ "value": 80 }] }] }],
            "machines": [{ "name": "m", "states": [{ "name": "off" }, { "name": "moved", "timeline": "right" }], "transitions": [
                { "from": "off", "to": "moved", "when": [{ "source": "on" }], "duration": 400 },
                { "from": "moved", "to": "off", "when": [{ "source": "on", "value": false }], "duration": 400 }] }],
            "triggers": [{ "event": "clicked", "source": "box", "action": "toggleVariable", "target": "on" },
                         { "event": "received", "name": "flip", "action": "toggleVariable", "target": "on" },
                         { "event": "stateEntered", "source": "moved", "action": "send", "name": "done" }] })");
        write("Face.qml", "import QtQuick\nRectangle { color: 'lime' }");
    }

    void checkListsVariablesMachinesAndNames()
    {
        QCOMPARE(run("check a.pirouette"), 0);
        QCOMPARE(out.section(u'\n', 2), R"(  variable "on": flag, false
  machine "m": 2 transitions
    state "off", initial
    state "moved"
  sends "done"
  receives "flip"
  custom "face": delegate "avatar"
)");
        write("b.pirouette", R"({ "version": 2, "items": [{ "type": "scene", "source": "b.pirouette" }] })");
        for (const char *command :
             {"check b.pirouette", "export b.pirouette -o B.qml", "render b.pirouette -o frames"}) {
            QCOMPARE(run(command), 1);
            QVERIFY2(err.contains("holds itself"), qPrintable(err));
        }
    }

    void aWholeSceneThatOnlyLoopsIsRecordedForOnePeriod()
    {
        write("loop.pirouette", R"({ "version": 2, "width": 100, "height": 20,
            "items": [{ "name": "box", "type": "rectangle", "width": 10, "height": 10, "color": "red" }],
            "timelines": [{ "name": "sway", "loops": "infinite", "pingPong": true, "tracks": [
                { "target": "box", "property": "x", "keys": [{ "value": 0 }, { "time": 400, "value": 80 }] }] }],
            "triggers": [{ "event": "sceneStarted", "action": "startTimeline", "target": "sway" }] })");
        QCOMPARE(run("render loop.pirouette -o frames --whole --fps 10"), 0);
        QCOMPARE(left(4), 80);
        QCOMPARE(left(7), 20);
        QVERIFY(frame(8).isNull());
    }

    void aCueActsAtItsTimeEvenBetweenFrames_data()
    {
        QTest::addColumn<QString>("cue");
        for (const char *cue : {"--click box@250", "--send flip@250", "--set on=true@250"})
            QTest::newRow(cue) << cue;
    }

    void aCueActsAtItsTimeEvenBetweenFrames()
    {
        QFETCH(QString, cue);
        QCOMPARE(run("render a.pirouette -o frames --fps 10 " + cue), 0);
        QCOMPARE((QList{left(2), left(3), left(5), left(7)}), (QList{0, 10, 50, 80}));
        // The blend is over in the frame of 700 ms, and a second follows.
        QCOMPARE(files("frames").size(), 18);
    }

    void aClickReachesIntoAComponent()
    {
        write("b.pirouette", R"({ "version": 2, "width": 100, "height": 20,
            "items": [{ "name": "first", "type": "scene", "source": "a.pirouette" }] })");
        QCOMPARE(run("render b.pirouette -o frames --fps 10 --click first/box@200"), 0);
        QCOMPARE((QList{left(2), left(4), left(6)}), (QList{0, 40, 80}));
        QCOMPARE(run("render b.pirouette -o frames --click first/bxo@200"), 1);
        QVERIFY2(err.contains(R"(no item named "bxo"; it has "box")"), qPrintable(err));
    }

    void aValueWithNoTimeIsThereFromTheFirstFrameAndPreviewsNeedLeave()
    {
        QCOMPARE(run("render a.pirouette -o frames --set on=true"), 0);
        QCOMPARE(left(0), 80);
        QVERIFY(frame(0).pixelColor(50, 15) != Qt::green);
        QCOMPARE(run("render a.pirouette -o frames --allow-qml"), 0);
        QCOMPARE(frame(0).pixelColor(50, 15), QColor(Qt::green));
    }

    void aBadCueIsNamed()
    {
        for (const auto &[cue, code, message] :
             QList<std::tuple<QString, int, QString>>{{"--click box", 2, "it must be NAME@MS"},
                                                      {"--send flip@-5", 2, "milliseconds from 0"},
                                                      {"--set on", 2, "NAME=VALUE"},
                                                      {"--set on=yes", 1, "it must be true or false"},
                                                      {"--set no=1", 1, R"(no variable named "no"; it has "on")"},
                                                      {"--click bxo@0", 1, "no item named \"bxo\""}}) {
            QCOMPARE(run("render a.pirouette -o frames " + cue), code);
            QVERIFY2(err.contains(message), qPrintable(err));
        }
    }
};

PIROUETTE_TEST(RenderCuesTest)
#include "tst_render_cues.moc"
