#pragma once

#include "engine/eased_run.h"
#include "types/layout/item_offset.h"

namespace pirouette {

/// Draws an item at an offset that fades to nothing.
class GlideRun final : public EasedRun
{
public:
    GlideRun(std::shared_ptr<Engine> engine, std::function<void()> ended, QQuickItem &item);

    void detach() override;

    const OffsetDrawing &drawing() const { return m_drawing; }
    /// Brings the offset up to `now()`. The curve may run any handler.
    void catchUp();
    /// Shows `from` at once. With `holdShift`, all but its shift fades, and that stays until the next launch.
    void launch(const ItemOffset &from, bool holdShift, Nanos length, Easing easing);
    bool holdsShift() const { return m_holdsShift; }
    /// Draws the item in its place.
    void drop();

private:
    void show(double amount) override;
    /// An item must not be left away from its `x` and `y`, so a halt ends there too.
    void conclude(bool) override { show(1); }

    OffsetDrawing m_drawing;
    ItemOffset m_from;
    bool m_holdsShift = false;
};

} // namespace pirouette
