#pragma once

#include "engine/motion.h"

#include <QPointer>
#include <QQuickWindow>

#include <functional>

namespace pirouette {

/// Calls back once, when layouts have placed their items for the next frame and it is not yet drawn. On the manual
/// clock, the next step counts as a frame too. It never counts as a running motion.
class NextFrame final : public Motion
{
public:
    /// The callback learns whether layouts have been polished, which on a step they have not.
    NextFrame(std::shared_ptr<Engine> engine, std::function<void(bool polished)> callback);
    ~NextFrame() override;

    /// Without a window, only the manual clock calls back.
    void request(QQuickWindow *window);
    void cancel();
    bool isRequested() const { return m_requested; }

private:
    void arrive(bool polished);

    void deliver() override { arrive(false); }
    void halt() override {}
    void sample() override {}
    void paceChanged() override {}

    std::function<void(bool)> m_callback;
    QPointer<QQuickWindow> m_window;
    QMetaObject::Connection m_connection;
    bool m_requested = false;
};

} // namespace pirouette
