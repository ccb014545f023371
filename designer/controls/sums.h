#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

/// Works out what is typed into a number field.
class Sums : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// Of numbers, brackets and + - * /, with or without the field's `unit`. "80%" is that share of `current`, unless
    /// the unit is %, and "*2" or "/2" goes on from it. A time may be in "s" or "ms". NaN for anything else.
    Q_INVOKABLE double result(QString text, const QString &unit, double current) const;
};

} // namespace pirouette::designer
