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

/// Fills in ends whose kind is set.
bool readEnds(Tween::Ends &ends, const PropertyEnds &asked, QString *error)
{
    const auto read = [&](const char *name, const QVariant &value, Numbers &into) {
        if (!value.isValid())
            return true;
        const auto numbers = toNumbers(value, ends.kind);
        into = numbers.value_or(into);
        if (!numbers) {
            *error = QStringLiteral("%1%2 cannot be %3: it must be %4")
                         .arg(QLatin1String(name),
                              asked.property.isEmpty() ? QString() : QStringLiteral(" of \"%1\"").arg(asked.property),
                              describe(value), describe(ends.kind));
        }
        return numbers.has_value();
    };
    if (asked.to.isValid() && asked.by.isValid()) {
        *error = QStringLiteral("to and by are both given: use one of them");
        return false;
    }
    ends.hasFrom = ends.hasFrom || asked.from.isValid();
    if (asked.by.isValid())
        ends.goal = Tween::Ends::Goal::Relative;
    else if (!asked.to.isValid() && !asked.property.isEmpty())
        ends.goal = Tween::Ends::Goal::Rest;
    return read("from", asked.from, ends.from) && read("to", asked.to, ends.to) && read("by", asked.by, ends.to);
}

/// Gives the tween one `Ends` for each property, and a further one where a later target's is of another kind.
bool addOutputs(Tween &tween, std::vector<Output> &outputs, QObject &target, int index, const EndsList &all,
                ChannelTable &channels, QString *error)
{
    const bool isFirst = outputs.empty();
    for (const PropertyEnds &asked : all) {
        ChannelRef channel = channels.find(target, asked.property, error);
        if (!channel)
            return false;
        const ValueKind kind = channel->kind();
        if (kind == ValueKind::Other) {
            *error = QStringLiteral("the property \"%1\" of %2 cannot be mixed: it must be a real, int, color, point, "
                                    "size, rect, vector or quaternion")
                         .arg(asked.property, describe(target));
            return false;
        }
        std::size_t part = isFirst ? 0 : outputs[outputs.size() - all.size()].part;
        if (isFirst || tween.ends[part].kind != kind) {
            part = tween.ends.size();
            if (!readEnds(tween.ends.emplace_back(Tween::Ends{.kind = kind}), asked, error))
                return false;
        }
        outputs.push_back({.channel = std::move(channel),
                           .leaf = static_cast<std::uint32_t>(index),
                           .part = static_cast<std::uint32_t>(part)});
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
    const auto isRepeater = [](const QObject *object) { return object->inherits("QQuickRepeater"); };
    if (!list.isArray() || !std::ranges::all_of(targets, isRepeater))
        targets.removeIf(isRepeater);
    if (good)
        return targets;
    refuse(owner, "targets", culprit.toString(), QStringLiteral("a list of objects"));
    return std::nullopt;
}

Stagger TweenSettings::stagger() const
{
    Stagger stagger = rare->stagger;
    if (stagger.ms > 0)
        stagger.count = (target ? 1 : 0) + static_cast<int>(rare->targets ? rare->targets->size() : 0);
    return stagger;
}

Nanos TweenSettings::length() const
{
    return fromMs(duration) + stagger().longest();
}

std::optional<Tween::Ends> TweenSettings::bareEnds(const QVariant &start, QString *error) const
{
    Tween::Ends ends{.to = {1, 0, 0, 0}, .hasFrom = true};
    if (isMap(start) || isMap(to) || isMap(rare->by) || !property.isEmpty()) {
        // An empty list of targets still takes its time and sends its signals.
        if (rare->targets)
            return ends;
        *error = QStringLiteral("it has properties to move but no target: set target or targets");
        return std::nullopt;
    }
    for (const QVariant *end : {&start, &rare->by, &to})
        ends.kind = end->isValid() ? kindOf(*end) : ends.kind;
    if (ends.kind != ValueKind::Real)
        ends.from = ends.to = Numbers(0, 0, 0, ends.kind == ValueKind::Quaternion ? 1 : 0);
    return readEnds(ends, {{}, start, to, rare->by}, error) ? std::optional(ends) : std::nullopt;
}

std::unique_ptr<Node> TweenSettings::build(const QObject *owner, ChannelTable &channels, Timing timing,
                                           const QVariant &start) const
{
    QVarLengthArray<QObject *, 1> targets;
    if (target)
        targets.append(target);
    if (rare->targets)
        std::ranges::copy(*rare->targets, std::back_inserter(targets));

    const QVariant &by = rare->by;
    const auto fitsMaps = [](const QVariant &end) { return !end.isValid() || isMap(end); };
    EndsList asked;
    if (!property.isEmpty())
        asked.append({property, start, to, by});
    else if (fitsMaps(start) && fitsMaps(to) && fitsMaps(by))
        asked = endsOfMaps(start, to, by);

    Tween tween{{}, curve.easing(), fromMs(duration), stagger(), rare->colours};
    std::vector<Output> outputs;
    QString error;
    if (std::ranges::all_of(targets, [](const QObject *one) { return !one; })) {
        tween.ends.push_back(bareEnds(start, &error).value_or(Tween::Ends()));
        tween.stagger = {};
        outputs.emplace_back();
    } else if (asked.isEmpty()) {
        error = QStringLiteral("it has a target but no property: set property, or give a map such as to: ({ x: 100 })");
    } else if (!start.isValid() && !to.isValid() && !by.isValid()) {
        error = QStringLiteral("it has nowhere to move \"%1\": set to, by or from").arg(property);
    } else {
        outputs.reserve(static_cast<std::size_t>(targets.size() * asked.size()));
        for (int i = 0; i < targets.size(); ++i) {
            if (targets[i] && !addOutputs(tween, outputs, *targets[i], i, asked, channels, &error))
                break;
        }
    }
    timing.length = length();
    if (!error.isEmpty())
        warn(owner, error);
    if (!error.isEmpty() || !PlaySettings::checkLength(owner, timing))
        return nullptr;
    auto node = std::make_unique<Node>(Plan::share({timing, std::move(tween)}));
    node->outputs = std::move(outputs);
    for (Output &output : node->outputs)
        output.node = node.get();
    return node;
}

} // namespace pirouette
