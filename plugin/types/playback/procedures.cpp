#include "types/playback/procedures.h"

#include "engine/engine.h"
#include "engine/playback/run.h"
#include "types/bad_input.h"
#include "types/playback/procedure.h"

#include <QJSValueIterator>
#include <QQmlEngine>

namespace pirouette {
namespace {

/// The arguments of one call of `to` or `from`, checked as a Procedure checks its properties.
class MoveRequest
{
public:
    explicit MoveRequest(QObject *owner) : m_owner(owner) {}

    bool setTargets(const QJSValue &targets)
    {
        if (targets.isQObject() || targets.isNull() || targets.isUndefined()) {
            tween.target = targets.toQObject();
            return tween.target ||
                   refuse(m_owner, "the target", targets.toString(), QStringLiteral("an object or a list"));
        }
        tween.rare.edit().targets = TweenSettings::readTargets(m_owner, targets);
        return tween.rare->targets.has_value();
    }

    bool setEnd(const char *name, QVariant &end, const QJSValue &value)
    {
        end = plainValue(value.toVariant());
        return TweenSettings::checkEnd(m_owner, name, end);
    }

    bool setOptions(const QJSValue &options)
    {
        if (options.isUndefined() || options.isNull())
            return true;
        if (!options.isObject())
            return refuse(m_owner, "the options", options.toString(),
                          QStringLiteral("a map such as { duration: 300 }"));
        for (QJSValueIterator option(options); option.next();) {
            if (const QJSValue value = option.value(); !value.isUndefined() && !setOption(option.name(), value))
                return false;
        }
        return true;
    }

    PlaySettings play;
    TweenSettings tween;
    bool paused = false;

private:
    bool setTime(const char *name, double &time, const QJSValue &value)
    {
        time = value.toNumber();
        return checkTime(m_owner, name, time);
    }

    template <typename Enum>
    bool isChoice(const char *name, const QJSValue &value)
    {
        return value.isNumber() ? checkChoice(m_owner, name, static_cast<Enum>(value.toInt()))
                                : refuse(m_owner, name, value.toString(), QStringLiteral("a value of its enumeration"));
    }

    bool setOption(const QString &name, const QJSValue &value)
    {
        if (name == u"duration")
            return setTime("duration", tween.duration, value);
        if (name == u"curve")
            return tween.curve.assign(m_owner, "curve", value);
        if (name == u"delay")
            return setTime("delay", play.delay, value);
        if (name == u"loopDelay")
            return setTime("loopDelay", play.loopDelay, value);
        if (name == u"stagger")
            return setTime("stagger", tween.rare.edit().stagger.ms, value);
        if (name == u"from")
            return setEnd("from", tween.from, value);
        if (name == u"to")
            return setEnd("to", tween.to, value);
        if (name == u"by")
            return setEnd("by", tween.rare.edit().by, value);
        if (name == u"loops") {
            play.loops = value.toInt();
            return PlaySettings::checkLoops(m_owner, value.toNumber());
        }
        if (name == u"speed") {
            play.speed = value.toNumber();
            return PlaySettings::checkSpeed(m_owner, play.speed);
        }
        if (name == u"loopMode") {
            play.pingPong = value.toInt() == Playable::PingPong;
            return isChoice<Playable::LoopMode>("loopMode", value);
        }
        if (name == u"staggerFrom") {
            tween.rare.edit().stagger.from = static_cast<Stagger::From>(value.toInt());
            return isChoice<Procedure::StaggerFrom>("staggerFrom", value);
        }
        if (name == u"colorSpace") {
            tween.rare.edit().colours = value.toInt() == Procedure::Oklab ? Mixing::Oklab : Mixing::Srgb;
            return isChoice<Procedure::ColorSpace>("colorSpace", value);
        }
        if (name == u"group") {
            play.group = qobject_cast<MotionGroup *>(value.toQObject());
            return play.group || value.isNull() ||
                   refuse(m_owner, "group", value.toString(), QStringLiteral("a MotionGroup"));
        }
        return setPlainOption(name, value);
    }

