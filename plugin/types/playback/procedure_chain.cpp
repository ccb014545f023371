#include "types/playback/procedure_chain.h"

#include "engine/engine.h"
#include "engine/playback/run.h"
#include "types/bad_input.h"
#include "types/playback/call_step.h"

#include <QQmlEngine>

namespace pirouette {

ProcedureChain::ProcedureChain(QQmlEngine &engine, const QJSValue &options) : m_engine(engine), m_whole(this)
{
    // A warning finds the place of the call through the engine.
    const QJSValue alive = engine.newQObject(this);
    m_good = m_whole.setOptions(MoveRequest::Call::Whole, options);
}

ProcedureChain *ProcedureChain::to(const QJSValue &targets, const QJSValue &values, const QJSValue &options)
{
    return move(targets, "to", values, options);
}

ProcedureChain *ProcedureChain::from(const QJSValue &targets, const QJSValue &values, const QJSValue &options)
{
    return move(targets, "from", values, options);
}

ProcedureChain *ProcedureChain::move(const QJSValue &targets, const char *end, const QJSValue &values,
                                     const QJSValue &options)
{
    Step &step = m_steps.emplace_back(this);
    m_good = m_good && step.setMove(targets, end, values) && step.setOptions(MoveRequest::Call::Step, options);
    step.hadTarget = !step.tween.target.isNull();
    return this;
}

ProcedureChain *ProcedureChain::wait(double ms, const QJSValue &options)
{
    Step &step = m_steps.emplace_back(this);
    step.tween.duration = ms;
    m_good = m_good && checkTime(this, "the time to wait", ms) && step.setOptions(MoveRequest::Call::Pause, options);
    return this;
}

ProcedureChain *ProcedureChain::call(const QJSValue &action, const QJSValue &options)
{
    Step &step = m_steps.emplace_back(this);
    step.action = action;
    m_good =
        m_good &&
        (action.isCallable() || refuse(this, "the action", describeScript(action), QStringLiteral("a function"))) &&
        step.setOptions(MoveRequest::Call::Action, options);
    return this;
}

std::unique_ptr<Node> ProcedureChain::nodeOf(Step &step, MotionHandle &handle)
{
    if (step.action.isCallable()) {
        auto node = std::make_unique<Node>(Plan::share({.timeline = timelineOfCall(step.essential)}));
        node->branch->markers = std::make_unique<CallListener>(
            [owner = QPointer(&handle), action = step.action] { callScript(owner, action); });
        return node;
    }
    // A step whose target has been destroyed still takes its time.
    if (step.hadTarget && !step.tween.target)
        step.tween.rare.edit().targets.emplace();
    return step.tween.build({this, Engine::of(m_engine)->channels(), step.play, step.tween.from});
}

MotionHandle *ProcedureChain::start()
{
    auto *handle = new MotionHandle(m_engine);
    const std::size_t count = m_steps.size();
    bool good = m_good;
    for (std::size_t i = 0; good && i < count; ++i)
        good = m_steps[i].tween.ask(this, {});

    ChildPlacer placer(true);
    Plan plan{.timing = m_whole.play.timing()};
    std::vector<std::unique_ptr<Node>> nodes;
    for (std::size_t i = 0; good && i < count; ++i) {
        Step &step = m_steps[i];
        const auto &node = nodes.emplace_back(nodeOf(step, *handle));
        if (!node)
            return handle->launch(nullptr);
        const Nanos offset = placer.place(step.at, node->plan->timing.total(), step.play.speed);
        plan.children.emplace_back(node->plan, offset, step.play.speed);
    }
    auto root = std::make_unique<Node>(Plan::share(std::move(plan)), std::move(nodes));
    if (!good || !PlaySettings::checkLength(this, root->plan->timing))
        return handle->launch(nullptr);
    auto run = m_whole.play.makeRun(Engine::of(m_engine), std::move(root));
    run->setPaused(m_whole.paused);
    return handle->launch(std::move(run));
}

} // namespace pirouette
