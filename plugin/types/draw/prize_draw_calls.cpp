#include "types/draw/prize_draw.h"

#include "format/draw/csv_text.h"
#include "format/file_writing.h"
#include "types/bad_input.h"
#include "types/draw/raffle_results.h"
#include "types/wheel/wheel_entries.h"

#include <QFileInfo>
#include <QQmlContext>
#include <QQmlEngine>

// The calls that change a PrizeDraw's raffle, and how they reach its journal and its wheel.
namespace pirouette {

namespace {

/// Empty unless it is a local file. A relative `file:` URL is fixed now, as the working folder may change.
QString localPathOf(const QObject *owner, const QUrl &url)
{
    const QQmlContext *context = qmlContext(owner);
    const QUrl resolved = context && !url.isEmpty() ? context->resolvedUrl(url) : url;
    return resolved.isLocalFile() ? QFileInfo(resolved.toLocalFile()).absoluteFilePath() : QString();
}

QString notLocal(const QUrl &url)
{
    return u'"' + url.toString() + "\" cannot be written: it must be a local file, such as file:party.json";
}

QString listDifference(const format::ListMark &was, const Raffle::List &list)
{
    if (list->entries.size() >= was.count && !Raffle::fits(list, was, true))
        return QStringLiteral("its names, or their order, were not the same");
    return QStringLiteral("it had %1 entries, and this one has %2").arg(was.count).arg(list->entries.size());
}

bool hasAnyLabel(const format::Entries &entries)
{
    return std::ranges::any_of(entries, [](const QVariantMap &entry) { return !format::entryLabel(entry).isEmpty(); });
}

} // namespace

bool PrizeDraw::call(const std::function<bool()> &action)
{
    const QPointer<PrizeDraw> alive(this);
    // It may come from a Component.onCompleted, before this object's own turn.
    m_complete = true;
    followEntries();
    if (!publish())
        return false;
    const bool acted = action();
    if (alive)
        publish();
    return acted;
}

bool PrizeDraw::fail(const QString &error)
{
    m_failure = error == m_obstacle ? QString() : error;
    warn(this, error);
    return false;
}

void PrizeDraw::followEntries()
{
    if (!m_complete)
        return;
    const Raffle::List list = m_entries.snapshot();
    const bool isNew = std::exchange(m_seenEntries, list) != list;
    if (!m_isOpen) {
        openJournal();
    } else if (isNew) {
        m_obstacle.clear();
        if (m_raffle.winners().isEmpty() || Raffle::fits(list, m_raffle.text().list(), m_allowLateEntries))
            m_raffle.setList(list);
        else
            m_obstacle = "the list has changed since the first draw: " + listDifference(m_raffle.text().list(), list);
        m_winnersRevision += m_raffle.revealedCount() > 0 ? 1 : 0;
    }
}

void PrizeDraw::openJournal()
{
    const int winnersBefore = m_raffle.revealedCount();
    // A spin that is under way no longer reveals anyone.
    m_spinning = nullptr;
    m_file = format::JournalFile(localPathOf(this, m_journal));
    m_raffle = Raffle(m_seenEntries);
    m_memo.clear();
    m_reveals.clear();
    m_obstacle = m_journal.isEmpty() ? QString() : loadJournal();
    m_isOpen = m_obstacle.isEmpty();
    m_winnersRevision += winnersBefore + m_raffle.revealedCount() > 0 ? 1 : 0;
    if (winnersBefore > 0)
        m_remaining.forget();
}

QString PrizeDraw::loadJournal()
{
    if (m_file.path().isEmpty())
        return notLocal(m_journal);
    const std::optional<format::JournalReading> reading = m_file.read();
    if (!reading || !reading->error.isEmpty())
        return reading ? reading->error : QString();
    m_memo = reading->memo;
    if (!reading->events.isEmpty() && !Raffle::fits(m_seenEntries, reading->list, m_allowLateEntries))
        return m_file.path() + " belongs to another list: " + listDifference(reading->list, m_seenEntries);
    Raffle raffle = m_raffle;
    for (qsizetype i = 0; i < reading->events.size(); ++i) {
        if (!raffle.apply(reading->events[i]))
            return m_file.path() + QStringLiteral(" is damaged: event %1 cannot follow the ones before it").arg(i + 1);
    }
    m_raffle = std::move(raffle);
    return {};
}

bool PrizeDraw::record(const QList<format::JournalEvent> &events, const QString &memo)
{
    if (!m_journal.isEmpty()) {
        format::JournalText text = m_raffle.text();
        for (const format::JournalEvent &event : events)
            text.append(event);
        const format::JournalFile::Outcome outcome = m_file.write(text.bytes(memo));
        if (outcome.isOutdated)
            openJournal();
        if (!outcome.error.isEmpty())
            return fail(outcome.isOutdated && !m_isOpen ? m_obstacle : outcome.error);
    }
    for (const format::JournalEvent &event : events)
        apply(event);
    m_memo = memo;
    m_failure.clear();
    return true;
}

void PrizeDraw::apply(const format::JournalEvent &event)
{
    const int before = m_raffle.revealedCount();
    m_raffle.apply(event);
    m_winnersRevision += event.kind == format::JournalEvent::Kind::Draw ? 0 : 1;
    if (m_raffle.revealedCount() > before)
        m_reveals.append({before, m_raffle.revealedCount()});
}

bool PrizeDraw::next(const QVariant &count)
{
    return call([&] {
        if (!checkWholeNumber(this, "count", count, 1, std::numeric_limits<int>::max()) || drawing() ||
            (m_wheel && m_wheel->running()))
            return false;
        if (!m_obstacle.isEmpty())
            return fail(m_obstacle);
        if (!m_raffle.hidden())
            return drawWinners(count.toInt());
        m_failure.clear();
        if (m_wheel)
            return spinToHidden();
        reveal();
        return true;
    });
}

bool PrizeDraw::drawWinners(int count)
{
    if (m_prizes.size() == 0)
        warn(this,
             QStringLiteral(R"(there is nothing to draw for: give it prizes, such as [{ name: "Mug", count: 3 }])"));
    if (finished())
        return false;
    if (!hasAnyLabel(m_raffle.list()->entries))
        return fail(
            QStringLiteral("no entry has a label, so no winner could be named: call the model's role \"label\""));
    const int prize = currentPrizeIndex();
    const format::JournalEvent draw =
        m_raffle.drawing(m_prizes.key(prize), std::min({count, left(prize), m_raffle.candidates()}), m_draws);
    if (!m_wheel)
        return record({draw, Raffle::revealing()}, m_memo);
    return placeOnWheel(draw.entries.first().index) >= 0 && record({draw}, m_memo) && spinToHidden();
}

int PrizeDraw::placeOnWheel(int index)
{
    const Raffle::List shown = m_wheel->nextSetup().snapshot;
    const format::Entries &all = m_raffle.list()->entries;
    const int place = shown->entries.size() == all.size()            ? index
                      : shown->entries.size() == m_remaining.count() ? m_remaining.rowOf(index)
                                                                     : -1;
    if (place >= 0 && format::entryLabel(shown->entries.value(place)) == format::entryLabel(all[index]))
        return place;
    fail(QStringLiteral("the wheel shows another list: make its model this draw's remaining"));
    return -1;
}

bool PrizeDraw::spinToHidden()
{
    const int place = placeOnWheel(m_raffle.hidden()->index);
    if (place < 0)
        return false;
    const QPointer<PrizeDraw> alive(this);
    m_spinning = m_wheel;
    connect(m_wheel, &DampingWheel::landed, this, &PrizeDraw::publish, Qt::UniqueConnection);
    connect(m_wheel, &DampingWheel::cancelled, this, &PrizeDraw::publish, Qt::UniqueConnection);
    // A wheel usually goes with the rest of its file, whose handlers should then not run.
    connect(m_wheel, &QObject::destroyed, this, &PrizeDraw::publish,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::UniqueConnection));
    const bool spins = m_wheel->spinForDraw(place, [alive](bool landed) {
        if (alive && std::exchange(alive->m_spinning, nullptr) && landed)
            alive->reveal();
    });
    if (alive && !spins)
        m_spinning = nullptr;
    return spins;
}

