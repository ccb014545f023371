#pragma once

#include "core/export.h"
#include "core/mixing.h"

#include <QVariant>

#include <cmath>
#include <optional>

class QColor;
class QJSValue;

namespace pirouette {

/// What a property holds. All but `Other` can be mixed.
enum class ValueKind : std::uint8_t {
    Real,
    Int,
    Color,
    Point,
    Size,
    Rect,
    Vector2,
    Vector3,
    Vector4,
    Quaternion,
    Other
};

ValueKind kindOf(QMetaType type);
/// Of a value as QML passes it: any number is real, and text that names a colour is a colour.
ValueKind kindOf(const QVariant &value);

Mixing mixingOf(ValueKind kind, Mixing colours = Mixing::Srgb);

/// Empty unless the value is of that kind, or a map of its parts, and finite.
std::optional<Numbers> toNumbers(const QVariant &value, ValueKind kind);
QColor toColour(const Numbers &numbers);
PIROUETTE_EXPORT QVariant toVariant(const Numbers &numbers, ValueKind kind);
/// What a property of that kind holds once the numbers are written to it.
inline Numbers asStored(const Numbers &numbers, ValueKind kind)
{
    return kind == ValueKind::Int ? Numbers(std::round(numbers.x), 0, 0, 0) : numbers;
}
inline bool isScalar(ValueKind kind)
{
    return kind == ValueKind::Real || kind == ValueKind::Int;
}

/// Unwraps a JavaScript value; `undefined` and `null` become the invalid variant.
PIROUETTE_EXPORT QVariant plainValue(const QVariant &value);
/// Also finds an attached object, such as `item.Layout`, which to JavaScript is no QObject. Null if there is none.
QObject *scriptObject(const QJSValue &value);
bool isNumber(const QVariant &value);

/// For messages: "a finite number", "a color".
QString describe(ValueKind kind);
/// For messages: NaN, "text", { x: 1 }.
QString describe(const QVariant &value);

} // namespace pirouette
