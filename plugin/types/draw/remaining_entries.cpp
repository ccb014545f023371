#include "types/draw/remaining_entries.h"

#include <QSet>

namespace pirouette {

namespace {

/// Beyond this a reset is quicker, and a view would not animate them anyway.
constexpr int mostSingleRemovals = 100;

} // namespace

void RemainingEntries::follow(const Raffle &raffle)
{
    // A handler of one of the model's signals may draw again. The loop then sees to that.
    if (std::exchange(m_isFollowing, true))
        return;
    const QPointer<RemainingEntries> alive(this);
    while (alive && (m_list != raffle.list() || m_removed < raffle.revealedCount())) {
        if (m_list != raffle.list() || raffle.revealedCount() - m_removed > mostSingleRemovals) {
            refill(raffle);
        } else {
            const int row = rowOf(raffle.winners()[m_removed++].index);
            m_indexes.erase(m_indexes.begin() + row);
            removeEntry(row);
        }
    }
    if (alive)
        m_isFollowing = false;
}

void RemainingEntries::refill(const Raffle &raffle)
{
    const bool isNewList = std::exchange(m_list, raffle.list()) != raffle.list();
    m_removed = raffle.revealedCount();
    std::vector<bool> hasWon(m_list->entries.size());
    for (int i = 0; i < m_removed; ++i)
        hasWon[raffle.winners()[i].index] = true;
    m_indexes.clear();
    format::Entries rows;
    QSet<QString> roles;
    for (int i = 0; i < m_list->entries.size(); ++i) {
        const QVariantMap &entry = m_list->entries[i];
        for (auto role = entry.keyBegin(); isNewList && role != entry.keyEnd(); ++role)
            roles.insert(*role);
        if (!hasWon[i]) {
            m_indexes.push_back(i);
            rows.append(entry);
        }
    }
    replaceEntries(std::move(rows), roles.values());
}

int RemainingEntries::rowOf(int index) const
{
    return static_cast<int>(std::ranges::lower_bound(m_indexes, index) - m_indexes.begin());
}

} // namespace pirouette
