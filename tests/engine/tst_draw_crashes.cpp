#include "support/file_size_limit.h"
#include "support/test_registry.h"
#include "types/draw/prize_draw.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

using namespace pirouette;

/// A real process runs an unseeded raffle, and is stopped again and again. What it showed must stand.
class DrawCrashesTest : public QObject
{
    Q_OBJECT

    QString journal() const { return m_folder->filePath("party.json"); }

    void launch(QProcess &process) const
    {
        process.start(QCoreApplication::applicationDirPath() + "/raffle_process", {journal()});
    }

    /// Compares the journal with all that has been shown so far, and with what it held after the last stop.
    void verifyJournal(const QByteArray &shown)
    {
        PrizeDraw draw;
        draw.setEntries(3000);
        draw.setJournal(QUrl::fromLocalFile(journal()));
        QCOMPARE(draw.errorString(), "");
        QList<int> winners;
        QSet<int> forfeited;
        const QVariantList all = draw.winners().toList();
        for (const QVariant &winner : all) {
            winners.append(winner.toMap()["entryIndex"].toInt());
            if (winner.toMap()["forfeited"].toBool())
                forfeited.insert(winners.last());
        }
        QCOMPARE(QSet(winners.begin(), winners.end()).size(), winners.size());
        QCOMPARE(winners.mid(0, m_winners.size()), m_winners);
        QVERIFY(forfeited.contains(m_forfeited));

        // Each winner that was shown is in its place, or is still owed as the first of a draw that was cut short.
        qsizetype place = m_winners.size();
        for (const QByteArray &line : shown.left(shown.lastIndexOf('\n')).split('\n')) {
            const int index = line.mid(line.indexOf(' ')).toInt();
            if (line.startsWith("spin")) {
                QCOMPARE(index, m_owed.value_or(index));
                QCOMPARE(index, winners.value(place, index));
                m_owed = place < winners.size() ? std::nullopt : std::optional(index);
                QVERIFY(!m_owed || draw.interrupted());
            } else if (line.startsWith("won")) {
                QVERIFY(place < winners.size() ? winners[place] == index : draw.interrupted());
                ++place;
            } else if (line.startsWith("forfeit")) {
                QVERIFY(forfeited.contains(index));
            }
        }
        if (m_owed && winners.size() > m_winners.size() && winners[m_winners.size()] == *m_owed)
            m_owed.reset();
        m_winners = winners;
        m_forfeited = forfeited;
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    QList<int> m_winners;
    QSet<int> m_forfeited;
    std::optional<int> m_owed;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_winners.clear();
        m_forfeited.clear();
        m_owed.reset();
    }

    void noWinnerIsLostChangedOrDrawnTwiceByAKill()
    {
        QRandomGenerator random(qEnvironmentVariableIntValue("PIROUETTE_SEED"));
        for (int round = 0; round < 30 && !QTest::currentTestFailed(); ++round) {
            QProcess process;
            launch(process);
            QVERIFY2(process.waitForReadyRead(60'000), process.readAllStandardError());
            QThread::usleep(random.bounded(20'000));
            process.kill();
            QVERIFY(process.waitForFinished());
            verifyJournal(process.readAllStandardOutput());
        }
        QVERIFY(!m_winners.isEmpty());
    }

#ifdef Q_OS_UNIX
    void norByADiskThatFillsAtAnyPoint()
    {
        QRandomGenerator random(qEnvironmentVariableIntValue("PIROUETTE_SEED"));
        for (int round = 0; round < 12 && !QTest::currentTestFailed(); ++round) {
            QProcess process;
            {
                const test::FileSizeLimit limit(QFileInfo(journal()).size() + random.bounded(1200));
                launch(process);
            }
            QVERIFY(process.waitForFinished(60'000));
            QCOMPARE(process.exitCode(), 0);
            QVERIFY(process.readAllStandardError().contains("party.json: cannot be written: File too large"));
            verifyJournal(process.readAllStandardOutput());
        }
        QVERIFY(!m_winners.isEmpty());
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden), QStringList{"party.json"});
    }
#endif
};

PIROUETTE_TEST(DrawCrashesTest)
#include "tst_draw_crashes.moc"
