#include "document/timeline/clip_edits.h"
#include "document/timeline/part_edits.h"
#include "document/timeline/reference_edits.h"
#include "format/curve_text.h"
#include "format/scene_file.h"
#include "format/scene_links.h"
#include "panels/inspector/part_controls.h"
#include "support/live_scene.h"
#include "support/test_registry.h"
#include "types/timeline/timeline_director.h"

#include <QRandomGenerator>
#include <QTest>

using namespace pirouette;
using namespace pirouette::designer;

class TimelineEditsTest : public QObject
{
    Q_OBJECT

    static QList<double> keyTimes(const format::Track &track)
    {
        QList<double> times;
        for (const format::Key &key : track.keys)
            times.append(key.time);
        return times;
    }

    static QString setKey(format::Timeline &timeline, const QString &item, const QString &property, double time,
                          const QVariant &value, const QVariant &restValue)
    {
        return *setKeys(timeline, time, {{item, property, value, restValue}}).cbegin();
    }

    static format::Scene cast()
    {
        return {.items = {{.id = "a", .name = "Big boss"},
                          {.id = "b", .name = "2 big boss"},
                          {.id = "label", .name = "label", .kind = "text"}},
                .timelines = {{.id = "main", .name = "main"}}};
    }

private slots:
    void theFirstKeyBringsOneAtZeroWithTheRestValue()
    {
        format::Timeline timeline;
        const QString id = setKey(timeline, "a", "x", 500, 80.0, 10.0);
        QCOMPARE(keyTimes(timeline.tracks[0]), QList<double>({0, 500}));
        QCOMPARE(timeline.tracks[0].keys[0].value.value, 10.0);

        QCOMPARE(setKey(timeline, "a", "x", 500, 90.0, 10.0), id);
        QCOMPARE(timeline.tracks[0].keys[1].value.value, 90.0);
        setKey(timeline, "a", "x", 250, 0.0, 10.0);
        QCOMPARE(keyTimes(timeline.tracks[0]), QList<double>({0, 250, 500}));

        setKey(timeline, "a", "y", 0, 5.0, 10.0);
        QCOMPARE(timeline.tracks[1].keys.size(), 1);
        QCOMPARE(timeline.tracks[1].keys[0].value.value, 5.0);
    }

    void partsMoveTogetherAndStopAtZero()
    {
        format::Timeline timeline;
        const PartIds ids{setKey(timeline, "a", "x", 300, 1.0, {}), addClip(timeline, "b", 100),
                          addMarker(timeline, 700)};
        moveParts(timeline, ids, -250);
        QCOMPARE(timeline.tracks[0].keys[0].time, 200);
        QCOMPARE(timeline.tracks[1].clips[0].start, 0);
        QCOMPARE(timeline.markers[0].time, 600);
    }

    void aKeyPassesOthersAndReplacesOnlyTheOneItRestsOn()
    {
        format::Timeline timeline;
        const QString first = setKey(timeline, "a", "x", 1000, 1.0, {});
        setKey(timeline, "a", "x", 2000, 2.0, {});
        moveParts(timeline, {first}, 2000);
        QCOMPARE(keyTimes(timeline.tracks[0]), QList<double>({2000, 3000}));
        moveParts(timeline, {first}, -1000);
        QCOMPARE(keyTimes(timeline.tracks[0]), QList<double>({2000}));
        QCOMPARE(timeline.tracks[0].keys[0].id, first);
    }

    void movingFrameByFrameDoesNotDrift()
    {
        format::Timeline timeline;
        const QString id = addMarker(timeline, 0);
        for (int frame = 0; frame < 600; ++frame)
            moveParts(timeline, {id}, 16.667);
        QCOMPARE(timeline.markers[0].time, 10000);
    }

