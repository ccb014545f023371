#pragma once

#include "format/timeline.h"

#include <functional>

/// The one walk over a timeline's parts, and the one over its operands. A "part" is a clip of any kind, a key or a
/// marker. Each walk takes a const value or a mutable one, which it detaches.
namespace pirouette::format {

/// Calls `visit` with a pointer to each list of parts that a Track has.
template <typename Visit>
void forEachPartList(Visit visit)
{
    visit(&Track::clips);
    visit(&Track::keys);
    visit(&Track::sounds);
    visit(&Track::nested);
}

template <typename Part>
auto &startOf(Part &part)
{
    if constexpr (requires { part.start; })
        return part.start;
    else
        return part.time;
}

/// A key or a marker has no length.
template <typename Part>
double endOf(const Part &part)
{
    if constexpr (requires { part.duration; })
        return startOf(part) + part.duration;
    else
        return startOf(part);
}

/// Of a track, or of a whole timeline.
template <typename Holder, typename Visit>
void forEachPart(Holder &holder, Visit visit)
{
    if constexpr (requires { holder.tracks; }) {
        for (auto &track : holder.tracks)
            forEachPart(track, std::ref(visit));
        for (auto &marker : holder.markers)
            visit(marker);
    } else {
        forEachPartList([&](auto list) {
            for (auto &part : holder.*list)
                visit(part);
        });
    }
}

inline qsizetype partCount(const Track &track)
{
    qsizetype count = 0;
    forEachPartList([&](auto list) { count += (track.*list).size(); });
    return count;
}

inline bool hasSoundTracks(const Timeline &timeline)
{
    return std::ranges::count(timeline.tracks, Track::Kind::Sound, &Track::kind) > 0;
}

/// Whether it has sound, and nothing else that plays.
inline bool isOnlySound(const Timeline &timeline)
{
    return hasSoundTracks(timeline) &&
           std::ranges::all_of(timeline.tracks, [](const Track &track) { return track.kind == Track::Kind::Sound; });
}

/// The end of the last part: the length of one loop.
inline double lengthOf(const Timeline &timeline)
{
    double length = 0;
    forEachPart(timeline, [&](const auto &part) { length = std::max(length, endOf(part)); });
    return length;
}

/// Of all the tracks of a timeline.
inline QList<NestedClip> nestedClipsOf(const Timeline &timeline)
{
    QList<NestedClip> clips;
    for (const Track &track : timeline.tracks)
        clips += track.nested;
    return clips;
}

enum class OperandUse { Target, Place, Value };

/// Calls `visit(operand, use)` for a track, or for a whole timeline.
template <typename Holder, typename Visit>
void forEachOperand(Holder &holder, Visit visit)
{
    if constexpr (requires { holder.tracks; }) {
        for (auto &track : holder.tracks)
            forEachOperand(track, std::ref(visit));
    } else {
        visit(holder.target, OperandUse::Target);
        for (auto &clip : holder.clips) {
            visit(clip.from, OperandUse::Place);
            visit(clip.to, OperandUse::Place);
        }
        for (auto &key : holder.keys)
            visit(key.value, OperandUse::Value);
        for (auto &clip : holder.nested) {
            for (auto &given : clip.references)
                visit(given, OperandUse::Place);
        }
    }
}

} // namespace pirouette::format
