#include "bench_peers.h"
#include "bench_support.h"

namespace pirouette::bench {
namespace {

QString repeated(int count, const QString &text)
{
    QString all;
    for (int i = 0; i < count; ++i)
        all += QString(text).replace("#", QString::number(i));
    return all;
}

/// Per part: the time of the QML function `go()` and of 3,000 ms of steps, after which `arrived()` must be true.
double costPerPart(int count, const std::function<QString(int)> &body, bool &good)
{
    Lab lab;
    const auto component = lab.component(QStringLiteral(R"(Item { id: stage
        Component { id: part; Item {} }
        function make(count: int): var { return Array.from({ length: count }, () => part.createObject(stage)) }
        readonly property var parts: make(%1)
        property int heard
        %2 })")
                                             .arg(QString::number(count), body(count)));
    std::vector<double> times;
    for (int round = 0; round < 3; ++round) {
        const std::unique_ptr<QObject> stage(component->create());
        lab.qml().collectGarbage();
        times.push_back(nanosOf([&] {
            QMetaObject::invokeMethod(stage.get(), "go");
            lab.pirouetteFrame(3000);
        }));
        QVariant arrived;
        QMetaObject::invokeMethod(stage.get(), "arrived", Q_RETURN_ARG(QVariant, arrived));
        good = good && arrived.toBool();
    }
    return median(times) / count;
}

QString playing(const QString &playable, const QString &check = "parts.every(part => part.x === 100)")
{
    return playable + "\nfunction go() { p.start() } function arrived() { return !p.running && " + check + " }";
}

/// Each lasts 1,000 ms, and they set off over `spread` ms.
QString children(int count, const QString &target, int spread)
{
    return "ProcedureSequence { id: p\n" +
           repeated(count,
                    QStringLiteral("Procedure { target: %1; property: 'x'; to: 100; duration: 1000; at: # * %2 }\n")
                        .arg(target, QString::number(1.0 * spread / count))) +
           "}";
}

/// Each track moves for `length` ms, from its own marker on.
QString tracksAndMarkers(int count, double length, const QString &handler)
{
    return "TimelineDirector { id: p; " + handler + "\n" +
           repeated(count, QStringLiteral(R"(PropertyTrack { target: parts[#]; property: "x"
                KeyPoint { time: # * %1 } KeyPoint { time: # * %1 + %2; value: 100 } } TimelineMarker { time: # * %1 }
           )")
                               .arg(1000.0 / count)
                               .arg(length)) +
           "}";
}

} // namespace

bool benchGrowth()
{
    const QList<std::pair<const char *, std::function<QString(int)>>> cases{
        {"children at once", [](int count) { return playing(children(count, "parts[#]", 0)); }},
        {"staggered children", [](int count) { return playing(children(count, "parts[#]", 1000)); }},
        {"staggered children on one property",
         [](int count) { return playing(children(count, "stage", 1000), "x === 100"); }},
        {"tracks and markers", [](int count) { return playing(tracksAndMarkers(count, 1000, {})); }},
        {"brief tracks, and markers with a handler",
         [](int count) { return playing(tracksAndMarkers(count, 3000.0 / count, "onMarkerReached: ++stage.heard")); }},
        {"long tracks, and markers with a handler",
         [](int count) { return playing(tracksAndMarkers(count, 1000, "onMarkerReached: ++stage.heard")); }},
        {"stop(target) among delayed", [](int) {
             return QStringLiteral(R"(
                Component.onCompleted: parts.forEach(part => Procedures.to(part, { x: 100 }, { delay: 1000 }))
                function go() { parts.forEach(part => heard += Procedures.stop(part)) }
                function arrived() { return heard === parts.length && parts.every(part => part.x === 0) })");
         }}};
    bool good = true;
    for (const auto &[work, body] : cases) {
        const double many = costPerPart(2000, body, good);
        report(QLatin1String("each of 2,000: ") + work, many, QStringLiteral("of 200"), costPerPart(200, body, good),
               "ns");
    }
    return good;
}

} // namespace pirouette::bench
