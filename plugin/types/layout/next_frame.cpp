#include "types/layout/next_frame.h"

#include "engine/engine.h"

namespace pirouette {

NextFrame::NextFrame(std::shared_ptr<Engine> engine, std::function<void(bool)> callback)
    : Motion(std::move(engine)), m_callback(std::move(callback))
{
}

NextFrame::~NextFrame()
{
    QObject::disconnect(m_connection);
}

void NextFrame::request(QQuickWindow *window)
{
    if (m_requested && m_window == window)
        return;
    cancel();
    m_requested = true;
    m_window = window;
    if (window) {
        m_connection = QObject::connect(window, &QQuickWindow::afterAnimating, window, [this] { arrive(true); });
        window->update();
    }
    if (engine().mode() == Engine::Mode::Manual)
        setDue(now());
}

void NextFrame::cancel()
{
    m_requested = false;
    QObject::disconnect(m_connection);
    deactivate();
}

void NextFrame::arrive(bool polished)
{
    const auto alive = shared_from_this();
    cancel();
    m_callback(polished);
}

} // namespace pirouette
