#pragma once

#include "types/timeline/timeline_director.h"

#include <QPointer>

namespace pirouette {

/// One state of a MotionMachine.
class PIROUETTE_EXPORT MotionState : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("DefaultProperty", "timeline")

    Q_PROPERTY(QString name READ name WRITE setName NOTIFY nameChanged FINAL)
    /// Played each time that the state is entered. May be null.
    Q_PROPERTY(pirouette::TimelineDirector *timeline READ timeline WRITE setTimeline NOTIFY timelineChanged FINAL)
    Q_PROPERTY(bool active READ isActive NOTIFY activeChanged FINAL)

public:
    using QObject::QObject;

    QString name() const { return m_name; }
    void setName(const QString &name)
    {
        if (std::exchange(m_name, name) != name)
            emit nameChanged();
    }
    TimelineDirector *timeline() const { return m_timeline; }
    void setTimeline(TimelineDirector *timeline)
    {
        if (std::exchange(m_timeline, timeline) != timeline)
            emit timelineChanged();
    }
    bool isActive() const { return m_active; }

signals:
    void entered();

    void nameChanged();
    void timelineChanged();
    void activeChanged();

private:
    friend class MotionMachine;

    QString m_name;
    QPointer<TimelineDirector> m_timeline;
    bool m_active = false;
};

} // namespace pirouette
