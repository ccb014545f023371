#include "format/entries/workbook/number_format.h"
#include "format/entry_summary.h"
#include "support/memory_cap.h"
#include "support/test_registry.h"

#include <QFile>
#include <QTest>
#include <QtEndian>

#ifdef PIROUETTE_HAS_LIBZIP
#include "support/workbook_maker.h"

using namespace pirouette::format;
using namespace pirouette::test;

class WorkbookTest : public QObject
{
    Q_OBJECT

    static QByteArray fixture(const QString &name)
    {
        QFile file(PIROUETTE_SOURCE_DIR "/tests/format/workbooks/" + name);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// LibreOffice Calc 7.4 saved it from office.fods: `soffice --headless --convert-to xlsx office.fods`.
    static EntryList office(const EntrySettings &settings = {})
    {
        return readEntryBytes(fixture("office.xlsx"), settings);
    }

    static QByteArray textCell(const QByteArray &text) { return "<c t='inlineStr'><is><t>" + text + "</t></is></c>"; }

    static QString summaryOfSheet(const QByteArray &rows, const QByteArray &styles = {}, const QByteArray &strings = {},
                                  const QByteArray &book = {})
    {
        return summaryOf(readEntryBytes(zipped(workbookFiles(rows, styles, strings, book))));
    }

private slots:
    void aSheetReadsAsItShows()
    {
        const EntryList list = office();
        QCOMPARE(labelsOf(list), u"Zoë O'Neil | 明 李 | Ed Left | Ann & <Bo> Two\nlines");
        QCOMPARE(list.entries[0], QVariantMap({{"label", "Zoë O'Neil"},
                                               {"staffNo", "00042"},
                                               {"firstName", "Zoë"},
                                               {"lastName", "O'Neil"},
                                               {"joined", "01/03/2019"},
                                               {"badge", "ZOË-42"},
                                               {"phone", "0123 456"}}));
        QCOMPARE(list.entries[1]["joined"], "29/02/2024");
        QCOMPARE(list.entries[1]["phone"], "447700900123");
        QVERIFY(!list.entries[3].contains("badge"));
        QCOMPARE(guessesOf(list), "sheet! firstRow skipHidden! labelColumn oddsColumn!");
    }

    void hiddenRowsAndSheetsCanBeStated()
    {
        const EntryList list = office({.labelColumn = "Last name", .oddsColumn = "", .skipHidden = true, .sheet = 1});
        QCOMPARE(labelsOf(list), u"O'Neil | 李 | Two\nlines");
        QCOMPARE(guessesOf(list), "firstRow -");
        QCOMPARE(office({.sheet = "Guests"}).error.text,
                 R"(there is no sheet "Guests": the workbook has "Staff", "Prizes")");
    }

    void aWeightIsTheCellsNumberAndNotItsRounding()
    {
        const EntryList list = office({.sizeColumn = "Worth", .sheet = "prizes"});
        QCOMPARE(labelsOf(list), "Mug | Bike");
        QCOMPARE(list.entries[0]["odds"].toDouble(), 2.0 / 3);
        QCOMPARE(list.entries[1]["size"].toDouble(), 1250.0);
        QCOMPARE(office({.sheet = 2}).entries[1]["worth"], "1,250.00");
    }

    void numbersShowAsInASpreadsheet()
    {
        const QStringList lines =
            QString::fromUtf8(fixture("number-formats.tsv")).split(u'\n', Qt::SkipEmptyParts).mid(1);
        QVERIFY(lines.size() > 100);
        QStringList wrong;
        for (const QString &line : lines) {
            const QStringList cells = line.split(u'\t');
            const QString shown = NumberFormat(cells[0]).show(cells[1].toDouble()).trimmed();
            // What a format hides altogether is shown plainly.
            if (shown != (cells[2].isEmpty() ? cells[1] : cells[2]))
                wrong.append(line + " but " + shown);
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join(u'\n')));
    }

