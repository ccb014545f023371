#include "format/file_writing.h"
#include "support/file_size_limit.h"
#include "support/test_registry.h"
#include "types/draw/prize_draw.h"
#include "types/wheel/wheel_entries.h"

#include <QDir>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace pirouette;

/// A PrizeDraw's journal and its exported results.
class DrawFilesTest : public QObject
{
    Q_OBJECT

    static QVariantList guests() { return {"Ann", "Björn", "Ann", "王小明", "Eve \"E\"", "Finn"}; }

    static QByteArray contents(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QByteArray sample() { return contents(PIROUETTE_SOURCE_DIR "/tests/format/samples/journal-1.json"); }

    /// "Mug 3", with "!" after one who forfeited.
    static QStringList summary(const PrizeDraw &draw)
    {
        QStringList lines;
        const QVariantList winners = draw.winners().toList();
        for (const QVariant &each : winners) {
            const QVariantMap winner = each.toMap();
            lines.append(winner["prize"].toMap()["name"].toString() + u' ' + winner["entryIndex"].toString() +
                         (winner["forfeited"].toBool() ? "!" : ""));
        }
        return lines;
    }

    static void expectWarning(const char *pattern) { QTest::ignoreMessage(QtWarningMsg, QRegularExpression(pattern)); }

    QString journal() const { return m_folder->filePath("party.json"); }
    void store(const QByteArray &bytes) const { QCOMPARE(format::replaceFile(journal(), bytes), ""); }

    std::unique_ptr<PrizeDraw> open(const QVariant &entries = guests()) const
    {
        auto draw = std::make_unique<PrizeDraw>();
        draw->setEntries(entries);
        draw->setPrizes(QVariantList{QVariantMap{{"name", "Mug"}, {"count", 2}}, "Bike", "Mug"});
        draw->setJournal(QUrl::fromLocalFile(journal()));
        return draw;
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    const QStringList m_sampleWinners{"Mug 3", "Mug 0!", "Mug 2", "Bike 4"};

private slots:
    void init()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        m_folder = std::make_unique<QTemporaryDir>();
    }

    void version1OpensWholeHoweverItWasSavedAgain_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("as written") << sample();
        QTest::newRow("by Notepad") << "\xEF\xBB\xBF" + sample().replace("\n", "\r\n");
        QTest::newRow("accents apart") << QString::fromUtf8(sample()).normalized(QString::NormalizationForm_D).toUtf8();
        QTest::newRow("indented") << QJsonDocument::fromJson(sample()).toJson();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(sample())));
    }

    void version1OpensWholeHoweverItWasSavedAgain()
    {
        QFETCH(QByteArray, bytes);
        store(bytes);
        const auto draw = open();
        QCOMPARE(summary(*draw), m_sampleWinners);
        QCOMPARE(draw->winners().toList()[3].toMap()["time"].toDateTime().toMSecsSinceEpoch(), 1'797'625'080'250);
        QCOMPARE(draw->memo(), R"(Winter "party")");
        QVERIFY(draw->interrupted() && !draw->finished());
        QCOMPARE(draw->currentPrizeIndex(), 2);
        QCOMPARE(contents(journal()), bytes);
        QVERIFY(draw->next(3));
        QCOMPARE(summary(*open()), m_sampleWinners + QStringList{"Mug 1"});
        QVERIFY(draw->finished());
    }

    void noDamageChangesAWinnerUnnoticed()
    {
        const QByteArray whole = sample();
        int refused = 0;
        for (qsizetype i = 0; i < whole.size() - 1; ++i) {
            QByteArray flipped = whole;
            flipped[i] = static_cast<char>(whole[i] ^ 1);
            for (const QByteArray &bytes : {whole.left(i), flipped, QByteArray(whole).remove(i, 1)}) {
                QFile file(journal());
                QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
                file.close();
                const auto draw = open();
                refused += draw->errorString().isEmpty() ? 0 : 1;
                QVERIFY2(!draw->errorString().isEmpty() || (summary(*draw) == m_sampleWinners && draw->interrupted()),
                         bytes);
            }
        }
        QVERIFY(refused > 2 * whole.size());
    }

    void aJournalThatCannotBeUsedIsLeftUntouched_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QVariantList>("entries");
        QTest::addColumn<QString>("cause");
        const QVariantList all = guests();
        QTest::newRow("cut") << sample().left(300) << all << "is cut short";
        QTest::newRow("empty") << QByteArray() << all << "is empty";
        QTest::newRow("edited") << sample().replace("Bike", "Boat") << all << "has been changed";
        QTest::newRow("other JSON") << QByteArray("{}") << all << "is no journal";
        QTest::newRow("newer") << sample().replace("\"version\": 1", "\"version\": 2") << all << "needs a newer";
        QTest::newRow("huge") << QByteArray((64 << 20) + 1, ' ') << all << "at most 64 MB";
        QTest::newRow("one more") << sample() << all + QVariantList{"Gus"} << "it had 6 entries, and this one has 7";
        QTest::newRow("sorted anew") << sample() << QVariantList(all.rbegin(), all.rend()) << "or their order";

        format::Entries entries;
        for (const QVariant &guest : all)
            entries.append({{"label", guest}});
        format::JournalText twice;
        twice.setList(format::markOf(entries));
        twice.append({.time = QDateTime::currentDateTime(), .prize = {"Mug"}, .entries = {{0, "Ann"}, {0, "Ann"}}});
        QTest::newRow("a winner twice") << twice.bytes({}) << all << "event 1 cannot follow";
    }

    void aJournalThatCannotBeUsedIsLeftUntouched()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QVariantList, entries);
        QFETCH(QString, cause);
        store(bytes);
        const auto draw = open(entries);
        QVERIFY2(draw->errorString().startsWith(journal()) && draw->errorString().contains(cause),
                 qPrintable(draw->errorString()));
        expectWarning(qPrintable(cause));
        QVERIFY(!draw->next());
        QVERIFY(contents(journal()) == bytes);

        QVERIFY(draw->startOver() && draw->next() && draw->startOver());
        QVERIFY(contents(m_folder->filePath("party.1.json")) == bytes);
        QVERIFY(contents(m_folder->filePath("party.2.json")).contains("\"draw\""));
        QCOMPARE(draw->remaining()->count(), entries.size());
    }

    void aListThatArrivesLaterFindsItsJournal()
    {
        store(sample());
        const auto draw = open(QVariantList());
        draw->setEntries(guests());
        QCOMPARE(draw->errorString(), "");
        QCOMPARE(draw->remaining()->count(), 2);
    }

    void lateEntriesJoinOnlyAtTheEndAndOnlyIfAllowed()
    {
        store(sample());
        const QVariantList longer = guests() + QVariantList{"Gus"};
        const auto draw = open(longer);
        draw->setAllowLateEntries(true);
        QCOMPARE(summary(*draw), m_sampleWinners);
        draw->setEntries(QVariantList{"Gus"} + longer);
        QVERIFY(draw->errorString().contains("their order"));
        draw->setEntries(longer + QVariantList{"Hal"});
        QVERIFY(draw->next());
        QCOMPARE(draw->remaining()->count(), 3);
        QCOMPARE(open(longer + QVariantList{"Hal"})->errorString(), "");
        QVERIFY(open(longer)->errorString().contains("it had 8 entries"));
    }

    void aMemoIsSavedAtOnceAndIsReadWithAnyList()
    {
        QVERIFY(open()->saveMemo("column D"));
        QCOMPARE(open(3)->errorString(), "");
        QVERIFY(open()->next());
        const auto other = open(3);
        expectWarning("belongs to another list");
        QVERIFY(!other->saveMemo("column E"));
        QCOMPARE(other->memo(), "column D");
        QCOMPARE(open()->memo(), "column D");
    }

    void anyLabelSurvivesTheJournal()
    {
        const QVariantList odd{QString(QChar(0xFEFF)) + "a", QString(QChar(0xD800)) + "b", QString(QChar(0)), "",
                               "\\\n"};
        const auto draw = open(odd);
        while (draw->next()) {
        }
        QCOMPARE(open(odd)->errorString(), "");
        QCOMPARE(summary(*open(odd)).size(), 4);
    }

    void aSecondProgramCannotWriteOverTheFirstsWinners()
    {
        const auto first = open();
        const auto second = open();
        QVERIFY(first->next(2));
        expectWarning("was changed by another program");
        QVERIFY(!second->next());
        QCOMPARE(summary(*second), summary(*first));
        QVERIFY(second->next());
        QCOMPARE(summary(*open()).mid(0, 2), summary(*first));
    }

    void aJournalThatIsDeletedMeanwhileIsWrittenAgainWhole()
    {
        const auto draw = open();
        QVERIFY(draw->next() && QFile::remove(journal()) && draw->next());
        QCOMPARE(summary(*open()).size(), 2);
    }

