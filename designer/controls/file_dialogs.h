#pragma once

#include <QObject>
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

public:
    using QObject::QObject;

    static bool qtDialogWorks();
};

} // namespace pirouette::designer
