// The part of Run that calls out: the guard, and the jobs that it runs.

#include "engine/engine.h"
#include "engine/playback/run.h"

namespace pirouette {

Run::Guard::Guard(Run &run, Cause cause) : m_run(run)
{
    if (cause == Command)
        m_call.emplace(run);
    if (!run.m_outbox)
        run.m_outbox = &m_outbox;
    run.flush();
    if (cause == Command && run.isActive()) {
        run.m_untouched = run.m_untouched && run.now() == run.m_positionTime;
        run.moveTo(run.position());
        if (run.m_leaping)
            run.m_root->relocate(run, run.m_position, run.m_direction, false);
    }
    run.m_leaping = false;
}

Run::Guard::~Guard()
{
    m_run.schedule();
    m_run.flush();
    if (m_run.m_outbox == &m_outbox)
        m_run.m_outbox = nullptr;
}

bool Run::flush()
{
    const std::uint32_t revision = m_revision;
    while (m_outbox && !m_outbox->isEmpty())
        perform(m_outbox->take());
    return revision == m_revision;
}

void Run::post(Node &node, NodeSignal signal)
{
    m_outbox->post({Job::Kind::Signal, static_cast<int>(signal), &node});
}

void Run::postBeginning(Node &node)
{
    if (node.claiming)
        return;
    m_outbox->post({Job::Kind::CatchUp, 0, &node});
    m_outbox->post({Job::Kind::Begin, 0, &node});
}

void Run::postLayerEnds(Node &node, NodeSignal ending)
{
    for (int i = 0; i < std::ssize(node.outputs); ++i) {
        const Output &output = node.outputs[i];
        const bool isLayer = output.channel && output.channel->beneath();
        // A tween's outputs are all alike.
        if (!isLayer && !node.branch)
            return;
        if (isLayer && output.state != Output::State::Unread)
            m_outbox->post({ending == NodeSignal::Finished ? Job::Kind::Settle : Job::Kind::Restore, i, &node});
    }
}

void Run::postMarker(Node &node, int index, bool pauses)
{
    if (pauses)
        setWaiting(true);
    if (pauses || node.branch->markers->isHeard(index)) {
        // The first marker of a step writes all values, and each further one those that have moved since.
        const Nanos local = view().root.local;
        const auto [step, loop, last] =
            std::exchange(m_rare.edit().marked, {engine().stepCount(), m_root->loop, local});
        if (step != engine().stepCount() || loop != m_root->loop || last == never) {
            postAllValues(Job::Kind::Show);
        } else if (last != local) {
            for (const int stack : m_values.movingIn({std::min(last, local), std::max(last, local)}))
                m_outbox->post({Job::Kind::Show, stack});
        }
        postNotices(true);
    }
    m_outbox->post({Job::Kind::Marker, index, &node});
}

void Run::postTakeover(std::shared_ptr<Motion> previous)
{
    if (!previous || (!m_outbox->takenFrom.isEmpty() && m_outbox->takenFrom.last() == previous))
        return;
    m_outbox->post({Job::Kind::Takeover, static_cast<int>(m_outbox->takenFrom.size())});
    m_outbox->takenFrom.append(std::move(previous));
}

void Run::postValues(Node &node, Job::Kind kind)
{
    for (const Output &output : node.outputs) {
        if (output.stack && output.slot == 0)
            m_outbox->post({kind, static_cast<int>(output.stack - m_values.stacks().data())});
    }
    if (node.watched)
        m_outbox->post({Job::Kind::Notice, 0, &node});
}

void Run::postAllValues(Job::Kind kind)
{
    for (int stack = 0; stack < std::ssize(m_values.stacks()); ++stack)
        m_outbox->post({kind, stack});
    postNotices();
}

void Run::postPresent()
{
    if (!engine().isSampled())
        postAllValues(Job::Kind::Show);
}

void Run::postNotices(bool always)
{
    for (Node *node : m_rare->watched)
        m_outbox->post({Job::Kind::Notice, always, node});
    if (m_root->watched)
        m_outbox->post({Job::Kind::Notice, always, m_root.get()});
}

void Run::postRestoring(bool all)
{
    const auto restore = [&](Node &node) {
        bool wanted = all;
        for (const Node *above = &node; above; above = above->parent)
            wanted = wanted || (above->branch && above->branch->restoresOnStop);
        for (auto i = static_cast<int>(node.outputs.size()) - 1; i >= 0 && wanted && !node.orphaned; --i) {
            if (node.outputs[i].state != Output::State::Unread)
                m_outbox->post({all ? Job::Kind::Restore : Job::Kind::RestoreIfFree, i, &node});
        }
    };
    std::for_each(m_values.turns().rbegin(), m_values.turns().rend(), [&](const Turn &turn) { restore(*turn.node); });
    restore(*m_root);
}

void Run::perform(const Job &job)
{
    const auto catchUpOutputs = [&job](Node &node) {
        for (const Output &output : node.outputs) {
            if (output.stack &&
                (job.node || (output.layer == 0 && (showsEarly(output) || (node.branch && !node.parent)))))
                output.stack->catchUp(output);
        }
    };
    switch (job.kind) {
    case Job::Kind::CatchUp:
        // Without a node, it is for all that `captureEarly` reads.
        return job.node ? catchUpOutputs(*job.node) : m_root->forEach(catchUpOutputs);
    case Job::Kind::Prepare:
        for (const auto &[channel, value] :
             m_rare.isEdited() ? std::exchange(m_rare.edit().leftovers, {}) : Leftovers()) {
            if (!channel->owner())
                channel->write(value);
        }
        return RunValues::captureEarly(*m_root);
    case Job::Kind::Begin:
        return m_values.begin(*job.node);
    case Job::Kind::Show:
    case Job::Kind::ShowAgain:
        return m_values.stacks()[job.number].show(view(), job.kind == Job::Kind::ShowAgain);
    case Job::Kind::ShowEnd:
        return m_values.stacks()[job.number].show({Moment::atLocal(view().root.local)});
    case Job::Kind::ShowHeld: {
        // It is the value just after the event.
        const Nanos local = view().root.local + 2 * roundingSlack * m_root->localDirection();
        return m_values.stacks()[job.number].showHeld(
            Moment::atLocal(std::clamp(local, Timing::before, m_root->plan->timing.length)));
    }
    case Job::Kind::Settle: {
        Channel &layer = *job.node->outputs[job.number].channel;
        return layer.write(layer.read());
    }
    case Job::Kind::RestoreIfFree:
    case Job::Kind::Restore: {
        const Output &output = job.node->outputs[job.number];
        return output.stack->restore(output, job.kind == Job::Kind::RestoreIfFree);
    }
    case Job::Kind::Notice:
        return notice(*job.node, job.number != 0);
    case Job::Kind::Takeover:
        return std::exchange(m_outbox->takenFrom[job.number], nullptr)->takenOver();
    case Job::Kind::Signal:
        if (job.node->listener)
            job.node->listener->announce(static_cast<NodeSignal>(job.number));
        return;
    case Job::Kind::Marker:
        return job.node->branch->markers->reached(job.number);
    }
}

void Run::notice(Node &node, bool always)
{
    const Moment moment = momentOf(node);
    const Nanos time = moment.local < 0 && moment.time == 0 ? Timing::before : moment.time;
    if ((std::exchange(node.heardTime, time) != time || always) && node.listener)
        node.listener->shown(nullptr);
}

} // namespace pirouette
