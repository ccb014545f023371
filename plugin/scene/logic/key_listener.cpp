#include "scene/logic/key_listener.h"

#include "format/kinds/trigger_kinds.h"

#include <QKeyEvent>
#include <QQuickWindow>

namespace pirouette {

KeyListener::KeyListener(QObject &owner, std::function<void(const QString &)> heard) : m_heard(std::move(heard))
{
    for (QObject *above = &owner; above && !m_item; above = above->parent()) {
        const auto *window = qobject_cast<QQuickWindow *>(above);
        m_item = window ? window->contentItem() : qobject_cast<QQuickItem *>(above);
    }
    if (!m_item)
        return;
    connect(m_item, &QQuickItem::windowChanged, this, &KeyListener::follow);
    follow(m_item->window());
}

void KeyListener::follow(QQuickWindow *window)
{
    if (m_root)
        m_root->removeEventFilter(this);
    m_root = window ? window->contentItem() : nullptr;
    if (m_root)
        m_root->installEventFilter(this);
}

bool KeyListener::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || !m_item || !m_item->isVisible() || !m_item->isEnabled())
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    const int key = press->key();
    if (press->isAutoRepeat() || (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock))
        return false;
    // Whether a digit or a sign such as "+" needs Shift depends on the keyboard.
    Qt::KeyboardModifiers modifiers = press->modifiers() & ~Qt::KeypadModifier;
    if (key > Qt::Key_Space && key <= Qt::Key_ydiaeresis && !QChar(key).isLetter())
        modifiers &= ~Qt::ShiftModifier;
    const QString name = format::keyName(QKeySequence(QKeyCombination(modifiers, Qt::Key(key))).toString());
    // What it sets off may destroy this.
    if (const auto heard = m_heard; !name.isEmpty())
        heard(name);
    return false;
}

} // namespace pirouette
