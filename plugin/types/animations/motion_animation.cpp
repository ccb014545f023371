#include "types/animations/motion_animation.h"

#include "engine/adoption/adopted_tree.h"
#include "engine/engine.h"
#include "types/animations/job_origin.h"
#include "types/bad_input.h"
#include "types/spring/wrapped_numbers.h"

#include <private/qquickanimation_p_p.h>
#include <private/qsequentialanimationgroupjob_p.h>

namespace pirouette {
namespace {

/// The sum of a sequence's durations must fit in an int.
constexpr double longestDelay = 1e9;

/// `converted` is what Qt has made of `given` for the property's type. That reads text such as "10,20", but gives a
/// zero for what it cannot read.
std::optional<Numbers> numbersOfEnd(const QObject *owner, const char *name, const QVariant &given,
                                    const QVariant &converted, const QQmlProperty &property, ValueKind kind)
{
    const QVariant value = plainValue(given);
    auto numbers = toNumbers(value, kind);
    if (!numbers && !isNumber(value) && kind != ValueKind::Color && !converted.isNull())
        numbers = toNumbers(converted, kind);
    if (!numbers) {
        refuse(owner, qUtf8Printable(QStringLiteral("%1 of \"%2\"").arg(QLatin1String(name), property.name())),
               describe(value), describe(kind));
    }
    return numbers;
}

} // namespace

void MotionAnimation::setDelay(double ms)
{
    if (ms == m_delay || !checkRange(this, "delay", ms, 0, longestDelay))
        return;
    m_delay = ms;
    emit delayChanged();
}

void MotionAnimation::setRotationDirection(RotationDirection direction)
{
    if (checkChoice(this, "rotationDirection", direction) && std::exchange(m_rotationDirection, direction) != direction)
        emit rotationDirectionChanged();
}

void MotionAnimation::setMotionGroup(MotionGroup *group)
{
    if (std::exchange(m_group, group) != group)
        emit groupChanged();
}

QAbstractAnimationJob *MotionAnimation::transition(QQuickStateActions &actions, QQmlProperties &modified,
                                                   TransitionDirection direction, QObject *defaultTarget)
{
    const bool isKnown = m_channel && actions.size() == 1 && m_property == actions.front().property;
    auto origin = originOf(*this, m_group, actions, direction, isKnown && !m_tree->isMoving() ? m_tree : nullptr);
    if (!origin)
        return QQuickPropertyAnimation::transition(actions, modified, direction, defaultTarget);
    PropertyJob *job = nullptr;
    if (auto goal = goalOfBehavior(actions, isKnown, *origin)) {
        modified.append(m_property);
        job = makeJob(std::move(*origin), {&*goal, 1});
    } else {
        std::vector<PropertyJob::Goal> goals = matchedGoals(actions, modified, defaultTarget, *origin);
        job = makeJob(std::move(*origin), goals);
    }
    initInstance(job);
    return m_delay >= 0.5 ? delayed(job) : job;
}

std::vector<PropertyJob::Goal> MotionAnimation::matchedGoals(QQuickStateActions &actions, QQmlProperties &modified,
                                                             QObject *defaultTarget, const TreeMember::Origin &origin)
{
    const bool standsAlone = origin.host == TreeMember::Host::Itself;
    if (standsAlone && target() && to().isValid() && properties().isEmpty() && property().isEmpty())
        warn(this, QStringLiteral("it has a target but no property: set property, such as \"rotation\""));
    std::vector<PropertyJob::Goal> goals;
    for (const QQuickStateAction &action : createTransitionActions(actions, modified, defaultTarget)) {
        auto goal = goalOf(action, actions, origin.tree->engine());
        if (goal && standsAlone)
            adviseOfAnchors(this, *goal->channel);
        // Qt itself sets what no animation has taken on.
        if (goal)
            goals.push_back(std::move(*goal));
        else
            modified.removeOne(action.property);
    }
    return goals;
}

const QQuickPropertyAnimationPrivate &MotionAnimation::settings() const
{
    return *static_cast<const QQuickPropertyAnimationPrivate *>(d_ptr.data());
}

std::optional<PropertyJob::Goal> MotionAnimation::goalOfBehavior(const QQuickStateActions &actions, bool isKnown,
                                                                 const TreeMember::Origin &origin)
{
    const QQuickPropertyAnimationPrivate &own = settings();
    if (origin.host != TreeMember::Host::Behavior || actions.size() != 1 || own.fromIsDefined || own.toIsDefined ||
        own.target || !own.propertyName.isEmpty() || !own.properties.isEmpty() || !own.targets.isEmpty() ||
        !own.exclude.isEmpty())
        return std::nullopt;
    const QQuickStateAction &action = actions.front();
    m_tree = origin.tree;
    if (!isKnown) {
        QString error;
        m_property = action.property;
        m_channel = m_tree->engine().channels().find(m_property, &error);
    }
    const ValueKind kind = m_channel ? m_channel->kind() : ValueKind::Other;
    const auto numbers = toNumbers(action.toValue, kind);
    if (!numbers) {
        // A `var` property mixes as what it holds when its channel is made.
        m_channel.reset();
        return std::nullopt;
    }
    return PropertyJob::Goal{m_channel, {}, {*numbers}, mixingOf(kind), turningOf(m_property, kind)};
}

std::optional<PropertyJob::Goal> MotionAnimation::goalOf(const QQuickStateAction &action,
                                                         const QQuickStateActions &asked, Engine &engine) const
{
    QString error;
    PropertyJob::Goal goal{engine.channels().find(action.property, &error)};
    if (!goal.channel)
        return std::nullopt;
    const ValueKind kind = goal.channel->kind();
    QVariant value = action.toValue;
    // Qt's conversion empties the value for a `var` property.
    if (action.property.propertyMetaType() == QMetaType::fromType<QVariant>()) {
        const auto found = std::ranges::find(asked, action.property, &QQuickStateAction::property);
        value = plainValue(to().isValid() || found == asked.end() ? to() : unwrapped(found->toValue));
        // From `undefined` there is no way to go.
        if (kind == ValueKind::Other && !to().isValid())
            return std::nullopt;
    }
    if (kind == ValueKind::Other) {
        goal.to.other = value;
        return goal;
    }
    const auto numbers =
        to().isValid() ? numbersOfEnd(this, "to", to(), value, action.property, kind) : toNumbers(value, kind);
    if (numbers && from().isValid())
        goal.from = numbersOfEnd(this, "from", from(), action.fromValue, action.property, kind);
    if (!numbers || (from().isValid() && !goal.from))
        return std::nullopt;
    goal.to.numbers = *numbers;
    goal.mixing = mixingOf(kind);
    goal.turning = turningOf(action.property, kind);
    return goal;
}

Turning MotionAnimation::turningOf(const QQmlProperty &property, ValueKind kind) const
{
    if (m_rotationDirection == Numerical || !isScalar(kind))
        return Turning::Numerical;
    const QString &list = settings().properties;
    const bool isAlone = list.isEmpty() || (!list.contains(u',') && settings().propertyName.isEmpty());
    return isAlone || isAngle(property.name()) ? static_cast<Turning>(m_rotationDirection) : Turning::Numerical;
}

QAbstractAnimationJob *MotionAnimation::delayed(PropertyJob *job)
{
    auto *sequence = new QSequentialAnimationGroupJob;
    sequence->appendAnimation(new LeadIn(*job, qRound(m_delay)));
    sequence->appendAnimation(job);
    if (loops() != 1)
        connect(this, &MotionAnimation::runningChanged, this, &MotionAnimation::followRunning, Qt::UniqueConnection);
    return sequence;
}

/// For `alwaysRunToEnd`, Qt changes the loops of the root. After a delay they belong to the job inside.
void MotionAnimation::followRunning(bool running)
{
    QAbstractAnimationJob *root = qtAnimation();
    if (!alwaysRunToEnd() || !root || !root->isGroup() || root->isStopped())
        return;
    QAbstractAnimationJob *job = static_cast<QAnimationGroupJob *>(root)->children()->last();
    root->setLoopCount(1);
    job->setLoopCount(running && loops() < 0 ? -1 : job->currentLoop() + (running ? loops() : 1));
}

} // namespace pirouette
