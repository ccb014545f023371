#pragma once

#include "types/timeline/timeline_part.h"

#include <QMetaMethod>

namespace pirouette {

/// A moment that the application hears of, once per pass.
class PIROUETTE_EXPORT TimelineMarker : public pirouette::TimelinePart
{
    Q_OBJECT
    QML_ELEMENT

    /// Default 0.
    Q_PROPERTY(double time READ time WRITE setTime NOTIFY changed FINAL)
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed FINAL)
    /// Anything; `markerReached` passes it on.
    Q_PROPERTY(QJSValue payload READ payload WRITE setPayload NOTIFY changed FINAL)
    /// Whether `complete()` fires it too. Default false.
    Q_PROPERTY(bool essential READ essential WRITE setEssential NOTIFY changed FINAL)
    /// Whether it holds the run until `proceed()`. Default false.
    Q_PROPERTY(bool pauses READ pauses WRITE setPauses NOTIFY changed FINAL)

public:
    using TimelinePart::TimelinePart;

    /// Without the payload, which is read when the marker fires.
    const format::Marker &marker() const { return m_marker; }

    bool isHeard() const { return isSignalConnected(QMetaMethod::fromSignal(&TimelineMarker::reached)); }

    double time() const { return m_marker.time; }
    void setTime(double ms) { assignTime("time", m_marker.time, ms); }
    QString name() const { return m_marker.name; }
    void setName(const QString &name) { assign(m_marker.name, name); }
    QJSValue payload() const { return m_payload; }
    void setPayload(const QJSValue &payload)
    {
        m_payload = payload;
        emit changed();
    }
    bool essential() const { return m_marker.essential; }
    void setEssential(bool on) { assign(m_marker.essential, on); }
    bool pauses() const { return m_marker.pauses; }
    void setPauses(bool on) { assign(m_marker.pauses, on); }

signals:
    void reached();

private:
    format::Marker m_marker;
    QJSValue m_payload;
};

} // namespace pirouette
