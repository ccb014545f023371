#pragma once

#include "core/sprites/sprite_cloud.h"

#include <QImage>
#include <QSGNode>

class QQuickWindow;

namespace pirouette {

/// Draws sprites from one sheet: in one call on a GPU, or with QPainter in the software renderer.
class SpriteNode : public QSGNode
{
public:
    static SpriteNode *create(QQuickWindow &window);

    /// Gives room for at least `count` sprites. It allocates only when that has grown, or fallen far.
    std::span<SpriteQuad> reserve(std::size_t count);
    /// Shows the first `count` of those.
    virtual void show(std::size_t count, const QImage &sheet) = 0;

protected:
    virtual std::span<SpriteQuad> allocate(std::size_t count) = 0;
    std::span<SpriteQuad> quads() const { return m_quads; }

private:
    std::span<SpriteQuad> m_quads;
};

} // namespace pirouette
