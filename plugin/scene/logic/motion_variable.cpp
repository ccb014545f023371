#include "scene/logic/motion_variable.h"

#include "engine/eased_run.h"
#include "engine/engine.h"
#include "format/curve_text.h"
#include "format/variable_text.h"
#include "types/bad_input.h"
#include "types/motion_group.h"

namespace pirouette {

namespace {

std::optional<QVariant> valueOfKind(const format::VariableKind &kind, const QVariant &given)
{
    const QVariant plain = plainValue(given);
    const QVariant value = isNumber(plain) ? plain.toDouble() : plain;
    const bool becomesText = kind.field.type == format::Field::Type::Text && format::variableKindOf(value);
    return format::acceptValue(kind.field, becomesText ? format::variableText(value) : value);
}

} // namespace

/// Takes `shownValue` to the value.
class MotionVariable::Count final : public EasedRun
{
public:
    Count(std::shared_ptr<Engine> engine, MotionVariable &variable)
        : EasedRun(std::move(engine), {}), m_variable(variable)
    {
    }

    void head()
    {
        static const Easing easing = format::readCurve(QStringLiteral("outCubic"), nullptr)->easing;
        const ValueKind kind = kindOf(m_variable.m_value.metaType());
        m_from = isActive() ? valueAt(amount()) : toNumbers(m_variable.m_shown, kind).value_or(Numbers(0));
        m_to = toNumbers(m_variable.m_value, kind).value_or(Numbers(0));
        m_kind = kind;
        // An end that is overdue belongs to the old value.
        cancel();
        const Call call(*this);
        play(fromMs(m_variable.m_smoothing), easing);
    }
    using EasedRun::cancel;
    void halt() override { finish(); }

private:
    Numbers valueAt(double amount) const { return mix(m_from, m_to, amount, mixingOf(m_kind)); }
    void show(double amount) override { m_variable.show(toVariant(valueAt(amount), m_kind)); }
    void conclude(bool) override { m_variable.show(m_variable.m_value); }

    MotionVariable &m_variable;
    Numbers m_from{0};
    Numbers m_to{0};
    ValueKind m_kind = ValueKind::Real;
};

MotionVariable::MotionVariable(QObject *parent) : QObject(parent) {}

MotionVariable::~MotionVariable()
{
    if (m_count)
        m_count->detach();
}

void MotionVariable::setName(const QString &name)
{
    if (!format::isValueName(name))
        refuse(this, "name", u'"' + name + u'"', format::allowedValueNames());
    else if (std::exchange(m_name, name) != name)
        emit nameChanged();
}

const format::VariableKind &MotionVariable::kind() const
{
    const QVariant first = plainValue(m_first);
    const format::VariableKind *kind = m_kind ? m_kind : format::variableKindOf(format::withColor(first));
    return kind ? *kind : format::variableKinds().first();
}

void MotionVariable::setType(const QString &type)
{
    const format::VariableKind *named = format::findByName(format::variableKinds(), type);
    if (!named) {
        refuse(this, "type", u'"' + type + u'"', format::oneOf(format::namesOf(format::variableKinds())));
    } else if (std::exchange(m_kind, named) != named) {
        takeFirstValue();
        emit typeChanged();
    }
}

void MotionVariable::takeFirstValue()
{
    const bool wasLoading = std::exchange(m_loading, true);
    const QPointer<MotionVariable> alive(this);
    store(valueOfKind(kind(), m_complete ? m_value : m_first).value_or(kind().field.defaultValue));
    if (alive)
        m_loading = wasLoading;
}

void MotionVariable::componentComplete()
{
    m_kind = &kind();
    m_complete = true;
    // Only now is its type certain.
    if (m_first.isValid())
        accept(std::exchange(m_first, {}));
}

std::optional<QVariant> MotionVariable::accept(const QVariant &given) const
{
    auto value = valueOfKind(kind(), given);
    if (!value) {
        const bool isText = kind().field.type == format::Field::Type::Text;
        refuse(qmlEngine(this) ? this : parent(), qUtf8Printable("the variable \"" + m_name + u'"'),
               describe(plainValue(given)), isText ? QStringLiteral("text") : format::allowedValues(kind().field));
    }
    return value;
}

void MotionVariable::setValue(const QVariant &value)
{
    if (!m_complete) {
        m_first = value;
        takeFirstValue();
    } else if (const auto accepted = accept(value)) {
        store(*accepted);
    }
}

void MotionVariable::store(const QVariant &value)
{
    if (value == m_value && value.typeId() == m_value.typeId())
        return;
    m_value = value;
    const bool mixes = kindOf(value.metaType()) != ValueKind::Other;
    const auto engine = mixes && m_smoothing > 0 && !m_loading ? Engine::of(this) : nullptr;
    const QPointer<MotionVariable> alive(this);
    if (engine) {
        m_count = m_count ? m_count : std::make_shared<Count>(engine, *this);
        const auto count = m_count;
        count->head();
        if (alive)
            count->setGroup(MotionGroup::paceOf(m_group, *engine));
    } else {
        if (m_count)
            m_count->cancel();
        show(value);
    }
    if (alive)
        emit valueChanged();
}

void MotionVariable::show(const QVariant &shown)
{
    const QVariant before = std::exchange(m_shown, shown);
    if (before != shown || before.typeId() != shown.typeId())
        emit shownValueChanged();
}

QString MotionVariable::shownText(int decimals) const
{
    // On its way, a number has as many decimals as it will end with.
    if (decimals < 0 && m_shown != m_value)
        decimals = static_cast<int>(format::variableText(m_value).section(u'.', 1).size());
    return format::variableText(m_shown, decimals);
}

void MotionVariable::setSmoothing(double ms)
{
    if (checkTime(this, "smoothing", ms) && std::exchange(m_smoothing, ms) != ms)
        emit smoothingChanged();
}

MotionGroup *MotionVariable::group() const
{
    return m_group;
}

void MotionVariable::setGroup(MotionGroup *group)
{
    if (std::exchange(m_group, group) == group)
        return;
    const QPointer<MotionVariable> alive(this);
    if (const auto count = m_count)
        count->setGroup(MotionGroup::paceOf(group, count->engine()));
    if (alive)
        emit groupChanged();
}

} // namespace pirouette
