#include "document/item_edits.h"

#include "document/document.h"
#include "document/item_geometry.h"
#include "document/item_links.h"
#include "document/scene_lookup.h"
#include "format/item_properties.h"
#include "format/scene_file.h"

#include <QCoreApplication>
#include <QSet>

namespace pirouette::designer {

using format::Item;
using format::Scene;

namespace {

QStringList childIds(const Scene &scene, const QString &parent)
{
    QStringList ids;
    for (const Item &item : scene.items) {
        if (item.parent == parent)
            ids.append(item.id);
    }
    return ids;
}

bool nestsTooDeep(const Scene &scene)
{
    QHash<QString, int> depths;
    return std::ranges::any_of(scene.items, [&](const Item &item) {
        return *depths.insert(item.id, depths.value(item.parent) + 1) > format::sceneLimits::nesting;
    });
}

} // namespace

QSet<QString> itemNames(const Scene &scene)
{
    QSet<QString> names;
    for (const Item &item : scene.items)
        names.insert(item.name);
    return names;
}

QString nameOutside(const QSet<QString> &taken, const QString &wanted)
{
    QString stem = wanted;
    while (stem.size() > 1 && stem.back().isDigit())
        stem.chop(1);
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = stem + QString::number(number);
    return name;
}

QList<Item> subtreeOf(const QList<Item> &items, const QString &id)
{
    const qsizetype index = indexOfId(items, id);
    return items.mid(index, subtreeEnd(items, index) - index);
}

void spliceItems(QList<Item> &items, qsizetype at, const QList<Item> &added)
{
    items.append(added);
    std::rotate(items.begin() + at, items.end() - added.size(), items.end());
}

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
    const QSet<QString> wanted(ids.begin(), ids.end());
    QStringList found;
    for (qsizetype i = 0; i < scene.items.size();) {
        const bool picked = wanted.contains(scene.items[i].id);
        if (picked)
            found.append(scene.items[i].id);
        i = picked ? subtreeEnd(scene.items, i) : i + 1;
    }
    return found;
}

QString freeName(const Scene &scene, const QString &wanted)
{
    return nameOutside(itemNames(scene), wanted);
}

Item newItem(const Scene &scene, Item::Kind kind)
{
    Item item{
        .id = Document::freshId(format::kindName(kind)), .name = freeName(scene, format::kindName(kind)), .kind = kind};
    if (kind == Item::Kind::Wheel) {
        for (int number = 1; number <= 6; ++number)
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
    QSet<QString> gone(ids.begin(), ids.end());
    for (const Item &item : std::as_const(scene.items)) {
        if (gone.contains(item.parent))
            gone.insert(item.id);
    }
    scene.items.removeIf([&](const Item &item) { return gone.contains(item.id); });
    forgetItems(scene, gone);
}

void moveItems(Scene &scene, const QStringList &ids, const QString &parent, const QString &above)
{
    const Item *group = findById(scene.items, parent);
    const QStringList moving = outermost(scene, ids);
    const bool intoItself = group && !outermost(scene, moving + QStringList(parent)).contains(parent);
    if (!parent.isEmpty() && (!group || group->kind != Item::Kind::Group || intoItself || moving.contains(parent)))
        return;
    const QStringList siblings = childIds(scene, parent);
    qsizetype stay = above.isEmpty() ? -1 : siblings.indexOf(above);
    while (stay >= 0 && moving.contains(siblings.value(stay)))
        ++stay;

    const Scene before = scene;
    const QTransform intoParent = sceneTransform(before, parent).inverted();
    QList<Item> moved;
    for (const QString &id : moving) {
        QList<Item> subtree = subtreeOf(scene.items, id);
        scene.items.remove(indexOfId(scene.items, id), subtree.size());
        Item &item = subtree.first();
        if (item.parent != parent) {
            const Item old = item;
            keepPose(item, sceneTransform(before, std::exchange(item.parent, parent)) * intoParent);
            carryMotion(scene, old, item);
        }
        moved.append(subtree);
    }
    qsizetype at = indexOfId(scene.items, siblings.value(stay));
    if (at < 0)
        at = parent.isEmpty() ? scene.items.size() : subtreeEnd(scene.items, indexOfId(scene.items, parent));
    spliceItems(scene.items, at, moved);
    if (nestsTooDeep(scene))
        scene = before;
}

void restackItems(Scene &scene, const QStringList &ids, Restack how)
{
    QMap<QString, QStringList> byParent;
    for (const QString &id : outermost(scene, ids))
        byParent[findById(scene.items, id)->parent].append(id);
    for (auto family = byParent.cbegin(); family != byParent.cend(); ++family) {
        const QStringList siblings = childIds(scene, family.key());
        qsizetype above = how == Restack::ToBack ? 0 : siblings.size();
        if (how == Restack::Forward)
            above = siblings.indexOf(family->last()) + 2;
        else if (how == Restack::Backward)
            above = std::max<qsizetype>(0, siblings.indexOf(family->first()) - 1);
        moveItems(scene, *family, family.key(), siblings.value(above));
    }
}

QString groupItems(Scene &scene, const QStringList &ids)
{
    const QStringList members = outermost(scene, ids);
    if (members.isEmpty())
        return {};
    const Scene before = scene;
    const qsizetype front = indexOfId(scene.items, members.last());
    Item group = newItem(scene, Item::Kind::Group);
    group.parent = before.items[front].parent;
    const QTransform intoParent = sceneTransform(scene, group.parent).inverted();
    QRectF bounds;
    for (const QString &id : members)
        bounds |=
            (sceneTransform(scene, id) * intoParent).mapRect(QRectF({}, frameOf(*findById(scene.items, id)).size()));
    setFrame(group, bounds.toAlignedRect());
    scene.items.insert(subtreeEnd(scene.items, front), group);
    moveItems(scene, members, group.id, {});
    if (!childIds(scene, group.id).isEmpty())
        return group.id;
    scene = before;
    return {};
}

QStringList ungroupItems(Scene &scene, const QStringList &ids)
{
    QStringList freed;
    for (const QString &id : outermost(scene, ids)) {
        const Item group = *findById(scene.items, id);
        if (group.kind != Item::Kind::Group)
            continue;
        const QStringList members = childIds(scene, id);
        moveItems(scene, members, group.parent, id);
        removeItems(scene, {id});
        freed.append(members);
    }
    return freed;
}

} // namespace pirouette::designer
