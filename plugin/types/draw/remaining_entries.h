#pragma once

#include "types/draw/raffle.h"
#include "types/wheel/entry_list_model.h"

namespace pirouette {

/// A raffle's entries, less those who have been revealed as winners.
class RemainingEntries : public EntryListModel
{
public:
    /// Comes up to date. A handler may destroy the model meanwhile.
    void follow(const Raffle &raffle);
    /// The next `follow` is of another raffle.
    void forget() { m_list.reset(); }
    /// The row of an index in the raffle's list.
    int rowOf(int index) const;

private:
    void refill(const Raffle &raffle);

    Raffle::List m_list;
    /// Of each row, in the list; ascending.
    std::vector<int> m_indexes;
    int m_removed = 0;
    bool m_isFollowing = false;
};

} // namespace pirouette
