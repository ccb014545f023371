#include "types/playback/tween_ends.h"

#include "types/bad_input.h"

#include <QJSEngine>
#include <QPointer>

namespace pirouette {
namespace {

bool isMap(const QVariant &value)
{
    return value.typeId() == QMetaType::QVariantMap;
}

const QVariantMap &mapIn(const QVariant &map)
{
    return *static_cast<const QVariantMap *>(map.constData());
}

bool isKeyframes(const QVariant &value)
{
    return value.typeId() == QMetaType::QVariantList || value.typeId() == QMetaType::QStringList ||
           value.metaType() == QMetaType::fromType<QList<double>>();
}

bool isFunction(const QVariant &value)
{
    return value.metaType() == QMetaType::fromType<QJSValue>() && value.value<QJSValue>().isCallable();
}

/// Of "+=50" or "-=50".
std::optional<double> distanceIn(const QVariant &value)
{
    const QString text = value.typeId() == QMetaType::QString ? value.toString().remove(u' ') : QString();
    bool isNumeric = text.startsWith(QLatin1String("+=")) || text.startsWith(QLatin1String("-="));
    const double size = isNumeric ? text.mid(2).toDouble(&isNumeric) : 0;
    return isNumeric && std::isfinite(size) ? std::optional(text.startsWith(u'-') ? -size : size) : std::nullopt;
}

bool isSingleValue(const QVariant &value)
{
    if (isMap(value))
        return std::ranges::all_of(mapIn(value), isSingleValue);
    return toNumbers(value, kindOf(value)) || distanceIn(value);
}

bool isEndOfOne(const QVariant &value)
{
    if (!isKeyframes(value))
        return isSingleValue(value);
    const auto keys = value.value<QVariantList>();
    return keys.size() >= 2 && std::ranges::all_of(keys, [](const QVariant &key) {
               return key.typeId() == QMetaType::Nullptr || isSingleValue(key);
           });
}

/// Reads the values of one property's ends.
class EndReader
{
public:
    EndReader(ValueKind kind, const QString &property, QString *error)
        : m_kind(kind), m_property(property), m_error(error)
    {
    }

    /// What moves nothing, as a relative value.
    Tween::Keyframe origin() const { return Tween::Keyframe::origin(m_kind); }

    std::optional<Tween::Keyframe> read(const char *name, const QVariant &value) const
    {
        if (const auto numbers = toNumbers(value, m_kind))
            return Tween::Keyframe{0, *numbers, qstrcmp(name, "by") == 0};
        if (value.typeId() == QMetaType::Nullptr)
            return origin();
        if (const auto distance = isScalar(m_kind) ? distanceIn(value) : std::nullopt)
            return Tween::Keyframe{0, {*distance, 0, 0, 0}, true};
        fail(name, QStringLiteral("cannot be %1: it must be %2").arg(describe(value), describe(m_kind)));
        return std::nullopt;
    }

    bool readKeys(std::vector<Tween::Keyframe> &keys, const char *name, const QVariantList &values,
                  const QList<double> &times) const
    {
        if (!times.isEmpty() && times.size() != values.size()) {
            return fail(
                name,
                QStringLiteral("has %1 keyframes, but times has %2 numbers").arg(values.size()).arg(times.size()));
        }
        for (qsizetype i = 0; i < values.size(); ++i) {
            const auto key = read(name, values[i]);
            if (!key)
                return false;
            keys.push_back(*key);
            keys.back().share = times.value(i, static_cast<double>(i) / static_cast<double>(values.size() - 1));
        }
        return true;
    }

