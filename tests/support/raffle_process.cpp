#include <QGuiApplication>
#include <QQmlComponent>
#include <QQmlEngine>

#include <cstdio>

/// Runs a raffle on the journal that is its argument, until it is killed, finishes, or cannot write. It prints each
/// thing that the room would see, as it happens: "spin INDEX", "won INDEX" and "forfeit INDEX".
int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &message) {
        std::fprintf(type == QtInfoMsg ? stdout : stderr, "%s\n", qPrintable(message));
        std::fflush(stdout);
    });
    QQmlEngine qml;
    QQmlComponent component(&qml);
    component.setData(R"(
        import QtQml
        import Pirouette
        PrizeDraw {
            id: raffle
            entries: 3000
            prizes: [{ name: "Mug", count: 40 }, { name: "Pen", count: 2900 }]
            wheel: DampingWheel { model: raffle.remaining; spinDuration: 40 }
            onRevealed: winners => winners.forEach(winner => console.info("won", winner.entryIndex))
            function run() {
                MotionEngine.mode = MotionEngine.Manual;
                while (next(1 + Math.floor(3 * Math.random()))) {
                    console.info("spin", wheel.entry(wheel.targetIndex).label - 1);
                    MotionEngine.advance(60);
                    const all = winners;
                    if (Math.random() < 0.2 && forfeit(all.length - 1))
                        console.info("forfeit", all[all.length - 1].entryIndex);
                }
            }
        })",
                      {});
    const std::unique_ptr<QObject> raffle(component.createWithInitialProperties(
        {{"journal", QUrl::fromLocalFile(QGuiApplication::arguments().value(1))}}));
    return raffle && QMetaObject::invokeMethod(raffle.get(), "run") ? 0 : 1;
}
