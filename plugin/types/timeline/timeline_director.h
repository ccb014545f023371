#pragma once

#include "engine/timeline/compiled_timeline.h"
#include "engine/timeline/references.h"
#include "types/object_list.h"
#include "types/playback/motion_handle.h"
#include "types/python/python_faces.h"

#include <QUrl>

namespace pirouette {

/// Plays tracks, markers and Playables on targets and places that are given by key, each time it plays.
class PIROUETTE_EXPORT TimelineDirector : public pirouette::DirectorForPython
{
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("DefaultProperty", "parts")

    /// Its tracks, markers and Playables. Other objects may stand here too.
    Q_PROPERTY(QQmlListProperty<QObject> parts READ parts FINAL)
    /// The end of the last clip, key, marker or child.
    Q_PROPERTY(double duration READ duration NOTIFY durationChanged FINAL)
    /// What the keys mean. Read when a run begins, and at each seek while stopped.
    Q_PROPERTY(QVariantMap references READ references WRITE setReferences NOTIFY referencesChanged FINAL)
    /// The keys in use.
    Q_PROPERTY(QStringList keys READ keys NOTIFY keysChanged FINAL)
    /// Whether the end of a run puts the rest pose back. Default false.
    Q_PROPERTY(bool restoreOnStop READ restoreOnStop WRITE setRestoreOnStop NOTIFY restoreOnStopChanged FINAL)
    /// A scene file, local or in resources.
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged FINAL)
    /// Which of the file's timelines to play. Empty: the first.
    Q_PROPERTY(QString timelineName READ timelineName WRITE setTimelineName NOTIFY timelineNameChanged FINAL)
    Q_PROPERTY(Status status READ status NOTIFY statusChanged FINAL)
    Q_PROPERTY(QString errorString READ errorString NOTIFY statusChanged FINAL)

public:
    enum Status : int { Null, Ready, Error };
    Q_ENUM(Status)

    explicit TimelineDirector(QObject *parent = nullptr);
    ~TimelineDirector() override;

    QQmlListProperty<QObject> parts() { return m_parts.property(this); }
    double duration() const { return toMs(length()); }
    QVariantMap references() const;
    void setReferences(const QVariantMap &references);
    QStringList keys() const;
    bool restoreOnStop() const { return m_restoreOnStop; }
    void setRestoreOnStop(bool restore);
    QUrl source() const;
    void setSource(const QUrl &source);
    QString timelineName() const;
    void setTimelineName(const QString &name);
    Status status() const;
    QString errorString() const;

    /// `undefined` removes the entry.
    Q_INVOKABLE void setReference(const QString &key, const QVariant &value);
    Q_INVOKABLE QVariant reference(const QString &key) const;
    /// Starts an independent run. Its references and options lie over the director's own.
    Q_INVOKABLE pirouette::MotionHandle *play(const QVariantMap &references = {}, const QJSValue &options = {});
    /// Stops, puts the rest pose back and forgets it. False if there is none.
    Q_INVOKABLE bool restore();

    /// Plays a timeline of a scene, with its loops. A run under way keeps the one it has.
    void setTimeline(const format::Timeline &timeline, ItemLookup lookup);

    /// Plays the first with no scene. The others are those that its nested clips play.
    void setTimelines(const QList<format::Timeline> &timelines);

    /// While a timeline is being edited, a key may well have nothing yet. That gets no warning.
    void setEditing(bool editing);

    /// While a machine's state plays it, the tracks of its own runs write through the machine's blend. A change forgets
    /// the last run, unless that is under way.
    void setRouter(const std::shared_ptr<StateBlend> &router);
    std::shared_ptr<StateBlend> router() const;

    // For its parts.
    bool take(QObject &part);
    void letGo(QObject &part);
    void timelineChanged(bool quietly);

    /// Hears of the markers of every run, its own and those of `play()`.
    using MarkerObserver = std::function<void(const format::Marker &)>;
    void setMarkerObserver(MarkerObserver observer);

signals:
    /// `run` is the handle that `play()` gave, or the director for its own run.
    void markerReached(const QString &name, const QVariant &payload, const QVariant &run);

    void durationChanged();
    void referencesChanged();
    void keysChanged();
    void restoreOnStopChanged();
    void sourceChanged();
    void timelineNameChanged();
    void statusChanged();

private:
    /// What directors declared in QML mostly do without.
    struct Extras;
    class Markers;

    Nanos length() const override;
    std::unique_ptr<Node> build(Build &build) override;
    QList<Playable *> playables() const override { return m_parts.all<Playable>(); }
    bool askValues() override;
    void lengthChanged() override;
    void componentComplete() override;

    const std::shared_ptr<const CompiledTimeline> &compiled() const;
    void warnOfMissing(const QStringList &keys, bool isNested);
    void warnOfSounds();
    void takeTimeline(const format::Timeline &timeline, ItemLookup lookup, bool withLoops, bool withLoopMode);
    void load();

    void followNested() const;
    void nestedChanged();
    Nanos endOfNested() const;
    /// Nothing, after a warning, for bad input.
    std::optional<std::vector<Guest>> buildNested(Build &build, References &references);

    ObjectList<QObject> m_parts;
    QVariantMap m_references;
    mutable std::shared_ptr<const CompiledTimeline> m_compiled;
    Sparse<Extras> m_extras;
    bool m_restoreOnStop = false;
    /// Each ends a walk over nested clips that comes back to this director.
    mutable bool m_isVisited = false;
    bool m_isAsking = false;
    bool m_isTelling = false;
};

} // namespace pirouette
