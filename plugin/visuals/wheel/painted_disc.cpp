#include "visuals/wheel/painted_disc.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>
#include <QtMath>

namespace pirouette {

PaintedDisc::PaintedDisc(QQuickItem *parent) : RasteredItem(parent)
{
    setFlag(ItemHasContents);
}

void PaintedDisc::repaint()
{
    m_needsPaint = true;
    polish();
}

void PaintedDisc::raster()
{
    if (!window() || !isVisible())
        return;
    // Half as many pixels again keep text sharp at any angle. Large wheels need no such help, and 4096 suits every GPU.
    const double pixels = std::min(width() * density(), 4096.0);
    const int side = pixels >= 1 ? qCeil(std::max(pixels, std::min(1.5 * pixels, 2048.0))) : 0;
    if (!m_needsPaint && side == m_image.width())
        return;
    m_image = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
    if (!m_image.isNull()) {
        m_image.fill(Qt::transparent);
        QPainter painter(&m_image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.translate(side / 2.0, side / 2.0);
        paint(painter, side / 2.0);
        ++m_paintCount;
    }
    m_needsPaint = false;
    m_needsUpload = true;
    update();
}

QSGNode *PaintedDisc::updatePaintNode(QSGNode *old, UpdatePaintNodeData *)
{
    auto *node = static_cast<QSGImageNode *>(old);
    if (m_image.isNull()) {
        delete node;
        return nullptr;
    }
    if (!node || m_needsUpload) {
        delete node;
        node = window()->createImageNode();
        node->setTexture(window()->createTextureFromImage(m_image, QQuickWindow::TextureHasMipmaps));
        node->setMipmapFiltering(QSGTexture::Linear);
        node->setOwnsTexture(true);
        node->setFiltering(QSGTexture::Linear);
        node->setSourceRect(m_image.rect());
        m_needsUpload = false;
    }
    node->setRect(boundingRect());
    return node;
}

void PaintedDisc::geometryChange(const QRectF &now, const QRectF &before)
{
    RasteredItem::geometryChange(now, before);
    if (now.size() != before.size()) {
        polish();
        update();
    }
}

void PaintedDisc::itemChange(ItemChange change, const ItemChangeData &data)
{
    RasteredItem::itemChange(change, data);
    if (change == ItemSceneChange || change == ItemDevicePixelRatioHasChanged || change == ItemVisibleHasChanged)
        polish();
}

} // namespace pirouette
