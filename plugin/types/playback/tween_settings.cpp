#include "types/playback/tween_settings.h"

#include "engine/properties/channel_table.h"
#include "types/bad_input.h"
#include "types/playback/play_settings.h"

namespace pirouette {
namespace {

/// Null, with the reason in `error`, unless the property is there and can be mixed.
ChannelRef mixableChannel(ChannelTable &channels, QObject &target, const QString &property, QString *error)
{
    ChannelRef channel = channels.find(target, property, error);
    if (!channel && !hintForOption(property).isEmpty())
        *error = QStringLiteral("%1 has no property \"%2\"%3").arg(describe(target), property, hintForOption(property));
    if (!channel || channel->kind() != ValueKind::Other)
        return channel;
    *error = QStringLiteral("the property \"%1\" of %2 cannot be mixed: it must be a real, int, color, point, size, "
                            "rect, vector or quaternion")
                 .arg(property, describe(target));
    return {};
}

} // namespace

std::optional<QList<QPointer<QObject>>> TweenSettings::readTargets(const QObject *owner, const QJSValue &list)
{
    QList<QPointer<QObject>> targets;
    const QJSValue length = list.isObject() ? list.property(QStringLiteral("length")) : QJSValue();
    QJSValue culprit = list;
    bool good = length.isNumber() || list.isUndefined() || list.isNull();
    for (quint32 i = 0; good && i < length.toUInt(); ++i) {
        culprit = list.property(i);
        QObject *object = scriptObject(culprit);
        good = object || culprit.isQObject() || culprit.isNull();
        if (object)
            targets.append(object);
    }
    const auto isRepeater = [](const QObject *object) { return object->inherits("QQuickRepeater"); };
    if (!list.isArray() || !std::ranges::all_of(targets, isRepeater))
        targets.removeIf(isRepeater);
    if (good)
        return targets;
    refuse(owner, "targets", describeScript(culprit), QStringLiteral("a list of objects"));
    return std::nullopt;
}

std::optional<QList<double>> TweenSettings::readTimes(const QObject *owner, const QVariant &list)
{
    const QVariant value = plainValue(list);
    bool good = !value.isValid() || (value.typeId() != QMetaType::QString && value.canConvert<QVariantList>());
    QList<double> times;
    for (const QVariant &time : good ? value.value<QVariantList>() : QVariantList()) {
        good = good && isNumber(time) && time.toDouble() >= times.value(times.size() - 1, 0) && time.toDouble() <= 1;
        times.append(time.toDouble());
    }
    if (good && times.size() != 1)
        return times;
    refuse(owner, "times", describe(value), QStringLiteral("an array of two or more numbers that rise from 0 to 1"));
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

TweenSettings::Targets TweenSettings::targetsWith(const Subject &subject) const
{
    Targets targets;
    if (target)
        targets.append(target);
    if (rare->targets)
        std::ranges::copy(*rare->targets, std::back_inserter(targets));
    // With nowhere to go, it is a pause.
    else if (!target && subject.target && (from.isValid() || to.isValid() || rare->by.isValid() || rare->path.trail()))
        targets.append(subject.target);
    return targets;
}

bool TweenSettings::ask(const QObject *owner, const Subject &subject)
{
    if (!GivenEnds::hasFunction(from) && !GivenEnds::hasFunction(to) && !GivenEnds::hasFunction(rare->by)) {
        if (!rare->answers.isEmpty())
            rare.edit().answers.clear();
        return true;
    }
    const GivenEnds given{from, to, rare->by};
    const Targets present = targetsWith(subject);
    const QList<QPointer<QObject>> targets(present.begin(), present.end());
    QList<GivenEnds> answers;
    for (const QPointer<QObject> &one : targets) {
        const auto answer = one ? given.answeredFor(owner, static_cast<int>(answers.size()), *one) : given;
        if (!answer)
            return false;
        answers.append(*answer);
    }
    rare.edit().answers = answers;
    return true;
}

std::optional<Tween::Ends> TweenSettings::bareEnds(const QVariant &start, QString *error) const
{
    Tween::Ends ends{.to = {1, 0, 0, 0}, .hasFrom = true};
    const PropertyEnds asked({start, to, rare->by});
    if (asked.hasMap() || !property.isEmpty()) {
        // An empty list of targets still takes its time and sends its signals.
        if (rare->targets)
            return ends;
        *error = QStringLiteral("it has properties to move but no target: set target or targets");
        return std::nullopt;
    }
    if (rare->path.trail())
        return Tween::Ends{.kind = ValueKind::Point, .hasFrom = true, .along = Tween::Ends::Along::Point};
    for (const QVariant *end : {&start, &rare->by, &to})
        ends.kind = kindOfEnd(*end).value_or(ends.kind);
    if (ends.kind != ValueKind::Real)
        ends.from = ends.to = Numbers(0, 0, 0, ends.kind == ValueKind::Quaternion ? 1 : 0);
    if (!readEnds(ends, asked, rare->times, error))
        return std::nullopt;
    if (ends.kind == ValueKind::Real && ends.goal != Tween::Ends::Goal::Relative)
        ends.turning = rare->turning;
    return ends;
}

bool TweenSettings::listEnds(EndsList &all, GivenEnds given, const Subject &subject, QString *error) const
{
    using Along = Tween::Ends::Along;
    const bool hasPath = rare->path.trail() != nullptr;
    const QString &name = !property.isEmpty() || given.hasMap() || hasPath ? property : subject.property;
    const bool isAimless = given.isEmpty() && !hasPath;
    all.clear();
    const bool areMaps = name.isEmpty() && addEndsOfMaps(all, given);
    if (!name.isEmpty())
        all.emplace_back(std::move(given), name);
    if (hasPath && !name.isEmpty()) {
        all.front().along = Along::Point;
    } else if (hasPath && areMaps) {
        endsNamed(all, QStringLiteral("x")).along = Along::X;
        endsNamed(all, QStringLiteral("y")).along = Along::Y;
    }
    if (hasPath && rare->orient && !all.isEmpty())
        endsNamed(all, QStringLiteral("rotation")).along = Along::Angle;
    if (all.isEmpty())
        *error =
            QStringLiteral("it has a target but no property: set property, or give a map such as to: ({ x: 100 }), "
                           "in parentheses");
    else if (isAimless)
        *error = QStringLiteral("it has nowhere to move \"%1\": set to, by or from").arg(name);
    else if (rare->additive && (hasPath || from.isValid() || to.isValid()))
        *error = QStringLiteral("an additive procedure takes by, and no from, to or path");
    return error->isEmpty();
}

bool TweenSettings::addEnds(Tween &tween, const PropertyEnds &asked, ValueKind kind, bool isAlone, QString *error) const
{
    Tween::Ends &ends = tween.ends.emplace_back(Tween::Ends{.kind = kind, .along = asked.along});
    const auto fail = [&](const char *reason) {
        *error = QString::fromLatin1(reason).arg(asked.property);
        return false;
    };
    if (rare->additive && kind == ValueKind::Quaternion)
        return fail("\"%1\" is a quaternion, which cannot be additive");
    if (asked.along != Tween::Ends::Along::Nothing) {
        ends.hasFrom = true;
        if (!asked.isEmpty())
            return fail("the path moves \"%1\", so that can have no from, to or by");
        const bool isPoint = kind == ValueKind::Point || kind == ValueKind::Vector2;
        return isPoint == (asked.along == Tween::Ends::Along::Point) ||
               fail("a path cannot move \"%1\": leave out property to move x and y, or name a point");
    }
    if (!readEnds(ends, asked, rare->times, error))
        return false;
    if (rare->turning != Turning::Numerical && isScalar(kind) && ends.goal != Tween::Ends::Goal::Relative &&
        !asked.by.isValid() && (isAlone || isAngle(asked.property)))
        ends.turning = rare->turning;
    return true;
}

/// Gives the tween one `Ends` for each property, and further ones where a later target's differ.
bool TweenSettings::addOutputs(Tween &tween, std::vector<Output> &outputs, const Targets &targets,
                               const Context &context, QString *error) const
{
    const bool isEachOwn = rare->answers.size() == targets.size();
    EndsList all;
    for (int index = 0; index < targets.size(); ++index) {
        if (!targets[index])
            continue;
        const bool isNew = outputs.empty() || isEachOwn;
        if (isNew && !listEnds(all, isEachOwn ? rare->answers[index] : GivenEnds{context.start, to, rare->by},
                               context.subject, error))
            return false;
        if (outputs.empty())
            outputs.reserve(static_cast<std::size_t>(targets.size() * all.size()));
        for (const PropertyEnds &asked : all) {
            ChannelRef channel = mixableChannel(context.channels, *targets[index], asked.property, error);
            if (!channel)
                return false;
            std::size_t part = isNew ? 0 : outputs[outputs.size() - all.size()].part;
            if (isNew || tween.ends[part].kind != channel->kind()) {
                part = tween.ends.size();
                if (!addEnds(tween, asked, channel->kind(), all.size() == 1, error))
                    return false;
            }
            adviseOfAnchors(context.owner, *channel);
            // Keyframes have times of their own, so they are in step with no other property.
            const auto group = tween.ends[part].keys.empty() ? 0 : 1 + (&asked - all.data()) % 2;
            outputs.push_back(
                {.channel = rare->additive ? ChannelTable::layerOver(*channel, context.layerKey) : channel,
                 .leaf = static_cast<std::uint32_t>(index),
                 .part = static_cast<std::uint32_t>(part),
                 .group = static_cast<std::uint8_t>(group)});
        }
    }
    return true;
}

std::unique_ptr<Node> TweenSettings::build(const Context &context) const
{
    const Targets targets = targetsWith(context.subject);
    Tween tween{.curve = curve.easing(),
                .duration = fromMs(duration),
                .stagger = stagger(),
                .colours = rare->colours,
                .isIncremental = context.play.loopMode == PlaySettings::LoopMode::Incremental,
                .path = rare->path.trail()};
    std::vector<Output> outputs;
    QString error;
    if (std::ranges::all_of(targets, [](const QObject *one) { return !one; })) {
        tween.ends.push_back(bareEnds(context.start, &error).value_or(Tween::Ends()));
        tween.stagger = {};
        outputs.emplace_back();
    } else {
        addOutputs(tween, outputs, targets, context, &error);
    }
    const Timing timing = context.play.timing(length());
    if (!error.isEmpty())
        warn(context.owner, error);
    if (!error.isEmpty() || !PlaySettings::checkLength(context.owner, timing))
        return nullptr;
    // Hundreds of loops may well be meant to be that short.
    if (context.play.loops < 100)
        adviseOfSeconds(context.owner, "duration", duration);
    auto node = std::make_unique<Node>(Plan::share({timing, std::move(tween)}));
    node->outputs = std::move(outputs);
    for (Output &output : node->outputs)
        output.node = node.get();
    return node;
}

} // namespace pirouette
