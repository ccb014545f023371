#include <pirouette/pirouette.h>

#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    QQmlApplicationEngine engine(QUrl(QStringLiteral("qrc:/Raffle/Main.qml")));
    if (engine.rootObjects().isEmpty())
        return 1;

    // A quarter of a linear tween from 320 to 400. The QML runs the clock 20 times as fast.
    QObject *window = engine.rootObjects().constFirst();
    {
        Pirouette::ManualClock clock(&engine);
        const Pirouette::Handle widening = Pirouette::to(window, {{"width", 400}}, {{"duration", 400}});
        clock.advance(100.0 / 20);
        if (widening.stop())
            qInfo("Widened to %d", window->property("width").toInt());
    }
    return QGuiApplication::exec();
}
