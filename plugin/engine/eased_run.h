#pragma once

#include "core/curves/easing.h"
#include "core/playhead.h"
#include "engine/motion.h"

#include <functional>

namespace pirouette {

/// One pass along a curve at a time, on the engine's clock. Wrap each change but `detach()` in a Motion::Call.
class EasedRun : public Motion
{
public:
    /// `ended` is called when time, `finish()` or `halt()` has ended a pass.
    EasedRun(std::shared_ptr<Engine> engine, std::function<void()> ended);

    /// Stops without a word, and calls and writes nothing more.
    virtual void detach();
    void finish() override { end(true); }
    void halt() override { end(false); }

protected:
    /// Begins a pass, in place of the one that is under way. It shows nothing yet.
    void play(Nanos length, Easing easing);
    void cancel();
    /// The curve's output for `now()`. A curve that is a function may begin or end a pass.
    double amount() const;
    /// Changes whenever a pass begins or ends, so that a loop over writes can tell that a handler has taken over.
    std::uint32_t pass() const { return m_pass; }

    virtual void show(double amount) = 0;
    /// Leaves the values as they are to stay. The pass has ended already.
    virtual void conclude(bool finished) = 0;

    void sample() override;

private:
    void deliver() override { finish(); }
    void paceChanged() override;
    void abandon() override { detach(); }
    void end(bool finished);

    std::function<void()> m_ended;
    Easing m_easing;
    Playhead m_elapsed;
    Nanos m_length = 0;
    std::uint32_t m_pass = 0;
};

} // namespace pirouette
