#include "engine/engine.h"
#include "types/motion_engine.h"
#include "types/playback/procedure.h"
#include "types/playback/procedures.h"
#include "types/python/python_faces.h"
#include "types/timeline/timeline_director.h"

#include <pirouette/pirouette.h>

#include <QPointer>
#include <QQmlComponent>
#include <QQmlEngine>

namespace Pirouette {
namespace {

using pirouette::MotionEngine;
using pirouette::MotionHandle;
using pirouette::Playable;
using pirouette::Procedure;
using pirouette::Procedures;
using pirouette::TimelineDirector;

static_assert(int{Infinite} == Playable::Infinite);
static_assert(int{Restart} == Playable::Restart && int{PingPong} == Playable::PingPong &&
              int{Incremental} == Playable::Incremental);
static_assert(int{First} == Procedure::First && int{Last} == Procedure::Last && int{Center} == Procedure::Center &&
              int{Edges} == Procedure::Edges);
static_assert(int{Numerical} == Procedure::Numerical && int{Shortest} == Procedure::Shortest &&
              int{Clockwise} == Procedure::Clockwise && int{CounterClockwise} == Procedure::CounterClockwise);
static_assert(int{Srgb} == Procedure::Srgb && int{Oklab} == Procedure::Oklab);

constexpr const char *madeByQml = "made by a QML engine, or a descendant of an object that is";

/// Warns in the words of `pirouette::refuse`, and names the function, since there is no place in QML to name.
void refuseArgument(const char *function, const char *name, const QString &value, const char *allowed)
{
    qWarning("Pirouette::%s: %s cannot be %s: it must be %s", function, name, qUtf8Printable(value), allowed);
}

QString objectText(const QObject *object)
{
    return object ? QStringLiteral("this %1").arg(QLatin1String(object->metaObject()->className()))
                  : QStringLiteral("null");
}

bool checkListener(const char *function, const QObject *context, bool hasCallback)
{
    if (!context)
        refuseArgument(function, "the context", objectText(context), "an object");
    else if (!hasCallback)
        refuseArgument(function, "the callback", QStringLiteral("empty"), "a function");
    return context && hasCallback;
}

TimelineDirector *checkedDirector(const char *function, QObject *object)
{
    auto *director = qobject_cast<TimelineDirector *>(object);
    if (!director)
        refuseArgument(function, "the director", objectText(object), "a TimelineDirector");
    return director;
}

/// The same object as QML sees. Null, after a warning, if the module cannot be imported.
template <typename Singleton>
Singleton *singletonOf(QQmlEngine &engine, const char *name)
{
    const QByteArray key = QByteArray("_pirouetteSingleton") + name;
    if (QObject *known = engine.property(key.constData()).value<QPointer<QObject>>())
        return static_cast<Singleton *>(known);
    // Only an import registers the types, and the engine may have seen none yet.
    QQmlComponent importer(&engine);
    importer.setData("import Pirouette; MotionGroup {}", QUrl());
    if (importer.isError()) {
        qWarning("Pirouette: %s", qUtf8Printable(importer.errors().constFirst().description()));
        return nullptr;
    }
    auto *singleton = engine.singletonInstance<Singleton *>(qmlTypeId("Pirouette", 1, 0, name));
    engine.setProperty(key.constData(), QVariant::fromValue(QPointer<QObject>(singleton)));
    return singleton;
}

Handle handleOf(MotionHandle *handle)
{
    return handle ? Handle::fromObject(handle) : Handle();
}

using Tweener = MotionHandle *(Procedures::*)(const QJSValue &, const QJSValue &, const QJSValue &);

Handle startTween(const char *function, Tweener tweener, const QObjectList &targets, const QVariantMap &values,
                  const QVariantMap &options)
{
    const auto known = std::ranges::find_if(targets, pirouette::qmlEngineAbove);
    if (known == targets.end()) {
        refuseArgument(function, "the target",
                       targets.isEmpty() ? QStringLiteral("an empty list") : objectText(targets.first()), madeByQml);
        return {};
    }
    QQmlEngine &engine = *pirouette::qmlEngineAbove(*known);
    auto *procedures = singletonOf<Procedures>(engine, "Procedures");
    if (!procedures)
        return {};
    // Unlike `newQObject`, `toScriptValue` leaves an object's ownership as it is.
    const QJSValue objects = targets.size() == 1 ? engine.toScriptValue(*known) : engine.toScriptValue(targets);
    return handleOf((procedures->*tweener)(objects, engine.toScriptValue(values), engine.toScriptValue(options)));
}

} // namespace

struct Handle::Private {
    QPointer<MotionHandle> handle;
    /// Keeps the garbage collector from the handle once its run has ended.
    QJSValue reference;

    static MotionHandle *of(const Handle &handle) { return handle.d ? handle.d->handle.data() : nullptr; }

