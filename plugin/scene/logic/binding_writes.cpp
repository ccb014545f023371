#include "scene/logic/binding_writes.h"

#include "engine/engine.h"
#include "engine/states/state_mix.h"
#include "format/variable_text.h"
#include "scene/logic/motion_variable.h"
#include "types/warnings.h"

#include <QScopedValueRollback>

namespace pirouette {

QVariant boundValue(const Wiring::Binding &binding, const QVariant &present)
{
    const LiveBinding &live = binding.live;
    QVariant value = binding.test.result();
    const bool isScaled = live.factor != 1 || live.offset != 0;
    if (bool good = false; isNumber(present) || isScaled) {
        const double number = value.toDouble(&good) * live.factor + live.offset;
        value = good ? QVariant(number) : QVariant();
    }
    // Until a wheel has a winner, a text keeps its own words.
    if (present.typeId() != QMetaType::QString || !value.isValid())
        return present.typeId() == QMetaType::Bool ? value.toBool() : value;
    const auto *variable = live.target ? qobject_cast<MotionVariable *>(live.reading.source) : nullptr;
    return variable && !live.reading.test && !isScaled ? variable->shownText(-1) : format::variableText(value);
}

void writeBinding(const Wiring::Binding &binding, const QObject *owner)
{
    const LiveBinding &live = binding.live;
    const auto engine = Engine::of(owner);
    if (!live.target || !live.reading.source || !engine || binding.isWriting)
        return;
    const QScopedValueRollback writing(binding.isWriting, true);
    // A component's variables are another object each time that it is read, and it tells of those that it lacks.
    if (live.property.startsWith(u"variables.")) {
        auto *values = live.target->property("variables").value<QObject *>();
        const QByteArray name = live.property.section(u'.', 1).toUtf8();
        const QVariant present = values ? values->property(name) : QVariant();
        if (const QVariant value = boundValue(binding, present); present.isValid() && value.isValid())
            values->setProperty(name, value);
        return;
    }
    QString error;
    const ChannelRef channel = engine->channels().find(*live.target, live.property, &error);
    if (!channel)
        return warn(owner, error);
    const ValueKind kind = channel->kind();
    const PropertyValue present = channel->read();
    const QVariant value =
        boundValue(binding, kind == ValueKind::Other ? present.other : toVariant(present.numbers, kind));
    const auto numbers = toNumbers(value, kind);
    if (!value.isValid() || (!numbers && kind != ValueKind::Other))
        return;
    const PropertyValue written = numbers ? PropertyValue{*numbers, {}} : PropertyValue{Numbers(0), value};
    if (const auto mix = StateMix::find(*engine, *channel))
        mix->setRest(written);
    else
        channel->write(written);
}

} // namespace pirouette
