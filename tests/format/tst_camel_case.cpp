#include "format/camel_case.h"
#include "support/test_registry.h"

#include <QTest>

using namespace pirouette;

class CamelCaseTest : public QObject
{
    Q_OBJECT

private slots:
    void joinsWords_data()
    {
        QTest::addColumn<QString>("any");
        QTest::addColumn<QString>("ascii");
        QTest::newRow("Ticket No.") << "ticketNo" << "ticketNo";
        QTest::newRow("STAFF ID") << "staffId" << "staffId";
        QTest::newRow("SceneButton") << "sceneButton" << "sceneButton";
        QTest::newRow("Café crème") << "caféCrème" << "cafeCreme";
        QTest::newRow("2 big_cats") << "2Big_cats" << "bigCats";
        QTest::newRow("Номер билета") << "номерБилета" << "";
        QTest::newRow("?!") << "" << "";
    }

    void joinsWords()
    {
        const QString text = QString::fromUtf8(QTest::currentDataTag());
        QTEST(format::camelCase(text), "any");
        QTEST(format::camelCase(text, format::NameLetters::Ascii), "ascii");
    }
};

PIROUETTE_TEST(CamelCaseTest)
#include "tst_camel_case.moc"
