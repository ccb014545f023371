#include "format/item_properties.h"

#include "format/scene_assets.h"

#include <array>
#include <cmath>

namespace pirouette::format {

namespace {

constexpr double farthestPixel = 1e6;
constexpr double largestPixelSize = 1e5;

/// Collects the rows of one kind.
class PropertyTable
{
public:
    using Type = ItemProperty::Type;
    using Section = ItemProperty::Section;

    PropertyTable(double width, double height)
    {
        in(Section::Geometry);
        number("x", 0, -farthestPixel, farthestPixel).number("y", 0, -farthestPixel, farthestPixel);
        number("width", width, 0, largestPixelSize).number("height", height, 0, largestPixelSize);
        number("rotation", 0, -1e6, 1e6).number("scale", 1, -1000, 1000, 0.01);
        in(Section::Pose);
        number("xScale", 1, -1000, 1000, 0.01).number("yScale", 1, -1000, 1000, 0.01);
        number("xRotation", 0, -1e6, 1e6).number("yRotation", 0, -1e6, 1e6);
        in(Section::Appearance);
        number("opacity", 1, 0, 1, 0.01).add("visible", Type::Bool, true);
    }

    PropertyTable &in(Section section)
    {
        m_section = section;
        return *this;
    }

    PropertyTable &add(const char *name, Type type, const QVariant &value, double minimum = 0, double maximum = 0,
                       double step = 1)
    {
        rows.append({.name = QString::fromLatin1(name),
                     .type = type,
                     .section = m_section,
                     .defaultValue = value,
                     .minimum = minimum,
                     .maximum = maximum,
                     .step = step,
                     .keyable = m_section != Section::Spin});
        return *this;
    }

    PropertyTable &number(const char *name, double value, double minimum, double maximum, double step = 1)
    {
        return add(name, Type::Number, value, minimum, maximum, step);
    }

    PropertyTable &color(const char *name, QRgb value) { return add(name, Type::Color, QColor(value)); }

    /// The first is the default.
    PropertyTable &choice(const char *name, const QStringList &choices)
    {
        add(name, Type::Choice, choices.first());
        rows.last().choices = choices;
        rows.last().keyable = false;
        return *this;
    }

    PropertyTable &outline(double radius)
    {
        number("radius", radius, 0, largestPixelSize).number("borderWidth", 0, 0, 1000);
        return color("borderColor", 0xffffff);
    }

    PropertyTable &font(double size, int weight)
    {
        in(Section::Font).add("fontFamily", Type::Text, QString()).number("fontSize", size, 1, 2000);
        return add("fontWeight", Type::Integer, weight, 100, 900, 100).number("letterSpacing", 0, -100, 1000, 0.1);
    }

