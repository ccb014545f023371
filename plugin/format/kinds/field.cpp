#include "format/kinds/field.h"

#include "format/asset_paths.h"
#include "format/curve_text.h"
#include "format/path_text.h"

#include <cmath>

namespace pirouette::format {

namespace {

std::optional<double> numberInRange(const Field &field, const QVariant &value)
{
    const int type = value.typeId();
    if (type != QMetaType::Double && type != QMetaType::Float && type != QMetaType::Int && type != QMetaType::LongLong)
        return {};
    const double number = value.toDouble();
    return number >= field.minimum && number <= field.maximum ? std::optional(number) : std::nullopt;
}

bool offsetInRange(const Field &field, const QVector3D &offset)
{
    return numberInRange(field, offset.x()) && numberInRange(field, offset.y()) && numberInRange(field, offset.z());
}

constexpr qsizetype mostColors = 32;

std::optional<QVariant> colorList(const QVariant &value)
{
    QVariantList texts;
    for (const QVariant &each : value.toList()) {
        if (!each.value<QColor>().isValid())
            return {};
        texts.append(colorText(each.value<QColor>()));
    }
    const bool isList = value.typeId() == QMetaType::QVariantList;
    return isList && texts.size() <= mostColors ? std::optional(QVariant(texts)) : std::nullopt;
}

QStringList choiceValues(const Field &field)
{
    QStringList values;
    for (const Choice &choice : field.choices)
        values.append(choice.value.toString());
    return values;
}

} // namespace

Field Field::within(double lowest, double highest, double notch) const
{
    Field field = *this;
    field.minimum = lowest;
    field.maximum = highest;
    field.step = notch;
    return field;
}

Field Field::in(const QString &itsUnit) const
{
    Field field = *this;
    field.unit = itsUnit;
    return field;
}

Field Field::offering(const QList<Choice> &values) const
{
    Field field = *this;
    field.choices = values;
    return field;
}

Field Field::enumOf(const QString &qmlType) const
{
    Field field = *this;
    field.enumType = qmlType;
    return field;
}

Field Field::endingIn(const QString &itsSuffix) const
{
    Field field = *this;
    field.medium = Medium::Source;
    field.suffix = itsSuffix;
    return field;
}

Field Field::unkeyable() const
{
    Field field = *this;
    field.keyable = false;
    return field;
}

Field Field::always() const
{
    Field field = *this;
    field.alwaysWritten = true;
    return field;
}

Field Field::fromVersion(int version) const
{
    Field field = *this;
    field.since = version;
    return field;
}

Field Field::inRow(const QString &itsRow, const QString &itsPrefix) const
{
    Field field = *this;
    field.row = itsRow;
    field.prefix = itsPrefix;
    return field;
}

Field Field::explained(const QString &itsTip) const
{
    Field field = *this;
    field.tip = itsTip;
    return field;
}

Field Field::unless(const QString &field, const QVariant &value) const
{
    Field dependent = *this;
    dependent.idleField = field;
    dependent.idleValue = value;
    return dependent;
}

Field choiceField(const QString &name, const QString &label, const QList<Choice> &choices, qsizetype usual)
{
    return Field{name, Field::Type::Choice, label, choices.at(usual).value}.offering(choices).unkeyable();
}

Field soundField(const QString &name, const QString &label)
{
    Field field{name, Field::Type::Asset, label, QString()};
    field.medium = Field::Medium::Sound;
    return field.unkeyable();
}

Field idField(const QString &name, const QString &label, const QString &partKind)
{
    Field field{name, Field::Type::Id, label, QString()};
    field.partKind = partKind;
    return field.unkeyable();
}

Field volumeField(const QString &name)
{
    return Field{name, Field::Type::Number, "Volume", 1.0}.within(0, loudest, 0.01).in("%");
}

Field offsetOf(const Field &field)
{
    const double span = field.maximum - field.minimum;
    return field.within(-span, span, field.step).offering({});
}

std::optional<QVariant> acceptValue(const Field &field, const QVariant &value)
{
    using enum Field::Type;
    const bool isText = value.typeId() == QMetaType::QString;
    const auto keepIf = [&](bool good) { return good ? std::optional(value) : std::nullopt; };
    switch (field.type) {
    case Number:
        if (const auto number = numberInRange(field, value))
            return QVariant(*number);
        break;
    case Integer:
    case Loops:
        if (field.type == Loops && value == -1)
            return QVariant(-1);
        if (const auto number = numberInRange(field, value); number && *number == std::floor(*number))
            return QVariant(static_cast<int>(*number));
        break;
    case Color:
        // A file holds eight bits a channel, so the value does too.
        if (const auto color = value.value<QColor>(); color.isValid())
            return QVariant(QColor::fromRgba(color.rgba()));
        break;
    case Colors:
        return colorList(value);
    case Bool:
        return keepIf(value.typeId() == QMetaType::Bool);
    case Text:
    case Paragraph:
    case Font:
    case Id:
        return keepIf(isText);
    case Field::Type::Choice:
        return keepIf(isText && choiceValues(field).contains(value.toString()));
    case Asset:
        return keepIf(isText && isLocalAsset(value.toString()) &&
                      (value.toString().isEmpty() || value.toString().endsWith(field.suffix, Qt::CaseInsensitive)));
    case Path: {
        QString cause;
        return keepIf(isText && (value.toString().isEmpty() || plainPathText(value.toString(), &cause)));
    }
    case Curve:
        if (const auto curve = isText ? readCurve(value.toString(), nullptr) : std::nullopt)
            return QVariant::fromValue(*curve);
        break;
    case Target:
    case Place:
        return keepIf(value.metaType() == QMetaType::fromType<Operand>());
    case References:
        return keepIf(value.metaType() == QMetaType::fromType<GivenReferences>());
    case Offset:
        return keepIf(value.typeId() == QMetaType::QVector3D && offsetInRange(field, value.value<QVector3D>()));
    case KeyValue:
    case Data:
        return value;
    }
    return {};
}

QString allowedValues(const Field &field)
{
    using enum Field::Type;
    const QString range = QStringLiteral(" from %1 to %2")
                              .arg(QString::number(field.minimum, 'g', 13), QString::number(field.maximum, 'g', 13));
    switch (field.type) {
    case Number:
        return QStringLiteral("a number") + range;
    case Integer:
        return QStringLiteral("a whole number") + range;
    case Loops:
        return QStringLiteral("a whole number from 1, or \"infinite\"");
    case Bool:
        return QStringLiteral("true or false");
    case Color:
        return QStringLiteral(R"(a colour such as "#ff8800", "#80ff8800" or "orange")");
    case Colors:
        return QStringLiteral(R"(a list of at most %1 colours, such as ["#ff8800", "orange"])").arg(mostColors);
    case Text:
    case Paragraph:
    case Font:
    case Curve:
    case Target:
    case Id:
        return QStringLiteral("text in quotes");
    case Field::Type::Choice:
        return oneOf(choiceValues(field));
    case Asset:
        return QStringLiteral("the path of a local %1file or a qrc: resource, since a scene makes no network request")
            .arg(field.suffix.isEmpty() ? QString() : field.suffix + u' ');
    case Path:
        return QStringLiteral(R"(SVG path text such as "M 0 0 Q 50 -50 100 0")");
    case Place:
        return QStringLiteral(R"(an item's id, or a pose such as { "x": 10, "rotation": 90 })");
    case References:
    case Offset:
        return QStringLiteral("an object in { }");
    case KeyValue:
    case Data:
        break;
    }
    return QStringLiteral("a number, text, true or false");
}

QString oneOf(const QStringList &names)
{
    return QStringLiteral("one of \"%1\"").arg(names.join(u"\", \""));
}

QString colorText(const QColor &color)
{
    return color.name(color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb);
}

} // namespace pirouette::format