    void aTrackGoesWithItsLastKeyButKeepsItsReference()
    {
        format::Scene scene = cast();
        format::Timeline &timeline = scene.timelines[0];
        makeReference(timeline, scene.items[0]);
        removeParts(timeline, {setKey(timeline, "a", "x", 0, 1.0, {}), addClip(timeline, "a", 0)});
        QCOMPARE(findTrack(timeline, "a", "x"), -1);
        QCOMPARE(operandFor(timeline, "a").key, "bigBoss");
    }

    void keysShowOverClipsWhicheverCameFirst()
    {
        format::Timeline timeline;
        setKey(timeline, "a", "rotation", 0, 1.0, {});
        setKey(timeline, "b", "x", 0, 1.0, {});
        addClip(timeline, "a", 0);
        QVERIFY(findTrack(timeline, "a", {}) < findTrack(timeline, "a", "rotation"));
    }

    void pastedPartsKeepTheirSpacingAndSuitTheirNewItem()
    {
        format::Scene scene = cast();
        format::Timeline &timeline = scene.timelines[0];
        const PartIds ids{setKey(timeline, "label", "x", 200, 1.0, {}), setKey(timeline, "label", "x", 450, 2.0, {}),
                          setKey(timeline, "label", "fontSize", 300, 9.0, {})};
        const format::Timeline copied = copyParts(timeline, ids);
        const PartIds pasted = pasteParts(timeline, retargetParts(copied, ItemIndex(scene.items), {"a", "b"}), 1000);

        QCOMPARE(pasted.size(), 4);
        QVERIFY(!pasted.intersects(ids));
        QCOMPARE(keyTimes(timeline.tracks[findTrack(timeline, "b", "x")]), QList<double>({1000, 1250}));
        QCOMPARE(findTrack(timeline, "a", "fontSize"), -1);
        QVERIFY(retargetParts(copied, ItemIndex(scene.items.first(2)), {}).tracks.isEmpty());
    }

    void trimmingLeavesTheOtherEdgeAndOneFrame()
    {
        format::Timeline timeline{.frameRate = 25};
        const PartIds ids{addClip(timeline, "a", 200)};
        const auto span = [&] { return spanOfParts(timeline, ids).value(); };
        trimClips(timeline, ids, ClipEdge::Start, -1000);
        QCOMPARE(span(), (TimeSpan{0, 600}));
        trimClips(timeline, ids, ClipEdge::End, 200);
        QCOMPARE(span(), (TimeSpan{0, 800}));
        trimClips(timeline, ids, ClipEdge::Start, 5000);
        QCOMPARE(span(), (TimeSpan{760, 800}));
        trimClips(timeline, ids, ClipEdge::End, -5000);
        QCOMPARE(span(), (TimeSpan{760, 800}));
    }

    void aSplitClipKeepsItsMotion_data()
    {
        QTest::addColumn<QString>("curve");
        for (const char *curve : {"", "outCubic", "outBounce", "inOutElastic", "ease", "shake(5)", "steps(7)"})
            QTest::newRow(*curve ? curve : "linear") << curve;
    }

    void aSplitClipKeepsItsMotion()
    {
        QFETCH(QString, curve);
        format::Timeline timeline;
        const QString id = addClipTo(timeline, "a", 100, "b", {5, 6}, false);
        timeline.tracks[0].clips[0].curve = format::readCurve(curve, nullptr).value();
        const format::Clip whole = timeline.tracks[0].clips[0];

        QVERIFY(splitClips(timeline, {id}, 500).isEmpty());
        QCOMPARE(splitClips(timeline, {id}, 250).size(), 1);
        for (int time = 103; time < 500; time += 10) {
            const format::Clip &half = timeline.tracks[0].clips.at(time < 250 ? 0 : 1);
            QCOMPARE(half.to, whole.to);
            const double error =
                half.curve.easing((time - half.start) / half.duration) - whole.curve.easing((time - 100) / 400.0);
            QVERIFY2(std::abs(error) < 1e-3, qPrintable(QString("%1 at %2").arg(error).arg(time)));
        }
    }

