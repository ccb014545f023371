#include "visuals/wheel/label_painting.h"

#include "visuals/wheel/materials.h"

#include <QPainter>
#include <QtMath>

namespace pirouette {

QImage labelImage(const FittedLabel &label, double scale, const LabelLook &look)
{
    const double pixelSize = label.size * scale;
    const QSizeF size = label.box.size() * scale;
    const double padding = std::ceil(pixelSize / 4);
    QImage image(qCeil(size.width() + 2 * padding), qCeil(size.height() + 2 * padding),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QFont textFont = look.font;
    textFont.setPixelSize(std::max(1, qFloor(pixelSize)));
    const double capHeight = QFontMetricsF(textFont).capHeight();
    const QFont font = labelFont(textFont, label.lines.join(u' '));
    const QFontMetricsF metrics(font);
    QImage letters = image;
    QPainter painter(&letters);
    painter.setFont(font);
    painter.setPen(look.color);
    const double lineHeight = pixelSize * LabelFitter::lineSpacing;
    const double before = look.alignment == Qt::AlignLeft ? 0 : look.alignment == Qt::AlignRight ? 1 : 0.5;
    double baseline =
        padding + (size.height() + capHeight) / 2 - lineHeight * static_cast<double>(label.lines.size() - 1) / 2;
    for (const QString &line : label.lines) {
        painter.drawText(QPointF(padding + before * (size.width() - metrics.horizontalAdvance(line)), baseline), line);
        baseline += lineHeight;
    }
    painter.end();
    if (!look.outlined)
        return letters;

    // The edge is the letters' own shape, moved all round: an emoji has no outline to stroke.
    painter.begin(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    constexpr int directions = 12;
    for (int i = 0; i < directions; ++i) {
        const QLineF away = QLineF::fromPolar(pixelSize * 0.09, 360.0 * i / directions);
        painter.drawImage(away.p2(), letters);
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), wheelShade(0.85));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.drawImage(0, 0, letters);
    painter.end();
    return image;
}

} // namespace pirouette
