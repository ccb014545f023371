#include "document/timeline/effect_edits.h"

#include "document/document.h"
#include "document/timeline/curve_edits.h"
#include "document/timeline/part_edits.h"
#include "document/timeline/reference_edits.h"
#include "format/kinds/part_kinds.h"

namespace pirouette::designer {

namespace {

template <typename Part>
QString addOnTrackLike(format::Timeline &timeline, format::Track model, QList<Part> format::Track::*list, Part part)
{
    part.id = Document::freshId(format::describe<Part>().name);
    part.start = tidyTime(part.start, timeline.frameRate);
    (model.*list).append(part);
    (timeline.tracks[ensureTrackLike(timeline, model)].*list).append(part);
    return part.id;
}

} // namespace

QString addJolt(format::Timeline &timeline, const QString &item, double start, Jolt jolt)
{
    const bool shakes = jolt == Jolt::Shake;
    const format::Clip clip{.start = start,
                            .duration = 500,
                            .curve = curveCalled(shakes ? "shake(6)" : "punch(2)"),
                            .to = {.value = shakes ? QVariant() : QVariantMap{{"scale", 0.2}}},
                            .toOffset = shakes ? QVector3D(12, 5, 0) : QVector3D()};
    return addOnTrackLike(timeline, {.target = operandFor(timeline, item), .additive = true}, &format::Track::clips,
                          clip);
}

QString addSound(format::Timeline &timeline, const QString &path, double start, double duration)
{
    return addOnTrackLike(timeline, {.kind = format::Track::Kind::Sound}, &format::Track::sounds,
                          {.start = start, .duration = std::ceil(duration), .source = path});
}

QString addNested(format::Timeline &timeline, const format::Timeline &inner, double start, const QString &actor)
{
    format::GivenReferences references;
    for (const format::Track &track : inner.tracks) {
        if (!track.target.key.isEmpty())
            references.insert(track.target.key, {});
    }
    if (references.size() == 1 && !actor.isEmpty())
        references.first() = operandFor(timeline, actor);
    else
        references.clear();
    const int round = inner.pingPong ? 2 : 1;
    const int loops = std::min(inner.loops < 0 ? round : inner.loops, format::NestedClip::mostLoops);
    return addOnTrackLike(timeline, {.kind = format::Track::Kind::Nested}, &format::Track::nested,
                          {.start = start,
                           .timeline = inner.id,
                           .loops = loops,
                           .references = references,
                           .holdBefore = true,
                           .duration = format::lengthOf(inner) * loops});
}

} // namespace pirouette::designer