    void aSplitClipPlaysAsTheWholeOneWould_data() { aSplitClipKeepsItsMotion_data(); }

    void aSplitClipPlaysAsTheWholeOneWould()
    {
        QFETCH(QString, curve);
        format::Scene scene = format::readScene(R"({ "version": 1,
            "items": [{ "id": "a", "type": "rectangle", "x": 20, "y": 300 }],
            "timelines": [{ "id": "main", "tracks": [{ "target": "a", "clips": [
                { "id": "whole", "start": 100, "duration": 400, "to": { "x": 220, "y": 200, "rotation": 90 } }] }] }] })",
                                                {})
                                  .scene.value();
        scene.timelines[0].tracks[0].clips[0].curve = format::readCurve(curve, nullptr).value();
        const auto easing = scene.timelines[0].tracks[0].clips[0].curve.easing;
        QCOMPARE(splitClips(scene.timelines[0], {"whole"}, 250).size(), 1);

        test::LiveScene live;
        live.scene.setScene(scene, {});
        live.scene.timelineById("main")->start();
        live.advance(103);
        for (int time = 103; time < 500; time += 10) {
            const double share = easing((time - 100) / 400.0);
            for (const auto &[name, from, to] : {std::tuple{"x", 20, 220}, {"y", 300, 200}, {"rotation", 0, 90}}) {
                const double error = (live.value("a", name).toDouble() - from) / (to - from) - share;
                QVERIFY2(std::abs(error) < 1e-3, qPrintable(QString("%1 at %2 in %3").arg(error).arg(time).arg(name)));
            }
            live.advance(10);
        }
    }

    void theSecondHalfOfAChainedClipStillBeginsAtThePreviousPlace()
    {
        format::Timeline timeline;
        addClipTo(timeline, "a", 0, "b", {-40, 0}, false);
        splitClips(timeline, {addClip(timeline, "a", 400)}, 600);
        const format::Clip &half = timeline.tracks[0].clips.last();
        QVERIFY(!half.fromPrevious);
        QCOMPARE(half.from.item, "b");
        QCOMPARE(half.fromOffset, QVector3D(-40, 0, 0));
    }

    void aSplitKeepsWhereEachOfPositionAndRotationBegins()
    {
        format::Scene scene = format::readScene(R"({ "version": 1, "items": [{ "id": "a", "type": "rectangle" }],
            "timelines": [{ "id": "main", "tracks": [{ "target": "a", "clips": [
                { "duration": 100, "to": { "x": 100 }, "toOffset": { "x": 10 }, "tweenRotation": false },
                { "start": 100, "duration": 100, "to": { "rotation": 90 }, "tweenPosition": false, "tweenScale": false },
                { "id": "last", "start": 200, "duration": 200, "fromPrevious": true, "fromOffset": { "x": 10 },
                  "to": { "x": 320, "rotation": 10 } }] }] }] })",
                                                {})
                                  .scene.value();
        QVERIFY(!splitClips(scene.timelines[0], {"last"}, 250).isEmpty());
        test::LiveScene live(true);
        live.scene.setScene(scene, {});
        for (int time = 200; time <= 400; time += 20) {
            live.scene.timelineById("main")->seek(time);
            const double share = (time - 200) / 200.0;
            QVERIFY(std::abs(live.value("a", "x").toDouble() - std::lerp(120, 320, share)) < 0.01);
            QVERIFY(std::abs(live.value("a", "rotation").toDouble() - std::lerp(90, 10, share)) < 0.01);
        }
    }

    void aReferenceCoversEarlierAndLaterUses()
    {
        format::Scene scene = cast();
        format::Timeline &timeline = scene.timelines[0];
        addClipTo(timeline, "a", 0, "b", {}, false);
        QCOMPARE(makeReference(timeline, scene.items[0]), "bigBoss");
        QCOMPARE(makeReference(timeline, scene.items[1]), "bigBoss2");
        setKey(timeline, "b", "opacity", 0, 1.0, {});
        QCOMPARE(timeline.tracks[0].clips[0].to, (format::Operand{.key = "bigBoss2", .item = "b"}));
        QCOMPARE(timeline.tracks.last().target.key, "bigBoss2");
    }

    void renamingAReferenceFollowsIntoTriggers()
    {
        format::Scene scene = cast();
        makeReference(scene.timelines[0], scene.items[0]);
        makeReference(scene.timelines[0], scene.items[2]);
        scene.triggers.append({.id = "go", .target = "main", .references = {{"bigBoss", "b"}}});

        QVERIFY(!renameReference(scene, 0, "bigBoss", "label"));
        QVERIFY(renameReference(scene, 0, "bigBoss", "敵"));
        QCOMPARE(scene.triggers[0].references, (QMap<QString, QString>{{"敵", "b"}}));
        QVERIFY(renameReference(scene, 0, "敵", {}));
        QVERIFY(scene.triggers[0].references.isEmpty());
        QCOMPARE(format::standInsByKey(scene.timelines[0]).keys(), QStringList{"label"});
    }

    void aPayloadIsJsonOrElseText_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QVariant>("payload");
        QTest::newRow("nothing") << "" << QVariant();
        QTest::newRow("words") << "Take that, <b>fiend</b>!" << QVariant("Take that, <b>fiend</b>!");
        QTest::newRow("number") << "12.5" << QVariant(12.5);
        QTest::newRow("list in words") << "1, 2" << QVariant("1, 2");
        QTest::newRow("digits as text") << "\"12\"" << QVariant("12");
        QTest::newRow("object") << "{\"damage\":1.5}" << QVariant(QVariantMap{{"damage", 1.5}});
    }

    void aPayloadIsJsonOrElseText()
    {
        QFETCH(QString, typed);
        format::Marker marker;
        const auto controls = controlsOf<format::Marker>({});
        const auto &payload = *format::findByName(controls, u"payload");
        payload.set(marker, typed);
        QTEST(marker.payload, "payload");
        QCOMPARE(payload.get(marker), typed);
    }

    void anySeriesOfEditsLeavesASceneThatCanBeSaved()
    {
        QRandomGenerator random(6);
        format::Scene scene = cast();
        for (int step = 0; step < 1500; ++step) {
            format::Timeline &timeline = scene.timelines[0];
            const format::Item item = scene.items.at(random.bounded(3));
            const double time = nearestFrame(random.bounded(1500), 60);
            PartIds some;
            format::forEachPart(std::as_const(timeline), [&](const auto &part) {
                if (random.bounded(4) == 0)
                    some.insert(part.id);
            });
            const std::array<std::function<void()>, 10> edits{
                [&] { setKey(timeline, item.id, "opacity", time, random.generateDouble(), 1.0); },
                [&] { addClipTo(timeline, item.id, time, "b", {}, false); },
                [&] { addMarker(timeline, time); },
                [&] { moveParts(timeline, some, time - 800); },
                [&] { trimClips(timeline, some, step % 2 ? ClipEdge::Start : ClipEdge::End, time - 800); },
                [&] { splitClips(timeline, some, time); },
                [&] { removeParts(timeline, some); },
                [&] {
                    pasteParts(timeline, retargetParts(copyParts(timeline, some), ItemIndex(scene.items), {item.id}),
                               time);
                },
                [&] { makeReference(timeline, item); },
                [&] { renameReference(scene, 0, "bigBoss", {}); },
            };
            edits.at(random.bounded(10))();
            if (step % 25 == 0)
                QCOMPARE(format::checkScene(scene), QString());
        }
    }
};

PIROUETTE_TEST(TimelineEditsTest)
#include "tst_timeline_edits.moc"
