#pragma once

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

/// Tells a FilePicker which dialog to open.
class FileDialogs : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// Whether Qt's FileDialog can be used here.
    Q_PROPERTY(bool qtDialogWorks READ qtDialogWorks CONSTANT FINAL)
    /// Where to look first for a file that the scene is to use.
    Q_PROPERTY(QUrl folder MEMBER m_folder NOTIFY folderChanged FINAL)

public:
    using QObject::QObject;

    static bool qtDialogWorks();

signals:
    void folderChanged();

private:
    QUrl m_folder;
};

} // namespace pirouette::designer
