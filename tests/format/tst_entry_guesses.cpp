#include "core/wheel/wheel_segments.h"
#include "format/entry_summary.h"
#include "support/test_registry.h"

#include <QDir>
#include <QTest>

using namespace pirouette::format;
using namespace pirouette::test;

/// A guess that changes who can win, or how likely, is never silent, and can always be overruled.
class EntryGuessesTest : public QObject
{
    Q_OBJECT

    /// `list` is the list itself, or the name of a file in lists/, whose people are invented.
    static EntryList read(const QByteArray &list, const EntrySettings &settings = {})
    {
        static const QDir folder(PIROUETTE_SOURCE_DIR "/tests/format/lists");
        return folder.entryList().contains(list) ? readEntryFile(folder.filePath(list), settings)
                                                 : readEntryBytes(list, settings);
    }

    static void row(const QByteArray &list, const char *entries, const char *guesses,
                    const EntrySettings &settings = {})
    {
        static int number = 0;
        QTest::addRow("%d %s", ++number, list.toPercentEncoding(" ,;.").constData())
            << list << QVariant::fromValue(settings) << QString::fromUtf8(entries) << QString(guesses);
    }

private slots:
    void readsAndReports_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QVariant>("settings");
        QTest::addColumn<QString>("entries");
        QTest::addColumn<QString>("guesses");

        row("Ann\nBob\nCy", "Ann | Bob | Cy", "");
        row("Prize,Odds\nTea,1\nCake,2", "Tea odds=1 | Cake odds=2", "");
        row("form.csv",
            "Ann Lee emailAddress=ann@x.example timestamp=3/1/2024 10:15:02 | Bob Ray emailAddress=bob@x.example "
            "timestamp=3/1/2024 10:17:45",
            "");
        row("quoted-thousands.csv",
            "Fan group=Morning left=1 | Umbrella group=Morning left=1 | Voucher 1,000 baht group=Late left=1",
            "header! labelColumn! oddsColumn!");

        // The header and the title.
        row("employee-header.csv", "Employee column2=Department | Ada column2=Sales | Bo column2=Store",
            "header! labelColumn!");
        row("employee-header.csv", "Ada department=Sales | Bo department=Store", "",
            {.header = true, .labelColumn = 1});
        row("employee-header.csv", "Sales employee=Ada | Store employee=Bo", "", {.labelColumn = "department"});
        row("heading-word-inside.txt", "Animal | Place | Thing | Name | Food", "header!");
        row("heading-word-inside.txt", "Animal | Place | Thing | Name | Food", "", {.header = false});
        row("Name\nAnn", "Ann", "header");
        row("Name\nAnn", "Name | Ann", "", {.header = false});
        row("Participants\nAnn\nBob", "Participants | Ann | Bob", "header!");
        row("Participants\nAnn\nBob", "Ann | Bob", "", {.header = true});
        row("Lucky numbers\n7\n8", "Lucky numbers | 7 | 8", "header!");
        row("Our raffle\n\nAnn\nBob", "Our raffle | Ann | Bob", "header!");
        row("Our raffle\n\nAnn\nBob", "Ann | Bob", "", {.firstRow = 3});
        row("Our raffle\nName\nAnn", "Ann", "firstRow! header");
        row("Fair,\n\nName,Odds\nAnn,2", "Ann odds=2", "firstRow");
        row("Ann,\n\nBob,2\nCy,3", "Bob size=2 | Cy size=3", "firstRow!",
            {.header = false, .labelColumn = 1, .sizeColumn = 2});
        row("Ann,\n\nBob,2", "Ann | Bob size=2", "-",
            {.header = false, .firstRow = 1, .labelColumn = 1, .sizeColumn = 2});
        row("Staff\nWho\tTeam\nAda\tSales", "Ada team=Sales", "firstRow!", {.header = true, .labelColumn = 1});
        row("Name,Odds", "", "header!");

        // Two lists that were joined.
        row("Name,Odds\nAnn,1\nName,Odds\nBob,2", "Ann odds=1 | Bob odds=2", "-");
        row("Name\nAnn\nName\nBob", "Ann | Bob", "header header!");
        row("\uFEFFName\r\nAnn\r\n\uFEFFName\r\nBob\r\n", "Ann | Bob", "header header!");
        row("Staff\nAnn\nStaff\nBob\nAnn", "Ann | Bob | Ann", "-", {.header = true});
        row("Prize\nMiss\nPrize\nMiss", "Prize | Miss | Prize | Miss", "", {.header = false});
        row("Name\nAnn\nName", "Ann | Name", "", {.header = false, .firstRow = 2});
        row("Ann\nBob\nAnn", "Ann | Bob | Ann", "");

