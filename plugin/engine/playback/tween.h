#pragma once

#include "engine/playback/playback.h"
#include "engine/properties/channel.h"

namespace pirouette {

/// The playback of a Procedure: values that go from one end to another along a curve.
class Tween final : public Playback
{
public:
    /// One property of one target, or the bare value of a procedure that has no target.
    struct Strand : Stake {
        enum class Goal : std::uint8_t { Given, Relative, Present };

        ValueKind kind = ValueKind::Real;
        Goal goal = Goal::Given;
        bool hasFrom = false;
        /// Its stagger.
        Nanos offset = 0;
        ChannelRef channel;
        Numbers from{0};
        /// For a relative goal, the way to go.
        Numbers to{0};
    };

    /// `duration` is each strand's own. There is at least one strand.
    Tween(const Timing &timing, Nanos duration, Easing curve, Mixing colours, std::vector<Strand> strands);

    /// Takes over what an earlier run of the same procedure has read.
    void inherit(const Tween &earlier);
    /// Takes the goals of `strands`, and hides the jump at `time`: it fades away by the loop's end.
    void retarget(const std::vector<Strand> &strands, Nanos time);

    /// Of the first strand.
    double easedAt(Nanos local) const;
    QVariant valueAt(Nanos time, Nanos local) const;
    bool mentions(const QObject &object) const override;

private:
    /// What only children and retargeted runs need.
    struct Extras {
        /// The properties' values before it began.
        std::vector<Numbers> found;
        std::vector<Numbers> jumps;
        Timing::Place jumpedAt;
    };

    void prepare(const Pass &pass, QSet<const Channel *> *driven) override;
    void capture(Run &run) override;
    void claim(Run &run) override;
    void release() override;
    void render(const Pass &pass, Nanos local) override;
    void rewind(const Pass &pass) override;
    void runEnded(const Pass &pass) override;
    bool isExhausted() const override { return m_held == 0 && m_strands.front().channel; }
    void stakeLost() override { --m_held; }
    bool findLane(const Run &run, Nanos local, Lane &lane) const override;

    Extras &extras();
    Numbers goalOf(const Strand &strand) const;
    Numbers valueOf(std::size_t index, double eased, double jumpShare) const;
    double jumpShareAt(Nanos time, Nanos local) const;
    /// Whether two strands from `index` on are the x and y of one item, with one stagger.
    bool isPosition(std::size_t index) const;

    std::vector<Strand> m_strands;
    std::unique_ptr<Extras> m_extras;
    Easing m_curve;
    Nanos m_duration;
    int m_held = 0;
    Mixing m_colours;
};

} // namespace pirouette
