#include "document/component_copies.h"

#include "format/scene_assets.h"
#include "format/scene_file.h"

namespace pirouette::designer {

QString assetPathFrom(const QDir &folder, const QUrl &url)
{
    if (!url.isLocalFile())
        return url.toString();
    // A first part with a colon in it would read as a URL's scheme.
    const QString path = folder.relativeFilePath(url.toLocalFile());
    return QDir::isRelativePath(path) && path.section(u'/', 0, 0).contains(u':') ? "./" + path : path;
}

format::Scene movedScene(const format::Scene &scene, const QUrl &from, const QDir &folder, const AssetPlacer &place)
{
    return format::mapAssets(
        scene, [&](const QString &path) { return assetPathFrom(folder, place(format::resolveAsset(path, from))); });
}

QUrl ComponentCopies::copy(const QUrl &asset)
{
    const QUrl url = keyOf(asset);
    if (!m_copies.contains(url)) {
        const QDir folder = QFileInfo(m_folder.parent().filePath(m_folder.pathOf(url.fileName()))).dir();
        const QByteArray bytes = format::writeScene(movedScene(m_scenes.value(url), url, folder, m_place));
        const QString stored = m_folder.store(url.fileName(), bytes);
        m_copies.insert(url, QUrl::fromLocalFile(QDir::cleanPath(m_folder.parent().absoluteFilePath(stored))));
    }
    return m_copies.value(url);
}

} // namespace pirouette::designer