        // The label.
        row("two-name-columns.csv",
            "Ann Lee firstName=Ann lastName=Lee title=Ms | Bob Ray firstName=Bob lastName=Ray title=Mr", "labelColumn");
        row("two-name-columns.csv",
            "Ms Lee firstName=Ann lastName=Lee title=Ms | Mr Ray firstName=Bob lastName=Ray title=Mr", "",
            {.labelColumn = QVariantList{1, "last name"}});
        row("numbered.txt", "Ann column1=1) | Bob column1=2)", "header labelColumn oddsColumn");
        row("Who,Title\nAnn,Clerk", "Clerk who=Ann", "header! labelColumn!");
        row("Name;Vorname\nLee;Ann", "Lee vorname=Ann", "labelColumn!");
        row("Ann,Bob,Cy", "Ann | Bob | Cy", "labelColumn!");
        row("Ann,Bob,Cy", "Ann column2=Bob column3=Cy", "", {.labelColumn = 1});
        row("Ann, Bob, Cy", "Ann, Bob, Cy", "separator!");
        row("Lee, Ann\nRay, Bob", "Lee, Ann | Ray, Bob", "separator");
        row("Lee,Ann\nRay,Bob", "Lee,Ann | Ray,Bob", "", {.separator = ""});
        row("Name/Odds\nAnn/2", "Ann odds=2", "", {.separator = "/"});

        // The weights.
        row("ticket-numbers.csv", "Ann Lee size=1001 | Bob Ray size=98213", "header labelColumn sizeColumn!");
        row("ticket-numbers.csv", "Ann Lee column2=1001 | Bob Ray column2=98213", "header labelColumn",
            {.sizeColumn = ""});
        row("Name,Tickets\nAnn,3", "Ann tickets=3", "oddsColumn!");
        row("Name,Tickets\nAnn,3", "Ann odds=3", "", {.oddsColumn = "Tickets"});
        row("Name,Tickets\nAnn,3", "Ann odds=3 size=3", "", {.oddsColumn = 2, .sizeColumn = "2"});
        row("Name,Weight\nAnn,71", "Ann weight=71", "", {.sizeColumn = ""});
        row("Name,Odds,Stock\nTea,3,9", "Tea odds=3 stock=9", "oddsColumn");
        row("Name,Size,Luck\nTea,3,9%", "Tea luck=9% size=3", "oddsColumn!");
        row("shirt-sizes.csv", "Ann size2=M | Bob size2=XL", "sizeColumn");
        row("Name,Odds\nTea,5\nCake,", "Tea odds=5 | Cake", "-!");
        row("Name,Size,Odds\nTea,2,", "Tea size=2", "-");
        row("Name,Odds\nTea,1.250", "Tea odds=1.25", "-!");

        // Rows that are left out.
        row("Name,Odds\nA,1\nB,2\nTotal,3", "A odds=1 | B odds=2", "skipTotal!");
        row("Name,Odds\nA,1\nB,2\nTotal,3", "A odds=1 | B odds=2 | Total odds=3", "", {.skipTotal = false});
        row("Name,Team\nA,x\nTotal,1 person", "A team=x | Total team=1 person", "skipTotal!");
        row("Name,Team\nA,x\nTotal,1 person", "A team=x", "-", {.skipTotal = true});
        row("Name,Team\nA,x\nName,Team\n,y", "A team=x", "- -", {.skipUnnamed = true});

        row("Name,Odds\nA,1\nSales Total,1\nB,2\nTotal tickets,3",
            "A odds=1 | Sales Total odds=1 | B odds=2 | Total tickets odds=3", "skipTotal!");
        row("Name,Odds\nA,1\nSubtotal,1\nB,2\nTotal tickets,3", "A odds=1 | B odds=2", "-", {.skipTotal = true});
        row("Total Recall\nDim Sum", "Total Recall | Dim Sum", "");
        row("A\nB\nC\n\nAs of May", "A | B | C | As of May", "lastRow!");
        row("A\n\nB\n\nC\n\nD", "A | B | C | D", "");
        row("Name,Team\nA,x\nB,x\nC,x\nAs of May", "A team=x | B team=x | C team=x | As of May", "lastRow!");
        row("A\nB\nC\n\nAs of May", "A | B | C", "", {.lastRow = 3});

