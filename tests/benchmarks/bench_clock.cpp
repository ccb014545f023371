#include "bench_support.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QQuickWindow>
#include <QTimer>

#include <cmath>
#include <cstdio>
#include <numeric>

namespace pirouette::bench {
namespace {

/// `positions` are in milliseconds of motion, one per displayed frame.
void reportEvenness(const char *name, const std::vector<double> &positions, double wallMs)
{
    std::vector<double> strides(positions.size());
    std::adjacent_difference(positions.begin(), positions.end(), strides.begin());
    strides.erase(strides.begin());
    const auto frames = static_cast<double>(strides.size());
    const double travelled = positions.back() - positions.front();
    double squares = 0;
    for (const double stride : strides)
        squares += std::pow(stride - travelled / frames, 2);
    std::printf("%-16s %4.0f frames, %4.1f%% frozen, stride %5.2f ms +- %4.2f, %+5.2f%% from the wall clock\n", name,
                frames, 100 * static_cast<double>(std::ranges::count(strides, 0.0)) / frames, travelled / frames,
                std::sqrt(squares / frames), 100 * (travelled / wallMs - 1));
}

} // namespace

bool benchClock()
{
    QQmlEngine qml;
    qml.addImportPath(QStringLiteral(PIROUETTE_IMPORTS));
    QQmlComponent component(&qml);
    component.setData(R"(import QtQuick; import Pirouette
        Window { width: 400; height: 90; visible: true
            Rectangle { width: 20; height: 20; color: "red"; NumberAnimation on x { to: 300; duration: 30000 } }
            Rectangle { y: 30; width: 20; height: 20; color: "blue"; Procedure on x { to: 300; duration: 30000 } }
            Rectangle { id: box; y: 60; width: 20; height: 20; color: "green"
                ProcedureSequence { running: true
                    Procedure { target: box; by: ({ x: 10.07 }); duration: 1007 }
                    Procedure { target: box; by: ({ x: 10.13 }); duration: 1013 }
                    Procedure { target: box; by: ({ x: 10.03 }); duration: 1003 }
                    Procedure { target: box; by: ({ x: 200 }); duration: 20000 } } } })",
                      {});
    const std::unique_ptr<QQuickWindow> window(qobject_cast<QQuickWindow *>(component.create()));
    const QList<QQuickItem *> boxes = window->contentItem()->childItems();
    std::array<std::vector<double>, 3> positions;
    QElapsedTimer wall;
    double wallMs = 0;
    QEventLoop loop;
    // The first half second holds the window's start-up.
    QTimer::singleShot(500, &loop, [&] {
        QObject::connect(window.get(), &QQuickWindow::afterAnimating, &loop, [&] {
            if (!wall.isValid())
                wall.start();
            wallMs = static_cast<double>(wall.nsecsElapsed()) / 1e6;
            for (qsizetype i = 0; i < boxes.size(); ++i)
                positions[static_cast<std::size_t>(i)].push_back(boxes[i]->x() * 100);
        });
    });
    QTimer::singleShot(4500, &loop, &QEventLoop::quit);
    loop.exec();
    if (positions[0].size() < 3)
        return false;
    reportEvenness("NumberAnimation", positions[0], wallMs);
    reportEvenness("Procedure", positions[1], wallMs);
    reportEvenness("a sequence", positions[2], wallMs);
    return true;
}

} // namespace pirouette::bench
