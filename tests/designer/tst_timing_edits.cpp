#include "document/scene_lookup.h"
#include "document/timeline/curve_edits.h"
#include "document/timeline/reverse_edits.h"
#include "document/timeline/timing_edits.h"
#include "format/scene_file.h"
#include "support/live_scene.h"
#include "support/test_registry.h"
#include "types/timeline/timeline_director.h"

#include <QTest>

using namespace pirouette;
using namespace pirouette::designer;

/// Most of these state a law: the engine shows the edited timeline at one time as it shows the old one at another.
class TimingEditsTest : public QObject
{
    Q_OBJECT

    static format::Scene sceneWith(const QByteArray &timeline)
    {
        const format::SceneReading reading = format::readScene(R"({ "version": 2, "items": [
                { "id": "a", "type": "rectangle", "x": 20, "y": 300 },
                { "id": "b", "type": "rectangle", "x": 400, "y": 100 },
                { "id": "c", "type": "text", "x": 600, "y": 200, "text": "rest" }],
            "timelines": [{ "id": "main", )" + timeline + R"( },
                { "id": "fade", "tracks": [{ "target": "c", "property": "opacity",
                    "keys": [{ "time": 0, "value": 1 }, { "time": 400, "value": 0 }] }] }] })",
                                                               {});
        if (!reading.scene)
            qFatal("%s", qPrintable(reading.error));
        return *reading.scene;
    }

    /// An attack of 1,000 ms with every kind of part.
    static format::Scene attack()
    {
        return sceneWith(R"json("tracks": [
            { "target": "a", "clips": [
                { "id": "go", "start": 0, "duration": 400, "to": "b", "arc": 0.3, "curve": "inCubic" },
                { "id": "back", "start": 600, "duration": 400, "fromPrevious": true, "curve": "outBounce" }] },
            { "target": "b", "property": "rotation", "keys": [{ "id": "r0", "time": 400, "value": 0 },
                { "id": "r1", "time": 500, "value": 30, "curve": "outBack" },
                { "id": "r2", "time": 800, "value": 0, "curve": "ease" }] },
            { "target": "b", "additive": true, "clips": [
                { "id": "jolt", "start": 400, "duration": 300, "toOffset": { "x": 12 }, "curve": "shake(4)" }] },
            { "sounds": [{ "id": "thud", "source": "thud.wav", "start": 400, "duration": 900 },
                         { "id": "wind", "source": "wind.wav", "start": 0, "duration": 1000, "loop": true }] }],
            "markers": [{ "id": "hit", "name": "hit", "time": 400 }])json");
    }

    static format::Timeline &timelineOf(format::Scene &scene) { return scene.timelines.first(); }

    static TimeSpan spanOf(const format::Scene &scene, const QString &id)
    {
        return spanOfParts(scene.timelines.first(), {id}).value_or(TimeSpan{-1, -1});
    }

    static QVariant shown(const format::Scene &scene, const QString &id, const char *property, double time)
    {
        test::LiveScene live(true);
        // By way of a file, which measures the nested clips anew.
        live.scene.setScene(format::readScene(format::writeScene(scene), {}).scene.value(), {});
        live.scene.timelineById("main")->seek(time);
        return live.value(id, property);
    }

    /// The widest gap between what `after` shows at `timeOf(t)` and what `before` shows at t, over its first second.
    static double widestGap(const format::Scene &before, const format::Scene &after,
                            const std::function<double(double)> &timeOf)
    {
        test::LiveScene old(true);
        test::LiveScene edited(true);
        old.scene.setScene(before, {});
        edited.scene.setScene(after, {});
        double widest = 0;
        for (int time = 3; time < 1000; time += 14) {
            old.scene.timelineById("main")->seek(time);
            edited.scene.timelineById("main")->seek(timeOf(time));
            for (const char *id : {"a", "b", "c"}) {
                for (const char *name : {"x", "y", "rotation", "opacity"})
                    widest =
                        std::max(widest, std::abs(old.value(id, name).toDouble() - edited.value(id, name).toDouble()));
            }
        }
        return widest;
    }

