#include "editor/component_actions.h"

#include "document/asset_relocation.h"
#include "document/free_names.h"
#include "document/item_edits.h"
#include "document/item_geometry.h"
#include "document/logic/component_making.h"
#include "document/logic/dangling.h"
#include "document/scene_lookup.h"
#include "format/scene_assets.h"
#include "format/scene_file.h"

namespace pirouette::designer {

namespace {

QString componentName(const QUrl &url)
{
    return QFileInfo(url.fileName()).completeBaseName();
}

} // namespace

void ComponentActions::follow(const Change &change)
{
    if (!change.touches(Change::Replaced | Change::ItemList | Change::ItemValues | Change::ItemSelection))
        return;
    // A file may hold itself as it is opened, and duplicates may pass a limit.
    const format::ComponentReading *components = editor()->stage() ? editor()->stage()->components() : nullptr;
    const QString fault = components ? components->error : QString();
    if (std::exchange(m_fault, fault) != fault && !fault.isEmpty())
        editor()->complain(tr("No component can be shown, and an application would refuse the scene.\n%1").arg(fault));

    QStringList opened;
    for (const Work::Opened &each : document().work().opened)
        opened.append(componentName(each.url));
    const format::Item *item = editor()->items().find(editor()->currentItem());
    const bool selected = item && format::kindOf(*item).isComponent;
    if (std::tie(opened, selected) == std::tie(m_opened, m_componentSelected))
        return;
    m_opened = opened;
    m_componentSelected = selected;
    emit changed();
}

QString ComponentActions::suggestedName() const
{
    const QStringList items = outermost(scene(), selection().items);
    return items.size() == 1 ? editor()->items().find(items.first())->name : QStringLiteral("component");
}

void ComponentActions::make(const QString &name)
{
    format::Scene outer = scene();
    MadeComponent made = makeComponent(outer, selection().items, document().usedComponents(), document().baseUrl());
    if (!made.obstacle.isEmpty()) {
        editor()->complain(tr("These items cannot become a component yet.\n%1").arg(made.obstacle));
        return;
    }
    const QString wanted = name.simplified().isEmpty() ? suggestedName() : name.simplified();
    const QUrl url = freeComponentUrl(document(), wanted);
    const format::Scene component = format::mapAssets(made.component, [&](const QString &path) {
        const QUrl asset = format::resolveAsset(path, document().baseUrl());
        return url.isLocalFile() ? assetPathFrom(QFileInfo(url.toLocalFile()).dir(), asset)
                                 : asset.toString(QUrl::FullyEncoded);
    });
    format::Item &instance = *editById(outer.items, made.instance);
    instance.name.clear();
    instance.name = FreeNames(outer.items).take(wanted);
    format::setPropertyValue(instance, "source", assetPathIn(document(), url));
    const QString moved = lossesBetween({component}, {}, {"timelines", "transitions", "bindings"});
    editor()->together([&] {
        document().editWork(tr("Make component"), [&](Work &work) {
            work.current() = outer;
            work.drafts.insert(url, component);
        });
        editor()->selectItems({made.instance});
    });
    const QString message =
        moved.isEmpty() ? tr("Made %1.").arg(url.fileName()) : tr("Made %1, with %2.").arg(url.fileName(), moved);
    QStringList shared = format::namesOf(component.variables);
    shared.removeIf([&](const QString &each) { return !format::findByName(scene().variables, each); });
    const QString sharing = shared.isEmpty()
                                ? QString()
                                : tr(" All instances share %1, which the scene reads too.").arg(shared.join(u", "));
    editor()->inform(message + sharing + tr(" Duplicate it to use it again, and double-click it to edit it."));
}

std::optional<format::Scene> ComponentActions::admit(const QUrl &url) const
{
    format::Item item{.kind = "scene"};
    const QUrl file = format::componentUrl(url);
    if (!format::setPropertyValue(item, "source", assetPathIn(document(), url)) || !canLinkTo(document(), url)) {
        editor()->complain(tr("%1 is not a scene file on this computer.").arg(url.toDisplayString()));
        return {};
    }
    format::Scene trial = scene();
    trial.items.append(item);
    const format::ComponentReading reading =
        format::readComponents(trial, document().baseUrl(), document().work().drafts);
    if (reading.scenes.contains(file))
        return reading.scenes.value(file);
    const QString cause =
        reading.error.isEmpty() ? format::readSceneFile(format::filePathOf(url)).error : reading.error;
    editor()->complain(tr("%1 cannot be a component here.\n%2").arg(url.fileName(), cause));
    return {};
}

void ComponentActions::add(const QUrl &url, QPointF centre)
{
    const auto component = admit(url);
    if (!component)
        return;
    format::Item item = newItem(scene(), *format::findByName(format::itemKinds(), u"scene"));
    item.name = FreeNames(scene().items).take(componentName(url));
    format::setPropertyValue(item, "source", assetPathIn(document(), url));
    setFrame(item, {{}, component->size.scaled(component->size.boundedTo(scene().size), Qt::KeepAspectRatio)});
    editor()->together([&] {
        document().edit(tr("Add component"), [&](format::Scene &scene) { addItem(scene, item, centre); });
        editor()->selectItems({item.id});
    });
}

void ComponentActions::replaceFile(const QUrl &url)
{
    if (m_componentSelected && !admit(url))
        return;
    document().edit(tr("Change file"), [&](format::Scene &scene) {
        for (const QString &id : selection().items) {
            format::Item &item = *editById(scene.items, id);
            if (const format::Field *file = format::kindOf(item).firstOf(format::Field::Type::Asset);
                file && file->medium == format::Field::Medium::Source)
                format::setPropertyValue(item, file->name, assetPathIn(document(), url));
        }
    });
}

void ComponentActions::open()
{
    const QString id = editor()->currentItem();
    const format::Scene *component = m_componentSelected ? editor()->componentOf(*editor()->items().find(id)) : nullptr;
    if (!component) {
        if (m_componentSelected)
            editor()->inform(tr("This component has no file that can be read. Choose one in the inspector."));
        return;
    }
    document().open({componentUrlOf(*editor()->items().find(id), document().baseUrl()), id}, format::Scene(*component));
}

void ComponentActions::close(int staying)
{
    if (staying < 0 || staying >= m_opened.size())
        return;
    const QString instance = document().work().opened.at(staying).instance;
    editor()->together([&] {
        document().close(staying);
        editor()->selectItems({instance});
    });
}

} // namespace pirouette::designer
