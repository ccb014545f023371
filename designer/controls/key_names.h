#pragma once

#include <QKeySequence>
#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

class KeyNames : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// A StandardKey, or text such as "Ctrl+D", as this platform writes it.
    Q_INVOKABLE QString shown(const QVariant &keys) const
    {
        const bool text = keys.typeId() == QMetaType::QString;
        return (text ? QKeySequence(keys.toString()) : QKeySequence(QKeySequence::StandardKey(keys.toInt())))
            .toString(QKeySequence::NativeText);
    }
};

} // namespace pirouette::designer