private slots:
    void aStretchedTimelineIsTheSameMotionAtAnotherSpeed()
    {
        format::Scene scene = attack();
        QCOMPARE(stretchableSpan(timelineOf(scene), allParts(timelineOf(scene))), (TimeSpan{0, 1000}));
        stretchParts(timelineOf(scene), allParts(timelineOf(scene)), {0, 1000}, {0, 800});
        QVERIFY(widestGap(attack(), scene, [](double time) { return 0.8 * time; }) < 0.01);
        QCOMPARE(spanOf(scene, "hit").start, 320);
        QCOMPARE(spanOf(scene, "thud"), (TimeSpan{320, 1220}));
        QCOMPARE(spanOf(scene, "wind"), (TimeSpan{0, 800}));
    }

    void aStretchScalesBlendsAndNestedTimelines()
    {
        format::Scene scene = sceneWith(R"("tracks": [
            { "target": "a", "clips": [{ "duration": 1000, "to": "b", "easeIn": 200, "easeOut": 100 }] },
            { "timelines": [{ "timeline": "fade", "start": 200 }] }])");
        stretchParts(timelineOf(scene), allParts(timelineOf(scene)), {0, 1000}, {0, 2000});
        QCOMPARE(timelineOf(scene).tracks[0].clips[0].easeIn, 400);
        QCOMPARE(timelineOf(scene).tracks[0].clips[0].easeOut, 200);
        QCOMPARE(shown(scene, "c", "opacity", 600), 0.75);
    }

    void aStretchLeavesAFrameAndNeverGoesBeforeZero()
    {
        format::Scene scene = attack();
        stretchParts(timelineOf(scene), {"r0", "r1", "r2"}, {400, 800}, {-300, 800});
        QCOMPARE(spanOf(scene, "r0").start, 0);
        QCOMPARE(spanOf(scene, "r1").start, 200);
        stretchParts(timelineOf(scene), {"r0", "r1", "r2"}, {0, 800}, {0, -50});
        QVERIFY(sameTime(spanOf(scene, "r2").start, 1000.0 / 60));
        QCOMPARE(timelineOf(scene).tracks[1].keys.size(), 3);
    }

    void aCueFollowsTheMotionThatItIsOnUnlessAnotherSharesIt()
    {
        format::Scene scene = attack();
        stretchParts(timelineOf(scene), {"go"}, {0, 400}, {0, 200});
        QCOMPARE(spanOf(scene, "hit").start, 400);

        scene = attack();
        stretchParts(timelineOf(scene), {"go", "r0", "jolt"}, {0, 700}, {0, 350});
        QCOMPARE(spanOf(scene, "hit").start, 200);
        QCOMPARE(spanOf(scene, "thud").start, 200);
        QCOMPARE(spanOf(scene, "wind"), (TimeSpan{0, 1000}));
    }

    void aReversedTimelineIsTheSameMotionBackwards()
    {
        format::Scene scene = attack();
        reverseParts(timelineOf(scene), allParts(timelineOf(scene)));
        const double gap = widestGap(attack(), scene, [](double time) { return 1000 - time; });
        QVERIFY2(gap < 0.2, qPrintable(QString::number(gap)));
        QCOMPARE(spanOf(scene, "hit").start, 600);
        QCOMPARE(spanOf(scene, "thud"), (TimeSpan{600, 1500}));
        QCOMPARE(spanOf(scene, "wind"), (TimeSpan{0, 1000}));

        reverseParts(timelineOf(scene), allParts(timelineOf(scene)));
        QVERIFY(widestGap(attack(), scene, [](double time) { return time; }) < 0.2);
    }

    void aReversedEntranceIsAnExit()
    {
        const QByteArray entrance = R"("tracks": [{ "target": "a", "clips": [{ "start": 300, "duration": 400,
                "fromOffset": { "x": -100 }, "holdBefore": true, "path": "M0 0C30 80 60 -80 100 0", "curve": "outQuad" }] },
            { "target": "b", "property": "opacity", "keys": [{ "time": 0, "value": 0 }, { "time": 1000, "value": 1 }] }])";
        format::Scene scene = sceneWith(entrance);
        reverseParts(timelineOf(scene), allParts(timelineOf(scene)));
        QVERIFY(widestGap(sceneWith(entrance), scene, [](double time) { return 1000 - time; }) < 0.2);
    }

    void reversedTextsShowForAsLongAsTheyDid()
    {
        format::Scene scene = sceneWith(R"("tracks": [{ "target": "c", "property": "text", "keys": [
                { "time": 0, "value": "one" }, { "time": 100, "value": "two" }, { "time": 700, "value": "three" }] }],
            "markers": [{ "name": "end", "time": 1000 }])");
        reverseParts(timelineOf(scene), allParts(timelineOf(scene)));
        for (const auto &[time, text] :
             {std::pair{0, "three"}, {299, "three"}, {301, "two"}, {899, "two"}, {901, "one"}})
            QCOMPARE(shown(scene, "c", "text", time), text);
    }

    void everyKindOfCurveHasAMirrorImage()
    {
        for (const char *text : {"", "inQuad", "outBack", "inOutElastic", "outInCirc", "outBounce", "ease", "steps(3)",
                                 "linear(0, 0.8 30%, 1)", "keys(0 0 0 2, 0.4 0.7 1 0, 1 1 3 0)", "spring(200, 12, 1)",
                                 "sine", "bounceReverse"}) {
            const format::CurveText curve = curveCalled(text);
            QCOMPARE(curve.text, text);
            const Easing mirrored = mirroredCurve(curve).easing;
            for (int step = 1; step < 100; step += 2)
                QVERIFY2(std::abs(mirrored(step / 100.0) - (1 - curve.easing(1 - step / 100.0))) < 2e-3, text);
        }
        QCOMPARE(mirroredCurve(curveCalled("inQuad")).text, "outQuad");
    }

    void aStaggerSetsTheGapsWhateverTheyWere()
    {
        format::Scene scene = sceneWith(R"("tracks": [
            { "target": "a", "clips": [{ "id": "a1", "start": 100, "duration": 300 }] },
            { "target": "b", "clips": [{ "id": "b1", "start": 100, "duration": 350 }] },
            { "target": "c", "clips": [{ "id": "c1", "start": 900, "duration": 100 }] }],
            "markers": [{ "id": "all", "name": "all", "time": 100 }, { "id": "landed", "name": "landed", "time": 450 }])");
        const QList<PartIds> groups{{"a1"}, {"b1"}, {"c1"}};
        for (int again = 0; again < 2; ++again) {
            staggerParts(timelineOf(scene), groups, 80);
            QCOMPARE(spanOf(scene, "a1"), (TimeSpan{100, 400}));
            QCOMPARE(spanOf(scene, "b1"), (TimeSpan{180, 530}));
            QCOMPARE(spanOf(scene, "c1"), (TimeSpan{260, 360}));
            QCOMPARE(spanOf(scene, "all").start, 100);
            QCOMPARE(spanOf(scene, "landed").start, 530);
        }
        staggerParts(timelineOf(scene), groups, -50);
        QCOMPARE(spanOf(scene, "c1").start, 100);
        QCOMPARE(spanOf(scene, "a1").start, 200);
    }

    void insertedTimeIsAPauseAndRemovingItLeavesNoTrace()
    {
        format::Scene scene = attack();
        insertTime(timelineOf(scene), 400, 250);
        QVERIFY(widestGap(attack(), scene, [](double time) { return time < 400 ? time : time + 250; }) < 0.01);
        QCOMPARE(shown(scene, "b", "rotation", 600), 0);
        QCOMPARE(spanOf(scene, "hit").start, 400);
        QCOMPARE(spanOf(scene, "wind"), (TimeSpan{0, 1250}));
        removeTime(timelineOf(scene), {400, 650});
        QCOMPARE(timelineOf(scene), attack().timelines.first());
    }

    void aValueThatIsKeyedAtThePlayheadHoldsThroughInsertedTime()
    {
        format::Scene scene = attack();
        insertTime(timelineOf(scene), 500, 200);
        QCOMPARE(shown(scene, "b", "rotation", 650), 30);
        QCOMPARE(spanOf(scene, "r2").start, 1000);
        QCOMPARE(spanOf(scene, "jolt"), (TimeSpan{400, 900}));
        removeTime(timelineOf(scene), {500, 700});
        QCOMPARE(timelineOf(scene), attack().timelines.first());
    }

    void timeInsertedAtTheEndLengthensTheTimeline()
    {
        format::Scene scene = sceneWith(R"("tracks": [{ "target": "a", "clips": [{ "duration": 1000, "to": "b" }] }])");
        insertTime(timelineOf(scene), 1000, 500);
        insertTime(timelineOf(scene), 1500, 200);
        QCOMPARE(format::lengthOf(timelineOf(scene)), 1700);
        QCOMPARE(timelineOf(scene).markers.size(), 1);
        QCOMPARE(shown(scene, "a", "x", 1000), 400);
    }

    void removedTimeLosesNoCueAndNoEndValue()
    {
        format::Scene scene = attack();
        removeTime(timelineOf(scene), {350, 750});
        QCOMPARE(spanOf(scene, "hit").start, 350);
        QCOMPARE(spanOf(scene, "thud"), (TimeSpan{350, 1250}));
        QCOMPARE(spanOf(scene, "go"), (TimeSpan{0, 350}));
        QCOMPARE(spanOf(scene, "back"), (TimeSpan{350, 600}));
        QCOMPARE(spanOf(scene, "jolt").start, -1);
        QCOMPARE(shown(scene, "b", "rotation", 349), 0);
        QCOMPARE(shown(scene, "b", "rotation", 350), 30);
        QCOMPARE(shown(scene, "b", "rotation", 400), 0);
    }
};

PIROUETTE_TEST(TimingEditsTest)
#include "tst_timing_edits.moc"
