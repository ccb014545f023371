#include "editor/sound_preview.h"

#include "document/document.h"
#include "editor/transport.h"
#include "format/kinds/part_kinds.h"
#include "format/nesting.h"
#include "format/scene_assets.h"

namespace pirouette::designer {

SoundPreview::SoundPreview(const Document &document, const Transport &transport, QObject *parent)
    : QObject(parent), m_document(document), m_transport(transport), m_director(this)
{
    m_director.setEditing(true);
    connect(&transport, &Transport::playingChanged, this, &SoundPreview::follow);
    connect(&transport, &Transport::looped, this, &SoundPreview::follow);
}

void SoundPreview::show(const QString &timelineId)
{
    m_timelineId = timelineId;
    if (m_transport.playing())
        follow();
}

void SoundPreview::follow()
{
    // The last sound of a timeline may ring on after its end.
    if (m_transport.playing() || m_transport.time() < m_transport.length())
        m_director.stop();
    if (!m_transport.playing())
        return;
    QList<format::Timeline> timelines = format::withNested(m_document.scene().timelines, m_timelineId);
    if (std::ranges::none_of(timelines, format::hasSoundTracks))
        return;
    for (format::Timeline &timeline : timelines) {
        timeline.markers = {{.time = format::lengthOf(timeline)}};
        timeline.tracks.removeIf([](const format::Track &track) { return format::kindOf(track).hasTarget; });
        timeline.loops = 1;
        timeline = format::mapAssets(
            timeline, [](const QString &) { return nullptr; }, format::assetResolver(m_document.baseUrl()));
    }
    m_director.setTimelines(timelines);
    m_director.seek(m_transport.time());
    m_director.start();
}

} // namespace pirouette::designer
