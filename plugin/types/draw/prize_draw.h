#pragma once

#include "format/draw/journal_file.h"
#include "types/draw/prize_list.h"
#include "types/draw/remaining_entries.h"
#include "types/wheel/damping_wheel.h"

#include <QUrl>

namespace pirouette {

/// A whole raffle: prizes, winners who cannot win twice, and a journal that is on the disk before anything moves.
/// A call changes all state first, and `publish` then tells of it. Any handler may call again, or destroy the draw.
class PIROUETTE_EXPORT PrizeDraw : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)

    /// Any model that a wheel takes.
    Q_PROPERTY(QVariant entries READ entries WRITE setEntries NOTIFY entriesChanged FINAL)
    /// Whether entries may be added at the end of the list after the first draw.
    Q_PROPERTY(
        bool allowLateEntries READ allowLateEntries WRITE setAllowLateEntries NOTIFY allowLateEntriesChanged FINAL)
    /// An array of `{ name, count }`, or of names.
    Q_PROPERTY(QVariant prizes READ prizes WRITE setPrizes NOTIFY prizesChanged FINAL)
    /// A local file. Each is a raffle of its own. Without one, the raffle lasts as long as this object.
    Q_PROPERTY(QUrl journal READ journal WRITE setJournal NOTIFY journalChanged FINAL)
    /// It spins onto the first winner of each draw. Its model is `remaining`, or the entries themselves.
    Q_PROPERTY(pirouette::DampingWheel *wheel READ wheel WRITE setWheel NOTIFY wheelChanged FINAL)
    Q_PROPERTY(QVariant seed READ seed WRITE setSeed NOTIFY seedChanged FINAL)
    /// A prize that was chosen, until it has none left; else the first that has. At the end, the last one given.
    Q_PROPERTY(int currentPrizeIndex READ currentPrizeIndex WRITE setCurrentPrizeIndex NOTIFY currentPrizeChanged FINAL)
    /// That prize, with `left`. A map: declared as one, the qmllint of Qt 6.4 would warn at each use of its fields.
    Q_PROPERTY(QVariant currentPrize READ currentPrize NOTIFY currentPrizeChanged FINAL)
    /// The application's own text in the journal. It is read even if the journal belongs to another list.
    Q_PROPERTY(QString memo READ memo NOTIFY memoChanged FINAL)
    /// The entries that have not been revealed as winners.
    Q_PROPERTY(pirouette::EntryListModel *remaining READ remaining CONSTANT FINAL)
    /// An array of `{ prize, prizeIndex, entry, entryIndex, time, forfeited }`, the oldest first.
    Q_PROPERTY(QVariant winners READ winners NOTIFY winnersChanged FINAL)
    /// While the wheel spins for a draw.
    Q_PROPERTY(bool drawing READ drawing NOTIFY drawingChanged FINAL)
    /// Winners are drawn, but their spin was cut short. `next()` reveals them.
    Q_PROPERTY(bool interrupted READ interrupted NOTIFY interruptedChanged FINAL)
    Q_PROPERTY(bool finished READ finished NOTIFY finishedChanged FINAL)
    /// Why nothing can be drawn, or why the last call failed; else empty.
    Q_PROPERTY(QString errorString READ errorString NOTIFY errorStringChanged FINAL)

public:
    explicit PrizeDraw(QObject *parent = nullptr);

    QVariant entries() const { return m_entries.source(); }
    void setEntries(const QVariant &entries);
    bool allowLateEntries() const { return m_allowLateEntries; }
    void setAllowLateEntries(bool allow);
    QVariant prizes() const { return m_prizes.all(); }
    void setPrizes(const QVariant &prizes);
    QUrl journal() const { return m_journal; }
    void setJournal(const QUrl &journal);
    DampingWheel *wheel() const { return m_wheel; }
    void setWheel(DampingWheel *wheel);
    QVariant seed() const { return m_draws.seed(); }
    void setSeed(const QVariant &seed);
    int currentPrizeIndex() const;
    void setCurrentPrizeIndex(int index);

    QVariant currentPrize() const;
    QString memo() const { return m_memo; }
    EntryListModel *remaining() { return &m_remaining; }
    QVariant winners() const { return winnersBetween(0, m_raffle.revealedCount()); }
    bool drawing() const { return !m_spinning.isNull(); }
    bool interrupted() const { return m_raffle.hidden() && !drawing(); }
    bool finished() const;
    QString errorString() const { return m_failure.isEmpty() ? m_obstacle : m_failure; }

    /// Each returns whether it acted.
    Q_INVOKABLE bool next(const QVariant &count);
    Q_INVOKABLE bool next() { return next(1); }
    Q_INVOKABLE bool forfeit(const QVariant &index);
    Q_INVOKABLE bool exportResults(const QUrl &file);
    Q_INVOKABLE bool saveMemo(const QString &text);
    /// Forgets the winners. The journal is kept under another name.
    Q_INVOKABLE bool startOver();

    void classBegin() override { m_complete = false; }
    void componentComplete() override;

signals:
    void revealed(const QVariantList &winners);

    void entriesChanged();
    void allowLateEntriesChanged();
    void prizesChanged();
    void journalChanged();
    void wheelChanged();
    void seedChanged();
    void currentPrizeChanged();
    void memoChanged();
    void winnersChanged();
    void drawingChanged();
    void interruptedChanged();
    void finishedChanged();
    void errorStringChanged();

private:
    /// What the change signals have told so far.
    struct Published {
        int winnersRevision = 0;
        /// Its index, how many are left, whether it has gone from the prizes while it waits for a reveal, and
        /// `m_prizesRevision`.
        std::tuple<int, int, bool, int> currentPrize{-1, 0, false, 0};
        QString memo;
        bool drawing = false;
        bool interrupted = false;
        bool finished = true;
        QString errorString;
    };

    // prize_draw.cpp
    int left(int prize) const;
    QVariantList winnersBetween(int first, int end) const;
    /// Returns whether the draw still exists.
    bool publish();
    /// False if there is none.
    bool tellOneChange();

    // prize_draw_calls.cpp
    bool call(const std::function<bool()> &action);
    bool fail(const QString &error);
    void followEntries();
    void openJournal();
    QString loadJournal();
    bool record(const QList<format::JournalEvent> &events, const QString &memo);
    void apply(const format::JournalEvent &event);
    bool drawWinners(int count);
    /// Fails, with -1, if the wheel does not show that entry.
    int placeOnWheel(int index);
    bool spinToHidden();
    void reveal();

    WheelModel m_entries{this, "entries"};
    bool m_allowLateEntries = false;
    PrizeList m_prizes;
    QUrl m_journal;
    QPointer<DampingWheel> m_wheel;
    DrawSource m_draws;
    int m_chosenPrize = -1;
    bool m_complete = true;

    Raffle m_raffle;
    format::JournalFile m_file;
    /// Whether the raffle is the journal's. If not, it is empty, and `m_obstacle` says why.
    bool m_isOpen = false;
    /// The entries last looked at, which the raffle may have refused.
    Raffle::List m_seenEntries;
    QString m_memo;
    QString m_obstacle;
    QString m_failure;
    QPointer<DampingWheel> m_spinning;

    RemainingEntries m_remaining;
    int m_winnersRevision = 0;
    int m_prizesRevision = 0;
    Published m_published;
    /// Ranges of winners that wait for `revealed`.
    QList<std::pair<int, int>> m_reveals;
    bool m_isPublishing = false;
};

} // namespace pirouette
