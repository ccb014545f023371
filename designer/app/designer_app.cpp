#include "app/designer_app.h"

#include "app/editor.h"

#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(Pirouette_DesignerPlugin)

int pirouette::designer::runDesigner(const QString & /*file*/)
{
    Editor editor;
    QQmlApplicationEngine engine;
    engine.setInitialProperties({{"editor", QVariant::fromValue(&editor)}});
    engine.load(QUrl("qrc:/qt-project.org/imports/Pirouette/Designer/MainWindow.qml"));
    return engine.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}
