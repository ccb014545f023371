#pragma once

#include <QString>

#include <map>
#include <vector>

namespace pirouette::test {

/// JavaScript to run, by the millisecond.
using Script = std::map<int, const char *>;

/// QML in which ANIM stands for the animation's type, and what happens to it. `watch` is a JavaScript array of the
/// values to compare. A Rectangle `box` is there, and `spy(object, name)` logs an animation's signals.
struct Container {
    const char *name;
    const char *body;
    const char *watch;
    std::vector<std::pair<const char *, Script>> stories;
};

inline std::vector<Container> plainContainers()
{
    return {
        {"Behavior",
         R"(Item { id: it; property real goal; property int count; y: goal
                Behavior on x { id: behavior; ANIM { id: a; duration: 130; easing.type: Easing.OutBack } }
                Behavior on y { ANIM { duration: 200; easing { type: Easing.OutElastic; period: 0.5 } } }
                Behavior on opacity { SequentialAnimation { id: s; PauseAnimation { duration: 50 }
                    ANIM { duration: 90 } ScriptAction { script: note("faded") } } }
                Component.onCompleted: { spy(a, "a"); spy(s, "s") } })",
         "alive ? [it.x, it.y, it.opacity, a.running, s.running] : []",
         {{"plain", {{0, "it.x = 100; it.goal = 50; it.opacity = 0"}, {300, "it.goal = 10"}}},
          {"interrupted",
           {{0, "it.x = 100; it.goal = 50; it.opacity = 0"},
            {60, "it.x = -40; it.goal = 5"},
            {80, "it.x = -40; it.opacity = 0.8"},
            {100, "it.x = it.x"}}},
          {"disabled midway", {{0, "it.x = 100"}, {60, "behavior.enabled = false; it.x = 7"}}},
          {"destroyed", {{0, "it.x = 100; it.opacity = 0"}, {20, "kill(it)"}}}}},
        {"on x",
         R"(Item { id: it; ANIM on x { id: a; from: 10; to: 110; duration: 100; loops: 3; easing.type: Easing.InQuad }
                ANIM on y { id: b; to: 60; duration: 90; loops: Animation.Infinite; alwaysRunToEnd: true }
                Component.onCompleted: { spy(a, "a"); spy(b, "b") } })",
         "alive ? [it.x, it.y, a.running, a.paused, b.running] : []",
         {{"plain", {}},
          {"paused", {{40, "a.pause()"}, {100, "a.resume()"}}},
          {"stopped and restarted", {{40, "a.stop()"}, {80, "a.start(); a.start()"}, {120, "a.restart()"}}},
          {"completed", {{40, "a.complete()"}, {160, "a.loops = 1; a.restart()"}, {200, "a.complete()"}}},
          {"run to its end", {{120, "b.stop()"}, {240, "b.start()"}, {260, "b.stop(); b.start()"}}},
          {"given a new goal", {{40, "a.to = 500"}}},
          {"destroyed", {{60, "kill(it)"}}}}},
        {"standing alone",
         R"(Item { id: it; property var any: 3; property bool flag } Item { id: other }
            ANIM { id: a; targets: [it, other, box]; properties: "x, y"; to: 80; duration: 110 }
            ANIM { id: instant; target: box; property: "scale"; to: 2; duration: 0 }
            ANIM { id: loose; target: it; properties: "any,flag"; to: 9; duration: 100 }
            Component.onCompleted: { spy(a, "a"); spy(instant, "instant") })",
         "alive ? [it.x, it.y, it.any, it.flag, other.x, box.y, box.scale] : [box.y, other.x]",
         {{"plain", {{0, "a.start(); instant.start(); loose.start()"}}},
          {"a target destroyed", {{0, "a.start()"}, {40, "kill(it)"}}},
          {"itself destroyed", {{0, "a.start()"}, {40, "kill(a)"}}}}},
        {"groups",
         R"(SequentialAnimation { id: s; loops: 2
                ScriptAction { script: note("first") }
                ParallelAnimation {
                    ANIM { target: box; property: "x"; to: 100; duration: 70 }
                    NumberAnimation { target: box; property: "y"; to: 50; duration: 110 }
                    SequentialAnimation { PauseAnimation { duration: 20 }
                        ANIM { target: box; property: "x"; to: -20; duration: 20 } } }
                PropertyAction { target: box; property: "scale"; value: 2 }
                ANIM { target: box; property: "scale"; to: 1; duration: 30; loops: 2 }
                ANIM { target: box; properties: "x,y"; to: 5; duration: 50 } }
            ParallelAnimation { id: p; loops: Animation.Infinite
                ANIM { target: box; property: "rotation"; to: 90; duration: 100 }
                ANIM { target: box; property: "opacity"; from: 1; to: 0; duration: 50 } }
            Component.onCompleted: { spy(s, "s"); spy(p, "p") })",
         "[box.x, box.y, box.scale, box.rotation, box.opacity]",
         {{"plain", {{0, "s.start()"}}},
          {"endless", {{0, "p.start()"}, {260, "p.stop()"}}},
          {"paused", {{0, "s.start()"}, {20, "s.pause()"}, {80, "s.resume()"}, {200, "s.pause()"}, {240, "s.stop()"}}},
          {"completed", {{0, "s.loops = 1; s.start()"}, {20, "s.complete()"}}},
          {"restarted", {{0, "s.start()"}, {140, "s.restart()"}}},
          {"destroyed in a pause", {{0, "s.start()"}, {20, "kill(s)"}}}}},
        {"Transition",
         R"(Item { id: it; property real edge: 90
                states: State { name: "open"; PropertyChanges { it.x: 200; it.y: it.edge; it.scale: 3; box.x: 40 } }
                transitions: Transition { id: t; to: "open"; reversible: true
                    onRunningChanged: note("running " + running)
                    SequentialAnimation {
                        ANIM { properties: "x"; exclude: box; duration: 110; easing.type: Easing.OutCubic }
                        ScriptAction { script: note("between") }
                        ANIM { target: it; property: "y"; duration: 70 } }
                    ANIM { target: box; property: "x"; duration: 50; easing.type: Easing.InQuad } } })",
         "alive ? [it.x, it.y, it.scale, box.x] : [box.x]",
         {{"there and back", {{0, "it.state = 'open'"}, {220, "it.edge = 70"}, {240, "it.state = ''"}}},
          {"reversed midway", {{0, "it.state = 'open'"}, {60, "it.state = ''"}, {160, "it.state = 'open'"}}},
          {"destroyed", {{0, "it.state = 'open'"}, {20, "kill(it)"}}}}},
        {"ParentAnimation and a spring of Qt's",
         R"(Item { id: far; x: 300; y: 100 }
            states: State { name: "away"; ParentChange { target: box; parent: far; x: 10; y: 10 }
                PropertyChanges { box.rotation: 45 } }
            transitions: Transition { onRunningChanged: note("running " + running)
                ParentAnimation { ANIM { properties: "x,y"; duration: 120 } }
                SmoothedAnimation { property: "rotation"; duration: 200; velocity: -1 } })",
         "[box.x, box.y, box.rotation, box.parent === far]",
         {{"plain", {{0, "state = 'away'"}}}}},
        {"AnimationController",
         R"(AnimationController { id: one; ANIM { target: box; property: "x"; from: 0; to: 100; duration: 200 } }
            AnimationController { id: many; SequentialAnimation {
                ANIM { target: box; property: "y"; to: 50; duration: 100 }
                ANIM { target: box; property: "y"; to: 20; duration: 100 } } })",
         "[box.x, box.y, one.progress]",
         {{"scrubbed",
           {{20, "one.progress = 0.5; many.progress = 0.75"},
            {60, "one.progress = 0.2; many.progress = 0.25"},
            {100, "one.completeToEnd()"}}}}},
    };
}

