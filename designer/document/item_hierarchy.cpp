#include "document/item_hierarchy.h"

#include "document/item_geometry.h"
#include "document/item_links.h"
#include "format/scene_file.h"

namespace pirouette::designer {

ItemHierarchy::ItemHierarchy(const QList<format::Item> &items) : m_items(items)
{
    for (const format::Item &item : items)
        m_children[item.parent].append(item.id);
}

bool ItemHierarchy::applyTo(format::Scene &scene) const
{
    QList<format::Item> arranged;
    ItemMoves moves;
    bool tooDeep = false;
    const auto arrange = [&](const auto &self, const QString &parent, int depth) -> void {
        for (const QString &id : childrenOf(parent)) {
            const format::Item &before = *m_items.find(id);
            format::Item &item = arranged.emplace_back(before);
            if (std::exchange(item.parent, parent) != parent) {
                keepPose(item, sceneTransform(m_items, before.parent) * sceneTransform(m_items, parent).inverted());
                moves.insert(id, {before, item});
            }
            tooDeep = tooDeep || depth > format::sceneLimits::nesting;
            self(self, id, depth + 1);
        }
    };
    arrange(arrange, {}, 1);
    if (tooDeep)
        return false;
    scene.items = arranged;
    carryMotion(scene, moves);
    return true;
}

} // namespace pirouette::designer
