#pragma once

#include <QDir>
#include <QHash>
#include <QSet>

namespace pirouette::designer {

/// Writes pictures, or components, into one folder, each under a name of its own. After a failure it writes nothing
/// more.
class PictureFolder
{
public:
    /// What becomes of a file that is there already, with the wanted name and other bytes.
    enum class OldFiles { Keep, Replace };

    /// The folder `name` in `parent`. Both are made when the first picture is written.
    PictureFolder(const QDir &parent, QString name, OldFiles oldFiles = OldFiles::Keep);
    /// `NAME-images`, beside the scene or QML file `owner`.
    static PictureFolder beside(const QString &owner, OldFiles oldFiles = OldFiles::Keep);

    /// Each returns the picture's path from the parent folder. A name that is taken gets a number, as in "hero-2.png".
    /// A file that has the name and the same bytes is used as it is.
    QString store(const QString &fileName, const QByteArray &bytes);
    QString copy(const QString &file);
    /// What copy() returned for `file`, or empty.
    QString copyOf(const QString &file) const { return m_copies.value(file); }
    /// If `file` is in the folder, keeps other pictures from taking its name.
    void reserve(const QString &file);
    /// Removes the files that were not there before, and the folder if that empties it.
    void removeNewFiles();

    /// The path from the parent folder that a picture of that name would have.
    QString pathOf(const QString &fileName) const { return m_name + u'/' + fileName; }
    const QDir &parent() const { return m_parent; }
    /// The first failure, or empty.
    const QString &error() const { return m_error; }

private:
    QDir m_parent;
    QString m_name;
    OldFiles m_oldFiles;
    QHash<QString, QString> m_copies;
    /// In lower case, since some file systems ignore it.
    QSet<QString> m_takenNames;
    QStringList m_newFiles;
    QString m_error;
};

} // namespace pirouette::designer
