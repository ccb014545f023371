#include "editor/item_actions.h"

#include "document/asset_relocation.h"
#include "document/free_names.h"
#include "document/item_copies.h"
#include "document/item_edits.h"
#include "document/item_geometry.h"
#include "document/logic/machine_edits.h"
#include "document/pasted_pictures.h"
#include "editor/shown_values.h"
#include "format/item_values.h"
#include "format/path_text.h"
#include "format/pictures.h"
#include "format/scene_assets.h"
#include "format/scene_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace pirouette::designer {

using format::Item;
using format::Scene;

namespace {

/// A whole scene, since an item's tracks and triggers name other parts of it; and the ids of what was copied, a line
/// each.
constexpr const char *itemsMimeType = "application/x-pirouette-items";
constexpr const char *itemIdsMimeType = "application/x-pirouette-item-ids";
/// The URL that the paths of that scene's pictures are relative to.
constexpr const char *itemsBaseMimeType = "application/x-pirouette-items-base";

} // namespace

void ItemActions::follow(const Change &change)
{
    if (change.touches(Change::ItemList | Change::ItemSelection))
        emit changed();
}

bool ItemActions::sceneEmpty() const
{
    return !editor() || scene().items.isEmpty();
}

bool ItemActions::groupSelected() const
{
    return editor() && std::ranges::any_of(selection().items, [this](const QString &id) {
               return format::kindOf(*editor()->items().find(id)).holdsItems;
           });
}

void ItemActions::add(const QString &kind, const QRectF &view)
{
    const format::ItemKind *described = format::findByName(format::itemKinds(), kind);
    if (!described)
        return;
    editAndSelect(tr("Add %1").arg(kind), [&](Scene &scene) {
        const Item item = newItem(scene, *described);
        const QRectF seen = view & QRectF({}, scene.size);
        addItem(scene, item, freeCentre(scene, seen.isEmpty() ? view : seen, frameOf(item).size()));
        return QStringList(item.id);
    });
}

void ItemActions::addImages(const QList<QUrl> &urls, QPointF centre)
{
    editAndSelect(tr("Add image"), [&](Scene &scene) {
        QStringList ids;
        for (const QUrl &url : urls) {
            QSizeF size = pictureSize(url);
            if (size.isEmpty())
                continue;
            size = size.scaled(size.boundedTo(scene.size), Qt::KeepAspectRatio).toSize();
            Item item = newItem(scene, *format::findByName(format::itemKinds(), u"image"));
            item.name = FreeNames(scene.items).take(QFileInfo(url.fileName()).completeBaseName());
            format::setPropertyValue(item, "source", assetPathIn(document(), url));
            setFrame(item, {{}, size});
            addItem(scene, item, centre);
            ids.append(item.id);
        }
        return ids;
    });
}

void ItemActions::addPath(const QString &text)
{
    editAndSelect(tr("Paste"), [&](Scene &scene) {
        Item item = newItem(scene, *format::findByName(format::itemKinds(), u"path"));
        format::setPropertyValue(item, "path", text);
        addItem(scene, item, freeCentre(scene, {{}, scene.size}, frameOf(item).size()));
        return QStringList(item.id);
    });
}

void ItemActions::replaceImage(const QUrl &url)
{
    if (pictureSize(url).isEmpty())
        return;
    ItemValues values;
    for (const QString &id : selection().items) {
        if (const format::Field *picture = format::kindOf(*editor()->items().find(id)).picture())
            values.append({id, {{picture->name, assetPathIn(document(), url)}}});
    }
    setItemValues(*editor(), tr("Change image"), values);
}

/// Empty, after a message, for anything but a local picture.
QSize ItemActions::pictureSize(const QUrl &url) const
{
    const QString path = canLinkTo(document(), url) ? format::filePathOf(url) : QString();
    const QString fault = format::checkPicture(path);
    if (path.isEmpty())
        editor()->complain(
            tr("%1 is not on this computer. Save the picture first, then add it.").arg(url.toDisplayString()));
    else if (!fault.isEmpty())
        editor()->complain(tr("The picture %1 %2.").arg(url.fileName(), fault));
    return fault.isEmpty() ? format::readPictureHeader(path).size : QSize();
}

void ItemActions::rename(const QString &id, const QString &name)
{
    const QString wanted = name.simplified();
    const Item *item = editor()->items().find(id);
    if (!item || wanted.isEmpty() || wanted == item->name)
        return;
    document().edit(tr("Rename"), [&](Scene &edited) {
        QList<Item> others = edited.items;
        const QString before = others.takeAt(editor()->items().indexOf(id)).name;
        const QString after = edited.items[editor()->items().indexOf(id)].name = FreeNames(others).take(wanted);
        if (after != before)
            renameMachinesOf(edited, before, after);
    });
    if (const QString given = editor()->items().find(id)->name; given != wanted)
        editor()->inform(tr("Another item is called “%1”, so this one is “%2”.").arg(wanted, given));
}

void ItemActions::setHidden(const QString &id, bool hidden)
{
    hide({id}, hidden);
}

void ItemActions::setLocked(const QString &id, bool locked)
{
    lock({id}, locked);
}

void ItemActions::toggleHidden()
{
    if (const Item *item = editor()->items().find(editor()->currentItem()))
        hide(selection().items, shownValue(*editor(), *item, "visible").toBool());
}

