#include "docs/manual_reading.h"
#include "engine/engine.h"
#include "engine/sound/sound_module.h"
#include "support/test_registry.h"

#include <QDir>
#include <QProcess>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QRegularExpression>
#include <QTemporaryFile>
#include <QTest>

using namespace pirouette;
using namespace pirouette::test;

/// Holds the README and docs/ to the product.
class ManualTest : public QObject
{
    Q_OBJECT

private slots:
    void everyExampleLoadsAndRuns_data()
    {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("code");
        for (const QString &page : allPages()) {
            int number = 0;
            for (const QString &code : qmlExamplesIn(page))
                QTest::addRow("%s %d", qPrintable(page.section(u'/', -2)), ++number) << page << code;
        }
    }

    void everyExampleLoadsAndRuns()
    {
        QFETCH(QString, page);
        QFETCH(QString, code);
        if (code.contains(u"import Pirouette.Audio") && !loadSoundModule())
            QSKIP("This build has no Pirouette.Audio.");
        if (code.contains(u"import QtTest")) {
            QTemporaryFile file(QDir::temp().filePath(QStringLiteral("tst_XXXXXX.qml")));
            QVERIFY(file.open() && file.write(code.toUtf8()) > 0 && file.flush());
            const QString runner = QCoreApplication::applicationDirPath() + QLatin1String("/qml_tests");
            QCOMPARE(QProcess::execute(runner, {QStringLiteral("-input"), file.fileName()}), 0);
            return;
        }
        QTest::failOnWarning(QRegularExpression(QStringLiteral(".*")));
        QQmlEngine qml;
        const auto engine = Engine::of(qml);
        engine->setMode(Engine::Mode::Manual);
        QQmlComponent component(&qml);
        component.setData(code.toUtf8(), QUrl::fromLocalFile(page + QLatin1String(".qml")));
        const std::unique_ptr<QObject> root(component.create());
        QVERIFY2(root, qPrintable(component.errorString()));
        engine->advance(fromMs(3000));
    }

    void theReferenceNamesEveryMember()
    {
        const auto sections = referenceSections();
        const auto types = publicTypes();
        QVERIFY(types.value("Procedure").contains("stagger") && types.value("PoseItem").contains("xScale"));
        QStringList missing;
        for (const auto &[type, members] : types.asKeyValueRange()) {
            if (sections.value("Private types").split(u' ').contains(type))
                continue;
            if (!sections.contains(type)) {
                missing << type;
                continue;
            }
            for (const QString &member : members) {
                if (!sections[type].contains(QRegularExpression(QStringLiteral("\\b%1\\b").arg(member))))
                    missing << type + u'.' + member;
            }
        }
        QVERIFY2(missing.isEmpty(), qPrintable(missing.join(u' ')));
    }

    void everyLinkLeadsToAFile()
    {
        QStringList broken;
        for (const QString &page : allPages()) {
            for (const QString &link : linksIn(page)) {
                if (!QFileInfo(page).dir().exists(link))
                    broken << page.section(u'/', -1) + QLatin1String(": ") + link;
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(u'\n')));
    }
};

PIROUETTE_TEST(ManualTest)
#include "tst_manual.moc"
