#include "engine/properties/value_kind.h"

#include "engine/properties/naming.h"

#include <QColor>
#include <QJSValue>
#include <QQuaternion>
#include <QRectF>
#include <QVector2D>

#include <glm/common.hpp>

#include <array>
#include <limits>

namespace pirouette {
namespace {

struct KindTraits {
    const char *description;
    /// The names under which a map or a JavaScript object gives the parts.
    std::array<const char *, 4> parts;
};

const KindTraits &traitsOf(ValueKind kind)
{
    static constexpr std::array<KindTraits, 11> traits{{
        {"a finite number", {}},
        {"a finite number", {}},
        {"a color", {"r", "g", "b", "a"}},
        {"a point", {"x", "y"}},
        {"a size", {"width", "height"}},
        {"a rect", {"x", "y", "width", "height"}},
        {"a vector2d", {"x", "y"}},
        {"a vector3d", {"x", "y", "z"}},
        {"a vector4d", {"x", "y", "z", "w"}},
        {"a quaternion", {"x", "y", "z", "scalar"}},
        {"a value of the property's type", {}},
    }};
    return traits[static_cast<std::size_t>(kind)];
}

std::optional<Numbers> numbersOfMap(const QVariantMap &map, ValueKind kind)
{
    const auto &parts = traitsOf(kind).parts;
    if (!parts[0])
        return std::nullopt;
    Numbers numbers(0);
    for (int i = 0; i < 4 && parts[i]; ++i) {
        const QVariant part = map.value(QLatin1String(parts[i]));
        if (!isNumber(part))
            return std::nullopt;
        numbers[i] = part.toDouble();
    }
    return numbers;
}

Numbers numbersOfVector(const QVector4D &v)
{
    return {v.x(), v.y(), v.z(), v.w()};
}

Numbers numbersOfOwnKind(const QVariant &value, ValueKind kind)
{
    switch (kind) {
    case ValueKind::Color: {
        const QColor colour = value.value<QColor>().toRgb();
        return {colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF()};
    }
    case ValueKind::Point:
        return {value.toPointF().x(), value.toPointF().y(), 0, 0};
    case ValueKind::Size:
        return {value.toSizeF().width(), value.toSizeF().height(), 0, 0};
    case ValueKind::Rect: {
        const QRectF rect = value.toRectF();
        return {rect.x(), rect.y(), rect.width(), rect.height()};
    }
    case ValueKind::Vector2:
        return numbersOfVector(value.value<QVector2D>().toVector4D());
    case ValueKind::Vector3:
        return numbersOfVector(value.value<QVector3D>().toVector4D());
    case ValueKind::Vector4:
        return numbersOfVector(value.value<QVector4D>());
    case ValueKind::Quaternion:
        return numbersOfVector(value.value<QQuaternion>().toVector4D());
    default:
        return {value.toDouble(), 0, 0, 0};
    }
}

} // namespace

ValueKind kindOf(QMetaType type)
{
    switch (type.id()) {
    case QMetaType::Double:
    case QMetaType::Float:
        return ValueKind::Real;
    case QMetaType::Int:
    case QMetaType::UInt:
    case QMetaType::LongLong:
    case QMetaType::ULongLong:
        return ValueKind::Int;
    case QMetaType::QColor:
        return ValueKind::Color;
    case QMetaType::QPoint:
    case QMetaType::QPointF:
        return ValueKind::Point;
    case QMetaType::QSize:
    case QMetaType::QSizeF:
        return ValueKind::Size;
    case QMetaType::QRect:
    case QMetaType::QRectF:
        return ValueKind::Rect;
    case QMetaType::QVector2D:
        return ValueKind::Vector2;
    case QMetaType::QVector3D:
        return ValueKind::Vector3;
    case QMetaType::QVector4D:
        return ValueKind::Vector4;
    case QMetaType::QQuaternion:
        return ValueKind::Quaternion;
    default:
        return ValueKind::Other;
    }
}

ValueKind kindOf(const QVariant &value)
{
    if (value.typeId() == QMetaType::QString)
        return QColor::isValidColorName(value.toString()) ? ValueKind::Color : ValueKind::Other;
    const ValueKind kind = kindOf(value.metaType());
    return kind == ValueKind::Int ? ValueKind::Real : kind;
}

Mixing mixingOf(ValueKind kind, Mixing colours)
{
    if (kind == ValueKind::Color)
        return colours;
    return kind == ValueKind::Quaternion ? Mixing::Slerp : Mixing::Linear;
}

std::optional<Numbers> toNumbers(const QVariant &value, ValueKind kind)
{
    // Nearly every value is a plain number, and each start converts several.
    const int type = value.typeId();

    if ((type == QMetaType::Double || type == QMetaType::Int) && isScalar(kind)) {
        const double number = type == QMetaType::Int ? *static_cast<const int *>(value.constData())
                                                     : *static_cast<const double *>(value.constData());
        return std::isfinite(number) ? std::optional(Numbers(number, 0, 0, 0)) : std::nullopt;
    }
    std::optional<Numbers> numbers;
    if (type == QMetaType::QVariantMap)
        numbers = numbersOfMap(value.toMap(), kind);
    else if (kind != ValueKind::Other && kindOf(value) == (kind == ValueKind::Int ? ValueKind::Real : kind))
        numbers = numbersOfOwnKind(value, kind);
    return numbers && isFinite(*numbers) ? numbers : std::nullopt;
}

QColor toColour(const Numbers &numbers)
{
    const glm::vec<4, quint16> c(glm::clamp(numbers, 0.0, 1.0) * 65535.0 + 0.5);
    return QColor::fromRgba64(c.r, c.g, c.b, c.a);
}

QVariant toVariant(const Numbers &numbers, ValueKind kind)
{
    constexpr double largestFloat = std::numeric_limits<float>::max();
    const glm::vec4 f = glm::clamp(numbers, -largestFloat, largestFloat);
    switch (kind) {
    case ValueKind::Int:
        return static_cast<int>(std::lround(
            std::clamp<double>(numbers.x, std::numeric_limits<int>::min(), std::numeric_limits<int>::max())));
    case ValueKind::Color:
        return toColour(numbers);
    case ValueKind::Point:
        return QPointF(numbers.x, numbers.y);
    case ValueKind::Size:
        return QSizeF(numbers.x, numbers.y);
    case ValueKind::Rect:
        return QRectF(numbers.x, numbers.y, numbers.z, numbers.w);
    case ValueKind::Vector2:
        return QVector2D(f.x, f.y);
    case ValueKind::Vector3:
        return QVector3D(f.x, f.y, f.z);
    case ValueKind::Vector4:
        return QVector4D(f.x, f.y, f.z, f.w);
    case ValueKind::Quaternion:
        return QQuaternion(f.w, f.x, f.y, f.z).normalized();
    default:
        return numbers.x;
    }
}

QVariant plainValue(const QVariant &value)
{
    const QVariant plain =
        value.metaType() == QMetaType::fromType<QJSValue>() ? value.value<QJSValue>().toVariant() : value;
    return plain.typeId() == QMetaType::Nullptr ? QVariant() : plain;
}

QObject *scriptObject(const QJSValue &value)
{
    if (value.isQObject() || !value.isObject() || value.isArray() || value.isCallable())
        return value.toQObject();
    return value.toVariant(QJSValue::RetainJSObjects).value<QObject *>();
}

bool isNumber(const QVariant &value)
{
    return isScalar(kindOf(value.metaType()));
}

QString describe(ValueKind kind)
{
    return QLatin1String(traitsOf(kind).description);
}

QString describe(const QVariant &value)
{
    if (!value.isValid())
        return QStringLiteral("undefined");
    if (value.typeId() == QMetaType::Nullptr)
        return QStringLiteral("null");
    if (value.metaType() == QMetaType::fromType<QJSValue>())
        return value.value<QJSValue>().isCallable() ? QStringLiteral("a function") : value.value<QJSValue>().toString();
    if (const auto *object = value.value<QObject *>())
        return describe(*object);
    if (isNumber(value))
        return QJSValue(value.toDouble()).toString();
    if (value.typeId() == QMetaType::QString)
        return u'"' + value.toString() + u'"';
    QStringList parts;
    if (value.typeId() == QMetaType::QVariantMap) {
        const QVariantMap map = value.toMap();
        for (auto entry = map.begin(); entry != map.end(); ++entry)
            parts << entry.key() + QLatin1String(": ") + describe(entry.value());
        return QLatin1String("{ ") + parts.join(QLatin1String(", ")) + QLatin1String(" }");
    }
    if (value.typeId() == QMetaType::QVariantList) {
        for (const QVariant &entry : value.toList())
            parts << describe(entry);
        return u'[' + parts.join(QLatin1String(", ")) + u']';
    }
    const ValueKind kind = kindOf(value);
    if (kind == ValueKind::Other || kind == ValueKind::Color)
        return value.canConvert<QString>() ? value.toString() : QStringLiteral("a value of that type");
    const Numbers numbers = numbersOfOwnKind(value, kind);
    for (int i = 0; i < 4 && traitsOf(kind).parts[i]; ++i)
        parts << describe(QVariant(numbers[i]));
    return u'(' + parts.join(QLatin1String(", ")) + u')';
}

} // namespace pirouette
