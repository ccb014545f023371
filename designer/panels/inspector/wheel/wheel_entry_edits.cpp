#include "panels/inspector/wheel/wheel_entry_edits.h"

#include "document/asset_relocation.h"
#include "document/scene_lookup.h"
#include "format/scene_assets.h"
#include "format/scene_file.h"
#include "visuals/wheel/wheel_colors.h"

#include <QClipboard>
#include <QGuiApplication>

namespace pirouette::designer {

WheelEntryEdits::WheelEntryEdits(QObject *parent) : EditorClient(parent)
{
    connect(this, &WheelEntryEdits::itemIdChanged, this, &WheelEntryEdits::refresh);
}

void WheelEntryEdits::follow(const Change &change)
{
    if (change.touchesItem(m_itemId))
        refresh();
}

format::Entries WheelEntryEdits::entries() const
{
    const format::Item *item = editor() ? editor()->items().find(m_itemId) : nullptr;
    return item ? item->entries : format::Entries();
}

void WheelEntryEdits::refresh()
{
    const format::Entries all = entries();
    const format::Item *item = editor() ? editor()->items().find(m_itemId) : nullptr;
    const QVariantList colors = item ? item->properties.value(QStringLiteral("colors")).toList() : QVariantList();
    m_rows.show(all, paletteFrom(colors), item ? document().baseUrl() : QUrl());
    m_unwinnable = !all.isEmpty() && std::ranges::all_of(all, [](const QVariantMap &entry) {
        return format::entryWeights(entry).odds == 0;
    });
    report({});
}

void WheelEntryEdits::report(const QString &problem)
{
    m_problem = problem;
    emit stateChanged();
}

void WheelEntryEdits::editEntries(const QString &label, const std::function<void(format::Entries &)> &edit,
                                  const QString &mergeKey)
{
    format::Entries next = entries();
    edit(next);
    if (next.size() > format::sceneLimits::entriesPerWheel) {
        report(tr("A wheel in a scene can have at most %L1 entries.").arg(format::sceneLimits::entriesPerWheel));
        return;
    }
    const auto store = [&](format::Scene &scene) {
        format::Item *item = editById(scene.items, m_itemId);
        if (item && format::kindOf(*item).hasEntries)
            item->entries = next;
    };
    document().edit(label, store, mergeKey);
}

void WheelEntryEdits::setRole(int row, const QString &role, const QVariant &value)
{
    const auto edit = [&](format::Entries &all) {
        if (row < 0 || row >= all.size())
            return;
        const bool weight = role == format::role::size || role == format::role::odds;
        if (value.isNull() || (role == format::role::size && value.toDouble() == 1))
            all[row].remove(role);
        else
            all[row].insert(role, weight ? QVariant(value.toDouble()) : value);
    };
    editEntries(tr("Edit entry"), edit, QStringLiteral("entry %1 %2 %3").arg(m_itemId, role).arg(row));
}

void WheelEntryEdits::setPicture(int row, const QUrl &file)
{
    setRole(row, format::role::image, assetPathIn(document(), file));
}

void WheelEntryEdits::add(const QString &label)
{
    if (!label.trimmed().isEmpty())
        editEntries(tr("Add entry"),
                    [&](format::Entries &all) { all.append({{format::role::label, label.trimmed()}}); });
}

void WheelEntryEdits::move(int row, int to)
{
    editEntries(tr("Move entry"), [&](format::Entries &all) {
        if (std::min(row, to) >= 0 && std::max(row, to) < all.size())
            all.move(row, to);
    });
}

void WheelEntryEdits::remove(int row)
{
    editEntries(tr("Remove entry"), [&](format::Entries &all) {
        if (row >= 0 && row < all.size())
            all.removeAt(row);
    });
}

void WheelEntryEdits::clear()
{
    editEntries(tr("Remove all entries"), [](format::Entries &all) { all.clear(); });
}

void WheelEntryEdits::paste()
{
    beginImport({}, -1);
}

bool WheelEntryEdits::pasteAt(int row)
{
    const QString text = QGuiApplication::clipboard()->text().trimmed();
    const bool severalCells = std::ranges::any_of(text, [](QChar c) { return c == u'\t' || c == u'\n' || c == u'\r'; });
    if (severalCells)
        beginImport({}, row);
    return severalCells;
}

void WheelEntryEdits::importFile(const QUrl &file)
{
    beginImport(file, -1);
}

void WheelEntryEdits::beginImport(const QUrl &file, int row)
{
    m_draft.begin(file, file.isEmpty() ? QGuiApplication::clipboard()->text() : QString());
    m_draftRow = row;
    const format::EntryList &list = m_draft.list();
    const QString name = file.fileName();
    report({});
    if (list.refused() && !list.error.setting) {
        report(name.isEmpty() ? tr("Nothing was pasted: %1.").arg(list.error.text)
                              : name + ": " + list.error.text + u'.');
    } else if (list.refused() || !list.notes.isEmpty()) {
        emit previewWanted();
    } else if (!list.entries.isEmpty()) {
        takeDraft();
    } else {
        report(name.isEmpty() ? tr("The clipboard has no entries. Copy a list of names, or cells from a spreadsheet.")
                              : tr("%1 has no entries.").arg(name));
    }
}

void WheelEntryEdits::takeDraft()
{
    const int row = m_draftRow;
    const bool pasted = m_draft.file().isEmpty();
    const QUrl source = pasted ? document().baseUrl() : m_draft.file();
    format::Entries given = m_draft.list().entries;
    for (QVariantMap &entry : given) {
        if (entry.contains(format::role::color))
            entry.insert(format::role::color, format::entryColor(entry));
        const QString image = entry.value(format::role::image).toString();
        if (!format::isLocalAsset(image)) {
            report(tr("A scene can show only local pictures, not %1.").arg(image.left(80)));
            return;
        }
        if (!image.isEmpty())
            entry.insert(format::role::image, assetPathIn(document(), format::resolveAsset(image, source)));
    }
    const qsizetype before = entries().size();
    editEntries(pasted ? tr("Paste entries") : tr("Import entries"), [&](format::Entries &all) {
        all = row < 0 ? given : all.mid(0, row) + given + all.mid(row + given.size());
    });
    if (m_problem.isEmpty() && row < 0 && before > 0)
        editor()->inform(tr("The list is replaced. Undo brings the old one back."));
}

} // namespace pirouette::designer
