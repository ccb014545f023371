#include "types/draw/raffle.h"

namespace pirouette {

using format::JournalEvent;

Raffle::Raffle(const List &list)
{
    setList(list);
}

bool Raffle::fits(const List &list, const format::ListMark &mark, bool mayGrow)
{
    return format::markOf(mayGrow ? list->entries.mid(0, mark.count) : list->entries) == mark;
}

void Raffle::setList(const List &list)
{
    m_text.setList(format::markOf(list->entries));
    m_list = list;
    m_urn = Urn(list->segments.odds());
    for (const Winner &winner : std::as_const(m_winners))
        m_urn.setOdds(winner.index, 0);
}

JournalEvent::Entry Raffle::entryAt(int index) const
{
    return {index, format::entryLabel(m_list->entries[index])};
}

JournalEvent Raffle::drawing(const format::PrizeKey &prize, int count, DrawSource &source)
{
    // So a seeded raffle has the same winners, however often it is restarted or a write fails.
    source.seek(m_winners.size());
    JournalEvent event{JournalEvent::Kind::Draw, QDateTime::currentDateTimeUtc(), prize};
    while (event.entries.size() < count)
        event.entries.append(entryAt(m_urn.take(source.winner())));
    for (const JournalEvent::Entry &entry : std::as_const(event.entries))
        m_urn.setOdds(entry.index, m_list->segments.odds()[entry.index]);
    return event;
}

JournalEvent Raffle::forfeiting(int winner) const
{
    return {JournalEvent::Kind::Forfeit, QDateTime::currentDateTimeUtc(), {}, {entryAt(m_winners[winner].index)}};
}

JournalEvent Raffle::revealing()
{
    return {JournalEvent::Kind::Reveal, QDateTime::currentDateTimeUtc()};
}

bool Raffle::apply(const JournalEvent &event)
{
    m_text.append(event);
    if (event.kind == JournalEvent::Kind::Draw)
        return !hidden() && addWinners(event);
    if (event.kind == JournalEvent::Kind::Forfeit)
        return event.entries.size() == 1 && forfeit(event.entries.first().index);
    if (!hidden())
        return false;
    m_given[hidden()->prize] += static_cast<int>(m_winners.size()) - m_revealed;
    m_revealed = static_cast<int>(m_winners.size());
    return true;
}

bool Raffle::addWinners(const JournalEvent &event)
{
    for (const JournalEvent::Entry &entry : event.entries) {
        if (entry.index < 0 || entry.index >= m_list->entries.size() || m_places.contains(entry.index))
            return false;
        m_places.insert(entry.index, static_cast<int>(m_winners.size()));
        m_winners.append({event.prize, entry.index, event.time});
        m_urn.setOdds(entry.index, 0);
    }
    return !event.entries.isEmpty();
}

bool Raffle::forfeit(int index)
{
    const int place = m_places.value(index, m_revealed);
    if (place >= m_revealed || std::exchange(m_winners[place].forfeited, true))
        return false;
    --m_given[m_winners[place].prize];
    return true;
}

} // namespace pirouette
