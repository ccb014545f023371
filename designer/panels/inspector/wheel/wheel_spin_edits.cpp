#include "panels/inspector/wheel/wheel_spin_edits.h"

#include "controls/row_model.h"
#include "format/item_values.h"
#include "scene/motion_scene.h"
#include "types/wheel/damping_wheel.h"

namespace pirouette::designer {

namespace {

/// A longer drop-down list is no help. Each row of the table has its own test spin.
constexpr int mostListedTargets = 200;

} // namespace

WheelSpinEdits::WheelSpinEdits(QObject *parent) : EditorClient(parent)
{
    connect(this, &WheelSpinEdits::itemIdChanged, this, &WheelSpinEdits::endTest);
    connect(this, &WheelSpinEdits::itemIdChanged, this, &WheelSpinEdits::refresh);
}

WheelSpinEdits::~WheelSpinEdits()
{
    blockSignals(true);
    endTest();
}

void WheelSpinEdits::follow(const Change &change)
{
    if (change.touches(Change::Edited))
        endTest();
    if (change.touchesItem(m_itemId))
        refresh();
}

void WheelSpinEdits::refresh()
{
    const format::Item *item = editor() ? editor()->items().find(m_itemId) : nullptr;
    if (!item || !format::kindOf(*item).hasEntries)
        return;
    const auto setting = [&](const char *name) { return format::propertyValue(*item, name); };
    const WheelDrive drive{setting("maxSpeed").toDouble(), setting("acceleration").toDouble(),
                           setting("deceleration").toDouble(), setting("extraTurns").toInt()};
    // The cruise is shortest for the target at hand, or, with no extra turns, for the one that needs no cruise.
    const SpinPlan plan = SpinPlan::toAngle(drive, 0, 1, 0);
    const double shortest = drive.extraTurns > 0 ? plan.cruiseTime() / 1000 : 0;
    const QList<double> times{plan.accelerationTime() / 1000, shortest, shortest + 360 / drive.maxSpeed,
                              plan.decelerationTime() / 1000};
    if (std::exchange(m_times, times) != times)
        emit timesChanged();

    QVariantList targets{choiceOf(-1, tr("Any, by the odds"))};
    for (int i = 0; i < item->entries.size() && i < mostListedTargets; ++i)
        targets.append(choiceOf(i, item->entries[i].value(format::role::label).toString()));
    if (std::exchange(m_targets, targets) != targets)
        emit targetsChanged();
}

void WheelSpinEdits::testSpin(int index)
{
    const MotionScene *stage = editor()->stage();
    DampingWheel *wheel = stage ? stage->wheelById(m_itemId) : nullptr;
    if (!wheel || index >= wheel->count() || (index < 0 && !wheel->setup().snapshot->segments.canDraw()))
        return;
    if (std::exchange(m_tested, wheel) != wheel) {
        connect(wheel, &DampingWheel::angleChanged, this, &WheelSpinEdits::stageChanged);
        connect(wheel, &DampingWheel::phaseChanged, this, &WheelSpinEdits::stageChanged);
    }
    wheel->stop();
    if (index < 0)
        wheel->spin();
    else
        wheel->spinTo(index);
}

void WheelSpinEdits::endTest()
{
    const QPointer<DampingWheel> wheel = std::exchange(m_tested, nullptr);
    if (!wheel)
        return;
    wheel->disconnect(this);
    wheel->stop();
    wheel->setAngle(0);
    emit stageChanged();
}

double WheelSpinEdits::stage() const
{
    if (!m_tested || !m_tested->running())
        return -1;
    const double speed = std::abs(m_tested->velocity()) / m_tested->maxSpeed();
    if (m_tested->phase() != DampingWheel::Cruising)
        return m_tested->phase() == DampingWheel::Accelerating ? speed : 3 - speed;
    const double cruised = std::abs(m_tested->angle() - m_tested->angleAt(m_tested->accelerationTime()));
    return 1 + cruised / m_tested->maxSpeed() * 1000 / m_tested->cruiseTime();
}

} // namespace pirouette::designer