        // Encodings.
        row("windows-1250.txt", "£ukasz | Ma³gorzata | Pawe³", "encoding!");
        row("windows-1250.txt", "Łukasz | Małgorzata | Paweł", "", {.encoding = "Windows-1250"});
        row("Ann", "Ann", "", {.encoding = "Windows-1251"});
        row("\x1b$BEl5~\x1b(B", "東京", "", {.encoding = "ISO-2022-JP"});
        row("Мария", "Мария", "encoding", {.encoding = "Windows-1251"});
        row("\xbf\xa7\xb7\xc8\x80", "咖啡€", "", {.encoding = "GBK"});
        row("\x94\x39\xbc\x37", "🎁", "", {.encoding = "GBK"});
        row(QByteArray("A\0\n\0B\0", 6), "A | B", "encoding!");
        row(QByteArray("A\0\n\0B\0", 6), "A | B", "", {.encoding = "UTF-16"});
    }

    void readsAndReports()
    {
        QFETCH(QByteArray, list);
        QFETCH(QVariant, settings);
        const EntryList result = read(list, settings.value<EntrySettings>());
        QTEST(summaryOf(result), "entries");
        QTEST(guessesOf(result), "guesses");
    }

    void aNoteNamesTheColumnAndTheWayOut()
    {
        QCOMPARE(explain(read("ticket-numbers.csv").notes.last()),
                 "the numbers in column 2 were taken for sizes, which weight the draw. Set sizeColumn to the column "
                 "with the sizes, or to \"\" for none.");
        QVERIFY(read("windows-1250.txt").notes.first().text.contains("Windows-1252"));

        const Remark unused = read("winning-chance.csv").notes.last();
        QVERIFY(unused.changesDraw && unused.text.contains("column 4 (Winning chance)"));
        const pirouette::WheelSegments settled =
            segmentsOf(read("winning-chance.csv", {.oddsColumn = "Winning chance"}).entries);
        QCOMPARE(settled.chance(0), 0.6);
        QCOMPARE(settled.chance(2), 0.2);
    }

    void aRepeatedHeaderIsNamedByItsRow()
    {
        QCOMPARE(explain(read("Name\nAnn\n\nName\nBob").notes.last()),
                 "row 4 repeated the header, and was left out. Set header to true or false.");
    }

    void unnamedRowsAreAllCounted()
    {
        QCOMPARE(explain(read("Name,Team\n,a\nAnn,b\n,c\n,d").error),
                 "row 2, column 1 (Name): the entry has no label and no image. 3 rows (2, 4 and 5) are like that."
                 " Set skipUnnamed to leave such rows out.");
        QVERIFY(read("blank-name.csv").error.text.endsWith("1 row is like that"));
        QCOMPARE(labelsOf(read("blank-name.csv", {.skipUnnamed = true})), "Ada Birch | Cy Dunn");
    }

    void whatIsNoListIsRefused()
    {
        for (const char *list :
             {"names.wheel", "[\"Ann\", \"Bob\"]", "[\n {\n  \"a\": 1 }]", "<html>\n<table>", "BEGIN:VCARD\nFN:A"})
            QVERIFY2(summaryOf(read(list)).startsWith("error: this is JSON"), list);
        QCOMPARE(summaryOf(read("[Ann]\n{Bob}\n<b>Cy")), "[Ann] | {Bob} | <b>Cy");
    }

    void aBadSettingIsRefusedWithItsCause()
    {
        const auto error = [](const EntrySettings &settings) { return read("Name,A,a\nAnn,x,y", settings).error.text; };
        QCOMPARE(error({.labelColumn = "Who"}), R"(there is no column "Who": the list has "Name", "A", "a")");
        QVERIFY(error({.oddsColumn = 4}).startsWith("there is no column 4"));
        QCOMPARE(error({.sizeColumn = "a"}), R"(more than one column is called "a": give its number)");
        QCOMPARE(error({.header = "yes"}), R"(header cannot be "yes": it must be true or false)");
        QVERIFY(error({.labelColumn = 0}).startsWith("labelColumn cannot be"));
        QVERIFY(error({.firstRow = 1.5}).startsWith("firstRow cannot be"));
        QVERIFY(error({.separator = "tab"}).startsWith("separator cannot be"));
    }
};

PIROUETTE_TEST(EntryGuessesTest)
#include "tst_entry_guesses.moc"
