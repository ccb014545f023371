#include "types/timeline/timeline_director.h"

#include "engine/engine.h"
#include "engine/playback/run.h"
#include "format/timeline_file.h"
#include "format/timeline_parts.h"
#include "types/bad_input.h"
#include "types/playback/move_request.h"
#include "types/sound/sound_effect.h"
#include "types/timeline/director_extras.h"
#include "types/timeline/timeline_marker.h"
#include "types/timeline/timeline_tracks.h"

#include <QQmlContext>
#include <QQmlEngine>

namespace pirouette {

/// Announces the markers of one run.
class TimelineDirector::Markers final : public MarkerListener
{
public:
    Markers(TimelineDirector &director, QObject *run)
        : m_director(&director),
          m_run(run ? run : &director),
          m_markers(director.compiled()->markers),
          m_declared(director.m_extras->timeline.markers.size())
    {
        std::ranges::copy(director.m_parts.all<TimelineMarker>(), std::back_inserter(m_declared));
    }

    bool isHeard(int index) const override
    {
        static const QMetaMethod signal = QMetaMethod::fromSignal(&TimelineDirector::markerReached);
        return (m_declared[index] && m_declared[index]->isHeard()) ||
               (m_director && (m_director->m_extras->observer || m_director->isSignalConnected(signal)));
    }

