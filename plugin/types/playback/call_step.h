#pragma once

#include "engine/playback/node.h"

namespace pirouette {

/// A step that is a call is a timeline of no length with one marker. This is that timeline.
std::shared_ptr<const CompiledTimeline> timelineOfCall(bool essential);

/// Hears its marker.
class CallListener final : public MarkerListener
{
public:
    explicit CallListener(std::function<void()> call) : m_call(std::move(call)) {}

    bool isHeard(int) const override { return true; }
    void reached(int) override { m_call(); }

private:
    std::function<void()> m_call;
};

} // namespace pirouette
