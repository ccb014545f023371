#include "visuals/wheel/face_labels.h"

#include "visuals/wheel/wheel_colors.h"

#include <QtMath>

namespace pirouette {

namespace {

constexpr double smallestLabelSize = 0.032;
constexpr double largestLabelSize = 0.32;
constexpr double labelMargin = 0.003;
/// In degrees: a wedge across which words fit, and one across which a number does.
constexpr double wideWedge = 85;
constexpr double numberWedge = 17;
/// At a size of 1: three digits, or an emoji.
constexpr double shortLabelWidth = 2.1;

double halfSpanSlope(double span)
{
    return std::tan(qDegreesToRadians(std::min(span, 170.0) / 2));
}

double chordHalf(double radius, double distance)
{
    return std::sqrt(std::max(0.0, radius * radius - distance * distance));
}

LabelFitter::Room radialRoom(double span, double inner, double outer)
{
    return [=](double height) {
        const double left = std::max(inner, (height / 2 + labelMargin) / halfSpanSlope(span));
        return QRectF(left, -height / 2, std::min(outer, chordHalf(faceContentRadius, height / 2)) - left, height);
    };
}

LabelFitter::Room tangentRoom(double span, double inner, double outer)
{
    return [=](double height) {
        const double slope = halfSpanSlope(span);
        // A narrow wedge is widest just before the rim cuts its corners.
        const double widest = faceContentRadius / std::hypot(1.0, slope) - 0.04;
        const double centred = (inner + outer + height) / 2;
        const double top = span > wideWedge ? centred : std::max(centred, std::min(outer, widest));
        const double half = std::min(chordHalf(faceContentRadius, top),
                                     (top - height) * slope - std::min(10 * labelMargin, 0.1 * slope));
        return top > outer ? QRectF() : QRectF(-half, -top, 2 * half, height);
    };
}

/// An upright label turns in its wedge, so it and its picture have only the largest circle in it.
LabelFitter::Room placeUpright(FaceLabel *label, double span, double inner, bool hasPicture, bool hasText)
{
    const double sine = std::sin(qDegreesToRadians(std::min(span, 180.0) / 2));
    const double radius =
        std::min(faceContentRadius * sine / (1 + sine), (faceContentRadius - inner) / 2) - labelMargin;
    label->distance = faceContentRadius - radius;
    const double side = radius * (hasText ? 0.86 : 1.4);
    if (hasPicture && side >= smallestLabelSize)
        label->picture = {-side / 2, hasText ? -side - 0.03 * radius : -side / 2, side, side};
    return [radius, below = !label->picture.isEmpty()](double height) {
        const double top = below ? 0.05 * radius : -height / 2;
        const double half = chordHalf(radius, top + height);
        return QRectF(-half, top, 2 * half, height);
    };
}

LabelFitter::Room placeTurning(FaceLabel *label, double span, double inner, bool hasPicture, bool hasText,
                               bool isRadial)
{
    // The largest square, with its outer side at `edge`, whose inner corners are in the wedge.
    const double edge = hasText ? 0.86 : 0.8;
    const double slope = halfSpanSlope(span);
    const double side = std::min(hasText ? 0.24 : 0.36, 2 * (edge * slope - labelMargin) / (1 + 2 * slope));
    const bool shown = hasPicture && side >= smallestLabelSize;
    if (shown)
        label->picture = {-side / 2, -side / 2, side, side};
    label->distance = edge - side / 2;
    return (isRadial ? radialRoom : tangentRoom)(span, inner, shown ? edge - side - 0.03 : faceContentRadius - 0.02);
}

QString labelOf(const QVariantMap &entry)
{
    return format::entryLabel(entry).trimmed();
}

/// The one in which the winner's label is nearest to level, where the labels fit either way.
LabelOrientation chooseOrientation(const FaceLayout &layout, const format::Entries &entries, double pointerAngle)
{
    const double narrowest = layout.bands.isEmpty() ? 0 : std::ranges::min(layout.bands, {}, &FaceBand::span).span;
    const auto isShort = [&](const QVariantMap &entry) {
        return LabelFitter(labelOf(entry), layout.font).width() <= shortLabelWidth;
    };
    const bool fitsAcross =
        narrowest > wideWedge ||
        (narrowest > numberWedge && entries.size() == layout.bands.size() && std::ranges::all_of(entries, isShort));
    const bool pointerIsAtSide = std::abs(std::fmod(pointerAngle, 180) - 90) < 45;
    return fitsAcross && !pointerIsAtSide ? LabelOrientation::Tangent : LabelOrientation::Radial;
}

/// Returns whether every entry with a label or a picture shows one of them.
bool fitLabels(FaceLayout *layout, const format::Entries &entries, const WheelSegments &segments,
               const FaceStyle &style)
{
    const double ownSize = std::min(style.labelSize, 1.0);
    const double inner = layout->hubRadius() + 0.06;
    const bool isRadial = layout->orientation == LabelOrientation::Radial;
    const double usual = isRadial ? 0.1 : 0.15;
    const double smallest = ownSize > 0 ? std::min(ownSize, smallestLabelSize) : smallestLabelSize;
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
        const QString text = style.labelsVisible ? labelOf(entries[i]) : QString();
        const auto band =
            std::ranges::upper_bound(std::as_const(layout->bands), segments.centre(i), {}, &FaceBand::start);
        const bool isFilled = std::ranges::binary_search(layout->fills, segments.start(i), {}, &FaceFill::start);
        const bool outlined = isFilled || !layout->artwork.isEmpty();
        FaceLabel label{i, outlined ? Qt::white : labelColorOn(std::prev(band)->color), outlined, segments.centre(i)};
        const bool hasPicture = !isFilled && !entries[i].value(format::role::image).toString().isEmpty();
        const auto &[fitter, room] =
            fitters.emplace_back(LabelFitter(text, layout->font),
                                 layout->orientation == LabelOrientation::Upright
                                     ? placeUpright(&label, span, inner, hasPicture, !text.isEmpty())
                                     : placeTurning(&label, span, inner, hasPicture, !text.isEmpty(), isRadial));
        // A short label grows, until it is about as long as a word of the usual size.
        const double grown = std::clamp(3.2 * usual / std::max(1.0, fitter.width()), usual, largestLabelSize);
        label.text = fitter.fit(room, smallest, ownSize > 0 ? ownSize : grown);
        if (!label.text.lines.isEmpty())
            sizes.push_back(label.text.size);
        allShown = allShown && (text.isEmpty() || isFilled || !label.picture.isEmpty() || !label.text.lines.isEmpty());
        layout->labels.append(label);
    }

    const double common = commonLabelSize(sizes, usual);
    for (qsizetype i = 0; i < fitters.size() && ownSize == 0; ++i) {
        if (FittedLabel &text = layout->labels[i].text; !text.lines.isEmpty() && text.size > common)
            text = fitters[i].first.fit(fitters[i].second, smallest, common);
    }
    return allShown;
}

} // namespace

void layOutLabels(FaceLayout *layout, const format::Entries &entries, const WheelSegments &segments,
                  const FaceStyle &style)
{
    const double pointer = style.pointerAngle;
    layout->orientation = style.orientation == LabelOrientation::Automatic
                              ? chooseOrientation(*layout, entries, pointer)
                              : style.orientation;
    layout->flipped = layout->orientation == LabelOrientation::Radial ? pointer > 180 : pointer > 90 && pointer < 270;
    if (!fitLabels(layout, entries, segments, style) && style.labelsVisible) {
        layout->crowded = true;
        fitLabels(layout, entries, segments, style);
    }
    // The only label stands on both sides, so that it is under the pointer before a spin and after it.
    if (segments.count() == 1) {
        FaceLabel opposite = layout->labels.first();
        opposite.bearing = 0;
        layout->labels.append(opposite);
    }
}

} // namespace pirouette
