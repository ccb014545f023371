#include "format/asset_paths.h"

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

/// "//host" for a path of the form //host/share/file; else empty.
QString shareHostOf(const QString &path)
{
    return path.startsWith(u"//") ? path.section(u'/', 0, 2).toLower() : QString();
}

} // namespace

bool isLocalAsset(const QString &path)
{
    const QUrl url = assetAsUrl(path);
    const QString file = url.isLocalFile() || url.scheme() == u"qrc" ? filePathOf(url) : QString();
    return url.isValid() && (url.isRelative() || (!file.isEmpty() && !file.startsWith(u"//")));
}

QUrl resolveAsset(const QString &path, const QUrl &sceneUrl)
{
    const QUrl asset = assetAsUrl(path);
    if (path.isEmpty() || !asset.isValid())
        return {};
    const QUrl url = (sceneUrl.isEmpty() ? urlOfFile(QStringLiteral("scene")) : sceneUrl).resolved(asset);
    const QString file = filePathOf(url);
    // Resolving can make a host of "..//host/share", and on newer Qt a local folder of "file:////host/share".
    for (const QString &host : {shareHostOf(filePathOf(asset)), shareHostOf(file)}) {
        if (!host.isEmpty() && host != shareHostOf(filePathOf(sceneUrl)))
            return {};
    }
    return isLocalAsset(path) || (!file.isEmpty() && url.scheme() == sceneUrl.scheme()) ? url : QUrl();
}

QString filePathOf(const QUrl &url)
{
    if (url.isLocalFile())
        return url.toLocalFile();
    if (!url.host().isEmpty() || url.path().startsWith(u"//"))
        return {};
    if (url.scheme() == u"assets")
        return "assets:" + url.path();
    return url.scheme() == u"qrc" ? u':' + url.path() : QString();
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

} // namespace pirouette::format
