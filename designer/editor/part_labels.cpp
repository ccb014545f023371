#include "editor/part_labels.h"

#include "format/item_values.h"

namespace pirouette::designer {

namespace {

/// One of four words, for a way that is mostly to the left, to the right, up or down.
QString wordForWay(QVector3D way, const QStringList &words)
{
    return std::abs(way.x()) >= std::abs(way.y()) ? words.at(way.x() < 0 ? 0 : 1) : words.at(way.y() < 0 ? 2 : 3);
}

/// For a clip that `arrives` at that pose, or else leaves it.
QString labelOfPose(const QVariantMap &pose, bool arrives)
{
    if (pose.keys() == QStringList{"rotation"})
        return (arrives ? Editor::tr("Turn to %1°") : Editor::tr("Turn from %1°")).arg(pose.first().toDouble());
    if (pose.keys() == QStringList{"scale"})
        return (arrives ? Editor::tr("Scale to %1%") : Editor::tr("Scale from %1%")).arg(pose.first().toDouble() * 100);
    QStringList channels;
    for (auto channel = pose.begin(); channel != pose.end(); ++channel)
        channels.append(channel.key() + u' ' + channel.value().toString());
    return (arrives ? Editor::tr("To %1") : Editor::tr("From %1")).arg(channels.join(u", "));
}

bool isPose(const format::Operand &place)
{
    return place.key.isEmpty() && place.value.isValid();
}

} // namespace

QString labelOf(const Editor &editor, const format::Operand &operand)
{
    if (!operand.key.isEmpty())
        return operand.key;
    if (const format::Item *item = editor.items().find(operand.item))
        return item->name;
    return operand.value.isValid() ? Editor::tr("pose") : Editor::tr("rest");
}

const format::Field *keyedFieldOf(const Editor &editor, const format::Track &track)
{
    return format::keyedField(track, [&](const QString &id) {
        const format::Item *item = editor.items().find(id);
        return item ? &format::kindOf(*item) : nullptr;
    });
}

QString labelOf(const Editor &editor, const format::Track &track)
{
    const format::Field *field = keyedFieldOf(editor, track);
    return field ? field->label : track.property;
}

QString labelOf(const Editor &editor, const format::Track &track, const format::Clip &clip)
{
    if (track.additive) {
        const auto *wobble = std::get_if<curves::Wobble>(&clip.curve.easing.shape()->form);
        return !wobble ? Editor::tr("Added motion") : wobble->isPunch() ? Editor::tr("Punch") : Editor::tr("Shake");
    }
    const format::Clip *previous = clip.fromPrevious ? clipBefore(track, clip.start) : nullptr;
    const format::Operand &from = previous ? previous->to : clip.from;
    const QVector3D way = clip.toOffset - clip.fromOffset - (previous ? previous->toOffset : QVector3D());
    const format::Operand rest;
    const bool endsAtRest = clip.to == rest && clip.toOffset.isNull();
    if (from == clip.to && way.isNull())
        return clip.path.isEmpty() ? Editor::tr("Stay at %1").arg(labelOf(editor, from)) : Editor::tr("Round the path");
    if (endsAtRest && (previous || (from != rest && clipBefore(track, clip.start))))
        return Editor::tr("Back to rest");
    if (endsAtRest && isPose(from))
        return labelOfPose(from.value.toMap(), false);
    if (endsAtRest) {
        const QStringList sides{Editor::tr("the left"), Editor::tr("the right"), Editor::tr("above"),
                                Editor::tr("below")};
        return Editor::tr("In from %1").arg(from == rest ? wordForWay(-way, sides) : labelOf(editor, from));
    }
    if (from == clip.to) {
        const QStringList ways{Editor::tr("Left"), Editor::tr("Right"), Editor::tr("Up"), Editor::tr("Down")};
        return Editor::tr("%1 by %2 px").arg(wordForWay(way, ways)).arg(qRound(way.length()));
    }
    if (isPose(clip.to))
        return labelOfPose(clip.to.value.toMap(), true);
    if (clip.to == rest)
        return Editor::tr("To %1 px from rest").arg(qRound(clip.toOffset.length()));
    if (previous || from == rest || from.value.isValid())
        return Editor::tr("To %1").arg(labelOf(editor, clip.to));
    return Editor::tr("From %1 to %2").arg(labelOf(editor, from), labelOf(editor, clip.to));
}

} // namespace pirouette::designer
