// The half of Playable that keeps its settings and lays out its children.

#include "types/playback/playable.h"

#include "engine/playback/run.h"
#include "types/bad_input.h"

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
    m_settings.edit().pingPong = mode == PingPong;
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

QVariant Playable::at() const
{
    switch (m_position->placement) {
    case Placement::Absolute:
        return m_position->at;
    case Placement::WithPrevious:
        return QStringLiteral("<");
    case Placement::AfterPrevious:
        return QLatin1String(m_position->at < 0 ? "-=" : "+=") + numberText(std::abs(m_position->at));
    case Placement::Default:
        break;
    }
    return {};
}

void Playable::setAt(const QVariant &given)
{
    const QVariant value = plainValue(given);
    const QString text = value.toString().remove(u' ');
    const bool relative = text.startsWith(QLatin1String("+=")) || text.startsWith(QLatin1String("-="));
    Placement placement = Placement::Default;
    double ms = 0;
    if (text == QLatin1String("<")) {
        placement = Placement::WithPrevious;
    } else if (value.isValid()) {
        bool isNumeric = false;
        ms = text.mid(relative ? 2 : 0).toDouble(&isNumeric);
        if (!isNumeric || std::isnan(ms) || ms < 0 || ms > maxMs) {
            refuse(this, "at", describe(value), QStringLiteral(R"(milliseconds from 0, "<", "+=200" or "-=200")"));
            return;
        }
        placement = relative ? Placement::AfterPrevious : Placement::Absolute;
        ms = text.startsWith(u'-') ? -ms : ms;
    }
    if (placement == m_position->placement && ms == m_position->at)
        return;
    m_position.edit().placement = placement;
    m_position.edit().at = ms;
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

std::vector<Nanos> Playable::childOffsets(bool inTurn, Nanos *end) const
{
    std::vector<Nanos> offsets;
    Nanos previousStart = 0;
    Nanos previousEnd = 0;
    for (const Playable *child : playables()) {
        Nanos offset = inTurn ? previousEnd : 0;
        if (child->m_position->placement == Placement::Absolute)
            offset = fromMs(child->m_position->at);
        else if (child->m_position->placement == Placement::WithPrevious)
            offset = previousStart;
        else if (child->m_position->placement == Placement::AfterPrevious)
            offset =
                previousEnd >= never ? never : std::clamp<Nanos>(previousEnd + fromMs(child->m_position->at), 0, never);
        previousStart = offset;
        previousEnd = Plan::Child::endOf(offset, child->timing().total(), child->speed());
        offsets.push_back(offset);
        if (end)
            *end = std::max(*end, previousEnd);
    }
    return offsets;
}

std::unique_ptr<Node> Playable::buildBranch(Build &build, std::shared_ptr<const CompiledTimeline> timeline)
{
    const std::vector<Nanos> offsets = childOffsets(!timeline, nullptr);
    Plan plan{.timing = settings().timing(timeline ? timeline->length : 0), .timeline = std::move(timeline)};
    std::vector<std::unique_ptr<Node>> nodes;
    nodes.reserve(offsets.size());
    for (Playable *child : playables()) {
        std::unique_ptr<Node> node = child->build(build);
        if (!node)
            return nullptr;
        build.descendants.emplace_back(child, node.get());
        plan.children.emplace_back(node->plan, offsets[nodes.size()], child->speed());
        nodes.push_back(std::move(node));
    }
    auto branch = std::make_unique<Node>(Plan::share(std::move(plan)), std::move(nodes));
    return PlaySettings::checkLength(this, branch->plan->timing) ? std::move(branch) : nullptr;
}

} // namespace pirouette
