#include "format/kinds/value_kinds.h"

#include <QRegularExpression>

namespace pirouette::format {

namespace {

bool isNumeric(const QVariant &value)
{
    const int type = value.typeId();
    return type == QMetaType::Double || type == QMetaType::Float || type == QMetaType::Int ||
           type == QMetaType::LongLong;
}

} // namespace

const QList<VariableKind> &variableKinds()
{
    using enum Field::Type;
    static const QList<VariableKind> kinds{
        {"number", "Number", Field{"value", Number, "Value", 0.0}.within(-1e15, 1e15)},
        {"flag", "Flag", {"value", Bool, "Value", false}},
        {"text", "Text", {"value", Text, "Value", QStringLiteral("")}},
        {"color", "Colour", {"value", Color, "Value", QColor(Qt::white)}},
    };
    return kinds;
}

const VariableKind *variableKindOf(const QVariant &value)
{
    const int type = isNumeric(value) ? int{QMetaType::Double} : value.typeId();
    for (const VariableKind &kind : variableKinds()) {
        if (kind.field.defaultValue.typeId() == type)
            return &kind;
    }
    return nullptr;
}

QVariant withColor(const QVariant &value)
{
    static const QRegularExpression color(QStringLiteral(R"(\A#([0-9a-fA-F]{2}){3,4}\z)"));
    const bool isColor = value.typeId() == QMetaType::QString && color.match(value.toString()).hasMatch();
    return isColor ? QColor::fromString(value.toString()) : value;
}

bool isValueName(const QString &name)
{
    static const QRegularExpression word(QStringLiteral(R"(\A\p{L}[\p{L}\p{M}\p{Nd}_]{0,99}\z)"));
    // The object that holds the values in QML has these members itself.
    static const QStringList taken{"keys",      "objectName", "objectNameChanged", "valueChanged", "destroy",
                                   "destroyed", "toString",   "deleteLater",       "QObject"};
    return word.match(name).hasMatch() && !taken.contains(name);
}

QString allowedValueNames()
{
    return QStringLiteral(R"(one word of up to 100 letters, digits and _ that begins with a letter, and not a member )"
                          R"(of Qt's own such as "keys" or "objectName")");
}

const QList<ReadingKind> &readingKinds()
{
    static const QList<ReadingKind> kinds{
        {"hovered", "item", "is hovered", "is not hovered"},
        {"pressed", "item", "is pressed", "is not pressed"},
        {"spinning", "wheel", "is spinning", "is not spinning"},
        {"winner.", "wheel", "winner"},
        {"variables.", "scene", "variable"},
        {"running", "timeline", "is running", "is not running"},
        {"waiting", "timeline", "is waiting", "is not waiting"},
        {"active", "state", "is the state", "is not the state"},
    };
    return kinds;
}

const ReadingKind *readingKindOf(const QString &read)
{
    for (const ReadingKind &kind : readingKinds()) {
        if (kind.takesName() ? read.startsWith(kind.name) && read != kind.name : read == kind.name)
            return &kind;
    }
    return nullptr;
}

const QList<TestKind> &testKinds()
{
    static const QList<TestKind> kinds{
        {.name = "==", .label = "is", .equal = true},
        {.name = "!=", .label = "is not", .less = true, .greater = true},
        {.name = "<", .label = "is less than", .less = true},
        {.name = "<=", .label = "is at most", .less = true, .equal = true},
        {.name = ">", .label = "is more than", .greater = true},
        {.name = ">=", .label = "is at least", .equal = true, .greater = true},
    };
    return kinds;
}

bool passes(const TestKind &test, const QVariant &reading, const QVariant &value)
{
    bool same = false;
    if (isNumeric(reading) || isNumeric(value)) {
        bool isNumber = false;
        bool isOtherNumber = false;
        const double number = reading.toDouble(&isNumber);
        const double other = value.toDouble(&isOtherNumber);
        // Ten steps of 0.1 make 1.
        const double slack = std::min(1e-9, 1e-12 * std::max(std::abs(number), std::abs(other)) + 1e-14);
        if (isNumber && isOtherNumber)
            return std::abs(number - other) <= slack ? test.equal : number < other ? test.less : test.greater;
    } else if (reading.typeId() == QMetaType::QColor || value.typeId() == QMetaType::QColor) {
        const auto color = reading.value<QColor>();
        same = color.isValid() && value.value<QColor>().isValid() && color.rgba() == value.value<QColor>().rgba();
    } else {
        same = reading.isValid() && reading.toString() == value.toString();
    }
    return !test.orders() && same == test.equal;
}

} // namespace pirouette::format
