#include "format/kinds/item_fields.h"

namespace pirouette::format::fields {

namespace {

Field factor(const char *name, const char *label)
{
    return number(name, label, 1).within(-1000, 1000, 0.01).in("%");
}

Field pivot(const char *name, const char *label, const char *prefix)
{
    return number(name, label, 0.5).within(-1000, 1000, 0.01).in("%").inRow("Pivot", prefix).fromVersion(2);
}

} // namespace

Field number(const char *name, const char *label, double value)
{
    return {name, Field::Type::Number, label, value};
}

Field pixels(const char *name, const char *label, double value, double most)
{
    return number(name, label, value).within(0, most).in("px");
}

Field angle(const char *name, const char *label)
{
    return number(name, label, 0).within(-1e6, 1e6).in("°");
}

Field share(const char *name, const char *label, double value)
{
    return number(name, label, value).within(0, 1, 0.01).in("%");
}

Field flag(const char *name, const char *label, bool value)
{
    return {name, Field::Type::Bool, label, value};
}

Field color(const char *name, const char *label, QRgb value)
{
    return {name, Field::Type::Color, label, QColor(value)};
}

Fields under(const Section &section, Fields fields)
{
    for (Field &field : fields)
        field.section = section;
    return fields;
}

Fields sized(double width, double height)
{
    return under(sections::transform,
                 {number("x", "X", 0).within(-1e6, 1e6).in("px").inRow("Position", "X"),
                  number("y", "Y", 0).within(-1e6, 1e6).in("px").inRow("Position", "Y"),
                  pixels("width", "Width", width, largestPixelSize).inRow("Size", "W"),
                  pixels("height", "Height", height, largestPixelSize).inRow("Size", "H"),
                  angle("rotation", "Rotation"), factor("scale", "Scale"),
                  pivot("pivotX", "Pivot X", "X").explained("What it turns and scales about, as shares of its size."),
                  pivot("pivotY", "Pivot Y", "Y")}) +
           under(
               sections::flip,
               {factor("xScale", "Stretch X").inRow("Stretch", "X").explained("Scales one axis alone. −100% mirrors."),
                factor("yScale", "Stretch Y").inRow("Stretch", "Y"),
                angle("xRotation", "Turn in depth X")
                    .inRow("Turn in depth", "X")
                    .explained("X tilts it backwards, and Y flips it like a card."),
                angle("yRotation", "Turn in depth Y").inRow("Turn in depth", "Y")}) +
           under(sections::appearance, {share("opacity", "Opacity", 1), flag("visible", "Visible", true),
                                        flag("enabled", "Enabled", true)
                                            .fromVersion(2)
                                            .explained("Without this, it and what it holds take no click or key.")});
}

Fields fontFamily()
{
    return under(sections::type, {{"fontFamily", Field::Type::Font, "Font", QString()}});
}

} // namespace pirouette::format::fields
