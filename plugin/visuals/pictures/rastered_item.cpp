#include "visuals/pictures/rastered_item.h"

#include <QQuickWindow>
#include <QSGImageNode>

#include <cmath>

namespace pirouette {

RasteredItem::RasteredItem(QQuickItem *parent) : QQuickItem(parent)
{
    follow(window());
}

bool RasteredItem::measureDensity()
{
    if (!window())
        return false;
    const QTransform toScene = itemTransform(nullptr, nullptr);
    const QPointF centre = boundingRect().center();
    const auto stretch = [&](QPointF step) { return toScene.map(QLineF(centre, centre + step)).length(); };
    const double shown = std::max(stretch({1, 0}), stretch({0, 1})) * window()->effectiveDevicePixelRatio();
    // A pulse or a hover stays within this slack.
    const bool suits = shown <= 1.12 * m_density && shown > 0.55 * m_density;
    if (suits || !std::isnormal(shown))
        return false;
    const double density = roundUpToStep(std::clamp(shown, 1.0 / 64, 1024.0));
    return std::exchange(m_density, density) != density;
}

void RasteredItem::showImage(const QImage &image, const QRectF &area)
{
    m_shownImage = image;
    m_shownArea = area;
    m_isUploaded = false;
    setFlag(ItemHasContents);
    update();
}

QSGNode *RasteredItem::updatePaintNode(QSGNode *old, UpdatePaintNodeData *)
{
    if (std::exchange(m_isUploaded, true) && old)
        return old;
    delete old;
    if (m_shownImage.isNull())
        return nullptr;
    QSGImageNode *node = window()->createImageNode();
    node->setTexture(window()->createTextureFromImage(m_shownImage, QQuickWindow::TextureCanUseAtlas));
    node->setOwnsTexture(true);
    node->setFiltering(QSGTexture::Linear);
    node->setSourceRect(m_shownImage.rect());
    node->setRect(m_shownArea);
    return node;
}

void RasteredItem::updatePolish()
{
    measureDensity();
    raster();
}

void RasteredItem::itemChange(ItemChange change, const ItemChangeData &data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemSceneChange)
        follow(data.window);
}

/// No signal tells an item that an ancestor has been scaled, so it looks before each frame.
void RasteredItem::follow(QQuickWindow *window)
{
    disconnect(m_frames);
    const auto look = [this] {
        if (isVisible() && measureDensity())
            raster();
    };
    if (window)
        m_frames = connect(window, &QQuickWindow::afterAnimating, this, look);
}

double roundUpToStep(double value)
{
    return std::exp2(std::ceil(2 * std::log2(value) - 1e-6) / 2);
}

} // namespace pirouette
