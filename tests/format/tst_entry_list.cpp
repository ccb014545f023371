#include "format/entry_summary.h"
#include "support/memory_cap.h"
#include "support/test_registry.h"

#include <QStringEncoder>
#include <QTemporaryFile>
#include <QTest>

using namespace pirouette::format;

namespace {

QString summaryOfEntryText(const QString &text)
{
    return pirouette::test::summaryOf(readEntryText(text));
}

QString summaryOfEntryBytes(const QByteArray &bytes, const QString &encoding = {})
{
    return pirouette::test::summaryOf(readEntryBytes(bytes, {.encoding = encoding}));
}

} // namespace

class EntryListTest : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *text, const char *expected) {
            QTest::newRow(name) << QString::fromUtf8(text) << QString::fromUtf8(expected);
        };
        const char *weighted = "Tea size=2 | Cake size=1.5";
        row("nothing", " \n\n", "");
        row("lines", "Tea\r\n\r\n  Cake \rPie\nTea", "Tea | Cake | Pie | Tea");
        row("codes", "007\n=\"042\"\n1e3\n1,5", "007 | 042 | 1e3 | 1,5");
        row("commas in some names", "Fish, chips\nSoup\nSalt; pepper", "Fish, chips | Soup | Salt; pepper");
        row("commas in all names", "Paris, France\nKyoto, Japan", "Paris, France | Kyoto, Japan");
        row("amounts", "$1,500\n$2,500\n$100", "$1,500 | $2,500 | $100");
        row("quotes in names", "\"Lucky\" dip\n12\" pizza\n\"Tea, hot\"", "\"Lucky\" dip | 12\" pizza | Tea, hot");
        row("list with header", "Name\nTea, hot\nCake", "Tea, hot | Cake");
        row("list with title", "Summer fair\n\nPrize\nTea", "Tea");
        row("entries like headings", "Car\nPrize\nChance", "Car | Prize | Chance");
        row("table entry like a heading", "Go,1\nChance,2", "Go size=1 | Chance size=2");
        row("one row of names", "Tea\tCake\tPie", "Tea | Cake | Pie");
        row("comma", "label,size\nTea,2\nCake,1.5\n", weighted);
        row("semicolon", "Name;Weight\r\nTea;2\r\n;\r\nCake;1,5\r\n", weighted);
        row("tab", "PRIZE\tSIZE\nTea\t2\nCake\t1,5", weighted);
        row("sep line", "sep=|\nname|size\nTea|2\nCake|1.5", weighted);
        row("any order", " Weight , Prize \n2,Tea\n\"1,5\",Cake", weighted);
        row("title", "Prize list,,\nPrinted,today,\n,,\nname,size,\nTea,2,\nCake,1.5,", weighted);
        row("no header", "Tea,2\nCake,1.5", weighted);
        row("no header, decimal commas", "Tea;2\nCake;1,5", weighted);
        row("no header, a title", "Summer fair\t\n\t\nTea\t2\nCake\t1.5", weighted);
        row("no header, remarks", "# Exported today\nTea,2\nCake,1.5", weighted);
        row("no header, first size left out", "Tea\t\nCake\t2\nPie\t3", "Tea | Cake size=2 | Pie size=3");
        row("code fence", "```csv\nname,size\nTea,2\nCake,1.5\n```\n", weighted);
        row("total row", "name,size\nTea,2\nCake,1.5\nTotal,3.5", weighted);
        row("joined files", "name,size\nTea,2\nname,size\nCake,1.5", weighted);
        row("an entry called Total", "name,size\nA,1\nB,1\nTotal,1", "A size=1 | B size=1 | Total size=1");
        row("no header, by content", "1\tTea\t#f00\t25%\n2\tPie\t#00f\t75%",
            "Tea color=#ff0000 column1=1 odds=0.25 | Pie color=#0000ff column1=2 odds=0.75");
        row("own header", "Team,Votes\nOwls,3\nFoxes,4", "Owls votes=3 | Foxes votes=4");
        row("own label heading", "Dish,Chance\nSoup,3", "Soup odds=3");
        row("other roles", "Name,Ticket No.,STOCK,Prize\nOwls,007,3,Tea", "Owls prize=Tea stock=3 ticketNo=007");
        row("quoted", "name,note\n\"A \"\"big\"\", one\",\"x\r\ny\"", "A \"big\", one note=x\ny");
        row("percentages", "name;chance\nA;12,5 %\nB;0,125\nC;", "A odds=0.125 | B odds=0.125 | C odds=0.75");
        row("per cent in the heading", "name,Chance (%)\nA,25\nB,75", "A odds=0.25 | B odds=0.75");
        row("fractions", "name,odds\nA,1/4\nB,0", "A odds=0.25 | B odds=0");
        row("grouped", "name;odds\nA;1.250\nB;1 250,5\nC;２", "A odds=1250 | B odds=1250.5 | C odds=2");
        row("colours", "name,colour\nA,Light Blue\nB,E8505B\nC,\"rgb(1, 2, 3)\"",
            "A color=#add8e6 | B color=#e8505b | C color=#010203");
        row("image alone", "name,image\n,art\\car.png", " image=art/car.png");
        row("Chinese", "奖品,概率\n咖啡,3", "咖啡 odds=3");
    }

    void reads()
    {
        QFETCH(QString, text);
        QTEST(summaryOfEntryText(text), "expected");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *text, const char *expected) {
            QTest::newRow(text) << QString::fromUtf8(text) << QString::fromUtf8(expected);
        };
        row("Fair\n\nname,Odds\nA,1\nB,often", "row 5, column 2 (Odds): \"often\" is not a number");
        row("A,1\nB,x\nC,2", "row 2, column 2: \"x\" is not a number");
        row("A,n/a\nB,1\nC,2", "row 1, column 2: \"n/a\" is not a number");
        row("A,#DIV/0!\nB,1\nC,2", "row 1, column 2");
        row("A,about 2\nB,1\nC,2", "row 1, column 2");
        row("sep=;\nname;odds\nA;-1", "row 3, column 2 (odds): odds cannot be \"-1\"");
        row("name,size\nA,0", "row 2, column 2 (size): size cannot be \"0\"");
        row("name,size\nA,1e999", "row 2, column 2 (size)");
        row("name,size\nA,NaN", "row 2, column 2 (size)");
        row("name,color\nA,reddish", "row 2, column 2 (color): \"reddish\" is not a colour");
        row("name\tsize\nA\t1,250", "row 2, column 2 (size): \"1,250\" may have a decimal mark");
        row("name,odds\nA,50%\nB,50", "row 3, column 2 (odds): \"50\" stands among percentages");
        row("name,size\nA,1,5", "row 2, column 3: \"5\" has no heading");
        row("name,size\n\"A,1\nB,2", "row 2, column 1 (name): a quotation mark");
        row("name,size\n,1", "row 2, column 1 (name): the entry has no label");
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(summaryOfEntryText(text).left(expected.size() + 7), "error: " + expected);
    }

    void readsUnicodeWithAndWithoutAMark()
    {
        const QString text = QStringLiteral("一等奖\r\n二等奖 🎁\r\n");
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            for (const auto flag : {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom}) {
                const QByteArray bytes = QStringEncoder(encoding, flag)(text);
                QCOMPARE(summaryOfEntryBytes(bytes), u"一等奖 | 二等奖 🎁");
                QCOMPARE(summaryOfEntryBytes(bytes, "GBK"), u"一等奖 | 二等奖 🎁");
            }
        }
    }

    void readsWesternText()
    {
        QCOMPARE(summaryOfEntryBytes("Caf\xe9 \x80"
                                     "5\n\x93\xc9t\xe9\x94\nGr\xf6\xdf"
                                     "e\n\xe9t\xe9 \x96 2"),
                 u"Café €5 | “Été” | Größe | été – 2");
    }

    void otherEncodingsAreNeverGarbled_data()
    {
        QTest::addColumn<QString>("encoding");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *encoding, const char *hex, const char *expected) {
            QTest::newRow(expected) << encoding << QByteArray::fromHex(hex) << QString::fromUtf8(expected);
        };
        row("GBK", "540abfa7b7c8", "T | 咖啡");
        row("gb2312", "540ab2e8", "T | 茶");
        row("Big5", "540aa46abcfa", "T | 大獎");
        row("big5", "540ab971b5f8", "T | 電視");
        row("Shift-JIS", "540a938c8b9e", "T | 東京");
        row("shift_jis", "540a835c815b835f", "T | ソーダ");
        row("windows-1251", "540ad7e0e9", "T | Чай");
        row("macroman", "540a4361668e", "T | Café");
    }

    void otherEncodingsAreNeverGarbled()
    {
        QFETCH(QString, encoding);
        QFETCH(QByteArray, bytes);
        QTEST(summaryOfEntryBytes(bytes, encoding), "expected");
        QVERIFY(summaryOfEntryBytes(bytes).startsWith("error: line 2 is neither UTF-8 nor Western text"));
    }

    void namesWhatIsNoText()
    {
        QVERIFY(summaryOfEntryBytes("A", "Klingon").contains("\"Klingon\" is unknown"));
        QCOMPARE(summaryOfEntryBytes("A\r\nB\xff", "GBK"), "error: line 2 is not valid GBK text");
        QCOMPARE(summaryOfEntryBytes("\xef\xbb\xbf"
                                     "A\nB\xe9"),
                 "error: line 2 is not valid UTF-8 text");
        QVERIFY(summaryOfEntryBytes("Caf\xc3\xa9\nTh\xe9").startsWith("error: "));
        QVERIFY(summaryOfEntryBytes("PK\x03\x04....").contains("workbook"));
    }

    void readsUpToTheLimitsAndNoFurther()
    {
        const pirouette::test::MemoryCap cap(400);
        const QString full = QString("A\n").repeated(maxEntries);
        QCOMPARE(readEntryText(full).entries.size(), maxEntries);
        QVERIFY(summaryOfEntryText(full + "B").contains("at most 250000 entries"));
        QVERIFY(summaryOfEntryText(QString("a\t").repeated(101)).contains("at most 100 columns"));
        QVERIFY(
            summaryOfEntryText(("a" + QString(99, '\t') + "b\n").repeated(25001)).contains("at most 2500000 cells"));

        QTemporaryFile file;
        QVERIFY(file.open() && file.resize(maxEntryListBytes + 1));
        QCOMPARE(readEntryFile(file.fileName()).error.text, "a list can be at most 32 MB");
    }
};

PIROUETTE_TEST(EntryListTest)
#include "tst_entry_list.moc"
