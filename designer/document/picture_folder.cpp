#include "document/picture_folder.h"

#include "format/file_writing.h"

namespace pirouette::designer {

namespace {

bool fileHolds(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    return file.size() == bytes.size() && file.open(QIODevice::ReadOnly) && file.readAll() == bytes;
}

QString numberedFileName(const QString &fileName, int number)
{
    const qsizetype dot = fileName.lastIndexOf(u'.');
    return QString(fileName).insert(dot > 0 ? dot : fileName.size(), QStringLiteral("-%1").arg(number));
}

} // namespace

PictureFolder::PictureFolder(const QDir &parent, QString name, OldFiles oldFiles)
    : m_parent(parent), m_name(std::move(name)), m_oldFiles(oldFiles)
{
}

PictureFolder PictureFolder::beside(const QString &owner, OldFiles oldFiles)
{
    const QFileInfo file(owner);
    // With a colon, a path that begins with this name would read as a URL.
    return {file.absoluteDir(), file.completeBaseName().remove(u':') + "-images", oldFiles};
}

QString PictureFolder::store(const QString &fileName, const QByteArray &bytes)
{
    const QDir folder(m_parent.filePath(m_name));
    const auto isFree = [&](const QString &name) {
        return !m_takenNames.contains(name.toLower()) &&
               (m_oldFiles == OldFiles::Replace || !folder.exists(name) || fileHolds(folder.filePath(name), bytes));
    };
    QString name = fileName;
    for (int number = 2; !isFree(name); ++number)
        name = numberedFileName(fileName, number);
    m_takenNames.insert(name.toLower());

    const QString path = folder.filePath(name);
    if (m_error.isEmpty() && !fileHolds(path, bytes)) {
        if (!folder.exists(name))
            m_newFiles.append(path);
        m_error = format::makeFolderFor(path);
        if (m_error.isEmpty())
            m_error = format::replaceFile(path, bytes);
    }
    return pathOf(name);
}

QString PictureFolder::copy(const QString &file)
{
    if (!m_copies.contains(file)) {
        QFile source(file);
        const QByteArray bytes = source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
        if (m_error.isEmpty() && source.error() != QFile::NoError)
            m_error = file + ": cannot be read: " + source.errorString();
        m_copies.insert(file, store(QFileInfo(file).fileName(), bytes));
    }
    return copyOf(file);
}

void PictureFolder::reserve(const QString &file)
{
    if (const QFileInfo info(file); info.absoluteDir() == QDir(m_parent.filePath(m_name)))
        m_takenNames.insert(info.fileName().toLower());
}

void PictureFolder::removeNewFiles()
{
    for (const QString &path : std::as_const(m_newFiles))
        QFile::remove(path);
    if (!std::exchange(m_newFiles, {}).isEmpty() && m_name != u".")
        m_parent.rmdir(m_name);
}

} // namespace pirouette::designer
