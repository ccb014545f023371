#include "document/asset_relocation.h"

#include "document/document.h"
#include "format/scene_assets.h"

namespace pirouette::designer {

namespace {

/// A first part with a colon in it would read as a URL's scheme.
QString relativeAssetPath(const QDir &folder, const QString &file)
{
    const QString path = folder.relativeFilePath(file);
    return QDir::isRelativePath(path) && path.section(u'/', 0, 0).contains(u':') ? "./" + path : path;
}

} // namespace

bool canLinkTo(const Document &document, const QUrl &url)
{
    return !format::resolveAsset(url.toString(QUrl::FullyEncoded), document.baseUrl()).isEmpty();
}

QString assetPathIn(const Document &document, const QUrl &url)
{
    if (!url.isLocalFile())
        return url.toString();
    if (!canLinkTo(document, url))
        return {};
    if (document.filePath().isEmpty())
        return url.toLocalFile();
    return relativeAssetPath(QFileInfo(document.filePath()).dir(), url.toLocalFile());
}

AssetRelocation::AssetRelocation(const Document &document, const QString &filePath)
    : m_oldBase(document.baseUrl()),
      m_newBase(QUrl::fromLocalFile(QDir::current().absoluteFilePath(filePath))),
      m_firstSave(document.filePath().isEmpty()),
      m_unsavedPictures(document.unsavedPictureFolder()),
      m_copies(PictureFolder::beside(filePath))
{
}

bool AssetRelocation::copyImages(const format::Scene &scene, QString *error)
{
    // Saving makes no folder for the scene itself, and says so if there is none.
    if (!m_copies.parent().exists())
        return true;
    format::mapAssets(scene, [&](const QString &path) {
        if (const QString file = format::filePathOf(format::resolveAsset(path, m_oldBase)); needsCopy(file))
            m_copies.copy(file);
        return path;
    });
    *error = m_copies.error();
    return error->isEmpty();
}

bool AssetRelocation::staysOnShare(const QString &file) const
{
    return file.startsWith(u"//") && format::resolveAsset(file, m_newBase).isEmpty();
}

bool AssetRelocation::needsCopy(const QString &file) const
{
    const bool pasted = !m_unsavedPictures.isEmpty() && file.startsWith(m_unsavedPictures + u'/');
    return (file.startsWith(u":/templates/") || pasted || staysOnShare(file)) && QFileInfo(file).isFile();
}

void AssetRelocation::apply(format::Scene &scene) const
{
    scene = format::mapAssets(scene, [this](const QString &path) { return relocated(path); });
}

QString AssetRelocation::relocated(const QString &path) const
{
    const QUrl url = format::resolveAsset(path, m_oldBase);
    const QString file = format::filePathOf(url);
    if (QString copy = m_copies.copyOf(file); !copy.isEmpty())
        return copy;
    // It is missing, or only in the history. The scene may not name its host, and could not be saved if it did.
    if (staysOnShare(file))
        return m_copies.pathOf(url.fileName());
    // A path that leads to the same file from the new place stays as it was written.
    const bool stillRight = format::resolveAsset(path, m_newBase) == url;
    if (!url.isLocalFile())
        return stillRight ? path : url.toString();
    return stillRight && !m_firstSave ? path : relativeAssetPath(m_copies.parent(), file);
}

} // namespace pirouette::designer
