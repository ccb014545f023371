#include "panels/inspector/wheel/wheel_spin_edits.h"

#include "document/scene_lookup.h"
#include "format/item_properties.h"
#include "scene/motion_scene.h"
#include "types/wheel/damping_wheel.h"

namespace pirouette::designer {

namespace {

/// A longer drop-down list is no help. Each row of the table has its own test spin.
constexpr int mostListedTargets = 200;

} // namespace

WheelSpinEdits::~WheelSpinEdits()
{
    blockSignals(true);
    endTest();
}

void WheelSpinEdits::attach()
{
    connect(editor(), &Editor::sceneAboutToChange, this, &WheelSpinEdits::endTest);
    connect(editor(), &Editor::sceneChanged, this, &WheelSpinEdits::refresh);
    connect(this, &WheelSpinEdits::itemIdChanged, this, &WheelSpinEdits::endTest);
    connect(this, &WheelSpinEdits::itemIdChanged, this, &WheelSpinEdits::refresh);
    refresh();
}

void WheelSpinEdits::refresh()
{
    const format::Item blank{.kind = format::Item::Kind::Wheel};
    const format::Item *found = findById(scene().items, m_itemId);
    const format::Item &item = found && found->kind == blank.kind ? *found : blank;

    QVariantMap values;
    for (const format::ItemProperty &property : format::itemProperties(item.kind))
        values.insert(property.name, format::propertyValue(item, property.name));
    const WheelDrive drive{values["maxSpeed"].toDouble(), values["acceleration"].toDouble(),
                           values["deceleration"].toDouble(), values["extraTurns"].toInt()};
    // The cruise is shortest for the target at hand, or, with no extra turns, for the one that needs no cruise.
    const SpinPlan plan = SpinPlan::toAngle(drive, 0, 1, 0);
    const double shortest = drive.extraTurns > 0 ? plan.cruiseTime() / 1000 : 0;
    m_times = {plan.accelerationTime() / 1000, shortest, shortest + 360 / drive.maxSpeed,
               plan.decelerationTime() / 1000};
    if (std::exchange(m_values, values) != values)
        emit valuesChanged();

    QVariantList targets{QVariantMap{{"value", -1}, {"text", tr("Any, by the odds")}}};
    for (int i = 0; i < item.entries.size() && i < mostListedTargets; ++i)
        targets.append(QVariantMap{{"value", i}, {"text", item.entries[i].value(format::role::label).toString()}});
    if (std::exchange(m_targets, targets) != targets)
        emit targetsChanged();
}

void WheelSpinEdits::setValue(const QString &name, const QVariant &value)
{
    const auto edit = [&](format::Scene &scene) {
        if (format::Item *item = editById(scene.items, m_itemId))
            format::setPropertyValue(*item, name, value);
    };
    document().edit(tr("Change wheel"), edit, QStringLiteral("wheel %1 %2").arg(m_itemId, name));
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
