#pragma once

#include "types/playback/motion_handle.h"
#include "types/playback/procedure_chain.h"
#include "types/python/python_faces.h"

class QQmlEngine;

namespace pirouette {

class Engine;
class Motion;

/// Starts and controls motion from code.
class PIROUETTE_EXPORT Procedures : public pirouette::ProceduresForPython
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    static Procedures *create(QQmlEngine *qmlEngine, QJSEngine *);

    /// Calls `action` with the curve's output: f(0) at once, then once a step or frame, and f(1) last.
    Q_INVOKABLE pirouette::MotionHandle *run(const QJSValue &curve, double duration, const QJSValue &action,
                                             const QJSValue &onComplete = {}, const QString &name = {});
    /// `targets` is an object or a list, `values` a map, and `options` a map of Procedure's properties.
    Q_INVOKABLE pirouette::MotionHandle *to(const QJSValue &targets, const QJSValue &values,
                                            const QJSValue &options = {});
    /// The same, from `values` to where the properties would be without it.
    Q_INVOKABLE pirouette::MotionHandle *from(const QJSValue &targets, const QJSValue &values,
                                              const QJSValue &options = {});
    /// A sequence to add steps to, and then to start.
    Q_INVOKABLE pirouette::ProcedureChain *sequence(const QJSValue &options = {});

    /// Has all motions leave the target alone, or only the properties named. Returns whether any was moving them.
    Q_INVOKABLE bool release(const QJSValue &target, const QJSValue &properties = {});
    /// Each works on the running playables, handles and springs that have that name or target, and returns whether
    /// there is one.
    Q_INVOKABLE bool stop(const QJSValue &nameOrTarget);
    Q_INVOKABLE bool complete(const QJSValue &nameOrTarget);
    Q_INVOKABLE bool isRunning(const QJSValue &nameOrTarget);

private:
    explicit Procedures(QQmlEngine &qmlEngine);

    MotionHandle *move(const QJSValue &targets, const char *end, const QJSValue &values, const QJSValue &options);
    /// `action` may be null.
    bool forEachMotion(const QJSValue &nameOrTarget, void (Motion::*action)());

    QQmlEngine &m_qmlEngine;
    std::shared_ptr<Engine> m_engine;
};

} // namespace pirouette