    QList<ItemProperty> rows;

private:
    Section m_section = Section::Geometry;
};

std::array<QList<ItemProperty>, 7> buildPropertyTables()
{
    using Type = ItemProperty::Type;
    constexpr QRgb accent = 0x7c6cff;
    return {
        PropertyTable(160, 100)
            .color("color", accent)
            .choice("gradient", {"none", "vertical", "horizontal"})
            .color("gradientColor", 0x3ec9f5)
            .outline(0)
            .rows,
        PropertyTable(240, 48)
            .add("text", Type::Text, QStringLiteral("Text"))
            .color("color", 0xffffff)
            .font(28, 400)
            .add("italic", Type::Bool, false)
            .choice("horizontalAlignment", {"center", "left", "right"})
            .choice("verticalAlignment", {"center", "top", "bottom"})
            .add("wrap", Type::Bool, true)
            .add("shrinkToFit", Type::Bool, false)
            .rows,
        PropertyTable(160, 160)
            .add("source", Type::Asset, QString())
            .choice("fillMode", {"fit", "crop", "stretch"})
            .rows,
        PropertyTable(100, 100).add("clip", Type::Bool, false).rows,
        PropertyTable(160, 48)
            .add("text", Type::Text, QStringLiteral("Button"))
            .color("color", accent)
            .color("textColor", 0xffffff)
            .outline(12)
            .font(18, 600)
            .rows,
        PropertyTable(400, 400)
            .color("rimColor", 0x272049)
            .color("trimColor", 0xf3c563)
            .add("fontFamily", Type::Text, QString())
            .in(ItemProperty::Section::Spin)
            .number("maxSpeed", 720, 1, 1e5, 10)
            .number("acceleration", 720, 1, 1e6, 10)
            .number("deceleration", 180, 1, 1e6, 10)
            .add("extraTurns", Type::Integer, 2, 0, 1000)
            .choice("direction", {"clockwise", "counterClockwise"})
            .number("pointerAngle", 0, -360, 360)
            .number("scatter", 0, 0, 1, 0.05)
            .add("interactive", Type::Bool, true)
            .rows,
        PropertyTable(40, 40).rows,
    };
}

std::optional<double> numberInRange(const ItemProperty &property, const QVariant &value)
{
    const int type = value.typeId();
    if (type != QMetaType::Double && type != QMetaType::Float && type != QMetaType::Int && type != QMetaType::LongLong)
        return {};
    const double number = value.toDouble();
    return number >= property.minimum && number <= property.maximum ? std::optional(number) : std::nullopt;
}

} // namespace

const QList<ItemProperty> &itemProperties(Item::Kind kind)
{
    static const auto tables = buildPropertyTables();
    return tables.at(static_cast<size_t>(kind));
}

const ItemProperty *findProperty(Item::Kind kind, const QString &name)
{
    for (const ItemProperty &property : itemProperties(kind)) {
        if (property.name == name)
            return &property;
    }
    return nullptr;
}

const ItemProperty *findProperty(const QString &name)
{
    for (int kind = 0; kind < kindNames().size(); ++kind) {
        if (const ItemProperty *property = findProperty(static_cast<Item::Kind>(kind), name))
            return property;
    }
    return nullptr;
}

QVariant propertyValue(const Item &item, const QString &name)
{
    const ItemProperty *property = findProperty(item.kind, name);
    return property ? item.properties.value(name, property->defaultValue) : QVariant();
}

std::optional<QVariant> acceptValue(const ItemProperty &property, const QVariant &value)
{
    const bool isText = value.typeId() == QMetaType::QString;
    const auto keepIf = [&](bool good) { return good ? std::optional(value) : std::nullopt; };
    switch (property.type) {
    case ItemProperty::Type::Number:
        if (const auto number = numberInRange(property, value))
            return QVariant(*number);
        break;
    case ItemProperty::Type::Integer:
        if (const auto number = numberInRange(property, value); number && *number == std::floor(*number))
            return QVariant(static_cast<int>(*number));
        break;
    case ItemProperty::Type::Color:
        // A file holds eight bits a channel, so the value does too.
        if (const auto color = value.value<QColor>(); color.isValid())
            return QVariant(QColor::fromRgba(color.rgba()));
        break;
    case ItemProperty::Type::Bool:
        return keepIf(value.typeId() == QMetaType::Bool);
    case ItemProperty::Type::Text:
        return keepIf(isText);
    case ItemProperty::Type::Choice:
        return keepIf(isText && property.choices.contains(value.toString()));
    case ItemProperty::Type::Asset:
        return keepIf(isText && isLocalAsset(value.toString()));
    }
    return {};
}

QString allowedValues(const ItemProperty &property)
{
    const QString range =
        QStringLiteral(" from %1 to %2")
            .arg(QString::number(property.minimum, 'g', 13), QString::number(property.maximum, 'g', 13));
    switch (property.type) {
    case ItemProperty::Type::Number:
        return QStringLiteral("a number") + range;
    case ItemProperty::Type::Integer:
        return QStringLiteral("a whole number") + range;
    case ItemProperty::Type::Bool:
        return QStringLiteral("true or false");
    case ItemProperty::Type::Color:
        return QStringLiteral(R"(a colour such as "#ff8800", "#80ff8800" or "orange")");
    case ItemProperty::Type::Text:
        return QStringLiteral("text in quotes");
    case ItemProperty::Type::Choice:
        return QStringLiteral("one of \"%1\"").arg(property.choices.join(u"\", \""));
    case ItemProperty::Type::Asset:
        return QStringLiteral("the path of a local file or a qrc: resource, since a scene makes no network request");
    }
    return {};
}

bool setPropertyValue(Item &item, const QString &name, const QVariant &value)
{
    const ItemProperty *property = findProperty(item.kind, name);
    const auto accepted = property ? acceptValue(*property, value) : std::nullopt;
    if (!accepted)
        return false;
    if (*accepted == property->defaultValue)
        item.properties.remove(name);
    else
        item.properties.insert(name, *accepted);
    return true;
}

const QStringList &kindNames()
{
    static const QStringList names{"rectangle", "text", "image", "group", "button", "wheel", "locator"};
    return names;
}

QString kindName(Item::Kind kind)
{
    return kindNames().at(static_cast<int>(kind));
}

QString colorText(const QColor &color)
{
    return color.name(color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb);
}

} // namespace pirouette::format
