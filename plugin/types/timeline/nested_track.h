#pragma once

#include "types/timeline/timeline_director.h"
#include "types/timeline/timeline_tracks.h"

namespace pirouette {

/// Plays another director's timeline as a part of its own director's. That director is not started, and stays free.
class PIROUETTE_EXPORT NestedClip : public pirouette::TimelinePart
{
    Q_OBJECT
    QML_ELEMENT

    /// Default 0.
    Q_PROPERTY(double start READ start WRITE setStart NOTIFY changed FINAL)
    Q_PROPERTY(pirouette::TimelineDirector *timeline READ timeline WRITE setTimeline NOTIFY changed FINAL)
    /// Default 1.
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY changed FINAL)
    /// In place of the timeline's own. Default 1.
    Q_PROPERTY(int loops READ loops WRITE setLoops NOTIFY changed FINAL)
    /// What the timeline's keys mean here. With an entry in `referenceKeys`, its stand-in.
    Q_PROPERTY(QVariantMap references READ references WRITE setReferences NOTIFY changed FINAL)
    /// For a key of the timeline, the key of this clip's director that it follows.
    Q_PROPERTY(QVariantMap referenceKeys READ referenceKeys WRITE setReferenceKeys NOTIFY changed FINAL)
    /// Whether the timeline's first values show before its start. Default false.
    Q_PROPERTY(bool holdBefore READ holdBefore WRITE setHoldBefore NOTIFY changed FINAL)

public:
    using TimelinePart::TimelinePart;

    format::NestedClip clip() const;

    double start() const { return m_clip.start; }
    void setStart(double ms) { assignTime("start", m_clip.start, ms); }
    TimelineDirector *timeline() const { return m_timeline; }
    void setTimeline(TimelineDirector *timeline) { assign(m_timeline, QPointer(timeline)); }
    double speed() const { return m_clip.speed; }
    void setSpeed(double speed);
    int loops() const { return m_clip.loops; }
    void setLoops(int loops);
    QVariantMap references() const { return unguarded(m_references).toMap(); }
    void setReferences(const QVariantMap &references) { assign(m_references, guarded(references)); }
    QVariantMap referenceKeys() const { return m_referenceKeys; }
    void setReferenceKeys(const QVariantMap &keys) { assign(m_referenceKeys, keys); }
    bool holdBefore() const { return m_clip.holdBefore; }
    void setHoldBefore(bool on) { assign(m_clip.holdBefore, on); }

private:
    format::NestedClip m_clip;
    QPointer<TimelineDirector> m_timeline;
    QVariantMap m_references;
    QVariantMap m_referenceKeys;
};

/// Holds NestedClips.
class PIROUETTE_EXPORT NestedTrack : public pirouette::TimelineTrack
{
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("DefaultProperty", "clips")

    Q_PROPERTY(QQmlListProperty<pirouette::NestedClip> clips READ clips FINAL)

public:
    using TimelineTrack::TimelineTrack;

    format::Track track() const override;
    QQmlListProperty<NestedClip> clips() { return m_clips.property(this); }

private:
    ObjectList<NestedClip> m_clips;
};

} // namespace pirouette
