#include "types/wheel/damping_wheel.h"

#include "core/wheel/urn.h"
#include "engine/engine.h"
#include "types/bad_input.h"

// The calls that start, steer and end a DampingWheel's spins.
namespace pirouette {

namespace {

int signOf(DampingWheel::Direction direction)
{
    return direction == DampingWheel::Clockwise ? 1 : -1;
}

} // namespace

bool DampingWheel::call(const std::function<bool()> &action)
{
    if (!motion().engine().admitsCall(this))
        return false;
    const QPointer<DampingWheel> alive(this);
    const Motion::Call call(motion());
    if (!alive || !emitQueued() || !action())
        return false;
    if (alive)
        publish();
    return true;
}

bool DampingWheel::spin()
{
    return spinFromRest(aimByOdds());
}

bool DampingWheel::spinTo(const QVariant &index)
{
    return spinFromRest(aimAtIndex(index));
}

bool DampingWheel::spinToAngle(double degrees)
{
    return spinFromRest(aimAtAngle(degrees));
}

bool DampingWheel::spinForDraw(int index, const std::function<void(bool)> &ended)
{
    return spinFromRest(aimAtIndex(index), ended);
}

bool DampingWheel::land()
{
    return landBy(aimByOdds());
}

bool DampingWheel::land(const QVariant &index)
{
    return landBy(aimAtIndex(index));
}

bool DampingWheel::land(const QVariant &index, double duration)
{
    return checkTime(this, "the duration", duration) && landBy(aimAtIndex(index), duration);
}

bool DampingWheel::landAtAngle(double degrees)
{
    return landBy(aimAtAngle(degrees));
}

bool DampingWheel::spinFromRest(const Aim &aim, const std::function<void(bool)> &ended)
{
    return call([&] {
        if (running())
            return false;
        m_draws.takeSeed();
        const Setup next = nextSetup();
        const std::optional<double> target = aim(next);
        const int sign = signOf(m_direction);
        if (!target || !begin(SpinPlan::toAngle(m_drive, angle(), sign, *target, next.crawlTo(*target, sign)), next))
            return false;
        m_drawEnded = ended;
        return true;
    });
}

bool DampingWheel::start(double velocity)
{
    return call([&] {
        if (running() || !checkFinite(this, "velocity", velocity))
            return false;
        m_draws.takeSeed();
        const int sign = velocity == 0 ? signOf(m_direction) : velocity > 0 ? 1 : -1;
        return begin(SpinPlan::cruising(m_drive, angle(), sign, std::abs(velocity)), nextSetup());
    });
}

bool DampingWheel::begin(const SpinPlan &plan, const Setup &setup)
{
    const SpinPlan shortest = std::isinf(plan.cruiseTime()) ? plan.landing(0, 0, setup.crawlTo(0, plan.sign())) : plan;
    if (!checkTime(this, "the spin's duration", shortest.duration()) ||
        !checkRange(this, "the spin's last angle", shortest.endAngle(), -2 * maxWheelAngle, 2 * maxWheelAngle))
        return false;
    m_spinSetup = setup;
    m_heldEntries.reset();
    m_motion->setGroup(MotionGroup::paceOf(m_group, m_motion->engine()));
    m_motion->begin(plan, {setup.snapshot, &setup.snapshot->segments}, setup.pointerAngle);
    m_queued.append([this] { emit started(); });
    return true;
}

bool DampingWheel::landBy(const Aim &aim, double duration)
{
    return call([&] {
        const std::optional<double> target = awaitingResult() ? aim(setup()) : std::nullopt;
        if (target)
            m_motion->land(*target, setup().crawlTo(*target, m_motion->plan().sign()), duration);
        return target.has_value();
    });
}

bool DampingWheel::cancel()
{
    return call([&] {
        if (phase() == Idle || phase() == Decelerating)
            return false;
        m_motion->brake();
        return true;
    });
}

bool DampingWheel::stop()
{
    return call([&] {
        if (!running())
            return false;
        m_motion->halt();
        return true;
    });
}

bool DampingWheel::complete()
{
    return call([&] {
        if (!running() || awaitingResult())
            return false;
        m_motion->skipToEnd();
        return true;
    });
}

QVariantList DampingWheel::draw(const QVariant &count)
{
    if (!running())
        m_draws.takeSeed();
    Urn urn((running() ? setup() : nextSetup()).snapshot->segments.odds());
    QVariantList indexes;
    if (checkWholeNumber(this, "count", count, 0, urn.count(),
                         QStringLiteral(", the number of entries that can win"))) {
        while (indexes.size() < count.toInt())
            indexes.append(urn.take(m_draws.winner()));
    }
    return indexes;
}

void DampingWheel::setPaused(bool paused)
{
    call([&] {
        m_motion->setPaused(paused);
        return true;
    });
}

void DampingWheel::setAngle(double angle)
{
    call([&] {
        if (!checkRange(this, "angle", angle, -maxWheelAngle, maxWheelAngle) || angle == this->angle())
            return false;
        if (running())
            return refuse(this, "angle", numberText(angle), QStringLiteral("left alone while the wheel is running"));
        const double before = this->angle();
        m_motion->setAngle(angle);
        m_heldEntries.reset();
        announceBoundaries(before, angle);
        return true;
    });
}

DampingWheel::Aim DampingWheel::aimAtAngle(double degrees) const
{
    return [this, degrees](const Setup &) {
        return checkFinite(this, "the angle", degrees) ? std::optional(degrees) : std::nullopt;
    };
}

DampingWheel::Aim DampingWheel::aimAtIndex(const QVariant &index)
{
    return [this, index](const Setup &setup) -> std::optional<double> {
        if (!checkEntryIndex(this, index, setup.snapshot->segments.count()))
            return std::nullopt;
        return restAngle(setup, index.toInt());
    };
}

DampingWheel::Aim DampingWheel::aimByOdds()
{
    return [this](const Setup &setup) -> std::optional<double> {
        const WheelSegments &segments = setup.snapshot->segments;
        if (setup.hasModel && !segments.canDraw()) {
            warn(this, QStringLiteral("there is nothing to draw: the model must have an entry whose odds are above 0"));
            return std::nullopt;
        }
        const double unit = m_draws.winner();
        return setup.hasModel ? restAngle(setup, segments.draw(unit)) : 360 * unit;
    };
}

double DampingWheel::restAngle(const Setup &setup, int index)
{
    const double unit = setup.scatter == 0 ? 0.5 : m_draws.place();
    return setup.pointerAngle - setup.snapshot->segments.restPosition(index, setup.scatter, unit);
}

} // namespace pirouette
