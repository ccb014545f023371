#include "support/test_registry.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QMap>
#include <QTest>

#include <memory>

namespace {

QMap<QString, pirouette::test::Factory> &registeredTests()
{
    static QMap<QString, pirouette::test::Factory> tests;
    return tests;
}

} // namespace

bool pirouette::test::registerTest(const char *file, Factory factory) noexcept
{
    registeredTests().insert(QFileInfo(QString::fromUtf8(file)).baseName(), factory);
    return true;
}

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    QStringList arguments = QGuiApplication::arguments();
    const auto factory = registeredTests().value(arguments.value(1));
    if (!factory) {
        qCritical("Usage: %s TEST [QtTest options]\nTests: %s", argv[0],
                  qPrintable(registeredTests().keys().join(u' ')));
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> test(factory());
    return QTest::qExec(test.get(), arguments);
}
