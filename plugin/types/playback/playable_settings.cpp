// The half of Playable that keeps its settings and lays out its children.

#include "types/playback/playable.h"

#include "engine/playback/run.h"
#include "types/bad_input.h"
#include "types/playback/tween_settings.h"

namespace pirouette {

void Playable::setDelay(double ms)
{
    if (ms == delay() || !checkTime(this, "delay", ms))
        return;
    m_settings.edit().delay = ms;
    settingChanged(&Playable::delayChanged);
}

void Playable::setLoops(int loops)
{
    if (!PlaySettings::checkLoops(this, loops))
        return;
    const int count = loops < 0 ? Infinite : loops;
    if (count == this->loops())
        return;
    m_settings.edit().loops = count;
    settingChanged(&Playable::loopsChanged);
}

void Playable::setLoopDelay(double ms)
{
    if (ms == loopDelay() || !checkTime(this, "loopDelay", ms))
        return;
    m_settings.edit().loopDelay = ms;
    settingChanged(&Playable::loopDelayChanged);
}

void Playable::setLoopMode(LoopMode mode)
{
    if (mode == loopMode() || !checkChoice(this, "loopMode", mode))
        return;
    const auto own = static_cast<PlaySettings::LoopMode>(mode);
    if (!loopsIncrementally() && !PlaySettings::checkLoopModeOfMany(this, own))
        return;
    m_settings.edit().loopMode = own;
    settingChanged(&Playable::loopModeChanged);
}

void Playable::setSpeed(double speed)
{
    if (speed == this->speed() || !PlaySettings::checkSpeed(this, speed))
        return;
    const auto alive = watchDeletion();
    const bool turns = (speed < 0) != (this->speed() < 0);
    m_settings.edit().speed = speed;
    if (hasOwnRun() && turns && !m_reversed && m_node->children().empty() && m_run->hasJustStarted())
        contentChanged();
    else if (hasOwnRun())
        m_run->setSpeed(m_reversed ? -speed : speed);
    else if (!isIndependent() && !renewFreshRun(true))
        warn(this,
             QStringLiteral("its sequence or director is running, so the new speed counts from the next run of that"));
    if (alive && holder())
        holder()->contentChanged();
    if (alive)
        emit speedChanged();
}

void Playable::setName(const QString &name)
{
    if (name == this->name())
        return;
    m_settings.edit().name = name;
    if (hasOwnRun())
        m_run->setName(name);
    emit nameChanged();
}

void Playable::setGroup(MotionGroup *group)
{
    if (group == this->group())
        return;
    const auto alive = watchDeletion();
    m_settings.edit().group = group;
    if (hasOwnRun())
        m_run->setGroup(MotionGroup::paceOf(group, m_run->engine()));
    if (alive)
        emit groupChanged();
}

void Playable::setAt(const QVariant &given)
{
    const auto at = Placement::read(this, given);
    if (!at || *at == m_position->at)
        return;
    m_position.edit().at = *at;
    const auto alive = watchDeletion();
    emit atChanged();
    if (alive && holder())
        holder()->contentChanged();
}

bool Playable::adopt(Playable &child)
{
    bool holdsThis = false;
    for (const Playable *above = this; above; above = above->holder())
        holdsThis = holdsThis || above == &child;
    if (child.holder() || holdsThis) {
        warn(&child, QStringLiteral("a playable can stand in only one sequence or director, once, and not in itself"));
        return false;
    }
    child.m_position.edit().parent = this;
    return true;
}

void Playable::disown(Playable &child)
{
    if (child.holder() == this)
        child.m_position.edit().parent = nullptr;
}

Subject Playable::subject() const
{
    return holder() ? holder()->subject() : Subject();
}

bool Playable::askValues()
{
    const QList<Playable *> present = playables();
    const QList<QPointer<Playable>> children(present.begin(), present.end());
    return std::ranges::all_of(children, [](const QPointer<Playable> &child) { return !child || child->askValues(); });
}

Nanos Playable::endOfChildren(bool inTurn) const
{
    ChildPlacer placer(inTurn);
    for (const Playable *child : playables())
        placer.place(child->m_position->at, child->timing().total(), child->speed());
    return placer.end();
}

std::unique_ptr<Node> Playable::buildBranch(Build &build, std::shared_ptr<const CompiledTimeline> timeline,
                                            std::vector<Guest> guests)
{
    ChildPlacer placer(!timeline);
    const PlaySettings &own = build.settings ? *std::exchange(build.settings, nullptr) : settings();
    Plan plan{.timing = own.timing(timeline ? timeline->length : 0), .timeline = std::move(timeline)};
    const QList<Playable *> children = playables();
    std::vector<std::unique_ptr<Node>> nodes;
    nodes.reserve(children.size());
    for (Playable *child : children) {
        std::unique_ptr<Node> node = child->build(build);
        if (!node)
            return nullptr;
        build.descendants.emplace_back(child, node.get());
        const Nanos offset = placer.place(child->m_position->at, node->plan->timing.total(), child->speed());
        plan.children.emplace_back(node->plan, offset, child->speed());
        nodes.push_back(std::move(node));
    }
    for (Guest &guest : guests) {
        plan.children.emplace_back(guest.node->plan, guest.offset, guest.speed);
        nodes.push_back(std::move(guest.node));
    }
    auto branch = std::make_unique<Node>(Plan::share(std::move(plan)), std::move(nodes));
    return PlaySettings::checkLength(this, branch->plan->timing) ? std::move(branch) : nullptr;
}

} // namespace pirouette
