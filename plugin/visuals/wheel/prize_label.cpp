#include "visuals/wheel/prize_label.h"

#include "visuals/wheel/label_painting.h"

namespace pirouette {

double smallestSizeIn(QSizeF box)
{
    return std::min({box.width() / 10, box.height() / LabelFitter::lineSpacing, std::max(9.0, box.height() / 6)});
}

PirouettePrizeLabel::PirouettePrizeLabel(QQuickItem *parent) : RasteredItem(parent)
{
    connect(this, &PirouettePrizeLabel::lookChanged, this, &QQuickItem::polish);
    for (const auto signal : {&QQuickItem::widthChanged, &QQuickItem::heightChanged, &QQuickItem::visibleChanged})
        connect(this, signal, this, &QQuickItem::polish);
}

void PirouettePrizeLabel::raster()
{
    if (!isVisible())
        return;
    const double largest = std::min(m_largestSize, height() / LabelFitter::lineSpacing * 0.999);
    const FittedLabel label =
        largest > 0 && width() > 0
            ? LabelFitter(m_text.trimmed(), m_font).fit(size(), std::min(largest, smallestSizeIn(size())), largest)
            : FittedLabel();
    // Pixels to spare keep it sharp between whole pixels, up to a size that suits every GPU.
    const double scale = std::min(1.5 * density(), 3000 / std::max({width(), height(), 1.0}));
    const QImage image = label.lines.isEmpty() ? QImage() : labelImage(label, scale, {m_font, m_color, m_outlined});
    QRectF area({}, QSizeF(image.size()) / scale);
    area.moveCenter(boundingRect().center());
    showImage(image, area);
}

} // namespace pirouette
