#include "visuals/text/reveal_nodes.h"

#include "visuals/text/glyph_nodes.h"
#include "visuals/text/shown_text.h"

namespace pirouette {

UnitNode::UnitNode(QSGNode *content, const QRectF &bounds, double fontSize)
    : m_transform(new QSGTransformNode), m_bounds(bounds), m_fontSize(fontSize)
{
    m_transform->appendChildNode(content);
    appendChildNode(m_transform);
}

void UnitNode::pose(const UnitPose &pose)
{
    // A wide unit overshoots less, or it would run into its neighbours.
    const double room = m_bounds.width() > 2 * m_fontSize ? 2 * m_fontSize / m_bounds.width() : 1;
    const double scale = std::min(pose.scale, 1 + (pose.scale - 1) * room);
    const QPointF centre = m_bounds.center();
    QTransform transform;
    transform.translate(centre.x(), centre.y() + pose.drop * m_fontSize);
    transform.scale(scale, scale);
    transform.translate(-centre.x(), -centre.y());
    m_transform->setMatrix(QMatrix4x4(transform));
    setOpacity(pose.opacity);
}

void RevealNode::show(QQuickText &item, const ShownText &text, const RevealProgress &progress)
{
    const int settled = progress.settledCount();
    const int begun = progress.begunCount();
    showSettled(item, text, text.endOf(settled));
    std::erase_if(m_moving, [&](const auto &unit) { return unit.first < settled || unit.first >= begun; });
    for (int unit = settled; unit < begun; ++unit) {
        if (!m_moving.contains(unit))
            m_moving[unit] = makeUnit(item, text, unit);
        for (const auto &part : m_moving[unit])
            part->pose(progress.poseOf(unit));
    }

    // Where glyphs overlap, their order must not depend on the way that `reveal` came.
    QSGNode *previous = nullptr;
    const auto place = [&](QSGNode *node) {
        if (!node->parent() && previous)
            insertChildNodeAfter(node, previous);
        else if (!node->parent())
            prependChildNode(node);
        previous = node;
    };
    for (const SettledPart &part : m_settled) {
        if (part.node)
            place(part.node.get());
    }
    for (const auto &[unit, parts] : m_moving) {
        for (const auto &part : parts)
            place(part.get());
    }
}

void RevealNode::showSettled(QQuickText &item, const ShownText &text, int end)
{
    m_settled.resize(text.lines().size());
    for (std::size_t index = 0; index < m_settled.size(); ++index) {
        const ShownLine &line = text.lines()[index];
        const int length = std::clamp(end, line.start, line.end) - line.start;
        if (std::exchange(m_settled[index].length, length) != length)
            m_settled[index].node.reset(length > 0 ? drawGlyphs(item, line, line.start, end).node : nullptr);
    }
}

std::vector<std::unique_ptr<UnitNode>> RevealNode::makeUnit(QQuickText &item, const ShownText &text, int unit)
{
    const int from = text.endOf(unit);
    const int to = text.endOf(unit + 1);
    std::vector<std::unique_ptr<UnitNode>> parts;
    for (const ShownLine &line : text.lines()) {
        if (line.end <= from || line.start >= to)
            continue;
        const DrawnGlyphs drawn = drawGlyphs(item, line, from, to);
        parts.push_back(std::make_unique<UnitNode>(drawn.node, drawn.bounds, drawn.fontSize));
    }
    return parts;
}

} // namespace pirouette
