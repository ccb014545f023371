#include "app/designer_app.h"
#include "document/item_edits.h"
#include "document/scene_lookup.h"
#include "document/timeline/curve_edits.h"
#include "editor/item_actions.h"
#include "editor/scene_files.h"
#include "panels/timeline/graph/value_graph.h"
#include "panels/timeline/track_lanes.h"

#include <QGuiApplication>
#include <QQuickWindow>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>
#include <ctime>

// Times a frame of scrubbing and of dragging in the real window: from the mouse event to the frame that shows it, with
// its layouts and painted items but without the scene graph's rendering. Then, unless its argument is `drags`, times
// edits of a whole large scene.

namespace {

using namespace pirouette;

constexpr int itemCount = 500;
constexpr int keysPerItem = 10;
constexpr int frames = 120;

format::Scene crowdedScene(int items, int keys)
{
    format::Scene scene = designer::emptyScene();
    const format::CurveText curve = designer::curveCalled("inOutCubic");
    for (int i = 0; i < items; ++i) {
        const QString id = "item" + QString::number(i);
        const int row = i / 25;
        const double x = 10 + i % 25 * 37.0;
        scene.items.append({.id = id,
                            .name = id,
                            .properties = {{"x", x}, {"y", 10 + row * 26.0}, {"width", 30.0}, {"height", 20.0}}});
        format::Track track{
            .id = id + "-x", .kind = format::Track::Kind::Property, .target = {.item = id}, .property = "x"};
        for (int k = 0; k < keys; ++k)
            track.keys.append({.id = track.id + QString::number(k),
                               .time = k * 500.0,
                               .value = {.value = x + k % 2 * 6},
                               .curve = curve});
        scene.timelines.first().tracks.append(track);
    }
    return scene;
}

/// Milliseconds of processor time for `input` and the frame that shows it, less the rendering. QTest's events run the
/// event loop, which may render by itself.
double costOfFrame(QQuickWindow *window, const std::function<void()> &input)
{
    std::clock_t rendering = 0;
    std::clock_t renderingSince = 0;
    bool shown = false;
    const QObject listener;
    QObject::connect(window, &QQuickWindow::beforeRendering, &listener, [&] { renderingSince = std::clock(); });
    QObject::connect(window, &QQuickWindow::frameSwapped, &listener, [&] {
        rendering += std::clock() - renderingSince;
        shown = true;
    });
    const std::clock_t start = std::clock();
    input();
    shown = false;
    window->update();
    while (!shown) {
        QCoreApplication::sendPostedEvents();
        QEvent frame(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(window, &frame);
    }
    return static_cast<double>(std::clock() - start - rendering) * 1000 / CLOCKS_PER_SEC;
}

/// `reading` says where the drag has got to: a drag that moved nothing would be quick. Returns whether it moved.
bool measureDrag(const char *title, QQuickWindow *window, QPoint from, const std::function<double()> &reading,
                 QPoint stride = {3, 0})
{
    QTest::mouseMove(window, from);
    costOfFrame(window, [&] { QTest::mousePress(window, Qt::LeftButton, {}, from); });
    std::vector<double> times;
    int moves = 0;
    for (int frame = 1; frame <= frames; ++frame) {
        const double before = reading();
        // With Ctrl nothing sticks, so that every frame has a change to show.
        times.push_back(costOfFrame(window, [&] {
            QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, Qt::ControlModifier, from + stride * frame);
        }));
        moves += reading() != before ? 1 : 0;
    }
    QTest::mouseRelease(window, Qt::LeftButton, {}, from + stride * frames);
    std::ranges::sort(times);
    std::printf("| %-28s | %6.2f | %6.2f | %3d of %d |\n", title, times[frames / 2], times[frames * 95 / 100], moves,
                frames);
    return moves > 0;
}

/// In Animate, with a dozen items selected: as many curves as the graph draws.
bool measureTimingTools(designer::Editor &editor, QQuickWindow *window, QPoint onRuler)
{
    const auto toggle = [&](const char *button) {
        QMetaObject::invokeMethod(window->findChild<QQuickItem *>(button), "toggle");
        QTest::qWait(200);
    };
    QStringList dozen;
    for (int i = 241; i <= 252; ++i)
        dozen.append("item" + QString::number(i));
    editor.selectItems(dozen);
    const auto playhead = [&] { return editor.playhead(); };
    toggle("showOnionSkins");
    bool moved = measureDrag("scrubbing, with onion skins", window, onRuler, playhead);
    toggle("showOnionSkins");

    toggle("showGraph");
    const auto *graph = window->findChild<designer::ValueGraph *>("valueGraph");
    const auto track = [&] { return editor.timeline().tracks.at(252); };
    const QString id = track().keys.at(4).id;
    const auto key = [&] { return *designer::findById(track().keys, id); };
    const auto keyPoint = [&] {
        return graph->mapToScene(std::ranges::find(graph->plot().keys(), id, &designer::ValuePlot::KeyPoint::id)->at)
            .toPoint();
    };
    moved &= measureDrag("scrubbing, in the graph", window, onRuler, playhead);
    moved &= measureDrag("dragging a key in the graph", window, keyPoint(), [&] { return key().time; });
    editor.document()->undo();
    editor.select({.items = dozen, .parts = {id}, .inTimeline = true});
    QTest::qWait(200);
    moved &= measureDrag("dragging a curve's handle", window,
                         graph->mapToScene(graph->plot().handles().first().at).toPoint(),
                         [&] { return key().curve.easing(0.3); }, {0, -1});
    toggle("showGraph");

    designer::PartActions parts;
    parts.setEditor(&editor);
    parts.selectAll();
    QTest::qWait(200);
    const auto *lanes = window->findChild<designer::TrackLanes *>("trackLanes");
    const QPointF grip = designer::stretchGripsOf(*lanes->view())->start.center();
    return measureDrag("stretching all the keys", window, lanes->mapToScene(grip).toPoint(),
                       [&] { return key().time; }) &&
           moved;
}

/// The cost of each edit of all the items, and of the frame that shows it, at two sizes of scene.
void measureEdits(designer::Editor &editor, QQuickWindow *window)
{
    designer::ItemActions actions;
    actions.setEditor(&editor);
    const auto inMode = [&](designer::Editor::Mode mode) { return [&editor, mode] { editor.setMode(mode); }; };
    struct Edit {
        const char *title;
        std::function<void()> prepare;
        std::function<void()> run;
    };
    const auto design = inMode(designer::Editor::Design);
    const std::vector<Edit> edits{{"select all", [&] { editor.selectItems({}); }, [&] { actions.selectAll(); }},
                                  {"nudge", design, [&] { actions.nudge(1, 0); }},
                                  {"nudge in Animate", inMode(designer::Editor::Animate), [&] { actions.nudge(0, 1); }},
                                  {"duplicate", design, [&] { actions.duplicate(); }},
                                  {"copy and paste", design, [&] { actions.copy(), actions.paste(); }},
                                  {"group", design, [&] { actions.group(); }},
                                  {"ungroup", [&] { actions.group(); }, [&] { actions.ungroup(); }},
                                  {"delete", design, [&] { actions.remove(); }},
                                  {"undo the deletion", [&] { actions.remove(); }, [&] { editor.document()->undo(); }}};
    const auto cost = [&](const Edit &edit, int items) {
        editor.setMode(designer::Editor::Design);
        editor.document()->reset({}, {}, {});
        editor.document()->reset(crowdedScene(items, 2), {}, {});
        actions.selectAll();
        costOfFrame(window, edit.prepare);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return costOfFrame(window, [&] {
            edit.run();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        });
    };
    std::printf("\nEdits of all items, each with two keys, in milliseconds\n\n");
    std::printf("| %-18s |  1,000 | 10,000 | ratio |\n|---|---|---|---|\n", "edit");
    for (const Edit &edit : edits) {
        std::array small{cost(edit, 1000), cost(edit, 1000), cost(edit, 1000)};
        std::ranges::sort(small);
        const double large = cost(edit, 10'000);
        std::printf("| %-18s | %6.0f | %6.0f | %5.1f |\n", edit.title, small[1], large, large / small[1]);
    }
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QGuiApplication application(argc, argv);
    const QTemporaryDir state;
    const designer::DesignerApp app(state.path());
    QQuickWindow *window = app.window();
    if (!window || !QTest::qWaitForWindowExposed(window))
        return 1;
    window->showNormal();
    QCoreApplication::processEvents();
    window->resize(1920, 1080);
    designer::Editor &editor = app.editor();
    app.files().create();
    editor.document()->reset(crowdedScene(itemCount, keysPerItem), {}, {});
    QTest::qWait(200);

    const QQuickItem *item = editor.stage()->itemById("item252");
    const auto itemCentre = [item] { return item->mapToScene({15, 10}).toPoint(); };
    const auto itemX = [item] { return item->x(); };
    std::printf("%d items and %d keys, in milliseconds of processor time a frame outside rendering\n\n", itemCount,
                itemCount * keysPerItem);
    std::printf("| %-28s | median |    95%% |      moved |\n|---|---|---|---|\n", "work");
    bool moved = measureDrag("dragging an item in Design", window, itemCentre(), itemX);
    editor.document()->undo();

    editor.setMode(designer::Editor::Animate);
    QTest::qWait(200);
    const auto *ruler = window->findChild<QQuickItem *>("timeRuler");
    const auto *lanes = window->findChild<designer::TrackLanes *>("trackLanes");
    if (!ruler || !lanes)
        return 1;
    const QPoint onRuler = ruler->mapToScene({100, ruler->height() / 2}).toPoint();
    moved &= measureDrag("scrubbing", window, onRuler, itemX);
    const auto keyTime = [&editor] {
        return designer::findById(editor.scene().timelines.first().tracks.at(252).keys, QStringLiteral("item252-x1"))
            ->time;
    };
    moved &= measureDrag("dragging a key", window,
                         lanes->mapToScene(lanes->rectOfPart("item252-x1").center()).toPoint(), keyTime);
    moved &= measureDrag("dragging an item in Animate", window, itemCentre(), itemX);
    editor.document()->undo();
    editor.document()->undo();
    moved &= measureTimingTools(editor, window, onRuler);
    if (argc < 2 || qstrcmp(argv[1], "drags") != 0)
        measureEdits(editor, window);
    return moved ? 0 : 1;
}
