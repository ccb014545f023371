#include "format/file_writing.h"
#include "support/test_registry.h"

#include <QDir>
#include <QQmlComponent>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQmlExpression>
#include <QTemporaryDir>
#include <QTest>

/// The raffle example with a list on the disk. tests/qml/tst_wheel_examples.qml works its controls.
class RaffleExampleTest : public QObject
{
    Q_OBJECT

    /// Starts the example afresh, opens the list, and gives what the script does.
    static QString run(const QString &list, const QString &script)
    {
        QQmlEngine qml;
        QQmlComponent component(&qml, QUrl::fromLocalFile(PIROUETTE_SOURCE_DIR "/qml/examples/raffle/Raffle.qml"));
        const std::unique_ptr<QObject> root(component.create());
        if (!root)
            return component.errorString();
        QMetaObject::invokeMethod(root.get(), "open", Q_ARG(QUrl, QUrl::fromLocalFile(list)));
        QObject *draw = root->findChild<QObject *>("draw");
        QQmlExpression expression(qmlContext(draw), root.get(), script);
        const QString result = expression.evaluate().toString();
        return expression.hasError() ? expression.error().toString() : result;
    }

private slots:
    void itGoesOnWithTheOrganisersChoicesAndTakesALatecomer()
    {
        QTest::failOnWarning(QRegularExpression("^(?!.*guests.csv)"));
        const QTemporaryDir folder;
        const QString list = folder.filePath("Fête #1 100% guests.csv");
        const QByteArray rows = "Name,Team,Bought\nAnn,a,0\nBob,b,3\nCy,c,2\n";
        QCOMPARE(pirouette::format::replaceFile(list, rows), "");
        const QString winner = run(list, R"(
            choose({ oddsColumn: 3, labelColumn: [1, 2] });
            raffle.prizes = [{ name: "Hamper", count: 5 }];
            saveChoices() && raffle.next() && raffle.wheel.entry(raffle.wheel.targetIndex).label)");
        QVERIFY2(winner == u"Bob b" || winner == u"Cy c", qPrintable(winner));

        QCOMPARE(pirouette::format::replaceFile(list, rows + "Di,d,1\n"), "");
        QCOMPARE(run(list, R"(
            while (raffle.next())
                raffle.wheel.complete();
            exportResults();
            [raffle.currentPrize.name, raffle.winners.length, raffle.winners[0].entry.label, raffle.errorString].join())"),
                 "Hamper,3," + winner + ",");
        QCOMPARE(QDir(folder.path()).entryList({"Fête #1 100% guests-results-*.csv"}).size(), 1);
    }
};

PIROUETTE_TEST(RaffleExampleTest)
#include "tst_raffle_example.moc"
