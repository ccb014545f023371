#include "document/asset_relocation.h"

#include "document/document.h"
#include "format/file_writing.h"
#include "format/scene_assets.h"

namespace pirouette::designer {

namespace {

QByteArray bytesOfFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A first part with a colon in it would read as a URL's scheme.
QString relativeAssetPath(const QDir &folder, const QString &file)
{
    const QString path = folder.relativeFilePath(file);
    return QDir::isRelativePath(path) && path.section(u'/', 0, 0).contains(u':') ? "./" + path : path;
}

} // namespace

QString assetPathIn(const Document &document, const QUrl &url)
{
    if (!url.isLocalFile())
        return url.toString();
    if (document.filePath().isEmpty())
        return url.toLocalFile();
    return relativeAssetPath(QFileInfo(document.filePath()).dir(), url.toLocalFile());
}

AssetRelocation::AssetRelocation(const Document &document, const QString &filePath)
    : m_oldBase(document.baseUrl()),
      m_firstSave(document.filePath().isEmpty()),
      m_folder(QFileInfo(filePath).dir()),
      m_imageFolder(QFileInfo(filePath).completeBaseName().remove(u':') + "-images")
{
}

bool AssetRelocation::copyTemplateImages(const format::Scene &scene, QString *error)
{
    bool copied = true;
    format::mapAssets(scene, [&](const QString &path) {
        const QString file = format::filePathOf(format::resolveAsset(path, m_oldBase));
        if (copied && file.startsWith(u":/templates/") && !m_copies.contains(file))
            copied = copy(file, error);
        return path;
    });
    return copied;
}

bool AssetRelocation::copy(const QString &resource, QString *error)
{
    const QByteArray bytes = bytesOfFile(resource);
    const QFileInfo original(resource);
    QString path = m_imageFolder + u'/' + original.fileName();
    for (int number = 2; m_folder.exists(path) && bytesOfFile(m_folder.filePath(path)) != bytes; ++number)
        path = QStringLiteral("%1/%2-%3.%4")
                   .arg(m_imageFolder, original.baseName(), QString::number(number), original.suffix());
    m_copies.insert(resource, path);
    if (m_folder.exists(path))
        return true;
    m_folder.mkdir(m_imageFolder);
    m_written.append(path);
    *error = format::replaceFile(m_folder.filePath(path), bytes);
    return error->isEmpty();
}

void AssetRelocation::removeCopies()
{
    for (const QString &path : std::as_const(m_written))
        m_folder.remove(path);
    if (!m_written.isEmpty())
        m_folder.rmdir(m_imageFolder);
}

void AssetRelocation::apply(format::Scene &scene) const
{
    scene = format::mapAssets(scene, [this](const QString &path) { return relocated(path); });
}

QString AssetRelocation::relocated(const QString &path) const
{
    const QUrl url = format::resolveAsset(path, m_oldBase);
    const QString file = format::filePathOf(url);
    if (m_copies.contains(file))
        return m_copies.value(file);
    // A path that leads to the same file from the new place stays as it was written.
    const bool stillRight = format::resolveAsset(path, QUrl::fromLocalFile(m_folder.absoluteFilePath("scene"))) == url;
    if (!url.isLocalFile())
        return stillRight ? path : url.toString();
    return stillRight && !m_firstSave ? path : relativeAssetPath(m_folder, file);
}

} // namespace pirouette::designer
