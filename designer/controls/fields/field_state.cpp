#include "controls/fields/field_state.h"

#include "controls/row_model.h"

#include <QFontDatabase>
#include <QGuiApplication>

#include <cmath>

namespace pirouette::designer {

FieldState::FieldState(format::Field field, QObject *parent) : QObject(parent), m_field(std::move(field))
{
    if (m_field.type == format::Field::Type::Font)
        connect(qGuiApp, &QGuiApplication::fontDatabaseChanged, this, &FieldState::choicesChanged);
}

void FieldState::show(const FieldReading &reading)
{
    const FieldReading old = std::exchange(m_reading, reading);
    if (old.places != reading.places)
        emit choicesChanged();
    if (old != reading)
        emit changed();
}

void FieldState::setRelevant(bool relevant)
{
    if (std::exchange(m_relevant, relevant) != relevant)
        emit relevantChanged();
}

FieldState::Control FieldState::control() const
{
    using Type = format::Field::Type;
    if (!m_field.choices.isEmpty())
        return std::ranges::any_of(m_field.choices, &QString::isEmpty, &format::Choice::icon) ? DropDown : Segments;
    switch (m_field.type) {
    case Type::Number:
    case Type::Integer:
        return Number;
    case Type::Bool:
        return Check;
    case Type::Color:
        return Color;
    case Type::Colors:
        return Colors;
    case Type::Text:
    case Type::Path:
        return Line;
    case Type::Paragraph:
        return Paragraph;
    case Type::Font:
        return Font;
    case Type::Choice:
    case Type::Place:
    case Type::Id:
        return DropDown;
    case Type::Asset:
        return m_field.isSound() ? Sound : File;
    case Type::Curve:
        return Curve;
    case Type::Loops:
        return Loops;
    case Type::Target:
    case Type::References:
    case Type::Offset:
    case Type::KeyValue:
    case Type::Data:
        break;
    }
    return NoControl;
}

int FieldState::decimals() const
{
    if (m_field.type != format::Field::Type::Number || step() > 1)
        return 0;
    return step() < 1 ? 2 : 1;
}

QVariantList FieldState::choices() const
{
    QVariantList choices = m_reading.places;
    for (const format::Choice &choice : m_field.choices)
        choices.append(choiceOf(choice.value, choice.label, choice.icon));
    if (m_field.type == format::Field::Type::Font) {
        choices.append(choiceOf(QStringLiteral(""), tr("The application's")));
        for (const QString &family : QFontDatabase::families())
            choices.append(choiceOf(family, family));
    }
    return choices;
}

QVariant FieldState::value() const
{
    return control() == Number ? m_reading.value.toDouble() * factor() : m_reading.value;
}

void FieldState::set(const QVariant &value)
{
    if (value.metaType() == QMetaType::fromType<QJSValue>())
        return set(value.value<QJSValue>().toVariant());
    emit edited(control() == Number ? std::round(value.toDouble() / factor() * 1e4) / 1e4 : value);
}

} // namespace pirouette::designer
