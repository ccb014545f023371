#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    const QQmlApplicationEngine engine(QGuiApplication::arguments().value(1));
    return engine.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}
