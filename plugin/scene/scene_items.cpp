#include "scene/scene_items.h"

#include "format/pictures.h"
#include "types/bad_input.h"

#include <QQmlComponent>
#include <QQmlEngine>

namespace pirouette {

namespace {

QUrl moduleFileUrl(const QString &type)
{
    return {QStringLiteral("qrc:/qt-project.org/imports/Pirouette/%1.qml").arg(type)};
}

/// A handler of the item may be running.
void discardItem(QQuickItem *item)
{
    if (!item)
        return;
    item->setParentItem(nullptr);
    item->deleteLater();
}

} // namespace

QUrl sceneComponentUrl(const format::ItemKind &kind)
{
    return moduleFileUrl("Scene/" + kind.qmlType());
}

SceneItems::SceneItems(QQuickItem *owner, QQuickItem *canvas) : m_owner(owner), m_canvas(canvas) {}

bool SceneItems::update(const QList<format::Item> &items, const format::AssetMapper &resolve, bool moved)
{
    m_resolve = resolve;
    bool replaced = false;
    ++m_updates;
    for (qsizetype i = 0; i < items.size(); ++i) {
        const format::Item &item = items.at(i);
        QQuickItem *group = find(item.parent);
        QQuickItem *parent = group ? group : m_canvas;
        Live &live = m_live[item.id];
        live.seen = m_updates;
        if (!live.item || live.value.kind != item.kind) {
            discardItem(live.item);
            live = {
                item, create(sceneComponentUrl(format::kindOf(item)), parent, changes(item, nullptr)), {}, m_updates};
            updatePlaceholder(live);
            if (live.item && onCreated)
                onCreated(live.item);
            replaced = true;
        } else if (moved || live.value != item) {
            const format::Item before = std::exchange(live.value, item);
            write(live, changes(item, moved ? nullptr : &before));
        }
        if (live.item) {
            live.item->setParentItem(parent);
            // Restacking would cost the number of siblings for each item.
            live.item->setZ(static_cast<qreal>(i));
        }
    }
    const auto removed = m_live.removeIf([this](QHash<QString, Live>::iterator live) {
        if (live->seen != m_updates)
            discardItem(live->item);
        return live->seen != m_updates;
    });
    return replaced || removed > 0;
}

void SceneItems::putBack()
{
    for (Live &live : m_live) {
        if (live.item && format::kindOf(live.value).hasEntries)
            QMetaObject::invokeMethod(live.item, "reset");
        write(live, changes(live.value, nullptr));
    }
}

void SceneItems::showPlaceholders(bool shown)
{
    m_placeholders = shown;
    for (Live &live : m_live)
        updatePlaceholder(live);
}

QQuickItem *SceneItems::find(const QString &id) const
{
    const auto live = m_live.find(id);
    return live == m_live.end() ? nullptr : live->item.data();
}

const format::ItemKind *SceneItems::kindOf(const QString &id) const
{
    const auto live = m_live.find(id);
    return live == m_live.end() ? nullptr : &format::kindOf(live->value);
}

bool SceneItems::anyHas(const QString &property) const
{
    return std::ranges::any_of(
        m_live, [&](const Live &live) { return format::kindOf(live.value).keyableField(property) != nullptr; });
}

QQuickItem *SceneItems::create(const QUrl &url, QQuickItem *parent, const QVariantMap &properties)
{
    QQmlComponent *&component = m_components[url];
    if (!component)
        component = new QQmlComponent(qmlEngine(m_owner), url, m_owner);
    auto *item = qobject_cast<QQuickItem *>(component->beginCreate(qmlEngine(m_owner)->rootContext()));
    if (!item) {
        warn(m_owner, component->errorString());
        return nullptr;
    }
    // The scene owns every item, so that one can leave a group that is being destroyed.
    item->setParent(m_owner);
    item->setParentItem(parent);
    for (auto property = properties.begin(); property != properties.end(); ++property)
        item->setProperty(property.key().toLatin1(), property.value());
    component->completeCreate();
    return item;
}

/// What to write to the live item. With no `before`, everything.
QVariantMap SceneItems::changes(const format::Item &item, const format::Item *before) const
{
    QVariantMap values;
    const format::ItemKind &kind = format::kindOf(item);
    for (const format::Field &field : kind.fields) {
        const QVariant value = item.properties.value(field.name, field.defaultValue);
        if (!before || before->properties.value(field.name, field.defaultValue) != value)
            values.insert(field.name,
                          field.type == format::Field::Type::Asset ? QUrl(m_resolve(value.toString())) : value);
    }
    if (kind.hasEntries && (!before || before->entries != item.entries)) {
        const QList<QVariantMap> entries = format::mapAssets(item, m_resolve).entries;
        values.insert(QStringLiteral("entries"), QVariantList(entries.begin(), entries.end()));
    }
    values.insert(QStringLiteral("objectName"), item.name);
    return values;
}

void SceneItems::write(Live &live, const QVariantMap &values)
{
    for (auto value = values.begin(); value != values.end() && live.item; ++value)
        live.item->setProperty(value.key().toLatin1(), value.value());
    const format::Field *picture = format::kindOf(live.value).firstOf(format::Field::Type::Asset);
    if (picture && values.contains(picture->name))
        updatePlaceholder(live);
}

void SceneItems::updatePlaceholder(Live &live)
{
    const format::ItemKind &kind = format::kindOf(live.value);
    const format::Field *picture = kind.firstOf(format::Field::Type::Asset);
    const auto cannotShow = [&] {
        const QUrl url = live.item->property(picture->name.toLatin1()).toUrl();
        return !format::checkPicture(format::filePathOf(url)).isEmpty();
    };
    const bool wanted = m_placeholders && live.item && (kind.isPlace || (picture && cannotShow()));
    if (!wanted) {
        discardItem(std::exchange(live.placeholder, nullptr));
    } else if (!live.placeholder) {
        live.placeholder =
            create(moduleFileUrl(QStringLiteral("internal/ScenePlaceholder")), live.item, {{"locator", kind.isPlace}});
        if (live.placeholder)
            live.placeholder->setParent(live.item);
    }
}

} // namespace pirouette