    void reached(int index) override
    {
        const format::Marker &marker = m_markers.at(index);
        const QPointer<TimelineMarker> &object = m_declared.at(index);
        const QVariant payload = object ? QVariant::fromValue(object->payload()) : marker.payload;
        if (object)
            emit object->reached();
        if (m_director)
            emit m_director->markerReached(marker.name, payload, QVariant::fromValue(m_run.data()));
        if (const MarkerObserver observer = m_director ? m_director->m_extras->observer : nullptr)
            observer(marker);
    }

private:
    QPointer<TimelineDirector> m_director;
    QPointer<QObject> m_run;
    QList<format::Marker> m_markers;
    /// Null for those of a file or a scene.
    QList<QPointer<TimelineMarker>> m_declared;
};

TimelineDirector::TimelineDirector(QObject *parent) : DirectorForPython(parent) {}

TimelineDirector::~TimelineDirector() = default;

bool TimelineDirector::take(QObject &part)
{
    if (auto *playable = qobject_cast<Playable *>(&part))
        return adopt(*playable);
    if (qobject_cast<TimelinePart *>(&part) && !qobject_cast<TimelineTrack *>(&part) &&
        !qobject_cast<TimelineMarker *>(&part)) {
        warn(&part, QStringLiteral("a TweenClip must stand in a TransformTrack, and a KeyPoint in a PropertyTrack; any "
                                   "other clip in its own kind of track"));
        return false;
    }
    if (auto *piece = qobject_cast<TimelinePart *>(&part))
        piece->setHolder(this);
    m_compiled.reset();
    return true;
}

void TimelineDirector::letGo(QObject &part)
{
    if (auto *playable = qobject_cast<Playable *>(&part))
        disown(*playable);
    else if (auto *piece = qobject_cast<TimelinePart *>(&part))
        piece->setHolder(nullptr);
    m_compiled.reset();
}

void TimelineDirector::timelineChanged(bool quietly)
{
    m_compiled.reset();
    if (quietly)
        markOutdated();
    else
        contentChanged();
}

const std::shared_ptr<const CompiledTimeline> &TimelineDirector::compiled() const
{
    if (m_compiled)
        return m_compiled;
    format::Timeline timeline = m_extras->timeline;
    for (const TimelineTrack *track : m_parts.all<TimelineTrack>())
        timeline.tracks.append(track->track());
    for (const TimelineMarker *marker : m_parts.all<TimelineMarker>())
        timeline.markers.append(marker->marker());
    m_compiled = std::make_shared<const CompiledTimeline>(timeline, m_extras->lookup);
    followNested();
    return m_compiled;
}

Nanos TimelineDirector::length() const
{
    return std::max({compiled()->length, endOfChildren(false), endOfNested()});
}

void TimelineDirector::lengthChanged()
{
    const auto alive = watchDeletion();
    emit durationChanged();
    if (alive)
        emit keysChanged();
}

QStringList TimelineDirector::keys() const
{
    QStringList keys = keysOf(*compiled());
    QList<Playable *> below = playables();
    while (!below.isEmpty()) {
        const Playable *playable = below.takeFirst();
        if (const auto *director = qobject_cast<const TimelineDirector *>(playable))
            keys += director->keys();
        else
            below += playable->playables();
    }
    keys.removeDuplicates();
    return keys;
}

QVariantMap TimelineDirector::references() const
{
    return unguarded(m_references).toMap();
}

void TimelineDirector::setReferences(const QVariantMap &references)
{
    QVariantMap kept = guarded(references);
    if (kept == m_references)
        return;
    m_references = std::move(kept);
    markOutdated();
    const auto alive = watchDeletion();
    if (isRunning() && hasQmlBinding(*this, "running"))
        renewFreshRun();
    if (alive)
        emit referencesChanged();
}

void TimelineDirector::setReference(const QString &key, const QVariant &value)
{
    QVariantMap all = m_references;
    all.insert(key, value);
    setReferences(all);
}

QVariant TimelineDirector::reference(const QString &key) const
{
    return unguarded(m_references.value(key));
}

void TimelineDirector::setRestoreOnStop(bool restore)
{
    if (std::exchange(m_restoreOnStop, restore) == restore)
        return;
    if (node())
        node()->branch->restoresOnStop = restore;
    emit restoreOnStopChanged();
}

std::unique_ptr<Node> TimelineDirector::build(Build &build)
{
    const QVariantMap inherited = build.references;
    build.references = m_references;
    build.references.insert(inherited);
    References references(build.references, build.host != nullptr);
    StateBlend *const outerRouter = build.router;
    StateBlend *const router = build.router =
        m_extras->router && !build.handle && !build.host ? m_extras->router.get() : outerRouter;
    auto guests = buildNested(build, references);
    std::unique_ptr<Node> built = guests ? buildBranch(build, compiled(), std::move(*guests)) : nullptr;
    build.router = outerRouter;
    build.references = inherited;
    if (!built)
        return nullptr;
    if (TrackBinding binding{*built, build.engine->channels(), references, build.moved, {}, router};
        !bindTracks(binding)) {
        warn(this, binding.error);
        return nullptr;
    }
    if (!(build.host ? build.host : this)->m_extras->editing) {
        warnOfMissing(references.missing(), build.host != nullptr);
        warnOfSounds();
    }
    if (build.keep && node()) {
        leaveGuests(*node(), build.leftovers);
        // A run that is replaced at the instant of its start has shown no more than a seek would.
        inherit(*built, *node(), !build.handle && (isScrubbed() || build.renews) ? &build.leftovers : nullptr);
    }
    built->branch->restoresOnStop = m_restoreOnStop && !build.host;
    if (!compiled()->markers.isEmpty())
        built->branch->markers =
            std::make_unique<Markers>(*this, build.handle ? static_cast<QObject *>(build.handle) : build.host);
    return built;
}

void TimelineDirector::setRouter(const std::shared_ptr<StateBlend> &router)
{
    m_extras.edit().router = router;
    markOutdated();
    if (!isRunning())
        forgetRun();
}

std::shared_ptr<StateBlend> TimelineDirector::router() const
{
    return m_extras->router;
}

void TimelineDirector::setEditing(bool editing)
{
    m_extras.edit().editing = editing;
}

void TimelineDirector::warnOfMissing(const QStringList &keys, bool isNested)
{
    for (const QString &key : keys) {
        if (m_extras->warned.contains(key))
            continue;
        m_extras.edit().warned.insert(key);
        warn(this, QStringLiteral("the key \"%1\" is missing from the references%2")
                       .arg(key, isNested ? QStringLiteral(
                                                " of the nested clip that plays it: its referenceKeys can pass one on")
                                          : QString()));
    }
}

void TimelineDirector::warnOfSounds()
{
    for (const CompiledTimeline::Sound &clip : compiled()->sounds) {
        if (m_extras->warned.contains(clip.url.toString()))
            continue;
        m_extras.edit().warned.insert(clip.url.toString());
        warnIfUnplayable(this, clip.source, clip.url);
    }
}

MotionHandle *TimelineDirector::play(const QVariantMap &references, const QJSValue &options)
{
    QQmlEngine *owner = qmlEngineAbove(this);
    if (!owner)
        return nullptr;
    auto *handle = new MotionHandle(*owner);
    MoveRequest request(handle);
    request.play = settings();
    const QVariantMap given = guarded(references);
    const auto alive = watchDeletion();
    if (!request.setOptions(MoveRequest::Call::Whole, options) || !askValues() || !alive)
        return handle->launch(nullptr);
    Build build{.engine = Engine::of(*owner),
                .keep = isScrubbed(),
                .handle = handle,
                .settings = &request.play,
                .references = given};
    QVariantMap all = m_references;
    all.insert(build.references);
    handle->setReferences(all);
    auto root = this->build(build);
    if (!root)
        return handle->launch(nullptr);
    connect(this, &QObject::destroyed, handle, &MotionHandle::stop, Qt::QueuedConnection);
    auto run = request.play.makeRun(build.engine, std::move(root));
    run->setLeftovers(std::move(build.leftovers));
    run->setPaused(request.paused);
    return handle->launch(std::move(run));
}

bool TimelineDirector::restore()
{
    const auto alive = watchDeletion();
    if (!beginCommand("restore()"))
        return false;
    stop();
    if (!alive || isRunning() || !hasOwnRun())
        return false;
    const auto last = run()->shared();
    last->rewind();
    if (alive && run() == last.get() && !isRunning())
        forgetRun();
    return true;
}

void TimelineDirector::setMarkerObserver(MarkerObserver observer)
{
    m_extras.edit().observer = std::move(observer);
}

void TimelineDirector::setTimeline(const format::Timeline &timeline, ItemLookup lookup)
{
    takeTimeline(timeline, std::move(lookup), true, true);
}

void TimelineDirector::takeTimeline(const format::Timeline &timeline, ItemLookup lookup, bool withLoops,
                                    bool withLoopMode)
{
    m_extras.edit().timeline = timeline;
    m_extras.edit().lookup = std::move(lookup);
    // Its sounds are read ahead of the first run, and those that stay are not read again.
    const auto outdated = std::exchange(m_compiled, nullptr);
    if (format::hasSoundTracks(timeline))
        compiled();
    if (withLoops)
        setLoops(timeline.loops);
    if (withLoopMode)
        setLoopMode(timeline.pingPong ? PingPong : Restart);
    contentChanged();
}

QUrl TimelineDirector::source() const
{
    return m_extras->source;
}

void TimelineDirector::setSource(const QUrl &source)
{
    if (source == this->source())
        return;
    m_extras.edit().source = source;
    const auto alive = watchDeletion();
    emit sourceChanged();
    if (alive && isComplete())
        load();
}

QString TimelineDirector::timelineName() const
{
    return m_extras->timelineName;
}

void TimelineDirector::setTimelineName(const QString &name)
{
    if (name == timelineName())
        return;
    m_extras.edit().timelineName = name;
    const auto alive = watchDeletion();
    emit timelineNameChanged();
    if (alive && isComplete() && !source().isEmpty())
        load();
}

TimelineDirector::Status TimelineDirector::status() const
{
    if (source().isEmpty())
        return Null;
    return errorString().isEmpty() ? Ready : Error;
}

QString TimelineDirector::errorString() const
{
    return m_extras->error;
}

void TimelineDirector::componentComplete()
{
    const auto alive = watchDeletion();
    if (!source().isEmpty())
        load();
    if (alive)
        Playable::componentComplete();
}

void TimelineDirector::load()
{
    const auto alive = watchDeletion();
    m_extras.edit().error.clear();
    const QUrl url = qmlContext(this) ? qmlContext(this)->resolvedUrl(source()) : source();
    const auto timelines = source().isEmpty() ? QList{format::Timeline()}
                                              : format::loadTimeline(url, timelineName(), &m_extras.edit().error);
    if (!timelines.isEmpty())
        setTimelines(timelines);
    else
        warn(this, errorString());
    if (alive)
        emit statusChanged();
}

} // namespace pirouette
