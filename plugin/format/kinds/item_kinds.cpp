#include "format/kinds/item_kinds.h"

#include "format/kinds/item_fields.h"
#include "format/kinds/prize_kinds.h"

namespace pirouette::format {

namespace {

using namespace fields;

constexpr QRgb accentColor = 0x7c6cff;
/// In one burst.
constexpr int mostSceneSprites = 100'000;

Fields words(const char *text)
{
    return under(sections::content, {{"text", Field::Type::Paragraph, "Text", QString(text)}});
}

Fields fill()
{
    return under(sections::appearance,
                 {color("color", "Fill", accentColor),
                  choiceField("gradient", "Gradient",
                              {{"none", "None"}, {"vertical", "Top to bottom"}, {"horizontal", "Left to right"}}),
                  color("gradientColor", "Fades to", 0x3ec9f5).unless("gradient", "none")});
}

Fields corners(double radius)
{
    return under(sections::appearance, {pixels("radius", "Corners", radius, largestPixelSize)});
}

Fields border()
{
    return under(sections::appearance, {pixels("borderWidth", "Border", 0, 1000),
                                        color("borderColor", "Line colour", 0xffffff).unless("borderWidth", 0.0)});
}

Fields font(double size, int weight)
{
    const QList<Choice> weights{{300, "Light"}, {400, "Regular"},    {500, "Medium"}, {600, "Semibold"},
                                {700, "Bold"},  {800, "Extra bold"}, {900, "Black"}};
    return fontFamily() +
           under(sections::type,
                 {number("fontSize", "Type size", size).within(1, 2000).in("px"),
                  Field{"fontWeight", Field::Type::Integer, "Weight", weight}.within(100, 900, 100).offering(weights),
                  number("letterSpacing", "Spacing", 0).within(-100, 1000, 0.1).in("px")});
}

ItemKind rectangleKind()
{
    return {.name = "rectangle",
            .label = "Rectangle",
            .purpose = "A rectangle. Round its corners for a card.",
            .fields = sized(160, 100) + fill() + corners(0) + border()};
}

/// What the ellipse, the star and the path share.
Fields shape(bool roundBorder)
{
    Fields line{share("trimStart", "Trim start", 0)
                    .inRow("Trim", "⇤")
                    .explained("Where along the outline the border begins and ends. Key these to draw it."),
                share("trimEnd", "Trim end", 1).inRow("Trim", "⇥"),
                flag("roundBorder", "Round ends", roundBorder).explained("Rounds the border's ends and corners.")};
    for (Field &field : line)
        field = field.unless("borderWidth", 0.0);
    return sized(120, 120) + fill() + border() + under(sections::appearance, line);
}

ItemKind ellipseKind()
{
    return {.name = "ellipse",
            .label = "Ellipse",
            .purpose = "An ellipse or a circle. Trim its border for a progress ring.",
            .fields = shape(false),
            .since = 2};
}

ItemKind starKind()
{
    const Fields form{Field{"points", Field::Type::Integer, "Points", 5}.within(fewestStarPoints, mostStarPoints),
                      share("innerRadius", "Inner radius", 0.5).explained("100% makes a polygon."),
                      share("rounding", "Rounding", 0)};
    return {.name = "star",
            .label = "Star",
            .purpose = "A star, or a polygon such as a triangle.",
            .fields = shape(true) + under(sections::content, form),
            .since = 2};
}

ItemKind pathKind()
{
    const QString heart = "M50 24C60 -6 100 0 100 32C100 58 66 76 50 92C34 76 0 58 0 32C0 0 40 -6 50 24Z";
    const Fields form{
        Field{"path", Field::Type::Path, "Path", heart}.unkeyable().explained(
            "SVG path text, in any units. Double-click the item to edit its points."),
        choiceField("fillMode", "Fit", {{"fit", "Keep its shape"}, {"stretch", "Stretch"}}),
        choiceField("fillRule", "Overlaps", {{"nonzero", "Filled (nonzero)"}, {"evenodd", "Holes (even-odd)"}})};
    return {.name = "path",
            .label = "Path",
            .purpose = "Any outline. Edit its points, or paste an icon's SVG path.",
            .fields = shape(true) + under(sections::content, form),
            .since = 2};
}

ItemKind textKind()
{
    const Fields setting{
        flag("italic", "Italic", false),
        choiceField(
            "horizontalAlignment", "Align",
            {{"left", "Left", "alignLeft"}, {"center", "Centre", "alignCenter"}, {"right", "Right", "alignRight"}}, 1),
        choiceField("verticalAlignment", "In its box",
                    {{"top", "At the top"}, {"center", "In the middle"}, {"bottom", "At the bottom"}}, 1),
        flag("wrap", "Wrap", true), flag("shrinkToFit", "Shrink to fit", false)};
    const Fields reveal{
        share("reveal", "Reveal", 1).fromVersion(2).explained("How much of the text shows. Key this to type it."),
        choiceField("unit", "Reveal by", {{"character", "Character"}, {"word", "Word"}, {"line", "Line"}})
            .fromVersion(2),
        choiceField("effect", "Effect", {{"type", "Type"}, {"fade", "Fade"}, {"rise", "Rise"}, {"pop", "Pop"}})
            .fromVersion(2)};
    return {.name = "text",
            .label = "Text",
            .purpose = "A text, which can also show a wheel's winner.",
            .fields = sized(240, 48) + words("Text") +
                      under(sections::appearance, {color("color", "Colour", 0xffffff)}) + font(28, 400) +
                      under(sections::type, setting) + under(sections::reveal, reveal)};
}

ItemKind imageKind()
{
    const Fields picture{
        {"source", Field::Type::Asset, "Picture", QString()},
        choiceField("fillMode", "Fit", {{"fit", "Show all of it"}, {"crop", "Fill and crop"}, {"stretch", "Stretch"}})};
    const Field tint = Field{"tint", Field::Type::Color, "Tint", QColor(Qt::transparent)}.fromVersion(2).explained(
        "A colour over the picture. The more opaque it is, the more it hides.");
    return {.name = "image",
            .label = "Image",
            .purpose = "A picture from a file. You can also drop or paste one on the stage.",
            .fields = sized(160, 160) + under(sections::content, picture) + under(sections::appearance, {tint})};
}

ItemKind groupKind()
{
    return {.name = "group",
            .label = "Group",
            .purpose = "Holds items and moves them together.",
            .fields = sized(100, 100) + under(sections::appearance, {flag("clip", "Crop to its size", false)}),
            .holdsItems = true};
}

ItemKind buttonKind()
{
    const Fields colors{color("color", "Fill", accentColor), color("textColor", "Text colour", 0xffffff)};
    return {.name = "button",
            .label = "Button",
            .purpose = "A button, to start a timeline or spin a wheel.",
            .fields = sized(160, 48) + words("Button") + under(sections::appearance, colors) + corners(12) + border() +
                      font(18, 600)};
}

ItemKind spritesKind()
{
    const auto ofPreset = [](const char *name, const char *label, Field::Type type = Field::Type::Number) {
        return Field{name, type, label}.unkeyable();
    };
    const Fields content{
        choiceField("preset", "Preset", {{"confetti", "Confetti"}, {"coins", "Coins"}, {"sparkles", "Sparkles"}}),
        ofPreset("count", "Count", Field::Type::Integer).within(0, mostSceneSprites),
        idField("target", "Fly to", "item").explained("They fly to this item, wherever it moves."),
        share("progress", "Progress", 0)
            .explained("Shows one burst at this share of its life. Key it to throw them in a timeline.")};
    const Fields flight{
        ofPreset("speed", "Speed").within(0, 1e6, 10).in("px/s"),
        ofPreset("angle", "Direction").within(-360, 360).in("°").explained("Clockwise from straight up."),
        ofPreset("spread", "Spread").within(0, 360).in("°"),
        ofPreset("gravity", "Gravity").within(-1e6, 1e6, 10).in("px/s²"),
        ofPreset("drag", "Drag").within(0, 100, 0.1).in("/s").explained("How quickly the air slows them."),
        ofPreset("lifetime", "Lifetime").within(20, 600'000, 50).in("ms"),
        ofPreset("stagger", "Stagger")
            .within(0, 600'000, 10)
            .in("ms")
            .explained("From the first sprite's start to the last's."),
        Field{"seed", Field::Type::Integer, "Seed", 0}.within(0, 1e9).unkeyable().explained(
            "Another number gives another burst.")};
    const Fields look{ofPreset("spriteSize", "Sprite size").within(0, 4096).in("px"),
                      Field{"source", Field::Type::Asset, "Picture", QString()}.unkeyable().explained(
                          "In place of the preset's shapes."),
                      ofPreset("colors", "Colours", Field::Type::Colors)};
    return {.name = "sprites",
            .label = "Sprites",
            .purpose = "Confetti, coins or sparkles, which a trigger or a timeline throws from here.",
            .fields = sized(40, 40) + under(sections::content, content) + under({"Flight", 10}, flight) +
                      under({"Look", 15}, look),
            .since = 2,
            .throwsSprites = true};
}

ItemKind locatorKind()
{
    return {.name = "locator",
            .label = "Locator",
            .purpose = "A place for a clip to go to. It is hidden in Play.",
            .fields = sized(40, 40),
            .isPlace = true};
}

ItemKind componentKind()
{
    const Field source = Field{"source", Field::Type::Asset, "Component", QString()}.endingIn(".pirouette").unkeyable();
    return {.name = "scene",
            .label = "Component",
            .purpose = "Another scene file, with variables and states of its own.",
            .fields = sized(0, 0) + under(sections::content, {source}),
            .keepsShape = true,
            .isComponent = true,
            .ownValues = "variables",
            .since = 2};
}

ItemKind customKind()
{
    const Fields content{Field{"delegate", Field::Type::Text, "Delegate", QString()}.unkeyable().explained(
                             "The name under which the application gives the QML that fills this item."),
                         Field{"preview", Field::Type::Asset, "Preview", QString()}.endingIn(".qml").unkeyable()};
    return {.name = "custom",
            .label = "Custom",
            .purpose = "A place that the application fills with its own QML.",
            .fields = sized(120, 120) + under(sections::content, content),
            .ownValues = "properties",
            .since = 2};
}

} // namespace

const QList<ItemKind> &itemKinds()
{
    static const QList<ItemKind> kinds{rectangleKind(), ellipseKind(), starKind(),    pathKind(),      textKind(),
                                       imageKind(),     groupKind(),   buttonKind(),  wheelKind(),     reelKind(),
                                       gridKind(),      spritesKind(), locatorKind(), componentKind(), customKind()};
    return kinds;
}

} // namespace pirouette::format
