#include "visuals/wheel/face_layout.h"

#include "core/wheel/spin_plan.h"
#include "visuals/wheel/face_labels.h"
#include "visuals/wheel/wheel_colors.h"

#include <QtMath>

namespace pirouette {

namespace {

/// In degrees: how wide thin bands grow as they merge, and how close pegs can stand without touching.
constexpr double mergedBand = 5;
constexpr double closestPegs = 4.9;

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

} // namespace

FaceLayout layOutFace(const format::Entries &entries, const WheelSegments &segments, const QList<QColor> &palette,
                      const QFont &font, const FaceStyle &style)
{
    FaceLayout layout{.font = font,
                      .artwork = style.artwork,
                      .bands = faceBands(entries, segments, palette),
                      .pictureBearing = 90 * std::round(style.pointerAngle / 90),
                      .ownHubRadius = style.hubRadius};
    layout.pegs = facePegs(layout.bands);
    for (int i = 0; i < segments.count() && style.fileToFill && style.artwork.isEmpty(); ++i) {
        const QUrl image = segments.span(i) < thinnestBand ? QUrl() : entries[i].value(format::role::image).toUrl();
        if (const QString file = image.isEmpty() ? QString() : style.fileToFill(image); !file.isEmpty())
            layout.fills.append(
                {segments.start(i), segments.span(i), segments.centre(i) - layout.pictureBearing, file});
    }
    layOutLabels(&layout, entries, segments, style);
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
