#include "format/scene_assets.h"

namespace pirouette::format {

namespace {

/// Returns whether `map` changed the path in `value`.
bool mapAssetValue(QVariant &value, const AssetMapper &map)
{
    const QString path = value.toString();
    const QString mapped = path.isEmpty() ? path : map(path);
    if (mapped == path)
        return false;
    value = mapped;
    return true;
}

} // namespace

Item mapAssets(Item item, const AssetMapper &map)
{
    const QString source = QStringLiteral("source");
    const QString image = QStringLiteral("image");
    if (QVariant value = item.properties.value(source); mapAssetValue(value, map))
        item.properties.insert(source, value);
    for (qsizetype i = 0; i < item.entries.size(); ++i) {
        if (QVariant value = item.entries.at(i).value(image); mapAssetValue(value, map))
            item.entries[i].insert(image, value);
    }
    return item;
}

Timeline mapAssets(Timeline timeline, const AssetMapper &map)
{
    for (qsizetype t = 0; t < timeline.tracks.size(); ++t) {
        if (timeline.tracks.at(t).property != u"source")
            continue;
        for (qsizetype k = 0; k < timeline.tracks.at(t).keys.size(); ++k) {
            if (QVariant value = timeline.tracks.at(t).keys.at(k).value.value; mapAssetValue(value, map))
                timeline.tracks[t].keys[k].value.value = value;
        }
    }
    return timeline;
}

Scene mapAssets(Scene scene, const AssetMapper &map)
{
    for (Item &item : scene.items)
        item = mapAssets(item, map);
    for (Timeline &timeline : scene.timelines)
        timeline = mapAssets(timeline, map);
    return scene;
}

AssetMapper assetResolver(const QUrl &sceneUrl)
{
    return [sceneUrl](const QString &path) { return resolveAsset(path, sceneUrl).toString(); };
}

} // namespace pirouette::format
