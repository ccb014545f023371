#include "document/asset_relocation.h"

#include "document/document.h"
#include "format/scene_assets.h"

namespace pirouette::designer {

namespace {

/// No resource is there: it only gives drafts their URLs.
constexpr QStringView unsavedFolder = u":/unsaved/";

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
    const QString own = document.work().opened.isEmpty() ? document.filePath() : document.baseUrl().toLocalFile();
    return own.isEmpty() ? url.toLocalFile() : assetPathFrom(QFileInfo(own).dir(), url);
}

QUrl freeComponentUrl(const Document &document, const QString &name)
{
    QString stem = name.left(60);
    for (QChar &letter : stem)
        letter = letter.isLetterOrNumber() || letter == u'_' ? letter : u'-';
    const QString folder =
        document.filePath().isEmpty() ? unsavedFolder.toString() : QFileInfo(document.filePath()).absolutePath() + u'/';
    for (int number = 1;; ++number) {
        const QString path =
            folder + stem + (number > 1 ? QStringLiteral("-%1").arg(number) : QString()) + ".pirouette";
        const QUrl url = format::componentUrl(format::urlOfFile(path));
        if (!QFileInfo::exists(path) && !document.work().drafts.contains(url))
            return url;
    }
}

AssetRelocation::AssetRelocation(const Document &document, const QString &filePath)
    : m_scene(document.work().scene),
      m_oldBase(document.sceneUrl()),
      m_newBase(QUrl::fromLocalFile(QDir::current().absoluteFilePath(filePath))),
      m_firstSave(document.filePath().isEmpty()),
      m_unsavedPictures(document.unsavedPictureFolder()),
      m_components(document.usedComponents()),
      m_copies(PictureFolder::beside(filePath)),
      m_beside(m_copies.parent(), QStringLiteral(".")),
      m_componentCopies(m_components, m_beside, [this](const QUrl &asset) { return secure(asset); })
{
    m_beside.reserve(m_newBase.toLocalFile());
    for (const QString &path : std::as_const(m_scene.fonts)) {
        const QUrl font = format::resolveAsset(path, m_oldBase);
        if (font.isLocalFile() && !m_newBase.adjusted(QUrl::RemoveFilename).isParentOf(font))
            m_outerFonts.append(font.toLocalFile());
    }
}

bool AssetRelocation::makeCopies(QString *error)
{
    // Saving makes no folder for the scene itself, and says so if there is none.
    if (!m_copies.parent().exists())
        return true;
    const auto secureAll = [this](const format::Scene &scene, const QUrl &base) {
        movedScene(scene, base, {}, [this](const QUrl &asset) { return secure(asset); });
    };
    secureAll(m_scene, m_oldBase);
    for (auto component = m_components.cbegin(); component != m_components.cend(); ++component)
        secureAll(*component, component.key());
    *error = m_copies.error().isEmpty() ? m_beside.error() : m_copies.error();
    return error->isEmpty();
}

void AssetRelocation::removeCopies()
{
    m_copies.removeNewFiles();
    m_beside.removeNewFiles();
}

QUrl AssetRelocation::secure(const QUrl &asset)
{
    const QString file = format::filePathOf(asset);
    if (needsCopy(file) && m_componentCopies.has(asset))
        m_componentCopies.copy(asset);
    else if (needsCopy(file) && QFileInfo(file).isFile())
        m_copies.copy(file);
    return placeOf(asset);
}

QUrl AssetRelocation::placeOf(const QUrl &asset) const
{
    const QString file = format::filePathOf(asset);
    if (const QUrl copy = m_componentCopies.copyOf(asset); !copy.isEmpty())
        return copy;
    // One that stays on a share is missing, or only in the history. The scene may not name its host, and could not be
    // saved if it did.
    QString copy = m_copies.copyOf(file);
    if (copy.isEmpty() && staysOnShare(file))
        copy = m_copies.pathOf(asset.fileName());
    return copy.isEmpty() ? asset : QUrl::fromLocalFile(m_copies.parent().filePath(copy));
}

bool AssetRelocation::staysOnShare(const QString &file) const
{
    return file.startsWith(u"//") && format::resolveAsset(file, m_newBase).isEmpty();
}

bool AssetRelocation::needsCopy(const QString &file) const
{
    const bool pasted = !m_unsavedPictures.isEmpty() && file.startsWith(m_unsavedPictures + u'/');
    return file.startsWith(u":/templates/") || file.startsWith(unsavedFolder) || pasted || staysOnShare(file) ||
           m_outerFonts.contains(file);
}

void AssetRelocation::apply(Work &work) const
{
    const auto relocate = [this](const format::Scene &scene, const QUrl &oldBase, const QUrl &newBase) {
        return format::mapAssets(scene, [&](const QString &path) { return relocated(path, oldBase, newBase); });
    };
    work.scene = relocate(work.scene, m_oldBase, m_newBase);
    const format::ComponentScenes drafts = std::exchange(work.drafts, {});
    for (auto draft = drafts.begin(); draft != drafts.end(); ++draft) {
        const QUrl url = format::componentUrl(placeOf(draft.key()));
        work.drafts.insert(url, relocate(*draft, draft.key(), url));
    }
    for (Work::Opened &each : work.opened)
        each.url = format::componentUrl(placeOf(each.url));
}

QString AssetRelocation::relocated(const QString &path, const QUrl &oldBase, const QUrl &newBase) const
{
    const QUrl url = placeOf(format::resolveAsset(path, oldBase));
    // A path that leads to the same file from the new place stays as it was written.
    const bool stillRight = format::resolveAsset(path, newBase) == url;
    if (!url.isLocalFile() || !newBase.isLocalFile())
        return stillRight ? path : url.toString();
    const bool wasPlaced = oldBase == newBase || (!m_firstSave && oldBase == m_oldBase);
    return stillRight && wasPlaced ? path : assetPathFrom(QFileInfo(newBase.toLocalFile()).dir(), url);
}

} // namespace pirouette::designer
