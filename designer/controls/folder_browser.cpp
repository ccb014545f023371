#include "controls/folder_browser.h"

#include <QStandardPaths>

namespace pirouette::designer {

QVariantList FolderBrowser::entries() const
{
    QVariantList list;
    if (!m_folder)
        return list;
    const QDir::SortFlags order = QDir::DirsFirst | QDir::Name | QDir::IgnoreCase | QDir::LocaleAware;
    for (const QFileInfo &entry :
         m_folder->entryInfoList(m_patterns, QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot, order))
        list.append(QVariantMap{{"name", entry.fileName()}, {"isFolder", entry.isDir()}});
    return list;
}

QVariantList FolderBrowser::places()
{
    QVariantList list;
    for (const auto place :
         {QStandardPaths::HomeLocation, QStandardPaths::DesktopLocation, QStandardPaths::DocumentsLocation,
          QStandardPaths::DownloadLocation, QStandardPaths::PicturesLocation}) {
        if (const QString folder = QStandardPaths::writableLocation(place); QFileInfo(folder).isDir())
            list.append(QVariantMap{{"name", QStandardPaths::displayName(place)}, {"path", folder}});
    }
    list.append(QVariantMap{{"name", tr("Working folder")}, {"path", QDir::currentPath()}});
    list.append(QVariantMap{{"name", tr("Computer")}, {"path", QDir::rootPath()}});
    return list;
}

void FolderBrowser::begin(const QUrl &folder)
{
    if (!folder.isLocalFile() || !enter(folder.toLocalFile()))
        enter(QDir::homePath());
}

bool FolderBrowser::enter(const QString &typed)
{
    const QString folder = resolve(typed);
    if (!QFileInfo(folder).isDir())
        return false;
    m_folder.emplace(folder);
    emit changed();
    return true;
}

bool FolderBrowser::makeFolder(const QString &typed)
{
    return QDir().mkpath(resolve(typed)) && enter(typed);
}

QString FolderBrowser::resolve(const QString &typed) const
{
    const bool fromHome = typed == u"~" || typed.startsWith(u"~/");
    return QDir::cleanPath(
        m_folder.value_or(QDir()).absoluteFilePath(fromHome ? QDir::homePath() + typed.mid(1) : typed));
}

} // namespace pirouette::designer
