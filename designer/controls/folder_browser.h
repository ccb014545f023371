#pragma once

#include <QDir>
#include <QObject>
#include <QUrl>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

/// The folder that a FilePicker shows.
class FolderBrowser : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    /// Wildcards, such as "*.png". Empty lists every file.
    Q_PROPERTY(QStringList patterns MEMBER m_patterns NOTIFY changed FINAL)
    Q_PROPERTY(QString path READ path NOTIFY changed FINAL)
    /// Each is { name, isFolder }, folders first.
    Q_PROPERTY(QVariantList entries READ entries NOTIFY changed FINAL)
    /// The user's usual folders. Each is { name, path }.
    Q_PROPERTY(QVariantList places READ places CONSTANT FINAL)

public:
    using QObject::QObject;

    QString path() const { return m_folder ? QDir::toNativeSeparators(m_folder->path()) : QString(); }
    QVariantList entries() const;
    static QVariantList places();

    /// Goes to `folder`, or home if there is no such folder.
    Q_INVOKABLE void begin(const QUrl &folder);
    /// Each takes a name in this folder, a whole path, or one that begins with "~/".
    /// enter() returns false, and stays, unless that is a folder.
    Q_INVOKABLE bool enter(const QString &typed);
    Q_INVOKABLE bool makeFolder(const QString &typed);
    Q_INVOKABLE bool isFile(const QString &typed) const { return QFileInfo(resolve(typed)).isFile(); }
    Q_INVOKABLE QUrl urlOf(const QString &typed) const { return QUrl::fromLocalFile(resolve(typed)); }

signals:
    void changed();

private:
    QString resolve(const QString &typed) const;

    QStringList m_patterns;
    /// Empty until begin(), so that a picker that is never opened reads nothing.
    std::optional<QDir> m_folder;
};

} // namespace pirouette::designer
