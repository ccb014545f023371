#pragma once

#include "document/timeline/timeline_queries.h"
#include "editor/animation_hooks.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

class TimelineController;

/// What adds, copies and removes clips, keys and markers: for the panel's buttons, the stage and the Edit menu.
/// Whatever is added goes at the playhead.
class PartCommands : public QObject, public AnimationHooks
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A TimelineController has one.")

public:
    enum KeyState { NotKeyed, KeyedElsewhere, KeyedHere };
    Q_ENUM(KeyState)

    explicit PartCommands(TimelineController &controller);

    void setKey(format::Scene &scene, const QString &itemId, const QString &property, const QVariant &value) override;
    bool acceptsDrop(const QString &actorId, const QString &placeId) const override;
    QStringList standIns() const override;
    void dropOnPlace(const QString &actorId, const QString &placeId, QPointF offset) override;
    bool perform(Command command) override;

    Q_INVOKABLE pirouette::designer::PartCommands::KeyState keyState(const QString &itemId,
                                                                     const QString &property) const;
    /// Keys the values that the stage shows; or, if `leadId` has a key here, removes the items' keys.
    Q_INVOKABLE void toggleKeys(const QString &leadId, const QStringList &itemIds, const QString &property);
    /// Keys the values that the stage shows, and selects the keys.
    Q_INVOKABLE void addKeys(const QString &itemId, const QStringList &properties);
    /// Keys what is already keyed on the selected items; else their position, or their opacity if clips move them.
    Q_INVOKABLE void keySelectedItems();
    Q_INVOKABLE void addClipFor(const QString &itemId);
    Q_INVOKABLE void addMarkerHere();
    /// The selected clips under the playhead; else those of the selected items; else all.
    Q_INVOKABLE void split();
    Q_INVOKABLE void removeTracks(const QStringList &trackIds);

    Q_INVOKABLE void cut() { perform(Command::Cut); }
    Q_INVOKABLE void copy() { perform(Command::Copy); }
    Q_INVOKABLE void paste() { perform(Command::Paste); }
    Q_INVOKABLE void duplicate() { perform(Command::Duplicate); }
    Q_INVOKABLE void remove() { perform(Command::Delete); }

private:
    /// Pauses, since a part belongs on a frame, and returns the playhead's time.
    double stoppedTime();
    void keyShownValues(const QList<std::pair<QString, QString>> &itemsAndProperties, bool selects);
    void removeSelection();
    void insert(const QString &label, const format::Timeline &parts, double time);
    bool hasClips(const QString &itemId) const;

    TimelineController &m_controller;
    format::Timeline m_copied;
};

} // namespace pirouette::designer
