#include "panels/tree/item_tree_model.h"

#include "document/item_edits.h"
#include "document/scene_lookup.h"
#include "document/timeline/timeline_queries.h"
#include "format/item_properties.h"

namespace pirouette::designer {

void ItemTreeModel::setEditor(Editor *editor)
{
    if (m_editor || !editor)
        return;
    m_editor = editor;
    connect(editor, &Editor::sceneChanged, this, &ItemTreeModel::followScene);
    connect(editor, &Editor::timelineIdChanged, this, &ItemTreeModel::refresh);
    connect(editor, &Editor::selectionChanged, this, &ItemTreeModel::revealSelection);
    refresh();
    emit editorChanged();
}

int ItemTreeModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QHash<int, QByteArray> ItemTreeModel::roleNames() const
{
    QHash<int, QByteArray> names;
    int role = Qt::UserRole;
    for (const char *name :
         {"itemId", "name", "kind", "depth", "holdsItems", "open", "hidden", "locked", "selected", "animated"})
        names.insert(role++, name);
    return names;
}

QVariant ItemTreeModel::data(const QModelIndex &index, int role) const
{
    const Row row = m_rows.value(index.row());
    // In the order of roleNames().
    return QVariantList{row.id,   row.name,   row.kind,   row.depth,    row.holdsItems,
                        row.open, row.hidden, row.locked, row.selected, row.animated}
        .value(role - Qt::UserRole);
}

int ItemTreeModel::rowOf(const QString &id) const
{
    return static_cast<int>(indexOfId(m_rows, id));
}

void ItemTreeModel::toggleOpen(int row)
{
    if (const QString id = m_rows.value(row).id; !m_open.remove(id))
        m_open.insert(id);
    refresh();
}

void ItemTreeModel::pick(int row, int modifiers)
{
    const QString id = m_rows.value(row).id;
    const int anchor = rowOf(m_editor->currentItem());
    QStringList ids = m_editor->selection();
    if ((modifiers & Qt::ShiftModifier) && anchor >= 0) {
        for (int each = std::min(anchor, row); each <= std::max(anchor, row); ++each)
            ids.prepend(m_rows.value(each).id);
        ids.removeAll(id);
        ids.append(id);
    } else if (!(modifiers & Qt::ControlModifier)) {
        ids = QStringList(id);
    } else if (!ids.removeOne(id)) {
        ids.append(id);
    }
    m_editor->pick(ids);
}

void ItemTreeModel::dropSelection(int row, Drop where)
{
    const Row target = m_rows.value(row);
    m_editor->document()->edit(tr("Reorder"), [&](format::Scene &scene) {
        const qsizetype index = indexOfId(scene.items, target.id);
        if (index < 0)
            return;
        const QString parent = scene.items.at(index).parent;
        // The gap under an open group's row is the top of its contents.
        if (where == Into || (where == Below && target.open)) {
            moveItems(scene, m_editor->selection(), target.id, {});
        } else {
            const QString above = where == Below ? target.id : scene.items.value(subtreeEnd(scene.items, index)).id;
            moveItems(scene, m_editor->selection(), parent, above);
        }
    });
    revealSelection();
}

QList<ItemTreeModel::Row> ItemTreeModel::currentRows() const
{
    const format::Scene &scene = m_editor->scene();
    const QStringList selection = m_editor->selection();
    const QSet<QString> selected(selection.begin(), selection.end());
    QSet<QString> animated;
    for (const format::Track &track : m_tracks)
        animated.insert(track.target.item);
    QHash<QString, QList<const format::Item *>> children;
    for (const format::Item &item : scene.items)
        children[item.parent].prepend(&item);

    QList<Row> rows;
    const auto addChildren = [&](const auto &self, const QString &parent, int depth) -> void {
        for (const format::Item *item : children.value(parent)) {
            const bool holdsItems = children.contains(item->id);
            const bool open = holdsItems && m_open.contains(item->id);
            rows.append({item->id, item->name, format::kindName(item->kind), depth, holdsItems, open,
                         !item->properties.value(QStringLiteral("visible"), true).toBool(), item->locked,
                         selected.contains(item->id), animated.contains(item->id)});
            if (open)
                self(self, item->id, depth + 1);
        }
    };
    addChildren(addChildren, {}, 0);
    return rows;
}

QList<format::Track> ItemTreeModel::currentTracks() const
{
    const format::Timeline *timeline = findById(m_editor->scene().timelines, m_editor->timelineId());
    return timeline ? timeline->tracks : QList<format::Track>();
}

void ItemTreeModel::followScene()
{
    if (m_items != m_editor->scene().items || !sameTracks(m_tracks, currentTracks()))
        refresh();
}

/// Tells the view only of the rows that differ, so that it keeps its delegates and its place.
void ItemTreeModel::refresh()
{
    m_items = m_editor->scene().items;
    m_tracks = currentTracks();
    const QList<Row> rows = currentRows();
    const int common = static_cast<int>(std::min(rows.size(), m_rows.size()));
    int head = 0;
    while (head < common && rows[head].id == m_rows.at(head).id)
        ++head;
    int tail = 0;
    while (head + tail < common && rows.crbegin()[tail].id == m_rows.crbegin()[tail].id)
        ++tail;
    if (const int gone = rowCount() - head - tail; gone > 0) {
        beginRemoveRows({}, head, head + gone - 1);
        m_rows.remove(head, gone);
        endRemoveRows();
    }
    if (const int added = static_cast<int>(rows.size()) - head - tail; added > 0) {
        beginInsertRows({}, head, head + added - 1);
        m_rows = m_rows.first(head) + rows.mid(head, added) + m_rows.last(tail);
        endInsertRows();
    }
    for (int row = 0; row < rowCount(); ++row) {
        if (m_rows.at(row) != rows[row]) {
            m_rows[row] = rows[row];
            emit dataChanged(index(row), index(row));
        }
    }
}

void ItemTreeModel::revealSelection()
{
    const QList<format::Item> &items = m_editor->scene().items;
    for (const format::Item *item = findById(items, m_editor->currentItem()); item;
         item = findById(items, item->parent))
        m_open.insert(item->parent);
    refresh();
    emit selectionRevealed();
}

} // namespace pirouette::designer
