#include "types/layout/glide_run.h"

namespace pirouette {

GlideRun::GlideRun(std::shared_ptr<Engine> engine, std::function<void()> ended, QQuickItem &item)
    : EasedRun(std::move(engine), std::move(ended)), m_drawing(item)
{
}

void GlideRun::detach()
{
    EasedRun::detach();
    m_drawing.detach();
}

void GlideRun::catchUp()
{
    if (isActive())
        sample();
}

void GlideRun::launch(const ItemOffset &from, bool holdShift, Nanos length, Easing easing)
{
    m_from = from;
    m_holdsShift = holdShift;
    ItemOffset fading = from;
    if (holdShift)
        fading.shift = {};
    if (!from.isNone())
        m_drawing.attach();
    if (fading.isNone())
        cancel();
    else
        play(length, std::move(easing));
    show(isActive() ? 0 : 1);
}

void GlideRun::drop()
{
    launch({}, false, 0, {});
}

void GlideRun::show(double amount)
{
    ItemOffset offset = m_from.faded(amount);
    if (m_holdsShift)
        offset.shift = m_from.shift;
    m_drawing.show(offset);
}

} // namespace pirouette
