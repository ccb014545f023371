#include "format/nesting.h"

#include "core/nanos.h"
#include "format/scene_file.h"
#include "format/scene_report.h"
#include "format/timeline_parts.h"

#include <QHash>
#include <QSet>

namespace pirouette::format {

namespace {

QHash<QString, qsizetype> timelineIndices(const QList<Timeline> &timelines)
{
    QHash<QString, qsizetype> indices;
    for (qsizetype index = 0; index < timelines.size(); ++index)
        indices.insert(timelines.at(index).id, index);
    return indices;
}

class NestingMeasure
{
public:
    /// With all that the timeline plays.
    struct Size {
        double length = 0;
        qsizetype tracks = 0;
        qsizetype depth = 0;
    };

    explicit NestingMeasure(QList<Timeline> &timelines) : m_timelines(timelines), m_indices(timelineIndices(timelines))
    {
    }

    Size of(qsizetype index)
    {
        if (const auto known = m_sizes.constFind(index); known != m_sizes.constEnd())
            return *known;
        const Timeline timeline = m_timelines.at(index);
        if (m_way.contains(index))
            fail(timeline, QStringLiteral("would play itself"));
        else if (m_way.size() > sceneLimits::timelineNesting)
            failAsTooDeep();
        if (!error.isEmpty())
            return {};

        m_way.append(index);
        Size size{.tracks = 1 + timeline.tracks.size()};
        for (qsizetype t = 0; t < timeline.tracks.size(); ++t) {
            for (qsizetype c = 0; c < timeline.tracks.at(t).nested.size() && error.isEmpty(); ++c) {
                const NestedClip &clip = timeline.tracks.at(t).nested.at(c);
                const Size inner = m_indices.contains(clip.timeline) ? of(m_indices.value(clip.timeline)) : Size();
                if (const double duration = inner.length * clip.loops / clip.speed; duration != clip.duration)
                    m_timelines[index].tracks[t].nested[c].duration = duration;
                size.depth = std::max(size.depth, inner.depth + 1);
                size.tracks += inner.tracks;
                if (size.tracks > sceneLimits::nestedTracks)
                    fail(timeline, QStringLiteral("would play more than %1 tracks, with those of the timelines in it")
                                       .arg(sceneLimits::nestedTracks));
            }
        }
        size.length = lengthOf(m_timelines.at(index));
        if (size.depth > sceneLimits::timelineNesting)
            failAsTooDeep();
        else if (size.depth > 0 && size.length > 2 * maxMs)
            fail(timeline, QStringLiteral("would last too long, with the timelines in it"));
        m_way.removeLast();
        return *m_sizes.insert(index, size);
    }

    QString error;

private:
    void fail(const Timeline &timeline, const QString &cause)
    {
        if (error.isEmpty())
            error = "the timeline " + shownValue(timeline.name) + u' ' + cause;
    }

    void failAsTooDeep()
    {
        fail(m_timelines.at(m_way.first()),
             QStringLiteral("would have timelines more than %1 deep in it").arg(sceneLimits::timelineNesting));
    }

    QList<Timeline> &m_timelines;
    QHash<QString, qsizetype> m_indices;
    QHash<qsizetype, Size> m_sizes;
    /// The timelines around the one that is being measured.
    QList<qsizetype> m_way;
};

} // namespace

QString measureNesting(QList<Timeline> &timelines)
{
    NestingMeasure measure(timelines);
    for (qsizetype index = 0; index < timelines.size() && measure.error.isEmpty(); ++index) {
        if (!nestedClipsOf(timelines.at(index)).isEmpty())
            measure.of(index);
    }
    return measure.error;
}

QList<Timeline> withNested(const QList<Timeline> &timelines, const QString &id)
{
    QHash<QString, qsizetype> others = timelineIndices(timelines);
    QList<Timeline> found;
    const auto add = [&](const QString &wanted) {
        if (others.contains(wanted))
            found.append(timelines.at(others.take(wanted)));
    };
    add(id);
    for (qsizetype index = 0; index < found.size(); ++index) {
        for (const NestedClip &clip : nestedClipsOf(found.at(index)))
            add(clip.timeline);
    }
    return found;
}

} // namespace pirouette::format
