#include "format/scene_assets.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace pirouette::format {

namespace {

/// Reads a path as a URL, which may be relative. A file's name may hold "#", "?" and "%".
QUrl assetAsUrl(QString path)
{
    // One letter before a colon is a Windows drive.
    static const QRegularExpression scheme(QStringLiteral(R"(^\s*[A-Za-z][A-Za-z0-9+.-]+:)"));
    path.replace(u'\\', u'/');
    if (scheme.match(path).hasMatch())
        return QUrl(path.trimmed());
    if (path.startsWith(u":/"))
        return urlOfFile(path);
    if (path.startsWith(u'/') || QStringView(path).mid(1, 2) == u":/")
        return QUrl::fromLocalFile(path);
    QUrl relative;
    relative.setPath(QStringLiteral("./") + path, QUrl::DecodedMode);
    return relative;
}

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

bool isLocalAsset(const QString &path)
{
    const QUrl url = assetAsUrl(path);
    return url.isValid() && (url.isRelative() || !filePathOf(url).isEmpty());
}

QUrl resolveAsset(const QString &path, const QUrl &sceneUrl)
{
    if (path.isEmpty() || !isLocalAsset(path))
        return {};
    return (sceneUrl.isEmpty() ? urlOfFile(QStringLiteral("scene")) : sceneUrl).resolved(assetAsUrl(path));
}

QString filePathOf(const QUrl &url)
{
    if (!url.host().isEmpty() || url.path().startsWith(u"//"))
        return {};
    return url.scheme() == u"qrc" ? u':' + url.path() : url.toLocalFile();
}

QUrl urlOfFile(const QString &path)
{
    if (!path.startsWith(u":/"))
        return QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath());
    QUrl url;
    url.setScheme(QStringLiteral("qrc"));
    url.setPath(path.mid(1), QUrl::DecodedMode);
    return url;
}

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
