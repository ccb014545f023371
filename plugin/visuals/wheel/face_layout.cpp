#include "visuals/wheel/face_layout.h"

#include "core/wheel/spin_plan.h"
#include "visuals/wheel/wheel_colors.h"

#include <QFontInfo>
#include <QtMath>

namespace pirouette {

namespace {

constexpr double smallestLabelSize = 0.032;
constexpr double labelMargin = 0.003;
/// In degrees. Thinner bands would shimmer as they turn, and closer pegs would touch.
constexpr double thinnestBand = 1.5;
constexpr double mergedBand = 5;
constexpr double closestPegs = 4.9;

double halfSpanSlope(double span)
{
    return std::tan(qDegreesToRadians(std::min(span, 170.0) / 2));
}

double chordHalf(double radius, double distance)
{
    return std::sqrt(std::max(0.0, radius * radius - distance * distance));
}

/// The wedge lies along +x.
LabelFitter::Room radialRoom(double span, double inner, double outer)
{
    return [=](double height) {
        const double left = std::max(inner, (height / 2 + labelMargin) / halfSpanSlope(span));
        return QRectF(left, -height / 2, std::min(outer, chordHalf(faceContentRadius, height / 2)) - left, height);
    };
}

/// The wedge lies along -y.
LabelFitter::Room uprightRoom(double span, double inner, double outer)
{
    return [=](double height) {
        const double top = (inner + outer + height) / 2;
        const double half =
            std::min(chordHalf(faceContentRadius, top), (top - height) * halfSpanSlope(span) - 10 * labelMargin);
        return top > outer ? QRectF() : QRectF(-half, -top, 2 * half, height);
    };
}

/// Thin neighbours merge, and take the colour of the first if it has its own.
QList<FaceBand> faceBands(const format::Entries &entries, const WheelSegments &segments, const QList<QColor> &palette)
{
    QList<FaceBand> bands;
    QList<QColor> colors;
    bool merging = false;
    for (int i = 0; i < segments.count(); ++i) {
        const bool thin = segments.span(i) < thinnestBand;
        if (thin && merging && bands.last().span < mergedBand) {
            bands.last().span += segments.span(i);
            continue;
        }
        merging = thin;
        bands.append({segments.start(i), segments.span(i)});
        colors.append(format::entryColor(entries[i]));
    }
    colors = fillRingColors(colors, palette);
    for (qsizetype i = 0; i < bands.size(); ++i)
        bands[i].color = colors[i];
    return bands;
}

std::vector<double> facePegs(const QList<FaceBand> &bands)
{
    std::vector<double> pegs;
    // On a wheel of a few entries each boundary has its peg, even round a sliver.
    const double gap = bands.size() <= 24 ? 2.5 : closestPegs;
    for (const FaceBand &band : bands) {
        if (pegs.empty() || (band.start - pegs.back() >= gap && 360 - band.start >= gap))
            pegs.push_back(band.start);
    }
    return pegs;
}

void placePicture(FaceLabel *label, double span, bool alone)
{
    // The largest square, with its outer side at `edge`, whose inner corners are in the wedge.
    const double edge = alone ? 0.8 : 0.86;
    const double slope = halfSpanSlope(span);
    const double side = std::min(alone ? 0.36 : 0.24, 2 * (edge * slope - labelMargin) / (1 + 2 * slope));
    label->pictureSide = side < smallestLabelSize ? 0 : side;
    label->pictureDistance = edge - side / 2;
}

/// Returns whether every entry with a label or a picture shows one of them.
bool layOutLabels(FaceLayout *layout, const format::Entries &entries, const WheelSegments &segments)
{
    const double inner = layout->hubRadius() + 0.06;
    QList<std::pair<LabelFitter, LabelFitter::Room>> fitters;
    std::vector<double> sizes;
    bool allShown = true;
    layout->labels.clear();
    for (int i = 0; i < segments.count(); ++i) {
        const double span = segments.span(i);
        if (span < thinnestBand) {
            allShown = false;
            continue;
        }
        const QString text = entries[i].value(format::role::label).toString().trimmed();
        const auto band =
            std::ranges::upper_bound(std::as_const(layout->bands), segments.centre(i), {}, &FaceBand::start);
        FaceLabel label{i, labelColorOn(std::prev(band)->color), segments.centre(i) - (layout->upright ? 0 : 90)};
        if (!entries[i].value(format::role::image).toString().isEmpty())
            placePicture(&label, span, text.isEmpty());
        const double outer =
            label.pictureSide > 0 ? label.pictureDistance - label.pictureSide / 2 - 0.03 : faceContentRadius - 0.02;
        fitters.append(
            {LabelFitter(text, layout->font), (layout->upright ? uprightRoom : radialRoom)(span, inner, outer)});
        label.text = fitters.last().first.fit(fitters.last().second, smallestLabelSize, layout->upright ? 0.15 : 0.1);
        if (!label.text.lines.isEmpty())
            sizes.push_back(label.text.size);
        allShown = allShown && (text.isEmpty() || label.pictureSide > 0 || !label.text.lines.isEmpty());
        layout->labels.append(label);
    }

    // Labels look best at one size, so the short ones come down to a size that most can have.
    std::ranges::sort(sizes);
    const double common = sizes.empty() ? 0 : std::max(sizes[sizes.size() / 3], sizes.back() * 0.66);
    for (qsizetype i = 0; i < fitters.size(); ++i) {
        if (FittedLabel &text = layout->labels[i].text; !text.lines.isEmpty() && text.size > common)
            text = fitters[i].first.fit(fitters[i].second, smallestLabelSize, common);
    }
    return allShown;
}

} // namespace

FaceLayout layOutFace(const format::Entries &entries, const WheelSegments &segments, const QList<QColor> &palette,
                      const QFont &font)
{
    FaceLayout layout{.font = font, .bands = faceBands(entries, segments, palette)};
    layout.font.setHintingPreference(QFont::PreferNoHinting);
    // Without this, a text font that has plain outlines for some emoji is asked first.
    layout.font.setFamilies(QStringList{QFontInfo(font).family()} + font.families() +
                            QStringList{"Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji"});
    layout.pegs = facePegs(layout.bands);
    layout.upright = std::ranges::all_of(std::as_const(layout.bands), [](const FaceBand &b) { return b.span > 85; });
    if (!layOutLabels(&layout, entries, segments)) {
        layout.crowded = true;
        layOutLabels(&layout, entries, segments);
    }
    // The only label stands on both sides, so that it is upright before a spin and after it.
    if (segments.count() == 1) {
        FaceLabel opposite = layout.labels.first();
        opposite.turn = 0;
        layout.labels.append(opposite);
    }
    return layout;
}

double pegDeflection(const std::vector<double> &pegs, double position, int sign)
{
    if (pegs.empty())
        return 0;
    const double here = wrapDegrees(position);
    const auto next = std::ranges::upper_bound(pegs, here);
    const double below = here - *std::prev(next);
    const double above = (next == pegs.end() ? 360 : *next) - here;
    // As the wheel turns clockwise, the position under the pointer falls.
    const double ahead = sign > 0 ? below : above;
    const double behind = sign > 0 ? above : below;
    const double reach = std::min(3.5, (ahead + behind) * 0.45);
    if (ahead < reach)
        return sign * (1 - ahead / reach);
    // Let go, it swings back a little past the middle.
    const double free = std::min(1.0, behind / reach);
    return sign * (1 - free) * std::cos(free * 1.5 * M_PI);
}

} // namespace pirouette
