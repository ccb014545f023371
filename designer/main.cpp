#include "app/designer_app.h"

#include <QGuiApplication>

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    return pirouette::designer::runDesigner(QGuiApplication::arguments().value(1));
}
