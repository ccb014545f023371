#include "document/item_edits.h"

#include "document/document.h"
#include "document/free_names.h"
#include "document/item_geometry.h"
#include "document/item_hierarchy.h"
#include "document/item_links.h"
#include "document/logic/machine_edits.h"

#include <QCoreApplication>
#include <QSet>

namespace pirouette::designer {

using format::Item;
using format::Scene;

namespace {

QSet<QString> setOf(const QStringList &ids)
{
    return {ids.begin(), ids.end()};
}

/// `siblings` with `moving` just behind the one at `above`, or the next after that which stays.
QStringList restacked(const QStringList &siblings, const QStringList &moving, qsizetype above)
{
    const auto staying = [leaving = setOf(moving)](QStringList ids) {
        ids.removeIf([&](const QString &id) { return leaving.contains(id); });
        return ids;
    };
    return staying(siblings.mid(0, above)) + moving + staying(siblings.mid(above));
}

QHash<QString, QStringList> byParent(const ItemIndex &items, const QStringList &ids)
{
    QHash<QString, QStringList> families;
    for (const QString &id : ids)
        families[items.find(id)->parent].append(id);
    return families;
}

void moveInto(ItemHierarchy &tree, const QStringList &moving, const QString &parent, const QString &above)
{
    const QStringList siblings = tree.childrenOf(parent);
    const QHash<QString, QStringList> families = byParent(tree.items(), moving);
    for (auto family = families.begin(); family != families.end(); ++family)
        tree.setChildren(family.key(), restacked(tree.childrenOf(family.key()), *family, 0).mid(family->size()));
    const qsizetype place = siblings.indexOf(above);
    tree.setChildren(parent, restacked(siblings, moving, place < 0 ? siblings.size() : place));
}

} // namespace

void shiftItem(Item &item, QPointF by)
{
    setFrame(item, frameOf(item).translated(by));
}

QPointF roomAside(const Item &item, const Scene &scene)
{
    const auto isTaken = [&](QPointF centre) {
        return std::ranges::any_of(scene.items, [&](const Item &other) {
            return other.parent == item.parent && (frameOf(other).center() - centre).manhattanLength() < 2;
        });
    };
    QPointF aside;
    for (int tries = 0; tries < 12 && isTaken(frameOf(item).center() + aside); ++tries)
        aside += copyOffset;
    return aside;
}

Scene emptyScene()
{
    return {.timelines = {{.id = Document::freshId("timeline"), .name = "main"}}};
}

qsizetype subtreeEnd(const QList<Item> &items, qsizetype index)
{
    QSet<QString> inside{items[index].id};
    qsizetype end = index + 1;
    for (; end < items.size() && inside.contains(items[end].parent); ++end)
        inside.insert(items[end].id);
    return end;
}

QStringList outermost(const Scene &scene, const QStringList &ids)
{
    const QSet<QString> wanted = setOf(ids);
    QStringList found;
    for (qsizetype i = 0; i < scene.items.size();) {
        const bool picked = wanted.contains(scene.items[i].id);
        if (picked)
            found.append(scene.items[i].id);
        i = picked ? subtreeEnd(scene.items, i) : i + 1;
    }
    return found;
}

Item newItem(const Scene &scene, const format::ItemKind &kind)
{
    Item item{.id = Document::freshId(kind.name), .name = FreeNames(scene.items).take(kind.name), .kind = kind.name};
    if (kind.hasEntries) {
        // Eight close a grid's ring.
        for (int number = 1; number <= (kind.name == u"grid" ? 8 : 6); ++number)
            item.entries.append({{"label", QCoreApplication::translate("Designer", "Prize %1").arg(number)}});
    }
    return item;
}

void addItem(Scene &scene, Item item, QPointF centre)
{
    const QRectF frame = frameOf(item);
    shiftItem(item, (centre - frame.center()).toPoint());
    shiftItem(item, roomAside(item, scene));
    scene.items.append(item);
}

void removeItems(Scene &scene, const QStringList &ids)
{
    QSet<QString> gone = setOf(ids);
    for (const Item &item : std::as_const(scene.items)) {
        if (gone.contains(item.parent))
            gone.insert(item.id);
    }
    removeFromMachines(scene, machinesOf(scene, gone));
    scene.items.removeIf([&](const Item &item) { return gone.contains(item.id); });
    forgetItems(scene, gone);
}

void moveItems(Scene &scene, const QStringList &ids, const QString &parent, const QString &above)
{
    ItemHierarchy tree(scene.items);
    const Item *group = tree.items().find(parent);
    const QStringList moving = outermost(scene, ids);
    const bool intoItself = setOf(tree.items().lineage(parent)).intersects(setOf(moving));
    if (!parent.isEmpty() && (!group || !format::kindOf(*group).holdsItems || intoItself))
        return;
    moveInto(tree, moving, parent, above);
    tree.applyTo(scene);
}

void restackItems(Scene &scene, const QStringList &ids, Restack how)
{
    ItemHierarchy tree(scene.items);
    const QHash<QString, QStringList> families = byParent(tree.items(), outermost(scene, ids));
    for (auto family = families.begin(); family != families.end(); ++family) {
        const QStringList siblings = tree.childrenOf(family.key());
        qsizetype above = how == Restack::ToBack ? 0 : siblings.size();
        if (how == Restack::Forward)
            above = siblings.indexOf(family->last()) + 2;
        else if (how == Restack::Backward)
            above = std::max<qsizetype>(0, siblings.indexOf(family->first()) - 1);
        tree.setChildren(family.key(), restacked(siblings, *family, above));
    }
    tree.applyTo(scene);
}

QString groupItems(Scene &scene, const QStringList &ids)
{
    const QStringList members = outermost(scene, ids);
    if (members.isEmpty())
        return {};
    const ItemIndex items(scene.items);
    Item group = newItem(scene, *format::findByName(format::itemKinds(), u"group"));
    group.parent = items.find(members.last())->parent;
    const QTransform intoParent = sceneTransform(items, group.parent).inverted();
    QRectF bounds;
    for (const QString &id : members)
        bounds |= (sceneTransform(items, id) * intoParent).mapRect(QRectF({}, frameOf(*items.find(id)).size()));
    setFrame(group, bounds.toAlignedRect());

    ItemHierarchy tree(scene.items + QList{group});
    moveInto(tree, {group.id}, group.parent, members.last());
    moveInto(tree, members, group.id, {});
    return tree.applyTo(scene) ? group.id : QString();
}

QStringList ungroupItems(Scene &scene, const QStringList &ids)
{
    ItemHierarchy tree(scene.items);
    QStringList groups = outermost(scene, ids);
    groups.removeIf([&](const QString &id) { return !format::kindOf(*tree.items().find(id)).holdsItems; });
    const QSet<QString> dissolved = setOf(groups);
    for (const QString &parent : byParent(tree.items(), groups).keys()) {
        QStringList children;
        for (const QString &id : tree.childrenOf(parent))
            children += dissolved.contains(id) ? tree.childrenOf(id) : QStringList(id);
        tree.setChildren(parent, children);
    }
    QStringList freed;
    for (const QString &id : std::as_const(groups))
        freed += tree.childrenOf(id);
    tree.applyTo(scene);
    forgetItems(scene, dissolved);
    return freed;
}

} // namespace pirouette::designer
