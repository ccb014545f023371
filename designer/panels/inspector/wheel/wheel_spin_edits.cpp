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
                           setting("deceleration").toDouble(), setting("extraTurns").toInt(),
                           setting("spinDuration").toDouble()};
    const double entryArc = item->entries.isEmpty() ? 0 : 360.0 / static_cast<double>(item->entries.size());
    const Crawl crawl{entryArc * setting("crawlEntries").toInt(), setting("crawlDuration").toDouble()};
    // The cruise is shortest for the target at hand, or, with no extra turns, for the one that needs no cruise. In a
    // timed spin it is the same for all.
    const SpinPlan plan = SpinPlan::toAngle(drive, 0, 1, 0, crawl);
    const bool isTimed = drive.spinDuration > 0;
    const double shortest = isTimed || drive.extraTurns > 0 ? plan.cruiseTime() / 1000 : 0;
    const QList<double> times{plan.accelerationTime() / 1000, shortest, shortest + (isTimed ? 0 : 360 / drive.maxSpeed),
                              (plan.decelerationTime() - plan.crawlTime()) / 1000, plan.crawlTime() / 1000};
    const double level = plan.velocityAt(plan.crawlStart()) / plan.velocityAt(plan.brakingStart());
    const bool levelChanged = std::exchange(m_crawlLevel, level) != level;
    if (std::exchange(m_times, times) != times || levelChanged)
        emit timesChanged();

    QVariantList targets{choiceOf(-1, tr("Any, by the odds"))};
    for (int i = 0; i < item->entries.size() && i < mostListedTargets; ++i)
        targets.append(choiceOf(i, format::entryLabel(item->entries[i])));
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
    const SpinPlan &plan = m_tested->plan();
    const double ms = plan.timeAt(m_tested->angle());
    const std::array edges{0.0, plan.accelerationTime(), plan.brakingStart(), plan.crawlStart(), plan.duration()};
    for (int phase = 0; phase < 4; ++phase) {
        if (ms < edges.at(phase + 1))
            return phase + (ms - edges.at(phase)) / (edges.at(phase + 1) - edges.at(phase));
    }
    return 4;
}

} // namespace pirouette::designer
