#include "format/fonts.h"

#include "format/asset_paths.h"

#include <QDateTime>
#include <QFileInfo>
#include <QFontDatabase>
#include <QHash>

namespace pirouette::format {

namespace {

FontReading readFont(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {.error = "cannot be opened: " + file.errorString()};
    // From a path, Qt would go on reading the file, which may be moved or replaced.
    const int id = QFontDatabase::addApplicationFontFromData(file.readAll());
    const QStringList families = QFontDatabase::applicationFontFamilies(id);
    return {families,
            families.isEmpty() ? QStringLiteral("is damaged, or is not a TrueType or OpenType font") : QString()};
}

} // namespace

FontReading loadFont(const QString &path)
{
    const QFileInfo file(path);
    if (!file.isFile())
        return {.error = QStringLiteral("cannot be found")};
    if (file.size() > mostFontBytes)
        return {.error = QStringLiteral("is larger than %1 MB, the most that a font may be").arg(mostFontBytes >> 20)};
    static QHash<std::pair<QString, std::pair<qint64, QDateTime>>, FontReading> known;
    const std::pair key(file.canonicalFilePath(), std::pair(file.size(), file.lastModified()));
    return known.contains(key) ? known.value(key) : *known.insert(key, readFont(path));
}

FontReading loadFont(const QString &path, const QUrl &sceneUrl)
{
    return loadFont(filePathOf(resolveAsset(path, sceneUrl)));
}

} // namespace pirouette::format