    void readsWhatOtherProgramsWrite()
    {
        QCOMPARE(summaryOfSheet("<row>" + textCell("Name") + textCell("Odds") + "</row><row/><row>" + textCell("007") +
                                "<c><v>2.5</v></c></row>"),
                 "007 odds=2.5");
        QCOMPARE(summaryOfSheet("<row r='9'><c r='C9' t='s'><v>0</v></c></row><row><c r='C10' t='s'><v>1</v></c></row>",
                                {},
                                "<si><t>山田</t><rPh><t>ヤマダ</t></rPh></si><si><r><t>A_x000D_</t></"
                                "r><r><t>\nB_x005F_x0041_</t></r></si>"),
                 u"山田 | A\nB_x0041_");
        QCOMPARE(summaryOfSheet("<row><c t='b'><v>1</v></c></row><row><c t='e'><f>1/0</f><v>#DIV/0!</v></c></row>"),
                 "TRUE | #DIV/0!");
        // Day 1,462 is the first of 1904, or four years and a day after it.
        const QByteArray dates =
            "<cellStyleXfs><xf numFmtId='9'/></cellStyleXfs><cellXfs><xf/><xf numFmtId='14'/></cellXfs>";
        QCOMPARE(summaryOfSheet("<row><c s='1'><v>1462</v></c></row>", dates), "1904-01-01");
        QCOMPARE(summaryOfSheet("<row><c s='1'><v>1462</v></c></row>", dates, {}, "<workbookPr date1904='1'/>"),
                 "1908-01-02");
    }

    void namesWhatIsWrong()
    {
        QVERIFY(summaryOfSheet("<row r='4'><c r='B4'><f>A1</f><v/></c></row>")
                    .startsWith("error: row 4, column 2: the formula's result was not saved"));
        QVERIFY(summaryOfSheet("<row><c t='s'><v>7</v></c></row>")
                    .startsWith("error: row 1, column 1: the workbook is damaged"));
        QVERIFY(summaryOfSheet("<row>").startsWith("error: the workbook is damaged: xl/sheet.xml"));
        QCOMPARE(summaryOf(readEntryBytes(fixture("office.xlsx").chopped(100))),
                 "error: the workbook is damaged: it is cut off");
        QVERIFY(summaryOf(readEntryBytes(zipped({{"content.xml", "<a/>"}}))).contains("this is no .xlsx workbook"));
        QVERIFY(summaryOf(readEntryBytes("\xd0\xcf\x11\xe0")).contains("old .xls, or has a password"));

        QByteArray altered = zipped(workbookFiles("<row>" + textCell("Ann") + "</row>"), false);
        QVERIFY(summaryOf(readEntryBytes(altered.replace("Ann", "Bob"))).contains("CRC"));
    }

    void anArchiveThatUnpacksPastTheLimitsIsRefused()
    {
        QByteArray bomb = zipped(workbookFiles(QByteArray(8 * maxEntryListBytes, ' ')));
        const MemoryCap cap(160);
        QVERIFY(summaryOf(readEntryBytes(bomb)).contains("at most 32 MB once unpacked"));

        // The same, but it claims to be small. The size stands 22 bytes before the name in the archive's directory.
        qToLittleEndian<quint32>(100, bomb.data() + bomb.lastIndexOf("xl/sheet.xml") - 22);
        QVERIFY(readEntryBytes(bomb).refused());
    }

    void smallFilesThatGrowWhenReadAreRefused()
    {
        const MemoryCap cap(300);
        QVERIFY(summaryOfSheet("<row><c r='XFD1'><v>1</v></c></row>").contains("at most 100 columns"));
        QVERIFY(summaryOfSheet(QByteArray("<row><c r='CV1'><v>1</v></c></row>").repeated(25'001))
                    .contains("at most 2500000 cells"));
        QVERIFY(summaryOfSheet(QByteArray("<row><c t='s'><v>0</v></c></row>").repeated(2000), {},
                               "<si><t>" + QByteArray(30'000, 'a') + "</t></si>")
                    .contains("at most 32 MB"));
        for (const QByteArray &rows :
             {QByteArray("<a>").repeated(1'000'000), QByteArray("<a" + QByteArray(" b='1'").repeated(1'000'000))})
            QVERIFY(summaryOfSheet(rows).contains("is not as a spreadsheet writes it"));
        auto files = workbookFiles("&a;");
        files["xl/sheet.xml"].prepend("<!DOCTYPE a [<!ENTITY a 'aaaa'>]>");
        QVERIFY(summaryOf(readEntryBytes(zipped(files))).contains("is not as a spreadsheet writes it"));
    }
};

#else

class WorkbookTest : public QObject
{
    Q_OBJECT

private slots:
    void aWorkbookIsRefusedWithItsCause()
    {
        QVERIFY(pirouette::format::readEntryBytes("PK\x03\x04").error.text.contains("without libzip"));
    }
};

#endif

PIROUETTE_TEST(WorkbookTest)
#include "tst_workbook.moc"
