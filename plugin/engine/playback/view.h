#pragma once

#include "engine/playback/node.h"

namespace pirouette {

/// How to tell where each node of a run stands now.
struct View {
    enum class Mode : std::uint8_t {
        /// By the time alone, as frames and seeks do.
        Time,
        /// At an event, where what has not begun yet does not show, even if its time has come.
        Cursor,
        /// The same before the first event, where what has not begun shows what it will set out from.
        Start
    };

    /// Where the cursor puts a node at one of its own times.
    Moment byCursor(const Node &node, Nanos time) const
    {
        Moment moment = Moment::ofRoot(node.timing(), time);
        moment.back = moment.ahead = 0;
        if (node.stage == Node::Stage::Delay) {
            moment.local = Timing::before;
        } else if (node.stage == Node::Stage::Loop || (node.stage == Node::Stage::Gap && isAtEventOf(node))) {
            moment.loop = node.loop;
            moment.local = node.plan->timing.localIn(node.loop, time);
        }
        return moment;
    }

    Moment momentOf(const Node &node) const
    {
        if (!node.parent)
            return root;
        if (node.muted)
            return Moment::ofRoot(node.timing(), node.heardTime);
        if (isAtEventOf(node))
            return byCursor(node, event->ownTime);
        const Moment outer = momentOf(*node.parent);
        return mode == Mode::Time || node.stage == Node::Stage::Outside
                   ? outer.ofChild(*node.slot)
                   : byCursor(node, node.slot->timeAt(outer.local));
    }

    bool isAtEventOf(const Node &node) const { return event && event->node == &node; }

    Moment root;
    Mode mode = Mode::Time;
    const Node::Event *event = nullptr;
};

} // namespace pirouette
