#include "editor/item_actions.h"

#include "document/asset_relocation.h"
#include "document/item_copies.h"
#include "document/item_edits.h"
#include "document/item_geometry.h"
#include "document/pasted_pictures.h"
#include "document/scene_lookup.h"
#include "format/item_properties.h"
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

void ItemActions::attach()
{
    connect(editor(), &Editor::sceneChanged, this, &ItemActions::changed);
    connect(editor(), &Editor::selectionChanged, this, &ItemActions::changed);
    emit changed();
}

bool ItemActions::sceneEmpty() const
{
    return !editor() || scene().items.isEmpty();
}

bool ItemActions::groupSelected() const
{
    return editor() && std::ranges::any_of(scene().items, [this](const Item &item) {
               return item.kind == Item::Kind::Group && editor()->selection().contains(item.id);
           });
}

void ItemActions::add(const QString &kind, const QRectF &view)
{
    const qsizetype index = format::kindNames().indexOf(kind);
    if (index < 0)
        return;
    editAndSelect(tr("Add %1").arg(kind), [&](Scene &scene) {
        const Item item = newItem(scene, static_cast<Item::Kind>(index));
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
            Item item = newItem(scene, Item::Kind::Image);
            item.name = freeName(scene, QFileInfo(url.fileName()).completeBaseName());
            format::setPropertyValue(item, "source", assetPathIn(document(), url));
            setFrame(item, {{}, size});
            addItem(scene, item, centre);
            ids.append(item.id);
        }
        return ids;
    });
}

void ItemActions::replaceImage(const QUrl &url)
{
    if (pictureSize(url).isEmpty())
        return;
    ItemValues values;
    for (const QString &id : editor()->selection())
        values.append({id, {{"source", assetPathIn(document(), url)}}});
    editor()->setValues(tr("Change image"), values);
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
    const Item *item = findById(scene().items, id);
    if (!item || wanted.isEmpty() || wanted == item->name)
        return;
    editEach(tr("Rename"), {id}, [&](Item &renamed) {
        Scene others = scene();
        others.items.removeAt(indexOfId(others.items, id));
        renamed.name = freeName(others, wanted);
    });
    if (const QString given = findById(scene().items, id)->name; given != wanted)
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
    if (const Item *item = findById(scene().items, editor()->currentItem()))
        hide(editor()->selection(), format::propertyValue(*item, "visible").toBool());
}

void ItemActions::toggleLocked()
{
    if (const Item *item = findById(scene().items, editor()->currentItem()))
        lock(editor()->selection(), !item->locked);
}

void ItemActions::hide(const QStringList &ids, bool hidden)
{
    editEach(hidden ? tr("Hide") : tr("Show"), ids,
             [&](Item &item) { format::setPropertyValue(item, "visible", !hidden); });
}

void ItemActions::lock(const QStringList &ids, bool locked)
{
    editEach(locked ? tr("Lock") : tr("Unlock"), ids, [&](Item &item) { item.locked = locked; });
}

void ItemActions::group()
{
    editAndSelect(tr("Group"), [&](Scene &scene) {
        const QString id = groupItems(scene, editor()->selection());
        return id.isEmpty() ? QStringList() : QStringList(id);
    });
}

void ItemActions::ungroup()
{
    const auto trackCount = [this] {
        qsizetype count = 0;
        for (const format::Timeline &timeline : scene().timelines)
            count += timeline.tracks.size();
        return count;
    };
    const qsizetype before = trackCount();
    editAndSelect(tr("Ungroup"), [&](Scene &scene) { return ungroupItems(scene, editor()->selection()); });
    if (trackCount() < before)
        editor()->inform(tr("The group's own tracks went with it. Undo brings them back."));
}

void ItemActions::restack(Order order)
{
    document().edit(tr("Reorder"),
                    [&](Scene &scene) { restackItems(scene, editor()->selection(), static_cast<Restack>(order)); });
}

void ItemActions::nudge(double across, double down)
{
    const QString axis = across == 0 ? "y" : "x";
    ItemValues values;
    for (const QString &id : outermost(scene(), editor()->selection())) {
        if (const Item &item = *findById(scene().items, id); !item.locked)
            values.append({id, {{axis, tidy(editor()->shownValue(item, axis).toDouble() + across + down)}}});
    }
    editor()->setValues(tr("Move"), values, "nudge" + axis);
}

void ItemActions::cut()
{
    if (timelineTakes(AnimationHooks::Command::Cut))
        return;
    copyItems();
    document().edit(tr("Cut"), [&](Scene &scene) { removeItems(scene, editor()->selection()); });
}

void ItemActions::copy()
{
    if (!timelineTakes(AnimationHooks::Command::Copy))
        copyItems();
}

void ItemActions::copyItems() const
{
    if (editor()->selection().isEmpty())
        return;
    auto *data = new QMimeData;
    data->setData(itemsMimeType, format::writeScene(scene()));
    data->setData(itemsBaseMimeType, document().baseUrl().toEncoded());
    data->setData(itemIdsMimeType, editor()->selection().join(u'\n').toUtf8());
    QGuiApplication::clipboard()->setMimeData(data);
}

void ItemActions::paste()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (timelineTakes(AnimationHooks::Command::Paste) || !data)
        return;
    if (!data->hasFormat(itemsMimeType)) {
        if (const Item *item = findById(scene().items, editor()->currentItem());
            item && item->kind == Item::Kind::Wheel && holdsPlainText(*data))
            emit listPasted();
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
    const Scene from = format::mapAssets(*reading.scene, [&](const QString &path) {
        return assetPathIn(document(), format::resolveAsset(path, QUrl::fromEncoded(data->data(itemsBaseMimeType))));
    });
    const QStringList ids = QString::fromUtf8(data->data(itemIdsMimeType)).split(u'\n');
    editAndSelect(tr("Paste"), [&](Scene &scene) { return pasteItems(scene, from, ids); });
}

void ItemActions::duplicate()
{
    if (!timelineTakes(AnimationHooks::Command::Duplicate))
        editAndSelect(tr("Duplicate"), [&](Scene &scene) { return duplicateItems(scene, editor()->selection()); });
}

void ItemActions::remove()
{
    if (!timelineTakes(AnimationHooks::Command::Delete))
        document().edit(tr("Delete"), [&](Scene &scene) { removeItems(scene, editor()->selection()); });
}

void ItemActions::selectAll()
{
    if (timelineTakes(AnimationHooks::Command::SelectAll))
        return;
    QStringList ids;
    for (const Item &item : scene().items) {
        if (item.parent.isEmpty() && !item.locked)
            ids.append(item.id);
    }
    editor()->setSelection(ids);
}

bool ItemActions::timelineTakes(AnimationHooks::Command command) const
{
    return editor()->mode() == Editor::Animate && editor()->animationHooks() &&
           editor()->animationHooks()->perform(command);
}

void ItemActions::editAndSelect(const QString &label, const std::function<QStringList(Scene &)> &change)
{
    QStringList made;
    if (document().edit(label, [&](Scene &scene) { made = change(scene); }))
        editor()->setSelection(made);
}

void ItemActions::editEach(const QString &label, const QStringList &ids, const std::function<void(Item &)> &change)
{
    document().edit(label, [&](Scene &scene) {
        for (const QString &id : ids) {
            if (Item *item = editById(scene.items, id))
                change(*item);
        }
    });
}

} // namespace pirouette::designer
