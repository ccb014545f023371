#include "types/draw/prize_draw.h"

#include "types/bad_input.h"

#include <QQmlEngine>

namespace pirouette {

PrizeDraw::PrizeDraw(QObject *parent) : QObject(parent)
{
    QQmlEngine::setObjectOwnership(&m_remaining, QQmlEngine::CppOwnership);
    connect(&m_entries, &WheelModel::changed, this, [this] {
        followEntries();
        publish();
    });
}

void PrizeDraw::componentComplete()
{
    m_complete = true;
    followEntries();
    publish();
}

void PrizeDraw::setEntries(const QVariant &entries)
{
    if (!m_entries.assign(entries))
        return;
    followEntries();
    if (publish())
        emit entriesChanged();
}

void PrizeDraw::setAllowLateEntries(bool allow)
{
    if (std::exchange(m_allowLateEntries, allow) == allow)
        return;
    m_seenEntries.reset();
    followEntries();
    if (publish())
        emit allowLateEntriesChanged();
}

void PrizeDraw::setPrizes(const QVariant &prizes)
{
    const PrizeList before = m_prizes;
    if (!m_prizes.assign(this, prizes))
        return;
    if (m_complete && m_chosenPrize >= 0 && m_chosenPrize < before.size())
        m_chosenPrize = m_prizes.indexOf(before.key(m_chosenPrize));
    ++m_prizesRevision;
    m_winnersRevision += m_raffle.revealedCount() > 0 ? 1 : 0;
    if (publish())
        emit prizesChanged();
}

void PrizeDraw::setJournal(const QUrl &journal)
{
    const QPointer<PrizeDraw> alive(this);
    if (m_spinning && m_journal != journal)
        m_spinning->stop();
    if (!alive || std::exchange(m_journal, journal) == journal)
        return;
    m_isOpen = false;
    m_failure.clear();
    followEntries();
    if (m_wheel && m_complete)
        m_wheel->releaseEntries();
    if (alive && publish())
        emit journalChanged();
}

void PrizeDraw::setWheel(DampingWheel *wheel)
{
    if (std::exchange(m_wheel, wheel) != wheel)
        emit wheelChanged();
}

void PrizeDraw::setSeed(const QVariant &seed)
{
    if (m_draws.setSeed(this, seed))
        emit seedChanged();
}

int PrizeDraw::left(int prize) const
{
    return prize < 0 || prize >= m_prizes.size()
               ? 0
               : std::max(0, m_prizes.count(prize) - m_raffle.given(m_prizes.key(prize)));
}

int PrizeDraw::currentPrizeIndex() const
{
    if (const Raffle::Winner *hidden = m_raffle.hidden())
        return m_prizes.indexOf(hidden->prize);
    if (left(m_chosenPrize) > 0)
        return m_chosenPrize;
    for (int i = 0; i < m_prizes.size(); ++i) {
        if (left(i) > 0)
            return i;
    }
    return m_raffle.winners().isEmpty() ? -1 : m_prizes.indexOf(m_raffle.winners().last().prize);
}

void PrizeDraw::setCurrentPrizeIndex(int index)
{
    if (m_complete && !checkRange(this, "currentPrizeIndex", index, -1, m_prizes.size() - 1))
        return;
    m_chosenPrize = index;
    publish();
}

QVariant PrizeDraw::currentPrize() const
{
    const int index = currentPrizeIndex();
    const Raffle::Winner *hidden = m_raffle.hidden();
    QVariantMap prize = m_prizes.fields(hidden ? hidden->prize : index < 0 ? format::PrizeKey() : m_prizes.key(index));
    prize.insert(QStringLiteral("left"), left(index));
    return prize;
}

bool PrizeDraw::finished() const
{
    return !m_raffle.hidden() && (m_raffle.candidates() == 0 || left(currentPrizeIndex()) == 0);
}

QVariantList PrizeDraw::winnersBetween(int first, int end) const
{
    QVariantList winners;
    for (int i = first; i < end; ++i) {
        const Raffle::Winner &winner = m_raffle.winners()[i];
        winners.append(QVariantMap{{QStringLiteral("prize"), m_prizes.fields(winner.prize)},
                                   {QStringLiteral("prizeIndex"), m_prizes.indexOf(winner.prize)},
                                   {QStringLiteral("entry"), m_raffle.list()->entry(winner.index)},
                                   {QStringLiteral("entryIndex"), winner.index},
                                   {QStringLiteral("time"), winner.time},
                                   {QStringLiteral("forfeited"), winner.forfeited}});
    }
    return winners;
}

bool PrizeDraw::publish()
{
    const QPointer<PrizeDraw> alive(this);
    m_remaining.follow(m_raffle);
    // The outermost call tells of all, so that `onRevealed: next()` is a loop and not a recursion.
    if (!alive || std::exchange(m_isPublishing, true))
        return !alive.isNull();
    while (alive && tellOneChange()) {
    }
    if (alive)
        m_isPublishing = false;
    return !alive.isNull();
}

bool PrizeDraw::tellOneChange()
{
    const auto tell = [this](auto &published, const auto &value, void (PrizeDraw::*signal)()) {
        if (published == value)
            return false;
        published = value;
        (this->*signal)();
        return true;
    };
    const int prize = currentPrizeIndex();
    if (tell(m_published.memo, m_memo, &PrizeDraw::memoChanged) ||
        tell(m_published.winnersRevision, m_winnersRevision, &PrizeDraw::winnersChanged) ||
        tell(m_published.currentPrize, std::tuple{prize, left(prize), prize < 0 && m_raffle.hidden(), m_prizesRevision},
             &PrizeDraw::currentPrizeChanged) ||
        tell(m_published.drawing, drawing(), &PrizeDraw::drawingChanged) ||
        tell(m_published.interrupted, interrupted(), &PrizeDraw::interruptedChanged) ||
        tell(m_published.finished, finished(), &PrizeDraw::finishedChanged) ||
        tell(m_published.errorString, errorString(), &PrizeDraw::errorStringChanged))
        return true;
    if (m_reveals.isEmpty())
        return false;
    const auto [first, end] = m_reveals.takeFirst();
    emit revealed(winnersBetween(first, end));
    return true;
}

} // namespace pirouette
