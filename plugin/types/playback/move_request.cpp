#include "types/playback/move_request.h"

#include "engine/properties/naming.h"
#include "types/bad_input.h"
#include "types/playback/procedure.h"

#include <QJSValueIterator>

namespace pirouette {
namespace {

const QStringList &optionsOf(MoveRequest::Call call)
{
    static const auto lists = [] {
        const QString tween = QStringLiteral("duration curve delay loops loopDelay loopMode speed stagger staggerFrom "
                                             "staggerColumns staggerOrigin times "
                                             "additive rotationDirection path orient colorSpace from to by property");
        const auto words = [](const QString &text) { return text.split(u' '); };
        return std::array{words(tween + QLatin1String(" name group paused")), words(tween + QLatin1String(" at")),
                          words(QStringLiteral("at")), words(QStringLiteral("at essential")),
                          words(QStringLiteral("delay loops loopDelay loopMode speed name group paused"))};
    }();
    return lists.at(static_cast<std::size_t>(call));
}

} // namespace

bool MoveRequest::setMove(const QJSValue &targets, const char *end, const QJSValue &values)
{
    tween.target = scriptObject(targets);
    if (!tween.target && (targets.isQObject() || targets.isNull() || targets.isUndefined()))
        return refuse(m_owner, "the target", describeScript(targets), QStringLiteral("an object or a list"));
    if (!tween.target)
        tween.rare.edit().targets = TweenSettings::readTargets(m_owner, targets);
    return (tween.target || tween.rare->targets) &&
           setEnd(end, qstrcmp(end, "to") == 0 ? tween.to : tween.from, values);
}

bool MoveRequest::setOptions(Call call, const QJSValue &options)
{
    if (options.isUndefined() || options.isNull())
        return true;
    if (!options.isObject())
        return refuse(m_owner, "the options", describeScript(options), QStringLiteral("a map such as { delay: 300 }"));
    const QStringList &allowed = optionsOf(call);
    for (QJSValueIterator option(options); option.next();) {
        const QJSValue value = option.value();
        const QString name = option.name();
        if (value.isUndefined())
            continue;
        if (!allowed.contains(name)) {
            const QString hint = optionsOf(Call::Move).contains(name) ? QString() : hintForOption(name);
            return refuse(m_owner, "an option", describe(QVariant(name)),
                          QLatin1String("one of ") + allowed.join(QLatin1String(", ")) +
                              (hint.isEmpty() ? hintFor(name, allowed) : hint));
        }
        if (!setOption(name, value))
            return false;
    }
    return call == Call::Move || call == Call::Step || PlaySettings::checkLoopModeOfMany(m_owner, play.loopMode);
}

bool MoveRequest::setEnd(const char *name, QVariant &end, const QJSValue &value)
{
    end = plainValue(value.toVariant());
    if (end == QVariantMap())
        end = {};
    return GivenEnds::check(m_owner, name, end);
}

bool MoveRequest::setTime(const char *name, double &time, const QJSValue &value)
{
    time = value.toNumber();
    return checkTime(m_owner, name, time);
}

bool MoveRequest::setIndex(const char *name, int &index, int lowest, const QJSValue &value)
{
    index = value.toInt();
    return checkRange(m_owner, name, value.toNumber(), lowest, INT_MAX);
}

template <typename Enum, typename Own>
bool MoveRequest::setChoice(const char *name, Own &choice, const QJSValue &value)
{
    if (!value.isNumber())
        return refuse(m_owner, name, describeScript(value), QStringLiteral("a value of its enumeration"));
    if (!checkChoice(m_owner, name, static_cast<Enum>(value.toInt())))
        return false;
    choice = static_cast<Own>(value.toInt());
    return true;
}

bool MoveRequest::setOption(const QString &name, const QJSValue &value)
{
    if (name == u"delay")
        return setTime("delay", play.delay, value);
    if (name == u"loopDelay")
        return setTime("loopDelay", play.loopDelay, value);
    if (name == u"loopMode")
        return setChoice<Playable::LoopMode>("loopMode", play.loopMode, value);
    if (name == u"loops") {
        play.loops = value.toInt();
        return PlaySettings::checkLoops(m_owner, value.toNumber());
    }
    if (name == u"speed") {
        play.speed = value.toNumber();
        return PlaySettings::checkSpeed(m_owner, play.speed);
    }
    if (name == u"group") {
        play.group = qobject_cast<MotionGroup *>(value.toQObject());
        return play.group || value.isNull() ||
               refuse(m_owner, "group", describeScript(value), QStringLiteral("a MotionGroup"));
    }
    if (name == u"at") {
        const auto placement = Placement::read(m_owner, value.toVariant());
        at = placement.value_or(at);
        return placement.has_value();
    }
    if (name == u"name")
        play.name = value.toString();
    else if (name == u"paused")
        paused = value.toBool();
    else if (name == u"essential")
        essential = value.toBool();
    else
        return setTweenOption(name, value);
    return true;
}

bool MoveRequest::setTweenOption(const QString &name, const QJSValue &value)
{
    if (name == u"duration")
        return setTime("duration", tween.duration, value);
    if (name == u"curve")
        return tween.curve.assign(m_owner, "curve", value);
    if (name == u"from")
        return setEnd("from", tween.from, value);
    if (name == u"to")
        return setEnd("to", tween.to, value);
    if (name == u"property") {
        tween.property = value.toString();
        return true;
    }
    TweenSettings::Rare &rare = tween.rare.edit();
    if (name == u"by")
        return setEnd("by", rare.by, value);
    if (name == u"stagger")
        return setTime("stagger", rare.stagger.ms, value);
    if (name == u"staggerFrom")
        return setChoice<Procedure::StaggerFrom>("staggerFrom", rare.stagger.from, value);
    if (name == u"staggerColumns")
        return setIndex("staggerColumns", rare.stagger.columns, 0, value);
    if (name == u"staggerOrigin")
        return setIndex("staggerOrigin", rare.stagger.origin, -1, value);
    if (name == u"rotationDirection")
        return setChoice<Procedure::RotationDirection>("rotationDirection", rare.turning, value);
    if (name == u"path")
        return rare.path.assign(m_owner, value);
    if (name == u"times") {
        const auto times = TweenSettings::readTimes(m_owner, value.toVariant());
        rare.times = times.value_or(QList<double>());
        return times.has_value();
    }
    if (name == u"colorSpace") {
        Procedure::ColorSpace space = Procedure::Srgb;
        const bool good = setChoice<Procedure::ColorSpace>("colorSpace", space, value);
        rare.colours = space == Procedure::Oklab ? Mixing::Oklab : Mixing::Srgb;
        return good;
    }
    (name == u"additive" ? rare.additive : rare.orient) = value.toBool();
    return true;
}

} // namespace pirouette
