#include "visuals/sprites/sprite_burst.h"

#include "visuals/sprites/sprite_node.h"

#include <QQuickWindow>

// How a SpriteBurst's bursts reach the scene graph.
namespace pirouette {

namespace {

void drawThrows(SpriteNode &node, std::span<SpriteThrow *const> throws, double density)
{
    std::size_t most = 0;
    double size = 0;
    for (const SpriteThrow *sprites : throws) {
        const SpriteRecipe &recipe = sprites->recipe();
        // With those that have yet to set off, so that the room need not grow as they do.
        most += static_cast<std::size_t>(recipe.schedule.count - recipe.schedule.endedBy(sprites->age));
        size = std::max(size, recipe.size);
    }
    const std::span<SpriteQuad> quads = node.reserve(most);
    std::size_t filled = 0;
    for (SpriteThrow *sprites : throws)
        filled += sprites->fill(quads.subspan(filled));
    node.show(filled, throws.front()->sheet()->image(size * density));
}

} // namespace

void SpriteBurst::geometryChange(const QRectF &now, const QRectF &before)
{
    RasteredItem::geometryChange(now, before);
    update();
}

void SpriteBurst::itemChange(ItemChange change, const ItemChangeData &data)
{
    RasteredItem::itemChange(change, data);
    if (change == ItemSceneChange)
        followFrames(data.window);
}

/// No signal tells that an ancestor of the target has moved, so sprites that stand still look before each frame.
/// That is on the render thread, while the main thread waits.
void SpriteBurst::followFrames(QQuickWindow *window)
{
    disconnect(m_eachFrame);
    const auto look = [this] {
        if (isVisible() && locate())
            update();
    };
    if (window)
        m_eachFrame = connect(window, &QQuickWindow::beforeSynchronizing, this, look, Qt::DirectConnection);
}

void SpriteBurst::keepScrubbed()
{
    if (!showsProgress()) {
        m_scrubbed.reset();
        return;
    }
    const SpriteRecipe recipe = recipeOf(count(), 0);
    if (!m_scrubbed || m_scrubbed->recipe() != recipe || m_scrubbed->sheet() != sheet())
        m_scrubbed.emplace(recipe, sheet(), *this, m_target);
    m_scrubbed->startFrom(*this);
    m_scrubbed->aimAt(m_target);
    m_scrubbed->age = ageAt(m_progress);
}

/// In Component.onCompleted, windows and layouts have yet to give it its place. So a burst from before the first frame
/// starts from there, unless the item was moved in order to throw another.
void SpriteBurst::placeEarlyBursts()
{
    if (std::exchange(m_hasHadFrame, true) || !m_run || m_run->bursts().empty())
        return;
    const QRectF last = m_run->bursts().back().sprites.area();
    for (SpriteRun::Burst &burst : m_run->bursts()) {
        if (burst.sprites.area() == last)
            burst.sprites.startFrom(*this);
    }
}

bool SpriteBurst::locate()
{
    placeEarlyBursts();
    keepScrubbed();
    m_shown.clear();
    if (m_scrubbed)
        m_shown.push_back(&*m_scrubbed);
    if (m_run && !m_run->isCutShort()) {
        for (SpriteRun::Burst &burst : m_run->bursts())
            m_shown.push_back(&burst.sprites);
    }
    bool moved = false;
    for (SpriteThrow *sprites : m_shown)
        moved = sprites->locate(*this) || moved;
    return moved;
}

QSGNode *SpriteBurst::updatePaintNode(QSGNode *old, UpdatePaintNodeData *)
{
    locate();
    if (m_shown.empty()) {
        delete old;
        return nullptr;
    }
    measureDensity();
    // One node for each run of bursts with the same sheet: a single one, unless the look has changed between them.
    QSGNode *root = old ? old : new QSGNode;
    QSGNode *child = root->firstChild();
    for (auto first = m_shown.begin(); first != m_shown.end(); child = child->nextSibling()) {
        const auto differs = [first](const SpriteThrow *sprites) { return sprites->sheet() != (*first)->sheet(); };
        const auto end = std::find_if(first, m_shown.end(), differs);
        if (!child)
            root->appendChildNode(child = SpriteNode::create(*window()));
        drawThrows(*static_cast<SpriteNode *>(child), {first, end}, density());
        first = end;
    }
    while (child)
        delete std::exchange(child, child->nextSibling());
    return root;
}

} // namespace pirouette
