#pragma once

#include <QColor>
#include <QQuickItem>
#include <QString>

#include <array>
#include <vector>

namespace pirouette::bench {

/// The same motion of a Rectangle `box`, declared in Pirouette and in Qt's own types. "%1" stands for the duration.
struct Pairing {
    QString work;
    QString ours;
    QString peer;
    QString theirs;
    /// Calls the setters that a frame of it needs, with a number in 0..1. Null where the motion would react to that.
    void (*floor)(QQuickItem &, double) = [](QQuickItem &item, double share) { item.setX(share); };
    /// How far the two sides may differ, in pixels of 1,000 or the like.
    double tolerance = 1e-4;
    /// How many Rectangles one declaration moves.
    int items = 1;
};

inline QString qtMove(const QString &property, const QString &to, const QString &duration = "%1")
{
    return "NumberAnimation { target: box; property: '" + property + "'; to: " + to + "; duration: " + duration +
           "; easing.type: Easing.OutCubic }\n";
}

inline QString qtTogether(const QString &animations)
{
    return "ParallelAnimation { running: true\n" + animations + "}";
}

inline QString procedure(const QString &settings)
{
    return "Procedure { " + settings + "; duration: %1; curve: 'outCubic'; running: true }";
}

inline Pairing curvePairing(const QString &name, const QString &curve, const QString &easing)
{
    return {"on x, " + name, "Procedure on x { to: 1000; duration: %1; curve: '" + curve + "' }",
            "NumberAnimation on x", "NumberAnimation on x { to: 1000; duration: %1; " + easing + " }"};
}

inline Pairing bezierPairing()
{
    Pairing pairing = curvePairing("Bezier", "cubic-bezier(0.3, 0.1, 0.4, 1)",
                                   "easing.type: Easing.BezierSpline; easing.bezierCurve: [0.3, 0.1, 0.4, 1, 1, 1]");
    // Qt solves a Bézier to about a thousandth.
    pairing.tolerance = 2;
    return pairing;
}

/// Ten Rectangles in `box`, each of which sets off 16 ms after the last.
inline Pairing staggerPairing()
{
    constexpr int count = 10;
    QString rows;
    QString animations;
    for (int i = 0; i < count; ++i) {
        const QString id = "row" + QString::number(i);
        rows += "Rectangle { id: " + id + " }\n";
        animations += "SequentialAnimation { PauseAnimation { duration: " + QString::number(16 * i) + " }\n" +
                      qtMove("x", "1000").replace("box", id) + "}\n";
    }
    return {.work = "a stagger of ten",
            .ours = rows + procedure("targets: box.children; to: ({ x: 1000 }); stagger: 16"),
            .peer = "ParallelAnimation",
            .theirs = rows + qtTogether(animations),
            .items = count};
}

inline std::vector<Pairing> pairings()
{
    const auto setPosition = [](QQuickItem &item, double share) { item.setPosition({share, share}); };
    const auto setPose = [](QQuickItem &item, double share) {
        item.setPosition({share, share});
        item.setRotation(share);
        item.setScale(share);
    };
    const QString onX = curvePairing({}, {}, "easing.type: Easing.OutCubic").theirs;
    const QString goal = "Item { id: goal; y: 500; NumberAnimation on x { from: 500; to: 1000; duration: 9000 } }\n";
    const auto step = [](const QString &property) {
        return "Procedure { target: box; property: '" + property +
               "'; to: 1000; duration: %1 / 4; curve: 'outCubic' }\n";
    };
    return {
        curvePairing("cubic", "outCubic", "easing.type: Easing.OutCubic"),
        curvePairing("elastic", "outElastic", "easing.type: Easing.OutElastic"),
        bezierPairing(),
        {"x, with target and property", procedure("target: box; property: 'x'; to: 1000"), "NumberAnimation on x", onX},
        {"x and y", procedure("target: box; to: ({ x: 1000, y: 500 })"), "ParallelAnimation",
         qtTogether(qtMove("x", "1000") + qtMove("y", "500")), setPosition},
        {"three keys", R"(TimelineDirector { running: true
            PropertyTrack { target: box; property: "x"
                KeyPoint { time: 0; value: 0 } KeyPoint { time: 1000; value: 300 } KeyPoint { time: %1; value: 1000 } } })",
         "Qt Quick Timeline", R"(Timeline { enabled: true; endFrame: %1
            animations: TimelineAnimation { running: true; from: 0; to: %1; duration: %1 }
            KeyframeGroup { target: box; property: "x"
                Keyframe { frame: 0; value: 0 } Keyframe { frame: 1000; value: 300 } Keyframe { frame: %1; value: 1000 } } })"},
        {"x, opacity and scale", procedure("target: box; to: ({ x: 1000, opacity: 0, scale: 2 })"), "ParallelAnimation",
         qtTogether(qtMove("x", "1000") + qtMove("opacity", "0") + qtMove("scale", "2")),
         [](QQuickItem &item, double share) {
             item.setX(share);
             item.setOpacity(share);
             item.setScale(share);
         }},
        // Qt mixes colours in whole 255ths.
        {"a colour", "Procedure on color { to: 'teal'; duration: %1; curve: 'outCubic' }", "ColorAnimation",
         "ColorAnimation on color { to: 'teal'; duration: %1; easing.type: Easing.OutCubic }",
         [](QQuickItem &item, double share) {
             static const int index = item.metaObject()->indexOfProperty("color");
             QColor colour = QColor::fromRgbF(static_cast<float>(share), 0, 0);
             std::array<void *, 1> arguments{&colour};
             QMetaObject::metacall(&item, QMetaObject::WriteProperty, index, arguments.data());
         },
         0.005},
        {"a bound value", "x: 500 * procedure.value\n" + procedure("id: procedure"), "an animated property",
         "x: 500 * driver.value; QtObject { id: driver; property real value\n" +
             QString(onX).replace("on x { to: 1000", "on value { to: 1") + "}"},
        {"a sequence of three", "ProcedureSequence { running: true\n" + step("x") + step("y") + step("rotation") + "}",
         "SequentialAnimation",
         "SequentialAnimation { running: true\n" + qtMove("x", "1000", "%1 / 4") + qtMove("y", "1000", "%1 / 4") +
             qtMove("rotation", "1000", "%1 / 4") + "}"},
        {"a clip of a whole pose", R"(TimelineDirector { running: true; TransformTrack { target: box
            TweenClip { to: ({ x: 1000, y: 500, rotation: 90, scale: 2 }); duration: %1; curve: "outCubic" } } })",
         "ParallelAnimation",
         qtTogether(qtMove("x", "1000") + qtMove("y", "500") + qtMove("rotation", "90") + qtMove("scale", "2")),
         setPose},
        {"a clip toward a moving Item",
         QString(goal).replace("NumberAnimation", "Procedure") +
             R"(Item { id: actor } TimelineDirector { running: true; TransformTrack { target: actor
                TweenClip { to: goal; duration: %1; curve: "outCubic"; tweenRotation: false; tweenScale: false } } })",
         "bindings on a share",
         goal + "Item { x: goal.x * share; y: goal.y * share; property real share\n" +
             QString(onX).replace("on x { to: 1000", "on share { to: 1") + "}",
         setPosition, 2},
        {"an entrance", "x: 1000\n" + procedure("target: box; from: ({ x: 0 })"), "NumberAnimation on x", onX, nullptr},
        staggerPairing(),
        // Qt steps its spring by Euler's rule, so the two only swing alike.
        {.work = "a spring",
         .ours = "SpringMotion on x { stiffness: 6.25; damping: 0.625; Component.onCompleted: to = 1000 }",
         .peer = "SpringAnimation",
         .theirs = "SpringAnimation on x { to: 1000; spring: 0.1; damping: 0.01 }",
         .tolerance = 100},
    };
}

/// A Rectangle that holds `motion`.
inline QString itemWith(const QString &motion, const QString &duration)
{
    return "Rectangle { id: box; required property int n\n" + QString(motion).replace("%1", duration) + " }";
}

} // namespace pirouette::bench
