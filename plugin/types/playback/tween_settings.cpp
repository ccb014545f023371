#include "types/playback/tween_settings.h"

#include "engine/properties/channel_table.h"
#include "types/bad_input.h"
#include "types/playback/play_settings.h"

#include <QVarLengthArray>

namespace pirouette {
namespace {

/// What is asked of one property.
struct PropertyEnds {
    QString property;
    QVariant from;
    QVariant to;
    QVariant by;
};
using EndsList = QVarLengthArray<PropertyEnds, 2>;

bool isMap(const QVariant &value)
{
    return value.isValid() && value.typeId() == QMetaType::QVariantMap;
}

const QVariantMap &mapIn(const QVariant &map)
{
    return *static_cast<const QVariantMap *>(map.constData());
}

bool isMixable(const QVariant &value)
{
    return isMap(value) ? std::ranges::all_of(mapIn(value), isMixable) : toNumbers(value, kindOf(value)).has_value();
}

/// In the order of the names, which puts x just before y.
EndsList endsOfMaps(const QVariant &from, const QVariant &to, const QVariant &by)
{
    EndsList ends;
    const auto merge = [&ends](const QVariant &map, QVariant PropertyEnds::*end) {
        if (!isMap(map))
            return;
        for (const auto &[name, value] : mapIn(map).asKeyValueRange()) {
            auto *place = std::ranges::lower_bound(ends, name, {}, &PropertyEnds::property);
            if (place == ends.end())
                place = &ends.emplace_back(PropertyEnds{.property = name});
            else if (place->property != name)
                place = ends.insert(place, {.property = name});
            place->*end = value;
        }
    };
    merge(to, &PropertyEnds::to);
    merge(from, &PropertyEnds::from);
    merge(by, &PropertyEnds::by);
    return ends;
}

/// Fills in the ends of a strand whose kind is set.
bool readEnds(Tween::Strand &strand, const PropertyEnds &ends, QString *error)
{
    const auto read = [&](const char *name, const QVariant &value, Numbers &into) {
        if (!value.isValid())
            return true;
        const auto numbers = toNumbers(value, strand.kind);
        into = numbers.value_or(into);
        if (!numbers) {
            *error = QStringLiteral("%1%2 cannot be %3: it must be %4")
                         .arg(QLatin1String(name),
                              ends.property.isEmpty() ? QString() : QStringLiteral(" of \"%1\"").arg(ends.property),
                              describe(value), describe(strand.kind));
        }
        return numbers.has_value();
    };
    if (ends.to.isValid() && ends.by.isValid()) {
        *error = QStringLiteral("to and by are both given: use one of them");
        return false;
    }
    strand.hasFrom = strand.hasFrom || ends.from.isValid();
    if (ends.by.isValid())
        strand.goal = Tween::Strand::Goal::Relative;
    else if (!ends.to.isValid() && strand.channel)
        strand.goal = Tween::Strand::Goal::Present;
    return read("from", ends.from, strand.from) && read("to", ends.to, strand.to) && read("by", ends.by, strand.to);
}

bool addStrands(std::vector<Tween::Strand> &strands, QObject &target, const EndsList &all, Nanos offset,
                ChannelTable &channels, QString *error)
{
    for (const PropertyEnds &ends : all) {
        Tween::Strand &strand = strands.emplace_back();
        strand.offset = offset;
        strand.channel = channels.find(target, ends.property, error);
        if (!strand.channel)
            return false;
        strand.kind = strand.channel->kind();
        if (strand.kind == ValueKind::Other) {
            *error = QStringLiteral("the property \"%1\" of %2 cannot be mixed: it must be a real, int, color, point, "
                                    "size, rect, vector or quaternion")
                         .arg(ends.property, describe(target));
            return false;
        }
        if (!readEnds(strand, ends, error))
            return false;
    }
    return true;
}

} // namespace

bool TweenSettings::checkEnd(const QObject *owner, const char *name, const QVariant &value)
{
    return !value.isValid() || isMixable(value) ||
           refuse(owner, name, describe(value),
                  QStringLiteral("a finite number, color, point, size, rect, vector or quaternion, or a map of them"));
}

std::optional<QList<QPointer<QObject>>> TweenSettings::readTargets(const QObject *owner, const QJSValue &list)
{
    QList<QPointer<QObject>> targets;
    const QJSValue length = list.isObject() ? list.property(QStringLiteral("length")) : QJSValue();
    QJSValue culprit = list;
    bool good = length.isNumber() || list.isUndefined() || list.isNull();
    for (quint32 i = 0; good && i < length.toUInt(); ++i) {
        culprit = list.property(i);
        good = culprit.isQObject() || culprit.isNull();
        if (QObject *object = culprit.toQObject())
            targets.append(object);
    }
    if (good)
        return targets;
    refuse(owner, "targets", culprit.toString(), QStringLiteral("a list of objects"));
    return std::nullopt;
}

Nanos TweenSettings::offsetOf(qsizetype index, qsizetype count) const
{
    qsizetype rank = index;
    if (rare->staggerFrom == StaggerFrom::Last)
        rank = count - 1 - index;
    else if (rare->staggerFrom == StaggerFrom::Center)
        rank = std::abs(2 * index - (count - 1)) / 2;
    return fromMs(std::min(maxMs, static_cast<double>(rank) * rare->stagger));
}

Nanos TweenSettings::length() const
{
    const qsizetype count = (target ? 1 : 0) + (rare->targets ? rare->targets->size() : 0);
    return fromMs(duration) + (count > 1 ? std::max(offsetOf(0, count), offsetOf(count - 1, count)) : 0);
}

std::optional<Tween::Strand> TweenSettings::bareStrand(const QVariant &start, QString *error) const
{
    Tween::Strand strand;
    strand.hasFrom = true;
    strand.to.x = 1;
    // An empty list of targets still takes its time and sends its signals.
    if (rare->targets && (isMap(start) || isMap(to) || isMap(rare->by) || !property.isEmpty()))
        return strand;
    if (isMap(start) || isMap(to) || isMap(rare->by) || !property.isEmpty()) {
        *error = QStringLiteral("it has properties to move but no target: set target or targets");
        return std::nullopt;
    }
    for (const QVariant *end : {&start, &rare->by, &to})
        strand.kind = end->isValid() ? kindOf(*end) : strand.kind;
    if (strand.kind != ValueKind::Real)
        strand.from = strand.to = Numbers(0, 0, 0, strand.kind == ValueKind::Quaternion ? 1 : 0);
    return readEnds(strand, {{}, start, to, rare->by}, error) ? std::optional(strand) : std::nullopt;
}

std::vector<Tween::Strand> TweenSettings::strands(const QObject *owner, ChannelTable &channels,
                                                  const QVariant &start) const
{
    std::vector<Tween::Strand> strands;
    QString error;
    QVarLengthArray<QObject *, 1> targets;
    if (target)
        targets.append(target);
    if (rare->targets)
        std::ranges::copy(*rare->targets, std::back_inserter(targets));

    const QVariant &by = rare->by;
    const auto fitsMaps = [](const QVariant &end) { return !end.isValid() || isMap(end); };
    EndsList ends;
    if (!property.isEmpty())
        ends.append({property, start, to, by});
    else if (fitsMaps(start) && fitsMaps(to) && fitsMaps(by))
        ends = endsOfMaps(start, to, by);

    if (std::ranges::all_of(targets, [](const QObject *one) { return !one; })) {
        if (auto strand = bareStrand(start, &error))
            strands.push_back(std::move(*strand));
    } else if (ends.isEmpty()) {
        error = QStringLiteral("it has a target but no property: set property, or give a map such as to: ({ x: 100 })");
    } else if (!start.isValid() && !to.isValid() && !by.isValid()) {
        error = QStringLiteral("it has nowhere to move \"%1\": set to, by or from").arg(property);
    } else {
        strands.reserve(static_cast<std::size_t>(targets.size() * ends.size()));
        for (qsizetype i = 0; i < targets.size(); ++i) {
            if (targets[i] && !addStrands(strands, *targets[i], ends, offsetOf(i, targets.size()), channels, &error))
                break;
        }
    }
    if (error.isEmpty())
        return strands;
    warn(owner, error);
    return {};
}

std::unique_ptr<Tween> TweenSettings::build(const QObject *owner, ChannelTable &channels, const Timing &timing,
                                            const QVariant &start) const
{
    auto all = strands(owner, channels, start);
    if (all.empty())
        return nullptr;
    Timing whole = timing;
    whole.length = length();
    auto tween = std::make_unique<Tween>(whole, fromMs(duration), curve.easing(), rare->colours, std::move(all));
    return PlaySettings::checkLength(owner, *tween) ? std::move(tween) : nullptr;
}

} // namespace pirouette
