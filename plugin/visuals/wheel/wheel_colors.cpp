#include "visuals/wheel/wheel_colors.h"

#include <QColorSpace>
#include <QColorTransform>

namespace pirouette {

namespace {

bool looksAlike(const QColor &a, const QColor &b)
{
    return a.isValid() && b.isValid() &&
           std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) + std::abs(a.blue() - b.blue()) < 48;
}

/// As the Web Content Accessibility Guidelines define it.
double relativeLuminance(const QColor &color)
{
    static const QColorTransform toLinear =
        QColorSpace(QColorSpace::SRgb).transformationToColorSpace(QColorSpace::SRgbLinear);
    const QColor linear = toLinear.map(color);
    return 0.2126 * linear.redF() + 0.7152 * linear.greenF() + 0.0722 * linear.blueF();
}

} // namespace

const QList<QColor> &defaultWheelPalette()
{
    static const QList<QColor> palette{QColor(0xd9, 0x32, 0x4d), QColor(0xff, 0xc9, 0x47), QColor(0x0a, 0x80, 0x86),
                                       QColor(0xff, 0xf1, 0xd6), QColor(0x6d, 0x47, 0xd6), QColor(0xff, 0x96, 0x4f),
                                       QColor(0x23, 0x6b, 0xdc), QColor(0x8f, 0xe0, 0xb6)};
    return palette;
}

QList<QColor> paletteFrom(const QVariantList &colors)
{
    QList<QColor> palette;
    for (const QVariant &color : colors)
        palette.append(color.value<QColor>());
    palette.removeAll(QColor());
    return palette;
}

QList<QColor> fillRingColors(QList<QColor> colors, const QList<QColor> &palette)
{
    const QList<QColor> &choices = palette.isEmpty() ? defaultWheelPalette() : palette;
    const qsizetype count = colors.size();
    for (qsizetype i = 0; i < count; ++i) {
        if (colors[i].isValid())
            continue;
        const QColor before = colors[(i + count - 1) % count];
        const QColor after = colors[(i + 1) % count];
        const auto standsOut = [&](const QColor &c) { return !looksAlike(c, before) && !looksAlike(c, after); };
        QColor color = choices[i % choices.size()];
        for (qsizetype skip = 1; skip < choices.size() && !standsOut(color); ++skip)
            color = choices[(i + skip) % choices.size()];
        // One or two colours cannot go round every ring, so a shade steps in.
        const QColor base = color;
        for (int step = 1; step <= 3 && !standsOut(color); ++step) {
            const int shift = (base.lightness() < 128 ? 40 : -40) * step;
            color = QColor::fromHsl(base.hslHue(), base.hslSaturation(), base.lightness() + shift, base.alpha());
        }
        colors[i] = color.toRgb();
    }
    return colors;
}

QList<QColor> segmentColors(const format::Entries &entries, const QList<QColor> &palette)
{
    QList<QColor> colors;
    colors.reserve(entries.size());
    for (const QVariantMap &entry : entries)
        colors.append(format::entryColor(entry));
    return fillRingColors(std::move(colors), palette);
}

QColor labelColorOn(const QColor &background)
{
    const QColor ink(0x1d, 0x17, 0x33);
    const double luminance = relativeLuminance(background) + 0.05;
    return 1.05 / luminance >= luminance / (relativeLuminance(ink) + 0.05) ? QColor(Qt::white) : ink;
}

} // namespace pirouette
