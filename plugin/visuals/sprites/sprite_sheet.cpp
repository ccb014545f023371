#include "visuals/sprites/sprite_sheet.h"

#include "format/pictures.h"
#include "visuals/pictures/rastered_item.h"

#include <QPainter>

#include <numbers>
#include <span>

namespace pirouette {

namespace {

/// The share of a cell's side that is painted. The clear rim smooths a sprite's edges, and keeps its neighbours out.
constexpr double paintedShare = 0.9;

QImage tintedPicture(const QImage &picture, const QColor &color)
{
    QImage tinted = picture.convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < tinted.height(); ++y) {
        for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(tinted.scanLine(y)), tinted.width())) {
            pixel = qRgba(qRed(pixel) * color.red() / 255, qGreen(pixel) * color.green() / 255,
                          qBlue(pixel) * color.blue() / 255, qAlpha(pixel));
        }
    }
    return tinted;
}

} // namespace

SpriteSheet::SpriteSheet(const SpritePreset &preset, QList<QColor> colors, QString picture)
    : m_preset(preset), m_colors(std::move(colors)), m_picture(std::move(picture))
{
}

SpriteGrid SpriteSheet::grid() const
{
    const auto colors = static_cast<int>(m_colors.size());
    return m_picture.isEmpty() ? SpriteGrid{colors * m_preset.shapes, m_preset.frames} : SpriteGrid{colors, 1};
}

SpriteManner SpriteSheet::manner() const
{
    SpriteManner manner = m_preset.manner;
    // A picture has no frames to show its flip.
    if (!m_picture.isEmpty() && m_preset.frames > 1)
        manner.narrowing = 0.85F;
    return manner;
}

const QImage &SpriteSheet::image(double pixels)
{
    // 4096 suits every GPU.
    const int largest = std::min(1024, 4096 / std::max(grid().columns(), grid().rows()));
    const int side = std::min(qRound(roundUpToStep(std::clamp(pixels, 16.0, 4096.0))), largest);
    if (m_image.width() != side * grid().columns())
        paint(side);
    return m_image;
}

void SpriteSheet::paint(int side)
{
    const SpriteGrid cells = grid();
    const QImage picture = m_picture.isEmpty() ? QImage() : format::readPicture(m_picture, qRound(side * paintedShare));
    const QSizeF fitted = QSizeF(picture.size()).scaled(2, 2, Qt::KeepAspectRatio);
    const auto colors = static_cast<int>(m_colors.size());

    m_image = QImage(side * cells.columns(), side * cells.rows(), QImage::Format_ARGB32_Premultiplied);
    m_image.fill(Qt::transparent);
    QPainter painter(&m_image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    for (int look = 0; look < cells.looks; ++look) {
        const QColor &color = m_colors.at(look % colors);
        // Neighbouring looks differ in shape as well as in colour.
        const int shape = (look / colors + look % colors) % m_preset.shapes;
        painter.setOpacity(color.alphaF());
        for (int frame = 0; frame < cells.frames; ++frame) {
            const double scale = side * paintedShare / 2;
            painter.setTransform(
                {scale, 0, 0, scale, side * (cells.columnOf(look) + frame + 0.5), side * (cells.rowOf(look) + 0.5)});
            if (m_picture.isEmpty())
                m_preset.paint(painter, shape, color, std::numbers::pi * (frame + 0.5) / cells.frames);
            else
                painter.drawImage(QRectF({-fitted.width() / 2, -fitted.height() / 2}, fitted),
                                  tintedPicture(picture, color));
        }
    }
}

} // namespace pirouette
