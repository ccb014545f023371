#include "types/playback/procedures.h"

#include "engine/engine.h"
#include "engine/playback/run.h"
#include "types/bad_input.h"
#include "types/playback/move_request.h"

#include <QQmlEngine>

namespace pirouette {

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
        !(action.isCallable() || refuse(this, "the action", describeScript(action), QStringLiteral("a function"))) ||
        !(hasNoCallback || onComplete.isCallable() ||
          refuse(this, "onComplete", describeScript(onComplete), QStringLiteral("a function"))))
        return handle->launch(nullptr);
    const PlaySettings play{.name = name};
    handle->setAction(action, onComplete);
    return handle->launch(play.makeRun(m_engine, tween.build({this, m_engine->channels(), play})));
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
    if (request.setMove(targets, end, values) && request.setOptions(MoveRequest::Call::Move, options) &&
        tween.ask(this, {})) {
        if (auto root = tween.build({this, m_engine->channels(), request.play, tween.from})) {
            run = request.play.makeRun(m_engine, std::move(root));
            run->setPaused(request.paused);
        }
    }
    return (new MotionHandle(m_qmlEngine))->launch(std::move(run));
}

ProcedureChain *Procedures::sequence(const QJSValue &options)
{
    return new ProcedureChain(m_qmlEngine, options);
}

bool Procedures::release(const QJSValue &target, const QJSValue &properties)
{
    const QPointer<QObject> object = scriptObject(target);
    if (!object) {
        return !target.isNull() && !target.isQObject() &&
               refuse(this, "the target", describeScript(target), QStringLiteral("an object"));
    }
    const bool isAll = properties.isUndefined() || properties.isNull();
    const QVariant given = properties.toVariant();
    if (!isAll && !given.canConvert<QStringList>())
        return refuse(this, "the properties", describeScript(properties),
                      QStringLiteral("a name or an array of names"));
    // What is due comes first, and its handlers may do anything.
    ChannelTable &channels = m_engine->channels();
    m_engine->forEach(channels.motionsOf(*object), nullptr);
    if (!object)
        return false;
    std::vector<ChannelRef> chosen = isAll ? channels.channelsOf(*object) : std::vector<ChannelRef>();
    const QStringList names = properties.isString() ? given.toString().split(u',') : given.toStringList();
    for (const QString &name : names) {
        QString error;
        if (!chosen.emplace_back(channels.find(*object, name.trimmed(), &error))) {
            warn(this, error);
            return false;
        }
    }
    const std::vector<Motion *> losers = channels.release(chosen);
    m_engine->forEach(losers, &Motion::takenOver);
    return !losers.empty();
}

bool Procedures::forEachMotion(const QJSValue &nameOrTarget, void (Motion::*action)())
{
    if (nameOrTarget.isString())
        return m_engine->forEach(m_engine->names().find(nameOrTarget.toString()), action);
    if (const QObject *target = scriptObject(nameOrTarget))
        return m_engine->forEach(m_engine->channels().motionsOf(*target), action);
    if (!nameOrTarget.isNull() && !nameOrTarget.isQObject())
        refuse(this, "the argument", describeScript(nameOrTarget), QStringLiteral("a name or a target"));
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
