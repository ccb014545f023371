#include "types/wheel/damping_wheel.h"

#include "engine/engine.h"
#include "types/bad_input.h"

#include <QJSValue>

namespace pirouette {

DampingWheel::DampingWheel(QObject *parent) : QObject(parent)
{
    m_published.snapshot = m_model.snapshot();
    connect(&m_model, &WheelModel::changed, this, [this] { publish(); });
}

DampingWheel::~DampingWheel()
{
    if (m_motion)
        m_motion->detach();
}

WheelSpin &DampingWheel::motion() const
{
    // The QML engine is not yet known in the constructor.
    if (!m_motion) {
        const std::shared_ptr<Engine> engine = Engine::of(this);
        WheelSpin::Listener &listener = *const_cast<DampingWheel *>(this);
        m_motion = std::make_shared<WheelSpin>(engine ? engine : std::make_shared<Engine>(), listener);
    }
    return *m_motion;
}

template <typename Value>
void DampingWheel::changeSetting(Value &field, const Value &value, void (DampingWheel::*signal)())
{
    if (std::exchange(field, value) != value && publish())
        (this->*signal)();
}

void DampingWheel::setMaxSpeed(double speed)
{
    if (checkPositive(this, "maxSpeed", speed) && checkRange(this, "maxSpeed", speed, 0, 1e6))
        changeSetting(m_drive.maxSpeed, speed, &DampingWheel::maxSpeedChanged);
}

void DampingWheel::setAcceleration(double acceleration)
{
    if (checkPositive(this, "acceleration", acceleration))
        changeSetting(m_drive.acceleration, acceleration, &DampingWheel::accelerationChanged);
}

void DampingWheel::setDeceleration(double deceleration)
{
    if (checkPositive(this, "deceleration", deceleration))
        changeSetting(m_drive.deceleration, deceleration, &DampingWheel::decelerationChanged);
}

void DampingWheel::setExtraTurns(int turns)
{
    if (checkRange(this, "extraTurns", turns, 0, 1e6))
        changeSetting(m_drive.extraTurns, turns, &DampingWheel::extraTurnsChanged);
}

void DampingWheel::setSpinDuration(double ms)
{
    if (checkTime(this, "spinDuration", ms))
        changeSetting(m_drive.spinDuration, ms, &DampingWheel::spinDurationChanged);
}

void DampingWheel::setCrawlEntries(int entries)
{
    if (checkRange(this, "crawlEntries", entries, 0, 1e6))
        changeSetting(m_crawlEntries, entries, &DampingWheel::crawlEntriesChanged);
}

void DampingWheel::setCrawlDuration(double ms)
{
    if (checkTime(this, "crawlDuration", ms))
        changeSetting(m_crawlDuration, ms, &DampingWheel::crawlDurationChanged);
}

void DampingWheel::setDirection(Direction direction)
{
    if (checkChoice(this, "direction", direction))
        changeSetting(m_direction, direction, &DampingWheel::directionChanged);
}

void DampingWheel::setPointerAngle(double angle)
{
    if (checkRange(this, "pointerAngle", angle, -maxWheelAngle, maxWheelAngle))
        changeSetting(m_pointerAngle, angle, &DampingWheel::pointerAngleChanged);
}

void DampingWheel::setScatter(double scatter)
{
    if (checkRange(this, "scatter", scatter, 0, 1))
        changeSetting(m_scatter, scatter, &DampingWheel::scatterChanged);
}

void DampingWheel::setSeed(const QVariant &seed)
{
    if (m_draws.setSeed(this, seed) && publish())
        emit seedChanged();
}

void DampingWheel::setModel(const QVariant &model)
{
    if (!m_model.assign(model))
        return;
    m_heldEntries.reset();
    if (publish())
        emit modelChanged();
}

void DampingWheel::releaseEntries()
{
    m_heldEntries.reset();
    publish();
}

void DampingWheel::setGroup(MotionGroup *group)
{
    changeSetting(m_group, QPointer(group), &DampingWheel::groupChanged);
}

DampingWheel::Setup DampingWheel::nextSetup() const
{
    return {m_model.snapshot(), wrapDegrees(m_pointerAngle), m_scatter, m_model.isSet(), m_crawlEntries,
            m_crawlDuration};
}

DampingWheel::Setup DampingWheel::setup() const
{
    if (m_spinSetup)
        return *m_spinSetup;
    Setup now = nextSetup();
    if (m_heldEntries)
        now.snapshot = m_heldEntries;
    return now;
}

Crawl DampingWheel::Setup::crawlTo(double target, int sign) const
{
    return {snapshot->segments.approach(pointerAngle - wrapDegrees(target), sign, crawlEntries), crawlDuration};
}

int DampingWheel::targetIndex() const
{
    return m_spinSetup && !awaitingResult() && !m_motion->isCancelled() ? indexAt(m_motion->plan().endAngle()) : -1;
}

QVariant DampingWheel::entry(const QVariant &index) const
{
    return checkEntryIndex(this, index, count()) ? setup().snapshot->entry(index.toInt()) : QVariantMap();
}

double DampingWheel::chance(const QVariant &index) const
{
    return checkEntryIndex(this, index, count()) ? setup().snapshot->segments.chance(index.toInt()) : 0;
}

int DampingWheel::indexOf(const QString &role, const QVariant &value) const
{
    const auto snapshot = setup().snapshot;
    const bool hasDefault = role == format::role::size || role == format::role::odds;
    const QString text = value.toString();
    for (int i = 0; i < snapshot->segments.count() && value.isValid(); ++i) {
        // A list read from text has "3" where a server sends 3.
        QVariant own = snapshot->entries[i].value(role);
        if (hasDefault || own.metaType() == QMetaType::fromType<QPointer<QObject>>())
            own = snapshot->entry(i).value(role);
        if (text.isEmpty() ? own == value : own.toString() == text)
            return i;
    }
    return -1;
}

int DampingWheel::indexAt(double angle) const
{
    const Setup now = setup();
    return checkFinite(this, "angle", angle) ? now.snapshot->segments.indexAt(now.pointerAngle - angle) : -1;
}

double DampingWheel::angleAt(double ms) const
{
    if (std::isnan(ms))
        checkFinite(this, "the time", ms);
    return std::isnan(ms) || m_published.plan == Published().plan ? angle() : motion().plan().angleAt(ms);
}

} // namespace pirouette
