#pragma once

#include "core/wheel/urn.h"
#include "format/draw/journal.h"
#include "types/wheel/draw_source.h"
#include "types/wheel/wheel_model.h"

namespace pirouette {

/// Who has won what, from one list: the sum of a journal's events. It writes nothing and emits nothing.
class Raffle
{
public:
    using List = std::shared_ptr<const WheelSnapshot>;

    struct Winner {
        format::PrizeKey prize;
        /// In the list.
        int index = 0;
        QDateTime time;
        bool forfeited = false;
    };

    explicit Raffle(const List &list = std::make_shared<WheelSnapshot>());

    const List &list() const { return m_list; }
    /// Whether the list is the one with that mark; if it `mayGrow`, whether it begins with that one.
    static bool fits(const List &list, const format::ListMark &mark, bool mayGrow);
    /// Once anyone is drawn, it must fit `text().list()`.
    void setList(const List &list);

    /// Those who are revealed, and then those of a draw that is not.
    const QList<Winner> &winners() const { return m_winners; }
    int revealedCount() const { return m_revealed; }
    /// The first winner of a draw that is not yet revealed, or null.
    const Winner *hidden() const { return m_revealed < m_winners.size() ? &m_winners[m_revealed] : nullptr; }
    /// Revealed, and not forfeited.
    int given(const format::PrizeKey &prize) const { return m_given.value(prize); }
    /// How many can still be drawn.
    int candidates() const { return m_urn.count(); }
    const format::JournalText &text() const { return m_text; }

    /// These make an event for now, and do not apply it. `count` is at most `candidates()`.
    format::JournalEvent drawing(const format::PrizeKey &prize, int count, DrawSource &source);
    format::JournalEvent forfeiting(int winner) const;
    static format::JournalEvent revealing();
    /// False if it cannot follow the earlier events. The raffle is then of no further use.
    bool apply(const format::JournalEvent &event);

private:
    format::JournalEvent::Entry entryAt(int index) const;
    bool addWinners(const format::JournalEvent &event);
    bool forfeit(int index);

    List m_list;
    Urn m_urn;
    format::JournalText m_text;
    QList<Winner> m_winners;
    int m_revealed = 0;
    /// From an index in the list to one in `m_winners`.
    QHash<int, int> m_places;
    QHash<format::PrizeKey, int> m_given;
};

} // namespace pirouette
