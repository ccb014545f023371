#pragma once

#include <QString>

#include <vector>

namespace pirouette::bench {

/// The same motion of an Item `box`, declared in Pirouette and in Qt's own types. "%1" stands for the duration.
struct Pairing {
    QString work;
    QString ours;
    QString peer;
    QString theirs;
    bool needsTimeline = false;
};

inline Pairing curvePairing(const QString &name, const QString &curve, const QString &easing)
{
    return {"x, " + name, "Procedure on x { to: 1000; duration: %1; curve: '" + curve + "' }", "NumberAnimation",
            "NumberAnimation on x { to: 1000; duration: %1; " + easing + " }"};
}

inline std::vector<Pairing> pairings()
{
    return {
        curvePairing("cubic", "outCubic", "easing.type: Easing.OutCubic"),
        curvePairing("elastic", "outElastic", "easing.type: Easing.OutElastic"),
        curvePairing("Bezier", "cubic-bezier(0.3, 0.1, 0.4, 1)",
                     "easing.type: Easing.BezierSpline; easing.bezierCurve: [0.3, 0.1, 0.4, 1, 1, 1]"),
        {"x and y",
         "Procedure { target: box; to: ({ x: 1000, y: 500 }); duration: %1; curve: 'outCubic'; running: true }",
         "ParallelAnimation", R"(ParallelAnimation { running: true
            NumberAnimation { target: box; property: "x"; to: 1000; duration: %1; easing.type: Easing.OutCubic }
            NumberAnimation { target: box; property: "y"; to: 500; duration: %1; easing.type: Easing.OutCubic } })"},
        {"three keys", R"(TimelineDirector { running: true
            PropertyTrack { target: box; property: "x"
                KeyPoint { time: 0; value: 0 } KeyPoint { time: 1000; value: 300 } KeyPoint { time: %1; value: 1000 } } })",
         "Qt Quick Timeline", R"(Timeline { enabled: true; endFrame: %1
            animations: TimelineAnimation { running: true; from: 0; to: %1; duration: %1 }
            KeyframeGroup { target: box; property: "x"
                Keyframe { frame: 0; value: 0 } Keyframe { frame: 1000; value: 300 } Keyframe { frame: %1; value: 1000 } } })",
         true},
    };
}

/// An Item that holds `motion`.
inline QString itemWith(const QString &motion, const QString &duration)
{
    return "Item { id: box; required property int n\n" + QString(motion).replace("%1", duration) + " }";
}

} // namespace pirouette::bench
