#include "visuals/sprites/sprite_node.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSGRenderNode>
#include <QSGTextureMaterial>

namespace pirouette {

namespace {

/// A textured point, but with no attribute marked as the position. The renderer then neither reads each vertex for the
/// bounds, nor transforms it to merge it into a batch.
const QSGGeometry::AttributeSet &spriteAttributes()
{
    static const std::array both{QSGGeometry::Attribute::create(0, 2, QSGGeometry::FloatType),
                                 QSGGeometry::Attribute::create(1, 2, QSGGeometry::FloatType)};
    static const QSGGeometry::AttributeSet set{2, sizeof(SpriteCorner), both.data()};
    return set;
}

template <typename Index>
void writeQuadIndices(Index *index, std::size_t count)
{
    for (std::size_t first = 0; first < 4 * count; first += 4) {
        for (const unsigned corner : {0, 1, 2, 2, 1, 3})
            *index++ = static_cast<Index>(first + corner);
    }
}

class TexturedSprites final : public SpriteNode
{
public:
    explicit TexturedSprites(QQuickWindow &window) : m_window(window)
    {
        m_material.setFiltering(QSGTexture::Linear);
        m_node.setFlag(OwnsGeometry);
        m_node.setMaterial(&m_material);
        m_node.setFlag(OwnedByParent, false);
    }

    void show(std::size_t count, const QImage &sheet) override
    {
        // A geometry cannot draw a part of itself, so the quads to spare have no area.
        if (count < m_shown)
            std::ranges::fill(quads().subspan(count, m_shown - count), SpriteQuad{});
        m_shown = count;
        m_node.markDirty(DirtyGeometry);
        if (std::exchange(m_sheetKey, sheet.cacheKey()) != sheet.cacheKey()) {
            m_texture.reset(m_window.createTextureFromImage(sheet));
            m_material.setTexture(m_texture.get());
            m_node.markDirty(DirtyMaterial);
        }
        if (!m_node.parent())
            appendChildNode(&m_node);
    }

private:
    std::span<SpriteQuad> allocate(std::size_t count) override
    {
        // Qt copies the indices too at each frame, so short ones save time. 0xFFFF is no index to a GPU.
        const bool isSmall = 4 * count < 0xFFFF;
        auto *geometry = new QSGGeometry(spriteAttributes(), static_cast<int>(4 * count), static_cast<int>(6 * count),
                                         isSmall ? QSGGeometry::UnsignedShortType : QSGGeometry::UnsignedIntType);
        geometry->setDrawingMode(QSGGeometry::DrawTriangles);
        if (isSmall)
            writeQuadIndices(geometry->indexDataAsUShort(), count);
        else
            writeQuadIndices(geometry->indexDataAsUInt(), count);
        m_node.setGeometry(geometry);
        m_shown = count;
        return {static_cast<SpriteQuad *>(geometry->vertexData()), count};
    }

    QQuickWindow &m_window;
    std::unique_ptr<QSGTexture> m_texture;
    QSGTextureMaterial m_material;
    QSGGeometryNode m_node;
    std::size_t m_shown = 0;
    qint64 m_sheetKey = 0;
};

QPointF toPointF(SpritePoint point)
{
    return {point.x, point.y};
}

QRectF boundsOfQuads(std::span<const SpriteQuad> quads)
{
    // The renderer keeps its regions in integers.
    constexpr float limit = 1e6F;
    SpritePoint low{limit, limit};
    SpritePoint high{-limit, -limit};
    for (const SpriteQuad &quad : quads) {
        for (const auto &[corner, onSheet] : quad) {
            low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
            high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
        }
    }
    const QRectF all(toPointF(low), toPointF(high));
    return all.isValid() ? all & QRectF(-limit, -limit, 2 * limit, 2 * limit) : QRectF();
}

class SpritePainting final : public QSGRenderNode
{
public:
    explicit SpritePainting(QQuickWindow &window) : m_window(window) { setFlag(OwnedByParent, false); }

    void show(std::span<const SpriteQuad> quads, const QImage &sheet)
    {
        m_quads = quads;
        m_sheet = sheet;
        m_bounds = boundsOfQuads(quads);
        markDirty(DirtyMaterial);
    }

    RenderingFlags flags() const override { return BoundedRectRendering; }
    QRectF rect() const override { return m_bounds; }

    void render(const RenderState *state) override
    {
        QPainter &painter = *static_cast<QPainter *>(
            m_window.rendererInterface()->getResource(&m_window, QSGRendererInterface::PainterResource));
        painter.setClipRegion(*state->clipRegion());
        painter.setOpacity(inheritedOpacity());
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        const QTransform toWindow = matrix()->toTransform();
        const QRectF visible = toWindow.inverted().mapRect(QRectF(state->clipRegion()->boundingRect()));
        for (const SpriteQuad &quad : m_quads) {
            if (!visible.intersects(boundsOfQuads({&quad, 1})))
                continue;
            const QPointF corner = toPointF(quad[0].place);
            const QPointF onSheet = toPointF(quad[0].onSheet);
            const int side = qRound((quad[1].onSheet.x - onSheet.x()) * m_sheet.width());
            const QPointF across = (toPointF(quad[1].place) - corner) / side;
            const QPointF down = (toPointF(quad[2].place) - corner) / side;
            const QRect cell(qRound(onSheet.x() * m_sheet.width()), qRound(onSheet.y() * m_sheet.height()), side, side);
            const QTransform toItem(across.x(), across.y(), down.x(), down.y(), corner.x(), corner.y());
            const QTransform whole = toItem * toWindow;
            // One that covers less than a pixel is beyond the painter's fixed-point numbers.
            if (std::abs(whole.determinant()) * side * side < 1)
                continue;
            painter.setTransform(whole);
            painter.drawImage(QPointF(), m_sheet, cell);
        }
    }

private:
    QQuickWindow &m_window;
    std::span<const SpriteQuad> m_quads;
    QImage m_sheet;
    QRectF m_bounds;
};

class PaintedSprites final : public SpriteNode
{
public:
    explicit PaintedSprites(QQuickWindow &window) : m_node(window) { appendChildNode(&m_node); }

    void show(std::size_t count, const QImage &sheet) override { m_node.show(quads().first(count), sheet); }

private:
    std::span<SpriteQuad> allocate(std::size_t count) override { return m_room = std::vector<SpriteQuad>(count); }

    std::vector<SpriteQuad> m_room;
    SpritePainting m_node;
};

} // namespace

SpriteNode *SpriteNode::create(QQuickWindow &window)
{
    if (window.rendererInterface()->graphicsApi() == QSGRendererInterface::Software)
        return new PaintedSprites(window);
    return new TexturedSprites(window);
}

std::span<SpriteQuad> SpriteNode::reserve(std::size_t count)
{
    constexpr std::size_t few = 1024;
    if (count > m_quads.size())
        m_quads = allocate(std::max(count, m_quads.size() * 5 / 4));
    else if (std::max(count, few) < m_quads.size() / 4)
        m_quads = allocate(count);
    return m_quads;
}

} // namespace pirouette