void ItemActions::toggleLocked()
{
    if (const Item *item = editor()->items().find(editor()->currentItem()))
        lock(selection().items, !item->locked);
}

void ItemActions::hide(const QStringList &ids, bool hidden)
{
    ItemValues values;
    for (const QString &id : ids)
        values.append({id, {{"visible", !hidden}}});
    setItemValues(*editor(), hidden ? tr("Hide") : tr("Show"), values);
}

void ItemActions::lock(const QStringList &ids, bool locked)
{
    editEach(locked ? tr("Lock") : tr("Unlock"), ids, [&](Item &item) { item.locked = locked; });
}

void ItemActions::group()
{
    editAndSelect(tr("Group"), [&](Scene &scene) {
        const QString id = groupItems(scene, selection().items);
        return id.isEmpty() ? QStringList() : QStringList(id);
    });
}

void ItemActions::ungroup()
{
    const Work before = document().work();
    editAndSelect(tr("Ungroup"), [&](Scene &scene) { return ungroupItems(scene, selection().items); });
    editor()->tellOfLosses(before, {});
}

void ItemActions::restack(Order order)
{
    document().edit(tr("Reorder"),
                    [&](Scene &scene) { restackItems(scene, selection().items, static_cast<Restack>(order)); });
}

void ItemActions::nudge(double across, double down)
{
    const QString axis = across == 0 ? "y" : "x";
    ItemValues values;
    for (const QString &id : outermost(scene(), selection().items)) {
        if (const Item &item = *editor()->items().find(id); !item.locked)
            values.append({id, {{axis, tidy(shownValue(*editor(), item, axis).toDouble() + across + down)}}});
    }
    setItemValues(*editor(), tr("Move"), values, "nudge" + axis);
}

void ItemActions::cut()
{
    copy();
    document().edit(tr("Cut"), [&](Scene &scene) { removeItems(scene, selection().items); });
}

void ItemActions::copy()
{
    if (selection().items.isEmpty())
        return;
    auto *data = new QMimeData;
    data->setData(itemsMimeType, format::writeScene(scene()));
    data->setData(itemsBaseMimeType, document().baseUrl().toEncoded());
    data->setData(itemIdsMimeType, selection().items.join(u'\n').toUtf8());
    QGuiApplication::clipboard()->setMimeData(data);
}

void ItemActions::paste()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (!data)
        return;
    if (!data->hasFormat(itemsMimeType)) {
        if (const Item *item = editor()->items().find(editor()->currentItem());
            item && format::kindOf(*item).hasEntries && holdsPlainText(*data))
            emit listPasted();
        else if (QString error; format::plainPathText(data->text(), &error))
            addPath(data->text().simplified());
        else if (const PastedPictures pasted = pastedPictures(*data, document()); !pasted.error.isEmpty())
            editor()->complain(pasted.error);
        else if (!pasted.urls.isEmpty())
            addImages(pasted.urls, QRectF({}, scene().size).center());
        return;
    }
    const format::SceneReading reading = format::readScene(data->data(itemsMimeType), tr("The clipboard"));
    if (!reading.scene) {
        editor()->complain(reading.error);
        return;
    }
    bool unreachable = false;
    const Scene from = format::mapAssets(*reading.scene, [&](const QString &path) {
        const QUrl url = format::resolveAsset(path, QUrl::fromEncoded(data->data(itemsBaseMimeType)));
        unreachable = unreachable || (url.isLocalFile() && !canLinkTo(document(), url));
        return assetPathIn(document(), url);
    });
    const QStringList ids = QString::fromUtf8(data->data(itemIdsMimeType)).split(u'\n');
    if (Scene trial = scene(); !format::componentSources(from).isEmpty() && !pasteItems(trial, from, ids).isEmpty()) {
        const QString fault = format::readComponents(trial, document().baseUrl(), document().work().drafts).error;
        if (!fault.isEmpty())
            return editor()->complain(tr("That cannot be pasted here.\n%1").arg(fault));
    }
    editAndSelect(tr("Paste"), [&](Scene &scene) { return pasteItems(scene, from, ids); });
    if (unreachable)
        editor()->inform(tr("Pictures on a network share do not come along. To bring them, first save that scene on "
                            "this computer."));
}

void ItemActions::duplicate()
{
    editAndSelect(tr("Duplicate"), [&](Scene &scene) { return duplicateItems(scene, selection().items); });
}

void ItemActions::remove()
{
    editor()->remove(tr("Delete"), [&](Scene &scene) { removeItems(scene, selection().items); });
}

void ItemActions::selectAll()
{
    QStringList ids;
    for (const Item &item : scene().items) {
        if (item.parent.isEmpty() && !item.locked)
            ids.append(item.id);
    }
    editor()->selectItems(ids);
}

void ItemActions::editAndSelect(const QString &label, const std::function<QStringList(Scene &)> &change)
{
    QStringList made;
    editor()->together([&] {
        if (document().edit(label, [&](Scene &scene) { made = change(scene); }))
            editor()->selectItems(made);
    });
}

void ItemActions::editEach(const QString &label, const QStringList &ids, const std::function<void(Item &)> &change)
{
    document().edit(label, [&](Scene &scene) {
        for (const QString &id : ids) {
            if (const qsizetype index = editor()->items().indexOf(id); index >= 0)
                change(scene.items[index]);
        }
    });
}

} // namespace pirouette::designer
