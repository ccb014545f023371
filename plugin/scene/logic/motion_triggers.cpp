#include "scene/logic/motion_triggers.h"

#include "engine/engine.h"
#include "engine/properties/naming.h"
#include "format/variable_text.h"
#include "scene/logic/motion_binding.h"
#include "scene/logic/motion_machine.h"
#include "scene/logic/motion_trigger.h"
#include "scene/logic/motion_variable.h"
#include "scene/logic/value_map.h"

#include <QQmlComponent>
#include <QQmlEngine>

namespace pirouette {

namespace {

/// Has the binding that is being evaluated, if any, follow the property.
void captureProperty(QObject &object, const char *name)
{
    if (const QQmlEngine *engine = qmlEngineAbove(&object))
        engine->captureProperty(&object, object.metaObject()->property(object.metaObject()->indexOfProperty(name)));
}

} // namespace

MotionTriggers::MotionTriggers(QObject *parent) : QObject(parent)
{
    setRunner(*this, [this] { return declaredLogic(); });
}

MotionTriggers::MotionTriggers(QObject &owner, std::function<LiveLogic()> describe) : QObject(&owner)
{
    setRunner(owner, std::move(describe));
}

MotionTriggers::~MotionTriggers() = default;

void MotionTriggers::setRunner(QObject &owner, std::function<LiveLogic()> describe)
{
    m_runner = std::make_unique<TriggerRunner>(&owner, std::move(describe));
    connect(m_runner.get(), &TriggerRunner::lastWinnerChanged, this, &MotionTriggers::lastWinnerChanged);
    connect(m_runner.get(), &TriggerRunner::sent, this, &MotionTriggers::sent);
}

QQmlPropertyMap *MotionTriggers::variables()
{
    // A binding may ask before the file is complete.
    if (!m_values)
        mapVariables(m_parts.all<MotionVariable>());
    return m_values;
}

void MotionTriggers::setVariables(const QList<MotionVariable *> &variables)
{
    const QPointer<MotionTriggers> alive(this);
    for (MotionVariable *variable : variables)
        variable->setLoading(true);
    mapVariables(variables);
    giveInitialValues({});
    if (alive)
        emit variablesChanged();
}

void MotionTriggers::mapVariables(const QList<MotionVariable *> &variables)
{
    m_variables.clear();
    // A name cannot be taken out of a map, and the old one may be in the middle of a write.
    if (m_values)
        m_values->deleteLater();
    m_values = new ValueMap(this, [this](const QString &name, const QVariant &value) {
        const MotionVariable *variable = m_variables.value(name);
        if (!variable)
            warnOfUnknown(name);
        return variable ? variable->accept(value).value_or(variable->value()) : value;
    });
    connect(m_values, &QQmlPropertyMap::valueChanged, this,
            [this, map = m_values](const QString &name, const QVariant &value) {
                if (MotionVariable *variable = map == m_values ? m_variables.value(name) : nullptr)
                    variable->setValue(value);
            });
    for (MotionVariable *variable : variables) {
        const QString name = variable->name();
        if (name.isEmpty() || m_variables.contains(name))
            continue;
        m_variables.insert(name, variable);
        m_values->insert(name, variable->value());
        connect(variable, &MotionVariable::valueChanged, m_values, [this, variable, name, map = m_values] {
            const QPointer<MotionVariable> alive(variable);
            const QPointer<MotionTriggers> self(map == m_values ? this : nullptr);
            map->insert(name, variable->value());
            if (alive && self)
                emit variableChanged(name, variable->value());
        });
    }
}

void MotionTriggers::setInitialVariables(const QVariantMap &values)
{
    const QVariantMap before = std::exchange(m_initialVariables, values);
    if (before == values)
        return;
    const QPointer<MotionTriggers> alive(this);
    if (m_complete)
        giveInitialValues(before);
    if (alive)
        emit initialVariablesChanged();
}

void MotionTriggers::giveInitialValues(const QVariantMap &before)
{
    const QPointer<MotionTriggers> alive(this);
    const QVariantMap values = m_initialVariables;
    for (auto given = values.begin(); given != values.end() && alive; ++given) {
        if (before.value(given.key()) == *given)
            continue;
        if (MotionVariable *variable = m_variables.value(given.key()))
            variable->setValue(*given);
        else if (!m_variables.isEmpty() && !m_trustsInitialVariables)
            warnOfUnknown(given.key());
    }
}

void MotionTriggers::warnOfUnknown(const QString &name) const
{
    warn(m_runner->parent(),
         QStringLiteral("there is no variable named \"%1\"").arg(name) + hintFor(name, m_variables.keys()));
}

void MotionTriggers::start()
{
    m_runner->start();
}

void MotionTriggers::send(const QString &name)
{
    const QPointer<MotionTriggers> alive(this);
    if (m_complete)
        start();
    if (alive)
        m_runner->send(name);
}

MotionMachine *MotionTriggers::machine(const QString &name) const
{
    const QList<MotionMachine *> machines = m_parts.all<MotionMachine>();
    if (const auto found = std::ranges::find(machines, name, &MotionMachine::name); found != machines.end())
        return *found;
    warn(this, QStringLiteral("the scene has no machine named \"%1\"").arg(name));
    return nullptr;
}

QString MotionTriggers::fill(const QString &text)
{
    variables();
    captureProperty(*this, "variables");
    return format::fillVariables(text, [this](const QString &name, int decimals) -> std::optional<QString> {
        MotionVariable *variable = m_variables.value(name);
        if (!variable)
            return {};
        captureProperty(*variable, "shownValue");
        return variable->shownText(decimals);
    });
}

bool MotionTriggers::take(QObject &part)
{
    if (const auto *logic = qobject_cast<LogicPart *>(&part))
        connect(logic, &LogicPart::changed, this, &MotionTriggers::contentChanged);
    else if (const auto *variable = qobject_cast<MotionVariable *>(&part))
        connect(variable, &MotionVariable::nameChanged, this, &MotionTriggers::contentChanged);
    else if (auto *machine = qobject_cast<MotionMachine *>(&part))
        machine->setRunner(m_runner.get());
    else
        return true;
    connect(&part, &QObject::destroyed, this, &MotionTriggers::contentChanged);
    return true;
}

void MotionTriggers::letGo(QObject &part)
{
    part.disconnect(this);
}

void MotionTriggers::contentChanged()
{
    if (!m_complete)
        return;
    const QPointer<MotionTriggers> alive(this);
    if (!mapsDeclaredVariables()) {
        mapVariables(m_parts.all<MotionVariable>());
        emit variablesChanged();
    }
    if (alive)
        m_runner->relink();
}

bool MotionTriggers::mapsDeclaredVariables() const
{
    QSet<QString> names;
    for (const MotionVariable *variable : m_parts.all<MotionVariable>()) {
        const QString name = variable->name();
        if (!name.isEmpty() && !names.contains(name) && m_variables.value(name) != variable)
            return false;
        names.insert(name);
    }
    names.remove({});
    return m_values && names.size() == m_variables.size();
}

LiveLogic MotionTriggers::declaredLogic() const
{
    LiveLogic logic{.variables = m_parts.all<MotionVariable>(),
                    .machines = m_parts.all<MotionMachine>(),
                    .wheels = m_wheels.all(),
                    .components = m_components.all()};
    for (const MotionTrigger *trigger : m_parts.all<MotionTrigger>()) {
        if (trigger->isUsable())
            logic.triggers.append(trigger->live());
    }
    for (const MotionBinding *binding : m_parts.all<MotionBinding>())
        logic.bindings.append(binding->live());
    return logic;
}

void MotionTriggers::classBegin()
{
    m_complete = false;
    // Only then are the timelines and wheels of the same file complete too.
    connect(qmlAttachedPropertiesObject<QQmlComponent>(this), SIGNAL(completed()), this, SLOT(start()));
}

void MotionTriggers::componentComplete()
{
    m_complete = true;
    const QPointer<MotionTriggers> alive(this);
    for (MotionVariable *variable : m_parts.all<MotionVariable>())
        variable->setLoading(true);
    contentChanged();
    if (!alive)
        return;
    m_runner->followWheels();
    giveInitialValues({});
}

} // namespace pirouette