    bool setPlainOption(const QString &name, const QJSValue &value)
    {
        if (name == u"name")
            play.name = value.toString();
        else if (name == u"property")
            tween.property = value.toString();
        else if (name == u"paused")
            paused = value.toBool();
        else
            return refuse(m_owner, "an option", describe(QVariant(name)),
                          QStringLiteral("one of duration, curve, delay, loops, loopDelay, loopMode, speed, stagger, "
                                         "staggerFrom, colorSpace, from, to, by, property, name, group and paused"));
        return true;
    }

    QObject *m_owner;
};

} // namespace

Procedures *Procedures::create(QQmlEngine *qmlEngine, QJSEngine *)
{
    return new Procedures(*qmlEngine);
}

Procedures::Procedures(QQmlEngine &qmlEngine) : m_qmlEngine(qmlEngine), m_engine(Engine::of(qmlEngine)) {}

MotionHandle *Procedures::run(const QJSValue &curve, double duration, const QJSValue &action,
                              const QJSValue &onComplete, const QString &name)
{
    auto *handle = new MotionHandle(m_qmlEngine);
    TweenSettings tween;
    tween.duration = duration;
    const bool hasNoCallback = onComplete.isUndefined() || onComplete.isNull();
    if (!tween.curve.assign(this, "curve", curve) || !checkTime(this, "duration", duration) ||
        !(action.isCallable() || refuse(this, "the action", action.toString(), QStringLiteral("a function"))) ||
        !(hasNoCallback || onComplete.isCallable() ||
          refuse(this, "onComplete", onComplete.toString(), QStringLiteral("a function"))))
        return handle->launch(nullptr);
    const PlaySettings play{.name = name};
    handle->setAction(action, onComplete);
    return handle->launch(play.makeRun(m_engine, tween.build(this, m_engine->channels(), play.timing(), {})));
}

MotionHandle *Procedures::to(const QJSValue &targets, const QJSValue &values, const QJSValue &options)
{
    return move(targets, "to", values, options);
}

MotionHandle *Procedures::from(const QJSValue &targets, const QJSValue &values, const QJSValue &options)
{
    return move(targets, "from", values, options);
}

MotionHandle *Procedures::move(const QJSValue &targets, const char *end, const QJSValue &values,
                               const QJSValue &options)
{
    MoveRequest request(this);
    TweenSettings &tween = request.tween;
    std::shared_ptr<Run> run;
    if (request.setTargets(targets) && request.setEnd(end, qstrcmp(end, "to") == 0 ? tween.to : tween.from, values) &&
        request.setOptions(options)) {
        if (auto root = tween.build(this, m_engine->channels(), request.play.timing(), tween.from)) {
            run = request.play.makeRun(m_engine, std::move(root));
            run->setPaused(request.paused);
        }
    }
    return (new MotionHandle(m_qmlEngine))->launch(std::move(run));
}

bool Procedures::forEachMotion(const QJSValue &nameOrTarget, void (Motion::*action)())
{
    if (nameOrTarget.isString())
        return m_engine->forEach(m_engine->names().find(nameOrTarget.toString()), action);
    if (const QObject *target = nameOrTarget.toQObject())
        return m_engine->forEach(m_engine->channels().motionsOf(*target), action);
    if (!nameOrTarget.isNull() && !nameOrTarget.isQObject())
        refuse(this, "the argument", nameOrTarget.toString(), QStringLiteral("a name or a target"));
    return false;
}

bool Procedures::stop(const QJSValue &nameOrTarget)
{
    return forEachMotion(nameOrTarget, &Motion::halt);
}

bool Procedures::complete(const QJSValue &nameOrTarget)
{
    return forEachMotion(nameOrTarget, &Motion::finish);
}

bool Procedures::isRunning(const QJSValue &nameOrTarget)
{
    return forEachMotion(nameOrTarget, nullptr);
}

} // namespace pirouette
