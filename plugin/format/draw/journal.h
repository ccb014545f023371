#pragma once

#include "format/entries/entry_values.h"

#include <QDateTime>

/// A raffle's journal as text. docs/journal-format.md describes it.
namespace pirouette::format {

constexpr int journalVersion = 1;

namespace journalLimits {
constexpr qsizetype bytes = 64 << 20;
constexpr qsizetype values = 6'000'000;
} // namespace journalLimits

/// Tells one list from another, by its labels in their order.
struct ListMark {
    int count = 0;
    QString sha256;

    bool operator==(const ListMark &) const = default;
};

PIROUETTE_EXPORT ListMark markOf(const Entries &entries);

/// Names a prize wherever it stands among the others.
struct PrizeKey {
    /// In Unicode's composed form.
    QString name;
    /// Which of the prizes of that name it is, from 1.
    int round = 1;

    bool operator==(const PrizeKey &) const = default;
};

inline std::size_t qHash(const PrizeKey &key, std::size_t seed = 0)
{
    return qHashMulti(seed, key.name, key.round);
}

struct JournalEvent {
    enum class Kind : std::uint8_t { Draw, Reveal, Forfeit };

    struct Entry {
        /// In the list, from 0.
        int index = 0;
        QString label;
    };

    Kind kind = Kind::Draw;
    QDateTime time;
    /// Only a draw has one.
    PrizeKey prize;
    /// Those who are drawn, or the one who forfeits.
    QList<Entry> entries;
};

/// Grows by one event at a time, and does not write or hash the earlier ones again.
class PIROUETTE_EXPORT JournalText
{
public:
    const ListMark &list() const { return m_list; }
    void setList(const ListMark &list) { m_list = list; }
    void append(const JournalEvent &event);
    /// The checksum of all that `bytes` gives.
    QString check(const QString &memo) const;
    QByteArray bytes(const QString &memo) const;

private:
    ListMark m_list;
    QByteArray m_events;
    /// The hash of the events so far.
    QString m_chain;
};

struct JournalReading {
    /// If it is not empty, the rest is.
    QString error;
    ListMark list;
    QString memo;
    QList<JournalEvent> events;
};

/// The error follows the file's name: "is damaged: ...".
PIROUETTE_EXPORT JournalReading readJournal(const QByteArray &bytes);

} // namespace pirouette::format
