#include "app/designer_app.h"
#include "document/item_edits.h"
#include "document/scene_lookup.h"
#include "editor/scene_files.h"
#include "panels/timeline/track_lanes.h"

#include <QGuiApplication>
#include <QQuickWindow>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>
#include <ctime>

// Times a frame of scrubbing and of dragging in the real window: from the mouse event to the frame that shows it, with
// its layouts and painted items but without the scene graph's rendering.

namespace {

using namespace pirouette;

constexpr int itemCount = 500;
constexpr int keysPerItem = 10;
constexpr int frames = 120;

format::Scene crowdedScene()
{
    format::Scene scene = designer::emptyScene();
    for (int i = 0; i < itemCount; ++i) {
        const QString id = "item" + QString::number(i);
        const int row = i / 25;
        const double x = 10 + i % 25 * 37.0;
        scene.items.append({.id = id,
                            .name = id,
                            .properties = {{"x", x}, {"y", 10 + row * 26.0}, {"width", 30.0}, {"height", 20.0}}});
        format::Track track{
            .id = id + "-x", .kind = format::Track::Kind::Property, .target = {.item = id}, .property = "x"};
        for (int k = 0; k < keysPerItem; ++k)
            track.keys.append(
                {.id = track.id + QString::number(k), .time = k * 500.0, .value = {.value = x + k % 2 * 6}});
        scene.timelines.first().tracks.append(track);
    }
    return scene;
}

/// Milliseconds of processor time for `input` and the frame that shows it, less the rendering. QTest's events run the
/// event loop, which may render by itself.
double costOfFrame(QQuickWindow *window, const std::function<void()> &input)
{
    std::clock_t rendering = 0;
    bool shown = false;
    const QObject listener;
    QObject::connect(window, &QQuickWindow::beforeRendering, &listener, [&] { rendering -= std::clock(); });
    QObject::connect(window, &QQuickWindow::frameSwapped, &listener, [&] {
        rendering += std::clock();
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
bool measureDrag(const char *title, QQuickWindow *window, QPoint from, const std::function<double()> &reading)
{
    QTest::mouseMove(window, from);
    costOfFrame(window, [&] { QTest::mousePress(window, Qt::LeftButton, {}, from); });
    std::vector<double> times;
    int moves = 0;
    for (int frame = 1; frame <= frames; ++frame) {
        const double before = reading();
        // With Ctrl nothing sticks, so that every frame has a change to show.
        times.push_back(costOfFrame(window, [&] {
            QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, Qt::ControlModifier, from + QPoint(3 * frame, 0));
        }));
        moves += reading() != before ? 1 : 0;
    }
    QTest::mouseRelease(window, Qt::LeftButton, {}, from + QPoint(3 * frames, 0));
    std::ranges::sort(times);
    std::printf("| %-28s | %6.2f | %6.2f | %3d of %d |\n", title, times[frames / 2], times[frames * 95 / 100], moves,
                frames);
    return moves > 0;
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
    editor.document()->reset(crowdedScene(), {}, {});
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
    moved &= measureDrag("scrubbing", window, ruler->mapToScene({100, ruler->height() / 2}).toPoint(), itemX);
    const auto keyTime = [&editor] {
        return designer::findById(editor.scene().timelines.first().tracks.at(252).keys, QStringLiteral("item252-x1"))
            ->time;
    };
    moved &= measureDrag("dragging a key", window,
                         lanes->mapToScene(lanes->rectOfPart("item252-x1").center()).toPoint(), keyTime);
    moved &= measureDrag("dragging an item in Animate", window, itemCentre(), itemX);
    return moved ? 0 : 1;
}
