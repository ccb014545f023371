#include "scene/scene_items.h"

#include "format/pictures.h"
#include "scene/module_files.h"

#include <QQmlProperty>

namespace pirouette {

namespace {

void writeItemValues(QQuickItem &target, const format::ItemKind &kind, const QVariantMap &values)
{
    const QPointer<QQuickItem> item(&target);
    for (auto value = values.begin(); value != values.end() && item; ++value) {
        const bool isOwnSide = kind.isComponent && *value == 0.0;
        if (isOwnSide && value.key() == u"width")
            item->resetWidth();
        else if (isOwnSide && value.key() == u"height")
            item->resetHeight();
        // A default of `[]` is a binding, which would write over the value once the item is complete.
        else if (value.key() == u"colors" && kind.hasEntries)
            QQmlProperty::write(item, value.key(), *value);
        else
            item->setProperty(value.key().toLatin1(), value.value());
    }
}

} // namespace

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
            live = {item, create(item, parent), {}, m_updates};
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
    // What an item refers to may come after it, and may have been made anew.
    for (const Live &live : std::as_const(m_live)) {
        if (const format::Field *link =
                live.item ? format::kindOf(live.value).firstOf(format::Field::Type::Id) : nullptr)
            live.item->setProperty(link->name.toLatin1(),
                                   QVariant::fromValue(find(live.value.properties.value(link->name).toString())));
    }
    return replaced || removed > 0;
}

void SceneItems::putBack()
{
    for (Live &live : m_live) {
        if (live.item && (format::kindOf(live.value).hasEntries || format::kindOf(live.value).throwsSprites))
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

QQuickItem *SceneItems::create(const format::Item &item, QQuickItem *parent)
{
    const format::ItemKind &kind = format::kindOf(item);
    // The scene owns every item, so that one can leave a group that is being destroyed.
    return createModuleItem(*m_owner, sceneComponentUrl(kind), [&](QQuickItem &live) {
        live.setParentItem(parent);
        writeItemValues(live, kind, changes(item, nullptr));
        onCreating(live, kind);
    });
}

/// What to write to the live item. With no `before`, everything.
QVariantMap SceneItems::changes(const format::Item &item, const format::Item *before) const
{
    QVariantMap values;
    const format::ItemKind &kind = format::kindOf(item);
    for (const format::Field &field : kind.fields) {
        const QVariant value = item.properties.value(field.name, field.defaultValue);
        if (!kind.isOwnValue(field.name) && field.type != format::Field::Type::Id &&
            (!before || before->properties.value(field.name, field.defaultValue) != value))
            values.insert(field.name,
                          field.type == format::Field::Type::Asset ? QUrl(m_resolve(value.toString())) : value);
    }
    if (!kind.ownValues.isEmpty() && (!before || format::ownValuesOf(*before) != format::ownValuesOf(item)))
        values.insert(kind.initialValues(), format::ownValuesOf(item));
    if (kind.hasEntries && (!before || before->entries != item.entries)) {
        const QList<QVariantMap> entries = format::mapAssets(item, m_resolve).entries;
        values.insert(QStringLiteral("entries"), QVariantList(entries.begin(), entries.end()));
    }
    values.insert(QStringLiteral("objectName"), item.name);
    return values;
}

void SceneItems::write(Live &live, const QVariantMap &values)
{
    const format::ItemKind &kind = format::kindOf(live.value);
    if (live.item)
        writeItemValues(*live.item, kind, values);
    if (const format::Field *asset = kind.firstOf(format::Field::Type::Asset); asset && values.contains(asset->name))
        updatePlaceholder(live);
}

void SceneItems::updatePlaceholder(Live &live)
{
    const format::ItemKind &kind = format::kindOf(live.value);
    const format::Field *picture = kind.picture();
    const auto cannotShow = [&] {
        const QUrl url = live.item->property(picture->name.toLatin1()).toUrl();
        return !format::checkPicture(format::filePathOf(url)).isEmpty();
    };
    const bool wanted = m_placeholders && live.item &&
                        (kind.isPlace || kind.throwsSprites || (picture && cannotShow()) ||
                         (kind.isComponent && live.item->implicitWidth() == 0));
    if (!wanted) {
        discardItem(std::exchange(live.placeholder, nullptr));
    } else if (!live.placeholder) {
        live.placeholder = createModuleItem(*live.item, moduleFileUrl(QStringLiteral("internal/ScenePlaceholder")),
                                            [&](QQuickItem &mark) {
                                                mark.setParentItem(live.item);
                                                mark.setProperty("locator", kind.isPlace);
                                                mark.setProperty("emitter", kind.throwsSprites);
                                            });
    }
}

} // namespace pirouette
