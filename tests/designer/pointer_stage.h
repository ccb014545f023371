#pragma once

#include <QCoreApplication>
#include <QQuickWindow>

namespace pirouette::test {

/// A window that is never shown, whose item takes real mouse and key events.
class PointerStage
{
public:
    explicit PointerStage(QQuickItem &item)
    {
        m_window.resize(item.size().toSize());
        m_window.contentItem()->setSize(item.size());
        item.setParentItem(m_window.contentItem());
    }

    void move(QPointF point) { send(QEvent::MouseMove, point, Qt::NoButton); }
    /// Presses the button, or if it is down, releases it.
    void pressOrRelease()
    {
        m_pressed = !m_pressed;
        send(m_pressed ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, m_point, Qt::LeftButton);
    }
    void click(QPointF point)
    {
        move(point);
        pressOrRelease();
        pressOrRelease();
    }
    /// As a key that no item has taken.
    void press(Qt::Key key)
    {
        QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier);
        QCoreApplication::sendEvent(m_window.contentItem(), &event);
    }

private:
    void send(QEvent::Type type, QPointF point, Qt::MouseButton button)
    {
        m_point = point;
        QMouseEvent event(type, point, point, point, button, m_pressed ? Qt::LeftButton : Qt::NoButton, Qt::NoModifier,
                          &m_mouse);
        event.setTimestamp(m_time += 1000);
        QCoreApplication::sendEvent(&m_window, &event);
    }

    /// A grab belongs to a device, so two windows cannot share one.
    QPointingDevice m_mouse{"mouse",
                            reinterpret_cast<qint64>(this),
                            QInputDevice::DeviceType::Mouse,
                            QPointingDevice::PointerType::Generic,
                            QInputDevice::Capability::Position | QInputDevice::Capability::Hover,
                            1,
                            3};
    QQuickWindow m_window;
    QPointF m_point;
    quint64 m_time = 0;
    bool m_pressed = false;
};

} // namespace pirouette::test
