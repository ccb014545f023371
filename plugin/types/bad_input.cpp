#include "types/bad_input.h"

#include "core/nanos.h"

#include <QJSEngine>
#include <QPointer>

namespace pirouette {

namespace {

/// Calls its first argument with the others. Whatever that throws becomes an Error, as only an Error tells a throw
/// from a result.
QJSValue callerIn(QJSEngine &engine)
{
    constexpr const char *name = "_pirouetteCaller";
    if (!engine.property(name).isValid()) {
        engine.setProperty(name, QVariant::fromValue(engine.evaluate(QStringLiteral(R"((action, ...given) => {
            try {
                return action(...given);
            } catch (error) {
                throw error instanceof Error ? error : new Error(String(error));
            }
        })"))));
    }
    return engine.property(name).value<QJSValue>();
}

} // namespace

bool refuse(const QObject *object, const char *name, const QString &value, const QString &allowed)
{
    warn(object, QStringLiteral("%1 cannot be %2: it must be %3").arg(QLatin1String(name), value, allowed));
    return false;
}

bool checkFinite(const QObject *object, const char *name, double value)
{
    return std::isfinite(value) || refuse(object, name, numberText(value), QStringLiteral("a finite number"));
}

bool checkPositive(const QObject *object, const char *name, double value)
{
    return (std::isfinite(value) && value > 0) ||
           refuse(object, name, numberText(value), QStringLiteral("a finite number above 0"));
}

bool checkRange(const QObject *object, const char *name, double value, double lowest, double highest)
{
    return (value >= lowest && value <= highest) ||
           refuse(object, name, numberText(value),
                  QStringLiteral("from %1 to %2").arg(numberText(lowest), numberText(highest)));
}

bool checkTime(const QObject *object, const char *name, double ms)
{
    return (ms >= 0 && ms <= maxMs) ||
           refuse(object, name, numberText(ms), QStringLiteral("from 0 to %1 ms").arg(numberText(maxMs)));
}

bool checkChoice(const QObject *object, const char *name, int value, const QMetaEnum &choices)
{
    if (choices.valueToKey(value))
        return true;
    const QString scope = QString::fromLatin1(choices.scope()).section(u':', -1);
    QStringList names;
    for (int i = 0; i < choices.keyCount(); ++i)
        names << scope + u'.' + QLatin1String(choices.key(i));
    return refuse(object, name, QString::number(value), QLatin1String("one of ") + names.join(QLatin1String(", ")));
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the call may clear the member that the function came from.
std::optional<QJSValue> callScript(const QObject *owner, QJSValue function, const QJSValueList &arguments)
{
    const QPointer alive(owner);
    QJSEngine *engine = owner ? qjsEngine(owner) : nullptr;
    QJSValue result = engine ? callerIn(*engine).call(QJSValueList{function} + arguments) : function.call(arguments);
    if (!result.isError())
        return result;
    const QString file = result.property(QStringLiteral("fileName")).toString();
    const QString line = result.property(QStringLiteral("lineNumber")).toString();
    warn(alive, file.isEmpty() ? result.toString() : QStringLiteral("%1:%2: %3").arg(file, line, result.toString()));
    return std::nullopt;
}

QString numberText(double value)
{
    if (std::isnan(value))
        return QStringLiteral("NaN");
    if (std::isinf(value))
        return value > 0 ? QStringLiteral("Infinity") : QStringLiteral("-Infinity");
    return QString::number(value, 'g', 12);
}

} // namespace pirouette