inline std::vector<Container> viewContainers()
{
    return {
        {"ListView",
         R"(ListView { id: it; width: 100; height: 400; property var rows: []
                model: ListModel { id: rows; ListElement { n: 0 } ListElement { n: 1 } ListElement { n: 2 } }
                delegate: Item { required property int n; width: 100; height: 40
                    Component.onCompleted: it.rows[n] = this }
                populate: Transition { ANIM { property: "scale"; from: 0.5; to: 1; duration: 60 } }
                add: Transition { ANIM { property: "opacity"; from: 0; to: 1; duration: 110 } }
                remove: Transition { onRunningChanged: note("removing " + running)
                    ANIM { property: "x"; to: 300; duration: 130 } }
                move: Transition { ANIM { properties: "x,y"; duration: 90 } }
                displaced: Transition { ANIM { properties: "x,y"; duration: 150; easing.type: Easing.OutQuad } } })",
         "alive ? it.rows.map(row => [row.x, row.y, row.opacity, row.scale]) : []",
         {{"plain", {{100, "rows.insert(1, { n: 3 })"}, {300, "rows.remove(0)"}}},
          {"interrupted",
           {{100, "rows.insert(0, { n: 3 })"},
            {140, "rows.move(3, 0, 1)"},
            {180, "rows.remove(2)"},
            {200, "rows.remove(0)"}}},
          {"destroyed", {{100, "rows.insert(0, { n: 3 })"}, {140, "kill(it)"}}}}},
        {"Column",
         R"(Column { id: it
                Item { id: a; width: 9; height: 30 } Item { id: b; width: 9; height: 30; visible: false }
                Item { id: c; width: 9; height: 30 }
                add: Transition { ANIM { property: "y"; from: 300; duration: 110 } }
                move: Transition { ANIM { properties: "x,y"; duration: 130; easing.type: Easing.InOutQuad } } })",
         "alive ? [a.y, b.y, c.y] : []",
         {{"plain", {{20, "b.visible = true"}, {200, "a.visible = false"}}},
          {"interrupted", {{20, "b.visible = true"}, {60, "a.height = 80"}, {100, "b.visible = false"}}},
          {"destroyed", {{20, "b.visible = true"}, {60, "kill(it)"}}}}},
        {"Popup",
         R"(Popup { id: it; width: 80; height: 80
                enter: Transition { ANIM { property: "opacity"; from: 0; to: 1; duration: 110 } }
                exit: Transition { ANIM { property: "opacity"; to: 0; duration: 130 }
                                   ANIM { property: "scale"; to: 0.5; duration: 50 } }
                onOpened: note("opened"); onClosed: note("closed"); onAboutToHide: note("hiding") })",
         "alive ? [it.opacity, it.scale, it.visible, it.opened] : []",
         {{"plain", {{0, "it.open()"}, {200, "it.close()"}}},
          {"dismissed halfway in", {{0, "it.open()"}, {60, "it.close()"}}},
          {"opened halfway out", {{0, "it.open()"}, {140, "it.close()"}, {180, "it.open()"}}},
          {"destroyed", {{0, "it.open()"}, {60, "kill(it)"}}}}},
        {"StackView",
         R"(Item { id: a } Item { id: b } Item { id: c }
            StackView { id: it; width: 200; height: 200; initialItem: a; onBusyChanged: note("busy " + busy)
                pushEnter: Transition { ANIM { property: "x"; from: 200; to: 0; duration: 110 } }
                pushExit: Transition { ANIM { property: "x"; to: -200; duration: 130 } }
                popEnter: Transition { ANIM { property: "x"; to: 0; duration: 90 } }
                popExit: Transition { ANIM { property: "x"; to: 200; duration: 70 } } })",
         "[a, b, c].map(page => [page.x, page.visible, page.StackView.status])",
         {{"plain", {{0, "it.push(b)"}, {200, "it.pop()"}}},
          {"immediate", {{0, "it.push(b, StackView.Immediate)"}, {40, "it.pop(StackView.Immediate)"}}},
          {"interrupted", {{0, "it.push(b)"}, {40, "it.push(c)"}, {80, "it.pop()"}}},
          {"destroyed", {{0, "it.push(b)"}, {40, "kill(it)"}}}}},
    };
}

} // namespace pirouette::test
