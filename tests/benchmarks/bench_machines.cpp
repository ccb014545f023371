#include "bench_support.h"
#include "engine/engine.h"
#include "format/scene_file.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace pirouette::bench {
namespace {

struct InstanceCosts {
    double load = 0;
    double bytes = 0;
    double event = 0;
    double blendFrame = 0;
    /// For all the instances together.
    double idleFrame = 0;
};

/// Each instance is the like button of the designer's template.
InstanceCosts costsOfInstances(int count, bool &good)
{
    const QTemporaryDir folder;
    format::Scene scene{.variables = {{.id = "all", .name = "all", .value = false}, {.id = "likes", .name = "likes"}}};
    scene.triggers.append(
        {.id = "t", .event = "received", .action = "addVariable", .target = "likes", .name = "liked", .value = 1.0});
    for (int i = 0; i < count; ++i)
        scene.items.append(
            format::Item{.id = QString::number(i),
                         .kind = "scene",
                         .properties = {{"source", PIROUETTE_SOURCE_DIR "/designer/templates/like.pirouette"}},
                         .bindings = {{"variables.liked", {{"all"}}}}});
    good = format::saveSceneFile(scene, folder.filePath("a.pirouette"), nullptr) && good;
    Lab lab;
    const auto component = lab.component("MotionScene { source: '" +
                                         QUrl::fromLocalFile(folder.filePath("a.pirouette")).toString() + "' }");
    delete component->create();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);

    InstanceCosts costs;
    std::unique_ptr<QObject> stage;
    const std::size_t before = heapBytes();
    costs.load = nanosOf([&] {
                     stage.reset(component->create());
                     lab.pirouetteFrame(20);
                 }) /
                 count;
    costs.bytes = static_cast<double>(heapBytes() - before) / count;
    auto *variables = stage->property("variables").value<QObject *>();
    std::array<std::vector<double>, 3> times;
    constexpr int rounds = 7;
    for (int round = 0; round < rounds; ++round) {
        times[0].push_back(nanosOf([&] { variables->setProperty("all", true); }) / count);
        lab.pirouetteFrame(20);
        times[1].push_back(nanosOf([&] { lab.pirouetteFrame(20); }) / count);
        lab.pirouetteFrame(1000);
        good = good && lab.engine().activeCount() == 0;
        times[2].push_back(nanosOf([&] {
                               for (int frame = 0; frame < 1000; ++frame)
                                   lab.pirouetteFrame(20);
                           }) /
                           1000);
        variables->setProperty("all", false);
        lab.pirouetteFrame(1000);
    }
    good = good && variables->property("likes").toInt() == rounds * count;
    return {costs.load, costs.bytes, median(times[0]), median(times[1]), median(times[2])};
}

} // namespace

bool benchMachines()
{
    bool good = true;
    const InstanceCosts few = costsOfInstances(100, good);
    const InstanceCosts many = costsOfInstances(1000, good);
    const QString peer = QStringLiteral("of 100");
    report(QStringLiteral("each of 1,000 instances: loading"), many.load, peer, few.load, "ns");
    report(QStringLiteral("each of 1,000 instances: memory"), many.bytes, peer, few.bytes, "B");
    report(QStringLiteral("each of 1,000 instances: a transition"), many.event, peer, few.event, "ns");
    report(QStringLiteral("each of 1,000 instances: a frame of a blend"), many.blendFrame, peer, few.blendFrame, "ns");
    report(QStringLiteral("a frame of 1,000 idle instances"), many.idleFrame, peer, few.idleFrame, "ns");
    return good;
}

} // namespace pirouette::bench
