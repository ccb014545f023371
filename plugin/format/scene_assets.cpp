#include "format/scene_assets.h"

namespace pirouette::format {

namespace {

struct TextMapping {
    /// Nothing if the value stays as it is.
    std::optional<QString> operator()(const Field &field, const QVariant &value) const
    {
        if (field.type != type || value.typeId() != QMetaType::QString || value.toString().isEmpty() ||
            suffix.value_or(field.suffix) != field.suffix)
            return {};
        const QString mapped = map(value.toString());
        return mapped == value.toString() ? std::nullopt : std::optional(mapped);
    }

    QVariantMap of(QVariantMap values, const QList<Field> &fields) const
    {
        for (const Field &field : fields) {
            if (const auto mapped = field.type == type ? (*this)(field, values.value(field.name)) : std::nullopt)
                values.insert(field.name, *mapped);
        }
        return values;
    }

    Item of(Item item) const
    {
        item.properties = of(item.properties, kindOf(item).fields);
        for (qsizetype i = 0; i < item.entries.size(); ++i) {
            if (const QVariantMap roles = of(item.entries.at(i), entryFields()); roles != item.entries.at(i))
                item.entries[i] = roles;
        }
        return item;
    }

    Timeline of(Timeline timeline, const KindLookup &kinds) const
    {
        for (qsizetype t = 0; t < timeline.tracks.size(); ++t) {
            const Field *field = keyedField(timeline.tracks.at(t), kinds);
            for (qsizetype k = 0; field && field->type == type && k < timeline.tracks.at(t).keys.size(); ++k) {
                if (const auto mapped = (*this)(*field, timeline.tracks.at(t).keys.at(k).value.value))
                    timeline.tracks[t].keys[k].value.value = *mapped;
            }
        }
        return timeline;
    }

    Scene of(Scene scene) const
    {
        for (Item &item : scene.items)
            item = of(item);
        const KindLookup kinds = kindLookup(scene.items);
        for (Timeline &timeline : scene.timelines)
            timeline = of(timeline, kinds);
        return scene;
    }

    Field::Type type;
    const AssetMapper &map;
    std::optional<QString> suffix;
};

} // namespace

Scene mapTexts(Scene scene, Field::Type type, const AssetMapper &map)
{
    return TextMapping{type, map}.of(std::move(scene));
}

Scene mapAssetsEndingIn(const QString &suffix, Scene scene, const AssetMapper &map)
{
    return TextMapping{Field::Type::Asset, map, suffix}.of(std::move(scene));
}

Scene mapAssets(Scene scene, const AssetMapper &map)
{
    return mapTexts(std::move(scene), Field::Type::Asset, map);
}

Timeline mapAssets(Timeline timeline, const KindLookup &kinds, const AssetMapper &map)
{
    return TextMapping{Field::Type::Asset, map}.of(std::move(timeline), kinds);
}

Item mapAssets(Item item, const AssetMapper &map)
{
    return TextMapping{Field::Type::Asset, map}.of(std::move(item));
}

AssetMapper assetResolver(const QUrl &sceneUrl)
{
    return [sceneUrl](const QString &path) { return resolveAsset(path, sceneUrl).toString(); };
}

} // namespace pirouette::format
