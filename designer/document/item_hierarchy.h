#pragma once

#include "document/item_index.h"

namespace pirouette::designer {

/// A scene's items as a tree, so that any number of them are rearranged in one pass.
class ItemHierarchy
{
public:
    /// The items may stand in any order.
    explicit ItemHierarchy(const QList<format::Item> &items);

    const ItemIndex &items() const { return m_items; }
    /// What a group holds, back to front. The empty id is the scene.
    QStringList childrenOf(const QString &parent) const { return m_children.value(parent); }
    void setChildren(const QString &parent, const QStringList &ids) { m_children.insert(parent, ids); }

    /// Gives `scene` the items in their new places, and without those that nothing holds. One that has changed parents
    /// stays where it is on the stage, and so does its motion. False, with nothing changed, if groups nest too deep.
    bool applyTo(format::Scene &scene) const;

private:
    ItemIndex m_items;
    QHash<QString, QStringList> m_children;
};

} // namespace pirouette::designer