    bool fail(const char *name, const QString &reason) const
    {
        const QString of = m_property.isEmpty() ? QString() : QStringLiteral(" of \"%1\"").arg(m_property);
        *m_error = QLatin1String(name) + of + u' ' + reason;
        return false;
    }

private:
    ValueKind m_kind;
    const QString &m_property;
    QString *m_error;
};

/// Says of ends that have their keyframes whether they are an entrance.
void classify(Tween::Ends &ends)
{
    // Where the start is known, nothing needs to be read from the property.
    for (Tween::Keyframe &key : ends.keys) {
        if (ends.hasFrom && std::exchange(key.isRelative, false))
            key.value = movedBy(ends.from, key.value, mixingOf(ends.kind));
    }
    ends.hasFrom = !ends.keys.front().isOrigin(ends.kind);
    ends.goal =
        ends.hasFrom && ends.keys.back().isOrigin(ends.kind) ? Tween::Ends::Goal::Rest : Tween::Ends::Goal::Given;
}

} // namespace

bool GivenEnds::check(const QObject *owner, const char *name, const QVariant &value)
{
    const auto allowed = [] {
        return QStringLiteral(
            R"(a finite number, color, point, size, rect, vector or quaternion, "+=50", or an array of )"
            "two or more of these");
    };
    if (!isMap(value)) {
        return !value.isValid() || isEndOfOne(value) ||
               refuse(owner, name, describe(value), allowed() + QLatin1String(", or a map of them"));
    }
    for (const auto &[key, entry] : mapIn(value).asKeyValueRange()) {
        if (isEndOfOne(entry) || isFunction(entry))
            continue;
        warn(owner, QStringLiteral("%1 cannot be %2: \"%3\" must be %4%5")
                        .arg(QLatin1String(name), describe(value), key, allowed(), hintForOption(key)));
        return false;
    }
    return true;
}

bool GivenEnds::hasMap() const
{
    return isMap(from) || isMap(to) || isMap(by);
}

bool GivenEnds::hasFunction(const QVariant &end)
{
    return isMap(end) && std::ranges::any_of(mapIn(end), isFunction);
}

std::optional<GivenEnds> GivenEnds::answeredFor(const QObject *owner, int index, QObject &target) const
{
    const QPointer asker(owner);
    QJSEngine *engine = qjsEngine(owner);
    const QJSValueList arguments{index, engine ? engine->toScriptValue(&target) : QJSValue()};
    GivenEnds answered = *this;
    for (QVariant *end : {&answered.from, &answered.to, &answered.by}) {
        if (!isMap(*end))
            continue;
        QVariantMap map = mapIn(*end);
        for (auto entry = map.begin(); entry != map.end(); ++entry) {
            if (!isFunction(*entry))
                continue;
            const auto result = callScript(asker, entry->value<QJSValue>(), arguments);
            if (!result || !asker)
                return std::nullopt;
            *entry = result->toVariant();
            if (!isEndOfOne(*entry)) {
                warn(owner, QStringLiteral("the function of \"%1\" gave %2 for target %3: it must give a finite value")
                                .arg(entry.key(), describe(*entry), QString::number(index)));
                return std::nullopt;
            }
        }
        *end = map;
    }
    return answered;
}

PropertyEnds &endsNamed(EndsList &all, const QString &property)
{
    auto *place = std::ranges::lower_bound(all, property, {}, &PropertyEnds::property);
    if (place == all.end())
        return all.emplace_back(GivenEnds(), property);
    return place->property == property ? *place : *all.insert(place, PropertyEnds({}, property));
}

bool addEndsOfMaps(EndsList &all, const GivenEnds &given)
{
    for (QVariant GivenEnds::*end : {&GivenEnds::to, &GivenEnds::from, &GivenEnds::by}) {
        if (!(given.*end).isValid())
            continue;
        if (!isMap(given.*end)) {
            all.clear();
            return false;
        }
        for (const auto &[name, value] : mapIn(given.*end).asKeyValueRange())
            endsNamed(all, name).*end = value;
    }
    return true;
}

std::optional<ValueKind> kindOfEnd(const QVariant &end)
{
    if (isKeyframes(end)) {
        for (const QVariant &key : end.value<QVariantList>()) {
            if (const auto kind = kindOfEnd(key))
                return kind;
        }
        return std::nullopt;
    }
    if (!end.isValid() || end.typeId() == QMetaType::Nullptr)
        return std::nullopt;
    return distanceIn(end) ? ValueKind::Real : kindOf(end);
}

bool readEnds(Tween::Ends &ends, const PropertyEnds &asked, const QList<double> &times, QString *error)
{
    const EndReader reader(ends.kind, asked.property, error);
    if (asked.to.isValid() && asked.by.isValid()) {
        *error = QStringLiteral("to and by are both given: use one of them");
        return false;
    }
    const char *goalName = asked.by.isValid() ? "by" : "to";
    const QVariant &goal = asked.by.isValid() ? asked.by : asked.to;
    if (isKeyframes(asked.from))
        return reader.fail("from", QStringLiteral("cannot be keyframes: give them as to"));
    const auto from = asked.from.isValid() ? reader.read("from", asked.from) : reader.origin();
    if (!from)
        return false;
    if (!from->isRelative) {
        ends.hasFrom = true;
        ends.from = from->value;
    }
    if (isKeyframes(goal)) {
        if (!reader.readKeys(ends.keys, goalName, goal.value<QVariantList>(), times))
            return false;
        classify(ends);
        return true;
    }

    const bool endsAtRest = !goal.isValid() && !asked.property.isEmpty();
    auto to = goal.isValid() ? reader.read(goalName, goal) : Tween::Keyframe{0, ends.to, false};
    if (!to)
        return false;
    if (from->isRelative && asked.from.isValid()) {
        // A relative start is a first keyframe. As ever, a relative goal counts from the start.
        if (to->isRelative)
            to->value += from->value;
        ends.keys = {*from, endsAtRest ? reader.origin() : *to};
        ends.keys.back().share = 1;
        classify(ends);
        return true;
    }
    ends.to = to->value;
    if (to->isRelative || endsAtRest)
        ends.goal = endsAtRest ? Tween::Ends::Goal::Rest : Tween::Ends::Goal::Relative;
    return true;
}

QString hintForOption(const QString &name)
{
    static const QHash<QString, QString> ours{
        {QStringLiteral("ease"), QStringLiteral("the option \"curve\"")},
        {QStringLiteral("easing"), QStringLiteral("the option \"curve\"")},
        {QStringLiteral("repeat"), QStringLiteral("the option \"loops\", which counts the first play too")},
        {QStringLiteral("repeatDelay"), QStringLiteral("the option \"loopDelay\"")},
        {QStringLiteral("yoyo"), QStringLiteral("the option \"loopMode\", as Playable.PingPong")},
        {QStringLiteral("onComplete"), QStringLiteral("then() on the handle")}};
    if (const auto found = ours.find(name); found != ours.end())
        return QStringLiteral("; did you mean %1?").arg(*found);
    if (name == u"duration" || name == u"delay" || name == u"curve" || name == u"loops" || name == u"stagger")
        return QStringLiteral("; \"%1\" is an option, and options do not stand among the values").arg(name);
    return {};
}

} // namespace pirouette
