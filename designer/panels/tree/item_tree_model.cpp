#include "panels/tree/item_tree_model.h"

#include "document/item_edits.h"
#include "document/scene_lookup.h"
#include "editor/shown_values.h"
#include "format/item_values.h"

namespace pirouette::designer {

void ItemTreeModel::setEditor(Editor *editor)
{
    if (m_editor || !editor)
        return;
    m_editor = editor;
    connect(editor, &Editor::changed, this, &ItemTreeModel::follow);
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
    QStringList ids = m_editor->selection().items;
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
    m_editor->selectItems(ids);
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
            moveItems(scene, m_editor->selection().items, target.id, {});
        } else {
            const QString above = where == Below ? target.id : scene.items.value(subtreeEnd(scene.items, index)).id;
            moveItems(scene, m_editor->selection().items, parent, above);
        }
    });
    revealSelection();
}

QList<ItemTreeModel::Row> ItemTreeModel::currentRows() const
{
    const format::Scene &scene = m_editor->scene();
    QSet<QString> animated;
    for (const format::Track &track : m_editor->timeline().tracks)
        animated.insert(track.target.item);
    QHash<QString, QList<const format::Item *>> children;
    for (const format::Item &item : scene.items)
        children[item.parent].prepend(&item);

    QList<Row> rows;
    const auto addChildren = [&](const auto &self, const QString &parent, int depth) -> void {
        for (const format::Item *item : children.value(parent)) {
            const bool holdsItems = children.contains(item->id);
            const bool open = holdsItems && m_open.contains(item->id);
            rows.append({item->id, item->name, item->kind, depth, holdsItems, open, isHidden(*item), item->locked,
                         m_editor->isSelected(item->id), animated.contains(item->id)});
            if (open)
                self(self, item->id, depth + 1);
        }
    };
    addChildren(addChildren, {}, 0);
    return rows;
}

bool ItemTreeModel::isHidden(const format::Item &item) const
{
    const QString visible = QStringLiteral("visible");
    const bool keyed = m_blinking.contains(item.id);
    return !(keyed ? shownValue(*m_editor, item, visible) : format::propertyValue(item, visible)).toBool();
}

void ItemTreeModel::follow(const Change &change)
{
    if (change.touches(Change::ItemSelection))
        revealSelection();
    else if (change.touches(Change::ItemList | Change::TrackList))
        refresh();
    else if (change.touches(Change::pose))
        refreshEyes(change.items + m_blinking);
}

void ItemTreeModel::refreshEyes(QSet<QString> ids)
{
    for (int row = 0; row < rowCount() && !ids.isEmpty(); ++row) {
        if (!ids.remove(m_rows.at(row).id))
            continue;
        const bool hidden = isHidden(*m_editor->items().find(m_rows.at(row).id));
        if (std::exchange(m_rows[row].hidden, hidden) != hidden)
            emit dataChanged(index(row), index(row));
    }
}

/// Tells the view only of the rows that differ, so that it keeps its delegates and its place.
void ItemTreeModel::refresh()
{
    m_blinking.clear();
    for (const format::Track &track : m_editor->timeline().tracks) {
        if (track.property == u"visible")
            m_blinking.insert(track.target.item);
    }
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
    for (const QString &group : m_editor->items().lineage(m_editor->currentItem()).mid(1))
        m_open.insert(group);
    refresh();
    emit selectionRevealed();
}

} // namespace pirouette::designer
