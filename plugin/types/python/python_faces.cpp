#include "types/python/python_faces.h"

#include "engine/engine.h"
#include "types/playback/procedures.h"
#include "types/timeline/timeline_director.h"

#include <QMetaMethod>
#include <QQmlEngine>

namespace pirouette {
namespace {

/// The garbage collector spares an object that has a parent.
QVariant keptForPython(MotionHandle *handle)
{
    if (handle)
        handle->setParent(qjsEngine(handle));
    return QVariant::fromValue<QObject *>(handle);
}

/// Python's None is an invalid QVariant, and so `undefined`. Among keyframes it stands for `null`.
QVariant withNullKeyframes(const QVariant &value)
{
    if (value.typeId() == QMetaType::QVariantMap) {
        QVariantMap map = value.toMap();
        for (QVariant &entry : map)
            entry = withNullKeyframes(entry);
        return map;
    }
    if (value.typeId() != QMetaType::QVariantList)
        return value;
    QVariantList list = value.toList();
    std::ranges::replace_if(list, std::not_fn(&QVariant::isValid), QVariant::fromValue(nullptr));
    return list;
}

Procedures &proceduresOf(ProceduresForPython *face)
{
    return *static_cast<Procedures *>(face);
}

} // namespace

QVariant withoutScriptValues(const QVariant &value)
{
    const auto isScript = [](const QVariant &each) { return each.metaType() == QMetaType::fromType<QJSValue>(); };
    QVariant plain = isScript(value) ? value.value<QJSValue>().toVariant() : value;
    const auto converted = [](auto container) {
        for (QVariant &entry : container)
            entry = withoutScriptValues(entry);
        return QVariant(container);
    };
    if (plain.typeId() == QMetaType::QVariantMap)
        return converted(plain.toMap());
    if (plain.typeId() == QMetaType::QVariantList)
        return converted(plain.toList());
    return isScript(plain) ? QVariant() : plain;
}

QJSValue ProceduresForPython::scriptValue(const QVariant &value) const
{
    return qjsEngine(this)->toScriptValue(withNullKeyframes(value));
}

QVariant ProceduresForPython::run(const QVariant &curve, double duration, const QVariant &action,
                                  const QVariant &onComplete, const QString &name)
{
    return keptForPython(
        proceduresOf(this).run(scriptValue(curve), duration, scriptValue(action), scriptValue(onComplete), name));
}

QVariant ProceduresForPython::to(const QVariant &targets, const QVariant &values, const QVariant &options)
{
    return keptForPython(proceduresOf(this).to(scriptValue(targets), scriptValue(values), scriptValue(options)));
}

QVariant ProceduresForPython::from(const QVariant &targets, const QVariant &values, const QVariant &options)
{
    return keptForPython(proceduresOf(this).from(scriptValue(targets), scriptValue(values), scriptValue(options)));
}

QVariant ProceduresForPython::from_(const QVariant &targets, const QVariant &values, const QVariant &options)
{
    return from(targets, values, options);
}

bool ProceduresForPython::release(const QVariant &target, const QVariant &properties)
{
    return proceduresOf(this).release(scriptValue(target), scriptValue(properties));
}

bool ProceduresForPython::stop(const QVariant &nameOrTarget)
{
    return proceduresOf(this).stop(scriptValue(nameOrTarget));
}

bool ProceduresForPython::complete(const QVariant &nameOrTarget)
{
    return proceduresOf(this).complete(scriptValue(nameOrTarget));
}

bool ProceduresForPython::isRunning(const QVariant &nameOrTarget)
{
    return proceduresOf(this).isRunning(scriptValue(nameOrTarget));
}

QVariant DirectorForPython::play(const QVariantMap &references)
{
    return playWith(references, {});
}

QVariant DirectorForPython::playWith(const QVariantMap &references, const QVariantMap &options)
{
    QQmlEngine *engine = qmlEngineAbove(this);
    const QJSValue given = engine ? engine->toScriptValue(options) : QJSValue();
    return keptForPython(static_cast<TimelineDirector *>(this)->play(references, given));
}

void DirectorForPython::connectNotify(const QMetaMethod &signal)
{
    Playable::connectNotify(signal);
    // Only on demand: a director skips the markers that nothing listens to.
    if (signal == QMetaMethod::fromSignal(&DirectorForPython::markerReached)) {
        connect(static_cast<TimelineDirector *>(this), &TimelineDirector::markerReached, this,
                &DirectorForPython::relayMarker, Qt::UniqueConnection);
    }
}

void DirectorForPython::relayMarker(const QString &name, const QVariant &payload, const QVariant &run)
{
    emit markerReached(name, withoutScriptValues(payload), run.value<QObject *>());
}

} // namespace pirouette