#ifdef Q_OS_UNIX
    void aSeededRaffleIsTheSameAfterRestartsAndAFullDisk()
    {
        const auto seeded = [&] {
            auto draw = open(500);
            draw->setSeed(7);
            return draw;
        };
        while (!seeded()->finished()) {
            const auto draw = seeded();
            const QStringList before = summary(*draw);
            {
                const test::FileSizeLimit limit(100);
                expectWarning("party.json: cannot be written");
                QVERIFY(!draw->next());
            }
            QCOMPARE(summary(*draw), before);
            QVERIFY(draw->next());
            QCOMPARE(draw->errorString(), "");
        }
        const QStringList interrupted = summary(*seeded());
        const auto whole = seeded();
        QVERIFY(whole->startOver());
        while (whole->next(9)) {
        }
        QCOMPARE(summary(*whole), interrupted);
    }
#endif

    void anyHandlerMayDestroyTheDrawAndItsWinnersAreKept()
    {
        const auto check = [&](const auto &senderOf, auto signal) {
            QFile::remove(journal());
            DampingWheel wheel;
            auto draw = open();
            wheel.setModel(QVariant::fromValue(draw->remaining()));
            draw->setWheel(&wheel);
            connect(senderOf(*draw), signal, this, [&] { draw.reset(); });
            for (int i = 0; i < 3 && draw; ++i) {
                draw->next(2);
                wheel.complete();
            }
            QVERIFY(!draw);
            QVERIFY(open()->interrupted() || summary(*open()).size() >= 2);
        };
        for (const auto signal : {&PrizeDraw::winnersChanged, &PrizeDraw::currentPrizeChanged,
                                  &PrizeDraw::drawingChanged, &PrizeDraw::finishedChanged})
            check([](PrizeDraw &draw) { return &draw; }, signal);
        check([](PrizeDraw &draw) { return &draw; }, &PrizeDraw::revealed);
        check(std::mem_fn(&PrizeDraw::remaining), &EntryListModel::countChanged);
        check(std::mem_fn(&PrizeDraw::wheel), &DampingWheel::started);
        check(std::mem_fn(&PrizeDraw::wheel), &DampingWheel::landed);
    }

    void resultsAreTextToASpreadsheet_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cell");
        QTest::newRow("accents") << "Zoë Müller-Lüdenscheidt" << "Zoë Müller-Lüdenscheidt";
        QTest::newRow("a comma and quotes") << R"(Lee, "Al")" << R"("Lee, ""Al""")";
        QTest::newRow("two lines") << "a\nb" << "\"a\nb\"";
        for (const QString start : {"=", "+", "-", "@", "＝"})
            QTest::newRow(qPrintable(start)) << start + "SUM(A1)" << "'" + start + "SUM(A1)";
        QTest::newRow("after a space") << " =1" << "' =1";
        QTest::newRow("after a semicolon") << "a;=1" << "\"a;'=1\"";
    }

    void resultsAreTextToASpreadsheet()
    {
        QFETCH(QString, name);
        QFETCH(QString, cell);
        const auto draw = open(QVariantList{QVariantMap{{"odds", 0}}, QVariantMap{{"label", name}, {"team", name}}});
        draw->setPrizes(QVariantList{name});
        QVERIFY(draw->next() && draw->forfeit(0));
        QVERIFY(draw->exportResults(QUrl::fromLocalFile(m_folder->filePath("out.csv"))));
        const QString time = draw->winners().toList()[0].toMap()["time"].toDateTime().toString("yyyy-MM-dd HH:mm:ss");
        QCOMPARE(contents(m_folder->filePath("out.csv")),
                 "\xEF\xBB\xBFPrize,Winner,Status,Time,Entry,Odds,team\r\n" +
                     QStringLiteral("%1,%1,forfeited,%2,2,1,%1\r\n").arg(cell, time).toUtf8());
    }

    void resultsNeverReplaceTheListOrTheJournal()
    {
        const QUrl list = QUrl::fromLocalFile(m_folder->filePath("staff.csv"));
        QCOMPARE(format::replaceFile(list.toLocalFile(), "Ann\nBob\n"), "");
        WheelEntries staff;
        staff.setSource(list);
        const auto draw = open(QVariant::fromValue(&staff));
        QVERIFY(draw->next());
        for (const QUrl &own : {list, draw->journal(), QUrl::fromLocalFile(m_folder->path() + "/./staff.csv")}) {
            expectWarning("own list or journal");
            QVERIFY(!draw->exportResults(own));
        }
        expectWarning("must be a local file");
        QVERIFY(!draw->exportResults(QUrl("qrc:/results.csv")));
        QCOMPARE(contents(list.toLocalFile()), "Ann\nBob\n");
    }
};

PIROUETTE_TEST(DrawFilesTest)
#include "tst_draw_files.moc"
