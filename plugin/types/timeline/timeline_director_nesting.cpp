// The part of TimelineDirector that plays other directors' timelines, for its nested clips.

#include "engine/playback/run.h"
#include "types/bad_input.h"
#include "types/timeline/director_extras.h"

#include <QScopedValueRollback>

namespace pirouette {
namespace {

TimelineDirector *directorOf(const CompiledTimeline::Nested &clip)
{
    return qobject_cast<TimelineDirector *>(clip.timeline);
}

} // namespace

void TimelineDirector::followNested() const
{
    for (const CompiledTimeline::Nested &clip : m_compiled->nested) {
        if (const TimelineDirector *inner = directorOf(clip))
            connect(inner, &Playable::totalDurationChanged, this, &TimelineDirector::nestedChanged,
                    Qt::UniqueConnection);
    }
}

void TimelineDirector::nestedChanged()
{
    // Directors that play each other would tell each other without end.
    if (std::exchange(m_isTelling, true))
        return;
    const auto alive = watchDeletion();
    contentChanged();
    if (alive)
        m_isTelling = false;
}

Nanos TimelineDirector::endOfNested() const
{
    if (m_isVisited)
        return 0;
    const QScopedValueRollback visiting(m_isVisited, true);
    Nanos end = 0;
    for (const CompiledTimeline::Nested &clip : compiled()->nested) {
        const TimelineDirector *inner = directorOf(clip);
        const Timing timing{.length = inner ? inner->length() : 0, .loops = clip.loops};
        end = std::max(end, Plan::Child::endOf(clip.start, timing.total(), clip.speed));
    }
    return end;
}

bool TimelineDirector::askValues()
{
    const auto alive = watchDeletion();
    if (!Playable::askValues() || !alive)
        return false;
    const auto timeline = compiled();
    if (timeline->nested.empty())
        return true;
    if (std::exchange(m_isAsking, true)) {
        warn(this, QStringLiteral("it cannot play, as a NestedClip makes it play itself"));
        return false;
    }
    const bool good = std::ranges::all_of(timeline->nested, [](const CompiledTimeline::Nested &clip) {
        return !directorOf(clip) || directorOf(clip)->askValues();
    });
    if (alive)
        m_isAsking = false;
    return good;
}

std::optional<std::vector<Playable::Guest>> TimelineDirector::buildNested(Build &build, References &references)
{
    std::vector<Guest> guests;
    for (const CompiledTimeline::Nested &clip : compiled()->nested) {
        TimelineDirector *inner = directorOf(clip);
        if (!inner)
            continue;
        const PlaySettings play{.loops = clip.loops, .loopMode = inner->settings().loopMode};
        Build guest{.engine = build.engine,
                    .handle = build.handle,
                    .host = build.host ? build.host : this,
                    .settings = &play,
                    .moved = build.moved,
                    .router = build.router};
        for (auto given = clip.references.begin(); given != clip.references.end(); ++given) {
            if (const QVariant value = references.resolve(*given); value.isValid())
                guest.references.insert(given.key(), value);
        }
        std::unique_ptr<Node> node = inner->build(guest);
        if (!node)
            return std::nullopt;
        build.moved = guest.moved;
        node->branch->isGuest = true;
        node->branch->holdsBefore = clip.holdBefore;
        guests.push_back({std::move(node), clip.start, clip.speed});
    }
    return guests;
}

void TimelineDirector::setTimelines(const QList<format::Timeline> &timelines)
{
    auto directors = std::make_shared<QHash<QString, QPointer<QObject>>>();
    const ItemLookup lookup = [directors](const QString &id) { return directors->value(id).data(); };
    // A run under way may still announce the markers of the old ones.
    for (auto &old : std::exchange(m_extras.edit().companions, {}))
        old.release()->deleteLater();
    for (const format::Timeline &timeline : timelines.mid(1)) {
        const auto &companion = m_extras.edit().companions.emplace_back(std::make_unique<TimelineDirector>(this));
        // Nobody else can listen to it.
        connect(companion.get(), &TimelineDirector::markerReached, this, &TimelineDirector::markerReached);
        directors->insert(timeline.id, companion.get());
    }
    for (qsizetype index = 1; index < timelines.size(); ++index)
        m_extras->companions.at(index - 1)->setTimeline(timelines.at(index), lookup);

    // The loops of a file give way to those that the application has set.
    const format::Timeline previous = m_extras->timeline;
    takeTimeline(timelines.value(0), lookup, std::max(loops(), -1) == previous.loops,
                 (loopMode() == PingPong) == previous.pingPong);
}

} // namespace pirouette
