#include "engine/eased_run.h"

#include "engine/engine.h"

namespace pirouette {

EasedRun::EasedRun(std::shared_ptr<Engine> engine, std::function<void()> ended)
    : Motion(std::move(engine)), m_ended(std::move(ended))
{
}

void EasedRun::detach()
{
    cancel();
    m_ended = nullptr;
    m_easing = {};
}

void EasedRun::play(Nanos length, Easing easing)
{
    ++m_pass;
    m_length = length;
    m_easing = std::move(easing);
    m_elapsed.set(now(), 0, 0);
    activate();
    paceChanged();
}

void EasedRun::cancel()
{
    ++m_pass;
    deactivate();
}

double EasedRun::amount() const
{
    const Nanos elapsed = m_elapsed.positionAt(now());
    if (elapsed <= 0 || elapsed >= m_length)
        return elapsed <= 0 ? 0 : 1;
    const double progress = static_cast<double>(elapsed) / static_cast<double>(m_length);
    return m_easing.runsUserCode() ? Easing(m_easing)(progress) : m_easing(progress);
}

void EasedRun::sample()
{
    const std::uint32_t before = m_pass;
    const double reached = amount();
    if (m_pass == before && isActive())
        show(reached);
}

void EasedRun::paceChanged()
{
    const bool reduced = reducedMotion();
    m_elapsed.setRate(now(), reduced ? 0 : groupRate());
    setSampled(m_elapsed.rate() > 0);
    if (groupRate() > 0 && (reduced || m_length == 0))
        setDueOnStep();
    else
        setDue(m_elapsed.timeAt(m_length));
    if (m_elapsed.rate() == 0)
        touch();
}

void EasedRun::end(bool finished)
{
    if (!finished)
        sample();
    if (!isActive())
        return;
    cancel();
    conclude(finished);
    // The owner may be destroyed during the call, which clears the member.
    if (const auto ended = m_ended)
        ended();
}

} // namespace pirouette
