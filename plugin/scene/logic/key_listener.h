#pragma once

#include <QPointer>
#include <QQuickItem>

#include <functional>

namespace pirouette {

/// Hears the keys that no item of the window has taken, while the item around its owner is visible and enabled. So it
/// needs no focus, and takes nothing from a text field.
class KeyListener : public QObject
{
public:
    /// `heard` gets the name that `format::keyName` gives.
    KeyListener(QObject &owner, std::function<void(const QString &)> heard);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void follow(QQuickWindow *window);

    std::function<void(const QString &)> m_heard;
    QPointer<QQuickItem> m_item;
    QPointer<QQuickItem> m_root;
};

} // namespace pirouette
