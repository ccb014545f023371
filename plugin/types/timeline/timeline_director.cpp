#include "types/timeline/timeline_director.h"

#include "engine/engine.h"
#include "engine/playback/run.h"
#include "engine/timeline/timeline_playback.h"
#include "format/timeline_file.h"
#include "types/bad_input.h"
#include "types/timeline/timeline_marker.h"
#include "types/timeline/timeline_tracks.h"

#include <QQmlContext>
#include <QQmlEngine>

namespace pirouette {

struct TimelineDirector::Extras {
    /// From a file or a scene. What is declared in QML comes after it.
    format::Timeline timeline;
    ItemLookup lookup;
    QUrl source;
    QString timelineName;
    QString error;
    QSet<QString> warnedKeys;
    Observer observer;
    bool editing = false;
};

TimelineDirector::TimelineDirector(QObject *parent) : Playable(parent) {}

TimelineDirector::~TimelineDirector() = default;

TimelineDirector::Extras &TimelineDirector::extras()
{
    if (!m_extras)
        m_extras = std::make_unique<Extras>();
    return *m_extras;
}

bool TimelineDirector::take(QObject &part)
{
    if (auto *playable = qobject_cast<Playable *>(&part))
        return adopt(*playable);
    if (qobject_cast<TweenClip *>(&part) || qobject_cast<KeyPoint *>(&part)) {
        warn(&part, QStringLiteral("a TweenClip must stand in a TransformTrack, and a KeyPoint in a PropertyTrack"));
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
    format::Timeline timeline = m_extras ? m_extras->timeline : format::Timeline();
    for (const TimelineTrack *track : m_parts.all<TimelineTrack>())
        timeline.tracks.append(track->track());
    for (const TimelineMarker *marker : m_parts.all<TimelineMarker>())
        timeline.markers.append(marker->marker());
    m_compiled = std::make_shared<const CompiledTimeline>(timeline, m_extras ? m_extras->lookup : ItemLookup());
    return m_compiled;
}

Nanos TimelineDirector::length() const
{
    Nanos end = compiled()->length;
    childOffsets(false, &end);
    return end;
}

void TimelineDirector::lengthChanged()
{
    const auto alive = watchLife();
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
    const auto alive = watchLife();
    if (isRunning() && hasQmlBinding(*this, QStringLiteral("running")))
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
    if (playback())
        timelinePlayback()->restoreOnStop = restore;
    emit restoreOnStopChanged();
}

TimelinePlayback *TimelineDirector::timelinePlayback() const
{
    return static_cast<TimelinePlayback *>(playback());
}

std::unique_ptr<Playback> TimelineDirector::build(Build &build)
{
    const QVariantMap inherited = build.references;
    QVariantMap all = m_references;
    all.insert(inherited);
    if (!build.rests && (compiled()->hasTransforms || !playables().isEmpty()))
        build.rests = std::make_shared<RestPoses>();

    auto built = std::make_unique<TimelinePlayback>(settings().timing(), compiled(), build.rests);
    References references(all);
    QString error;
    if (!built->bind(build.engine->channels(), references, &error)) {
        warn(this, error);
        return nullptr;
    }
    warnOfMissing(references.missing());
    // A run that is replaced at the instant of its start has shown no more than a seek would.
    if (build.keep && playback())
        built->inherit(*timelinePlayback(), !build.handle && (isScrubbed() || isRunning()));
    built->restoreOnStop = m_restoreOnStop;
    hearMarkers(*built, build.handle);

    build.references = all;
    const bool good = buildChildren(*built, build, false, compiled()->cues);
    build.references = inherited;
    return good ? std::move(built) : nullptr;
}

void TimelineDirector::setEditing(bool editing)
{
    extras().editing = editing;
}

void TimelineDirector::warnOfMissing(const QStringList &keys)
{
    for (const QString &key : keys) {
        if (extras().editing || extras().warnedKeys.contains(key))
            continue;
        extras().warnedKeys.insert(key);
        warn(this, QStringLiteral("the key \"%1\" is missing from the references").arg(key));
    }
}

void TimelineDirector::hearMarkers(TimelinePlayback &playback, MotionHandle *handle)
{
    if (compiled()->markers.isEmpty())
        return;
    QList<QPointer<TimelineMarker>> declared(m_extras ? m_extras->timeline.markers.size() : 0);
    for (TimelineMarker *marker : m_parts.all<TimelineMarker>())
        declared.append(marker);
    playback.onMarker = [director = QPointer(this),
                         run = QPointer<QObject>(handle ? static_cast<QObject *>(handle) : this),
                         declared](const format::Marker &marker, int index) {
        const auto &object = declared[index];
        const QVariant payload = object ? QVariant::fromValue(object->payload()) : marker.payload;
        if (object)
            emit object->reached();
        if (director)
            emit director->markerReached(marker.name, payload, QVariant::fromValue(run.data()));
        if (director && director->m_extras && director->m_extras->observer.markerFired)
            std::function(director->m_extras->observer.markerFired)(marker);
    };
}

MotionHandle *TimelineDirector::play(const QVariantMap &references)
{
    QQmlEngine *owner = qmlEngineAbove(this);
    if (!owner)
        return nullptr;
    auto *handle = new MotionHandle(*owner);
    Build build{
        .engine = Engine::of(*owner), .keep = isScrubbed(), .handle = handle, .references = guarded(references)};
    QVariantMap all = m_references;
    all.insert(build.references);
    handle->setReferences(all);
    auto root = this->build(build);
    if (!root)
        return handle->launch(nullptr);
    connect(this, &QObject::destroyed, handle, &MotionHandle::stop, Qt::QueuedConnection);
    if (m_extras && m_extras->observer.runFinished)
        connect(handle, &MotionHandle::finished, this, &TimelineDirector::announceFinish);
    return handle->launch(settings().makeRun(build.engine, std::move(root)));
}

bool TimelineDirector::restore()
{
    const auto alive = watchLife();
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

void TimelineDirector::setObserver(Observer observer)
{
    extras().observer = std::move(observer);
    connect(this, &Playable::finished, this, &TimelineDirector::announceFinish, Qt::UniqueConnection);
}

void TimelineDirector::announceFinish()
{
    if (const auto runFinished = extras().observer.runFinished)
        runFinished();
}

void TimelineDirector::setTimeline(const format::Timeline &timeline, ItemLookup lookup)
{
    // The loops of a file give way to those that the application has set.
    const format::Timeline previous = std::exchange(extras().timeline, timeline);
    const bool fromFile = !lookup;
    extras().lookup = std::move(lookup);
    m_compiled.reset();
    if (!fromFile || std::max(loops(), -1) == previous.loops)
        setLoops(timeline.loops);
    if (!fromFile || (loopMode() == PingPong) == previous.pingPong)
        setLoopMode(timeline.pingPong ? PingPong : Restart);
    contentChanged();
}

QUrl TimelineDirector::source() const
{
    return m_extras ? m_extras->source : QUrl();
}

void TimelineDirector::setSource(const QUrl &source)
{
    if (source == this->source())
        return;
    extras().source = source;
    emit sourceChanged();
    if (isComplete())
        load();
}

QString TimelineDirector::timelineName() const
{
    return m_extras ? m_extras->timelineName : QString();
}

void TimelineDirector::setTimelineName(const QString &name)
{
    if (name == timelineName())
        return;
    extras().timelineName = name;
    emit timelineNameChanged();
    if (isComplete() && !source().isEmpty())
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
    return m_extras ? m_extras->error : QString();
}

void TimelineDirector::componentComplete()
{
    const auto alive = watchLife();
    if (!source().isEmpty())
        load();
    if (alive)
        Playable::componentComplete();
}

void TimelineDirector::load()
{
    const auto alive = watchLife();
    extras().error.clear();
    const QUrl url = qmlContext(this) ? qmlContext(this)->resolvedUrl(source()) : source();
    const auto timeline =
        source().isEmpty() ? format::Timeline() : format::loadTimeline(url, timelineName(), &extras().error);
    if (timeline)
        setTimeline(*timeline, {});
    else
        warn(this, errorString());
    if (alive)
        emit statusChanged();
}

} // namespace pirouette
