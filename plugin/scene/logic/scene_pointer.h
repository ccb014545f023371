#pragma once

#include <QPointer>
#include <QQuickItem>

namespace pirouette {

/// One listener's use of an item's pointer. An item that does not tell of the pointer itself gets a child that does,
/// which all listeners share, and which takes only what they need.
class PointerUse
{
public:
    /// `need` is "hovered", "pressed" or "clicked".
    PointerUse(QObject &source, const QString &need);
    ~PointerUse() { count(-1); }
    PointerUse(const PointerUse &) = delete;
    PointerUse &operator=(const PointerUse &) = delete;

    /// What has that property or signal: the source itself, unless it is an item that lacks it.
    QObject *speaker() const { return m_speaker; }

private:
    void count(int change);

    QPointer<QObject> m_speaker;
    /// The child's property that counts such uses; empty if the source speaks for itself.
    QByteArray m_counter;
};

/// Invalid if there is none.
QMetaMethod signalNamed(const QObject *object, const QByteArray &name);

} // namespace pirouette
