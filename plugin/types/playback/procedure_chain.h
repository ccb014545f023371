#pragma once

#include "types/playback/motion_handle.h"
#include "types/playback/move_request.h"

#include <deque>

class QQmlEngine;

namespace pirouette {

/// A sequence that code puts together. JavaScript owns it. After bad input, which gets one warning, it starts nothing.
class PIROUETTE_EXPORT ProcedureChain : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Procedures.sequence() returns a chain.")

public:
    ProcedureChain(QQmlEngine &engine, const QJSValue &options);

    /// Each adds a step, and returns this chain.
    Q_INVOKABLE pirouette::ProcedureChain *to(const QJSValue &targets, const QJSValue &values,
                                              const QJSValue &options = {});
    Q_INVOKABLE pirouette::ProcedureChain *from(const QJSValue &targets, const QJSValue &values,
                                                const QJSValue &options = {});
    Q_INVOKABLE pirouette::ProcedureChain *wait(double ms, const QJSValue &options = {});
    Q_INVOKABLE pirouette::ProcedureChain *call(const QJSValue &action, const QJSValue &options = {});
    /// Each call starts a run of its own.
    Q_INVOKABLE pirouette::MotionHandle *start();

private:
    struct Step : MoveRequest {
        using MoveRequest::MoveRequest;

        /// Of a call.
        QJSValue action;
        /// Whether it was given one target, and not a list.
        bool hadTarget = false;
    };

    ProcedureChain *move(const QJSValue &targets, const char *end, const QJSValue &values, const QJSValue &options);
    std::unique_ptr<Node> nodeOf(Step &step, MotionHandle &handle);

    QQmlEngine &m_engine;
    MoveRequest m_whole;
    /// A step's functions may add more, which must not move it.
    std::deque<Step> m_steps;
    bool m_good = true;
};

} // namespace pirouette