    /// Calls a method of the MotionHandle, or gives false or an empty value if there is none.
    template <typename Method, typename... Arguments>
    static auto call(const Handle &handle, Method method, const Arguments &...arguments)
    {
        using Result = std::invoke_result_t<Method, MotionHandle *, Arguments...>;
        // A callback may drop the last copy of the handle, and then collect garbage.
        const Handle alive = handle; // NOLINT(performance-unnecessary-copy-initialization)
        return of(alive) ? std::invoke(method, of(alive), arguments...) : Result();
    }
};

Handle Handle::fromObject(QObject *motionHandle)
{
    Handle result;
    auto *handle = qobject_cast<MotionHandle *>(motionHandle);
    if (!handle)
        refuseArgument("Handle::fromObject", "the object", objectText(motionHandle), "a MotionHandle");
    else if (QJSEngine *engine = qjsEngine(handle))
        result.d = std::make_shared<const Private>(Private{handle, engine->toScriptValue(motionHandle)});
    return result;
}

QObject *Handle::object() const
{
    return Private::of(*this);
}

bool Handle::isRunning() const
{
    return Private::call(*this, &MotionHandle::running);
}

bool Handle::isPaused() const
{
    return Private::call(*this, &MotionHandle::paused);
}

bool Handle::isWaiting() const
{
    return Private::call(*this, &MotionHandle::waiting);
}

QVariant Handle::reference(const QString &key) const
{
    return Private::call(*this, &MotionHandle::reference, key);
}

double Handle::speed() const
{
    return Private::call(*this, &MotionHandle::speed);
}

double Handle::time() const
{
    return Private::call(*this, &MotionHandle::time);
}

double Handle::progress() const
{
    return Private::call(*this, &MotionHandle::progress);
}

void Handle::setSpeed(double speed) const
{
    Private::call(*this, &MotionHandle::setSpeed, speed);
}

void Handle::setProgress(double progress) const
{
    Private::call(*this, &MotionHandle::setProgress, progress);
}

bool Handle::reverse() const
{
    return Private::call(*this, &MotionHandle::reverse);
}

bool Handle::pause() const
{
    return Private::call(*this, &MotionHandle::pause);
}

bool Handle::resume() const
{
    return Private::call(*this, &MotionHandle::resume);
}

bool Handle::stop() const
{
    return Private::call(*this, &MotionHandle::stop);
}

bool Handle::complete() const
{
    return Private::call(*this, &MotionHandle::complete);
}

bool Handle::proceed() const
{
    return Private::call(*this, &MotionHandle::proceed);
}

bool Handle::seek(double ms, bool fireMarkers) const
{
    return Private::call(*this, &MotionHandle::seek, ms, fireMarkers);
}

void Handle::onEnded(const QObject *context, std::function<void(bool)> callback) const
{
    if (!checkListener("Handle::onEnded", context, callback != nullptr))
        return;
    const MotionHandle *handle = Private::of(*this);
    if (const std::optional<bool> outcome = handle ? handle->outcome() : false) {
        callback(*outcome);
        return;
    }
    // The callback is given up as it is called, since it may hold a copy of this handle.
    const auto pending = std::make_shared<std::function<void(bool)>>(std::move(callback));
    const auto ending = [pending](bool finished) {
        return [pending, finished] {
            if (const auto due = std::exchange(*pending, nullptr))
                due(finished);
        };
    };
    QObject::connect(handle, &MotionHandle::finished, context, ending(true));
    QObject::connect(handle, &MotionHandle::interrupted, context, ending(false));
}

Handle to(const Targets &targets, const QVariantMap &values, const QVariantMap &options)
{
    return startTween("to", &Procedures::to, targets.objects, values, options);
}

Handle from(const Targets &targets, const QVariantMap &values, const QVariantMap &options)
{
    return startTween("from", &Procedures::from, targets.objects, values, options);
}

Handle play(QObject *director, const QVariantMap &references, const QVariantMap &options)
{
    TimelineDirector *checked = checkedDirector("play", director);
    if (!checked)
        return {};
    QQmlEngine *engine = pirouette::qmlEngineAbove(checked);
    if (!engine) {
        refuseArgument("play", "the director", QStringLiteral("without its QML engine"), madeByQml);
        return {};
    }
    return handleOf(checked->play(references, engine->toScriptValue(options)));
}

QMetaObject::Connection onMarker(QObject *director, const QObject *context, MarkerCallback callback)
{
    const TimelineDirector *checked = checkedDirector("onMarker", director);
    if (!checked || !checkListener("onMarker", context, callback != nullptr))
        return {};
    return QObject::connect(
        checked, &TimelineDirector::markerReached, context,
        [callback = std::move(callback)](const QString &name, const QVariant &payload, const QVariant &run) {
            // The handle comes first: reading the payload runs JavaScript, which may collect garbage.
            const Handle handle = handleOf(qobject_cast<MotionHandle *>(run.value<QObject *>()));
            callback(name, pirouette::withoutScriptValues(payload), handle);
        });
}

struct ManualClock::Private {
    QPointer<MotionEngine> clock;
    MotionEngine::Mode earlierMode = MotionEngine::Manual;
};

ManualClock::ManualClock(QQmlEngine *engine) : d(std::make_unique<Private>())
{
    if (engine)
        d->clock = singletonOf<MotionEngine>(*engine, "MotionEngine");
    else
        refuseArgument("ManualClock", "the engine", objectText(engine), "a QQmlEngine");
    if (d->clock) {
        d->earlierMode = d->clock->mode();
        d->clock->setMode(MotionEngine::Manual);
    }
}

ManualClock::~ManualClock()
{
    if (d->clock)
        d->clock->setMode(d->earlierMode);
}

bool ManualClock::advance(double ms)
{
    return d->clock && d->clock->advance(ms);
}

bool ManualClock::advanceUntilIdle(double limit)
{
    return d->clock && d->clock->advanceUntilIdle(limit);
}

double ManualClock::time() const
{
    return d->clock ? d->clock->time() : 0;
}

} // namespace Pirouette
