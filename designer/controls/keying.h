#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

/// What a KeyButton shows.
class Keying : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It only has an enumeration.")

public:
    enum State { Unkeyable, NotKeyed, KeyedElsewhere, KeyedHere };
    Q_ENUM(State)
};

} // namespace pirouette::designer
