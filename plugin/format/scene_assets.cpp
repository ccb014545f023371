#include "format/scene_assets.h"

#include "format/kinds/part_kinds.h"
#include "format/scene_links.h"

namespace pirouette::format {

namespace {

bool isAsset(const Field &field)
{
    return field.type == Field::Type::Asset;
}

struct TextMapping {
    /// Nothing if the value stays as it is.
    std::optional<QString> operator()(const Field &field, const QVariant &value) const
    {
        if (value.typeId() != QMetaType::QString || value.toString().isEmpty() || !which(field))
            return {};
        const QString mapped = map(value.toString());
        return mapped == value.toString() ? std::nullopt : std::optional(mapped);
    }

    QVariantMap of(QVariantMap values, const QList<Field> &fields) const
    {
        for (const Field &field : fields) {
            if (const auto mapped = which(field) ? (*this)(field, values.value(field.name)) : std::nullopt)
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
            for (qsizetype k = 0; field && which(*field) && k < timeline.tracks.at(t).keys.size(); ++k) {
                if (const auto mapped = (*this)(*field, timeline.tracks.at(t).keys.at(k).value.value))
                    timeline.tracks[t].keys[k].value.value = *mapped;
            }
            for (qsizetype s = 0; s < timeline.tracks.at(t).sounds.size(); ++s) {
                static const Field &source = *findByName(describe<SoundClip>().fields, u"source");
                if (const auto mapped = (*this)(source, timeline.tracks.at(t).sounds.at(s).source))
                    timeline.tracks[t].sounds[s].source = *mapped;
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
        for (qsizetype i = 0; i < scene.triggers.size(); ++i) {
            const bool plays = actionOf(scene.triggers.at(i)).value == ActionKind::Value::Sound;
            if (const auto mapped = plays ? (*this)(triggerSoundField(), scene.triggers.at(i).value) : std::nullopt)
                scene.triggers[i].value = *mapped;
        }
        for (QString &path : scene.fonts)
            path = (*this)(fontFileField(), path).value_or(path);
        return scene;
    }

    FieldFilter which;
    const AssetMapper &map;
};

} // namespace

Scene mapTexts(Scene scene, const FieldFilter &which, const AssetMapper &map)
{
    return TextMapping{which, map}.of(std::move(scene));
}

Scene mapAssets(Scene scene, const AssetMapper &map)
{
    return mapTexts(std::move(scene), isAsset, map);
}

Timeline mapAssets(Timeline timeline, const KindLookup &kinds, const AssetMapper &map)
{
    return TextMapping{isAsset, map}.of(std::move(timeline), kinds);
}

Item mapAssets(Item item, const AssetMapper &map)
{
    return TextMapping{isAsset, map}.of(std::move(item));
}

AssetMapper assetResolver(const QUrl &sceneUrl)
{
    return [sceneUrl](const QString &path) { return resolveAsset(path, sceneUrl).toString(); };
}

} // namespace pirouette::format
