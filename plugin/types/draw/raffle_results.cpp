#include "types/draw/raffle_results.h"

namespace pirouette {

QList<QStringList> resultsTable(const Raffle &raffle)
{
    const QList<Raffle::Winner> winners = raffle.winners().first(raffle.revealedCount());
    const format::Entries &entries = raffle.list()->entries;

    // The list's own columns, such as a department, tell two people of one name apart.
    using namespace format::role;
    QStringList known{label, size, odds, color, image};
    const qsizetype builtIn = known.size();
    for (const Raffle::Winner &winner : winners) {
        const QVariantMap &entry = entries[winner.index];
        for (auto role = entry.begin(); role != entry.end(); ++role) {
            if (!known.contains(role.key()) && !role->toString().isEmpty())
                known.append(role.key());
        }
    }
    QStringList others = known.sliced(builtIn);
    others.sort();

    QList<QStringList> rows{QStringList{"Prize", "Winner", "Status", "Time", "Entry", "Odds"} + others};
    for (const Raffle::Winner &winner : winners) {
        const QVariantMap &entry = entries[winner.index];
        QStringList row{winner.prize.name,
                        format::entryLabel(entry),
                        winner.forfeited ? "forfeited" : "won",
                        winner.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss"),
                        QString::number(winner.index + 1),
                        QString::number(format::entryWeights(entry).odds, 'g', 15)};
        for (const QString &role : std::as_const(others))
            row.append(entry.value(role).toString());
        rows.append(row);
    }
    return rows;
}

} // namespace pirouette
