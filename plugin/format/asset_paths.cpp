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

} // namespace pirouette::format
