#include "format/kinds/prize_kinds.h"

#include "format/kinds/item_fields.h"

namespace pirouette::format {

namespace {

using namespace fields;

constexpr double longestSceneSpin = 3'600'000;

Field artwork(const char *name, const char *label, const char *tip)
{
    return Field{name, Field::Type::Asset, label, QString()}.unkeyable().fromVersion(2).explained(tip);
}

Field pointerImage()
{
    return artwork("pointerImage", "Own pointer", "A picture in place of the pointer. Draw it pointing down.");
}

Field hubImage()
{
    return artwork("hubImage", "Own hub", "A picture in place of the hub, such as a logo.");
}

/// `own` stands before the last of them.
Fields spinFields(const char *clockwise, const char *counterClockwise, const Fields &own = {})
{
    Fields spin{
        number("spinDuration", "Spin time", 0)
            .within(0, longestSceneSpin, 100)
            .in("s")
            .fromVersion(2)
            .explained("How long a spin lasts. With 0, the speeds below decide."),
        Field{"crawlEntries", Field::Type::Integer, "Crawl past", 0}
            .within(0, 1000)
            .in("entries")
            .fromVersion(2)
            .explained("Suspense: the last so many entries pass slowly. Try 5."),
        number("crawlDuration", "Crawl time", 3000)
            .within(0, longestSceneSpin, 100)
            .in("s")
            .fromVersion(2)
            .unless("crawlEntries", 0)
            .explained("How long those entries take. It counts within the spin time."),
        number("maxSpeed", "Top speed", 720)
            .within(1, 1e5, 5)
            .in("°/s")
            .explained("360 is once through all the entries each second."),
        number("acceleration", "Speed up", 720)
            .within(1, 1e6, 5)
            .in("°/s²")
            .explained("The speed that it gains each second."),
        number("deceleration", "Slow down", 180)
            .within(1, 1e6)
            .in("°/s²")
            .explained("The speed that it loses each second."),
        Field{"extraTurns", Field::Type::Integer, "Extra turns", 2}.within(0, 1000).explained(
            "Whole turns at top speed. With a spin time, they do not count."),
        choiceField("direction", "Direction", {{"clockwise", clockwise}, {"counterClockwise", counterClockwise}})};
    spin += own + Fields{flag("interactive", "A tap or a flick spins it", true)};
    std::ranges::transform(spin, spin.begin(), &Field::unkeyable);
    return under({"Spin", 10}, spin);
}

/// All but its size, with what is its own among the rest of each section.
Fields prizeFields(const Fields &spin, const Fields &ownLook, const Fields &ownLabels = {})
{
    const Fields look{
        color("rimColor", "Rim colour", 0x272049), color("trimColor", "Trim colour", 0xf3c563),
        Field{"colors", Field::Type::Colors, "Palette", QVariantList()}.unkeyable().fromVersion(2).explained(
            "For the entries that have no colour of their own."),
        flag("imagesFill", "Pictures fill their entries", false).unkeyable().fromVersion(2)};
    const Field labelSize =
        pixels("labelSize", "Label size", 0, 2000)
            .unkeyable()
            .fromVersion(2)
            .explained("With 0 it is chosen to fit. A label that is too long for it still shrinks.");
    const Fields sounds{soundField("tickSound", "Tick").fromVersion(2), soundField("winSound", "Win").fromVersion(2),
                        volumeField("soundVolume").fromVersion(2)};
    return under(sections::appearance, look + ownLook) + fontFamily() +
           under(sections::type,
                 Fields{labelSize} + ownLabels +
                     Fields{flag("labelsVisible", "Show the labels", true).unkeyable().fromVersion(2)}) +
           spin + under({"Sounds", 15}, sounds);
}

} // namespace

ItemKind wheelKind()
{
    const Fields spin{angle("pointerAngle", "Pointer")
                          .within(-360, 360)
                          .explained("Where the pointer stands, clockwise from the top."),
                      share("scatter", "Scatter", 0)
                          .explained("0% rests on the middle of the winner, and 80% anywhere in its middle 80%.")};
    const Fields look{
        artwork("faceImage", "Own face", "A picture in place of the wedges. The first entry begins at its top."),
        pointerImage(), hubImage(),
        share("hubSize", "Hub size", 0.2).unkeyable().fromVersion(2).unless("hubImage", QString())};
    const Fields labels{choiceField("labelOrientation", "Labels run",
                                    {{"automatic", "Automatic"},
                                     {"radial", "Along the wedge"},
                                     {"tangent", "Across the wedge"},
                                     {"upright", "Always level"}})
                            .unkeyable()
                            .fromVersion(2)};
    return {.name = "wheel",
            .label = "Wheel",
            .purpose = "A prize wheel with your own entries.",
            .fields = sized(400, 400) + prizeFields(spinFields("Clockwise", "Counter-clockwise", spin), look, labels),
            .hasEntries = true,
            .keepsShape = true};
}

ItemKind reelKind()
{
    const Field rows =
        number("visibleRows", "Rows", 3).within(1, 50).in("rows").unkeyable().explained("How many show at once.");
    return {.name = "reel",
            .label = "Reel",
            .purpose = "A slot machine's reel with your own entries. It suits a long list of names.",
            .fields = sized(400, 300) + prizeFields(spinFields("Down", "Up"), {rows, pointerImage()}),
            .hasEntries = true,
            .since = 2};
}

ItemKind gridKind()
{
    const Field cells = Field{"cellCount", Field::Type::Integer, "Cells", 0}.within(0, 100).unkeyable().explained(
        "With 0, each of up to 24 entries has a cell, and a longer list passes through 12.");
    return {.name = "grid",
            .label = "Grid",
            .purpose = "A ring of your own entries, round which a light runs.",
            .fields = sized(400, 400) + prizeFields(spinFields("Clockwise", "Counter-clockwise"), {cells, hubImage()}),
            .hasEntries = true,
            .since = 2};
}

const QList<Field> &entryFields()
{
    static const Fields fields{{"label", Field::Type::Text, "Label"},
                               number("size", "Size", 1).within(1e-9, 1e12),
                               Field{"odds", Field::Type::Number, "Odds"}.within(0, 1e12),
                               {"color", Field::Type::Color, "Colour"},
                               {"image", Field::Type::Asset, "Picture"}};
    return fields;
}

} // namespace pirouette::format