/// The winners are on the disk already. If this cannot be written too, it is written with the next event, and a restart
/// before then only shows the same winners again.
void PrizeDraw::reveal()
{
    const QString before = m_raffle.text().check({});
    // A write that finds the file changed has read it again, and the raffle may then be another.
    if (m_raffle.hidden() && !record({Raffle::revealing()}, m_memo) && m_raffle.text().check({}) == before)
        apply(Raffle::revealing());
}

bool PrizeDraw::forfeit(const QVariant &index)
{
    return call([&] {
        if (m_raffle.revealedCount() == 0)
            return refuse(this, "index", describeModelValue(index), QStringLiteral("a winner's, and there are none"));
        if (!checkEntryIndex(this, index, m_raffle.revealedCount()))
            return false;
        const Raffle::Winner winner = m_raffle.winners()[index.toInt()];
        if (winner.forfeited || !record({m_raffle.forfeiting(index.toInt())}, m_memo))
            return false;
        m_chosenPrize = m_prizes.indexOf(winner.prize);
        if (m_wheel)
            m_wheel->releaseEntries();
        return true;
    });
}

bool PrizeDraw::exportResults(const QUrl &file)
{
    return call([&] {
        if (!m_isOpen)
            return fail(m_obstacle);
        const QString path = localPathOf(this, file);
        if (path.isEmpty())
            return fail(notLocal(file));
        const auto *list = qobject_cast<const WheelEntries *>(objectIn(m_entries.source()));
        const auto isTarget = [&](const QString &other) {
            return other == path || (QFileInfo::exists(path) && QFileInfo(other) == QFileInfo(path));
        };
        if (isTarget(m_file.path()) || (list && isTarget(localPathOf(list, list->source()))))
            return fail(path + " is this raffle's own list or journal: choose another name for the results");
        const QString error = format::replaceFile(path, format::csvBytes(resultsTable(m_raffle)));
        m_failure.clear();
        return error.isEmpty() || fail(error);
    });
}

bool PrizeDraw::saveMemo(const QString &text)
{
    return call([&] { return m_obstacle.isEmpty() ? record({}, text) : fail(m_obstacle); });
}

bool PrizeDraw::startOver()
{
    return call([&] {
        if (drawing())
            return false;
        if (const QString error = m_file.setAside(); !error.isEmpty())
            return fail(error);
        m_failure.clear();
        m_chosenPrize = -1;
        openJournal();
        if (m_wheel)
            m_wheel->releaseEntries();
        return true;
    });
}

} // namespace pirouette
