#include "bench_peers.h"
#include "bench_support.h"

#include "engine/engine.h"
#include "format/curve_text.h"
#include "format/entries/entry_list.h"
#include "format/scene_file.h"
#include "types/timeline/timeline_director.h"

namespace pirouette::bench {
namespace {

double medianOfRuns(int runs, const std::function<void()> &work)
{
    std::vector<double> times(static_cast<std::size_t>(runs));
    std::ranges::generate(times, [&work] { return nanosOf(work); });
    return median(times);
}

/// Half are paused and half delayed. One more is running, so that no step is skipped as empty.
double idleStep(int count)
{
    Lab lab;
    const auto idle = lab.component(
        itemWith(QStringLiteral("Procedure on x { to: 1; delay: n % 2 ? 1e7 + n : 0; paused: !(n % 2) }"), {}));
    const auto busy = lab.component(itemWith(QStringLiteral("Procedure on x { to: 1; duration: 1e7 }"), {}));
    const Crowd waiting(*idle, count);
    const Crowd moving(*busy, 1);
    constexpr int steps = 1000;
    return medianOfRuns(21, [&lab] { lab.pirouetteFrame(20 * steps); }) / steps;
}

double scrub(int clips)
{
    Lab lab;
    const auto plain = lab.component(itemWith({}, {}));
    const Crowd crowd(*plain, 1);
    format::Track track{.target = {.item = QStringLiteral("box")}};
    for (int i = 0; i < clips; ++i)
        track.clips.append({.start = i * 100.0, .duration = 150, .to = {.value = QPointF(i, -i)}, .hold = i % 2 == 0});
    QQuickItem *box = crowd.items().front().get();
    auto *director = new TimelineDirector(box);
    director->setTimeline({.tracks = {track}}, [box](const QString &) { return box; });
    constexpr int seeks = 1000;
    const double duration = director->duration();
    return medianOfRuns(21,
                        [&] {
                            for (int i = 0; i < seeks; ++i)
                                director->seek(duration * (i * 617 % seeks) / seeks);
                        }) /
           seeks;
}

/// Per run: starting, and a frame.
std::pair<double, double> cutscenes(int count)
{
    Lab lab;
    const auto plain = lab.component(itemWith({}, {}));
    const Crowd cast(*plain, 2 * count);
    const auto attack = lab.component(QStringLiteral(R"(TimelineDirector {
        TransformTrack { targetKey: "actor"
            TweenClip { duration: 400; toKey: "victim"; curve: "outCubic" }
            TweenClip { start: 300; duration: 500; fromKey: "victim" } }
        PropertyTrack { targetKey: "victim"; property: "opacity"
            KeyPoint { time: 300; value: 1 } KeyPoint { time: 400; value: 0.2 } }
        TimelineMarker { time: 400; name: "hit" } })"));
    const std::unique_ptr<TimelineDirector> director(qobject_cast<TimelineDirector *>(attack->create()));
    const double starting = nanosOf([&] {
        for (std::size_t i = 0; i < cast.items().size(); i += 2) {
            cast.items()[i + 1]->setX(300);
            director->play({{QStringLiteral("actor"), QVariant::fromValue(cast.items()[i].get())},
                            {QStringLiteral("victim"), QVariant::fromValue(cast.items()[i + 1].get())}});
        }
    });
    return {starting / count, medianOfRuns(45, [&lab] { lab.pirouetteFrame(16); }) / count};
}

/// Reports what one part costs a reader, in an input of ten times the usual size and in the usual one.
bool benchReader(const QString &what, int usual, const std::function<QString(int)> &input,
                 const std::function<bool(const QString &)> &read)
{
    bool good = true;
    const auto perPart = [&](int count) {
        // Curve texts are cached, so each run gets a text of its own.
        QString text = input(count);
        return medianOfRuns(3, [&] { good = read(text += u' ') && good; }) / count;
    };
    report(QStringLiteral("reading %1 %2").arg(10 * usual).arg(what), perPart(10 * usual), QString::number(usual),
           perPart(usual), "ns");
    return good;
}

bool benchReaders()
{
    QString error;
    const auto points = [](int count) { return "linear(" + QStringLiteral("0.5, ").repeated(count - 1) + "1)"; };
    const auto rows = [](int count) {
        return "label,odds,color\n" + QStringLiteral("Cake,2,#ff8800\n").repeated(count);
    };
    const auto items = [](int count) {
        const QString item = QStringLiteral("{\"type\": \"rectangle\", \"x\": 12}");
        return "{\"version\": 1, \"items\": [" + (item + u',').repeated(count - 1) + item + "]}";
    };
    return benchReader(QStringLiteral("points of a curve"), 1000, points,
                       [&](const QString &text) { return format::readCurve(text, &error).has_value(); }) &&
           benchReader(QStringLiteral("wheel entries"), 10'000, rows,
                       [&](const QString &text) { return !format::readEntryText(text).refused(); }) &&
           benchReader(QStringLiteral("scene items"), 10'000, items,
                       [](const QString &text) { return format::readScene(text.toUtf8(), {}).scene.has_value(); });
}

/// The heap after the first of sixty days and after the last, with each kind of motion starting anew every minute.
std::pair<double, double> heapOverSixtyDays()
{
    Lab lab;
    const auto kiosk = lab.component(itemWith(QStringLiteral(R"(
        Item { id: card; SpringMotion on y { id: spring } }
        DampingWheel { id: wheel; model: 8 }
        TimelineDirector { id: attack; TransformTrack { targetKey: "actor"; TweenClip { to: card } } }
        Procedure { duration: 60000; running: true
            onFinished: {
                start(); wheel.spin(); spring.to = 100 - spring.to; attack.play({ actor: box });
                Procedures.to(card, { x: 100 - card.x }, { name: "slide" }).then(() => {});
            } })"),
                                              {}));
    const Crowd crowd(*kiosk, 1);
    lab.engine().setStep(fromMs(60'000));
    const auto heapAfter = [&lab](int days) {
        for (int hour = 0; hour < 24 * days; ++hour) {
            lab.pirouetteFrame(3'600'000);
            lab.settleQt();
        }
        lab.qml().collectGarbage();
        lab.settleQt();
        return static_cast<double>(heapBytes()) / 1024;
    };
    const double first = heapAfter(1);
    return {first, heapAfter(59)};
}

} // namespace

bool benchScaling()
{
    report(QStringLiteral("a step with 100,000 paused or delayed"), idleStep(100'000), QStringLiteral("with 1,000"),
           idleStep(1000), "ns");
    report(QStringLiteral("a seek among 10,000 clips"), scrub(10'000), QStringLiteral("among 10"), scrub(10), "ns");
    const auto many = cutscenes(1000);
    const auto few = cutscenes(100);
    report(QStringLiteral("play(), per run of 1,000 cutscenes"), many.first, QStringLiteral("of 100"), few.first, "ns");
    report(QStringLiteral("a frame, per run of 1,000 cutscenes"), many.second, QStringLiteral("of 100"), few.second,
           "ns");
    const auto [first, last] = heapOverSixtyDays();
    report(QStringLiteral("the heap after sixty simulated days"), last, QStringLiteral("after one"), first, "kB");
    return benchReaders();
}

} // namespace pirouette::bench
