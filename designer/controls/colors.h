#pragma once

#include <QColor>
#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

class Colors : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// The colour that `text` names, or undefined. Qt.color() would throw.
    Q_INVOKABLE QVariant parse(const QString &text) const
    {
        const QColor color = QColor::fromString(text);
        return color.isValid() ? QVariant(color) : QVariant();
    }
};

} // namespace pirouette::designer
