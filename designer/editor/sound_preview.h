#pragma once

#include "types/timeline/timeline_director.h"

namespace pirouette::designer {

class Document;
class Transport;

/// Plays the sounds of the current timeline while the transport plays. The stage is posed by seeks, which are silent.
class SoundPreview : public QObject
{
    Q_OBJECT

public:
    SoundPreview(const Document &document, const Transport &transport, QObject *parent);

    /// Call it when the scene is edited, too.
    void show(const QString &timelineId);

private:
    void follow();

    const Document &m_document;
    const Transport &m_transport;
    QString m_timelineId;
    TimelineDirector m_director;
};

} // namespace pirouette::designer
