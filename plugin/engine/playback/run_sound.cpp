#include "engine/playback/run_sound.h"

#include "engine/engine.h"
#include "engine/playback/run.h"

namespace pirouette {
namespace {

/// Times that differ by less are the same but for rounding.
constexpr Nanos soundSlack = 50'000;

/// How fast a node's local time moves with its root's. 0 if it stands or goes backwards, which is silent.
double forwardPaceOf(const Node &node)
{
    double pace = node.stage == Node::Stage::Loop && node.localDirection() > 0 && !node.isSilent() ? 1 : 0;
    for (const Node *inner = &node; inner->parent; inner = inner->parent)
        pace *= std::abs(inner->slot->speed);
    return pace;
}

} // namespace

RunSound::RunSound(Run &run)
    : m_run(run), m_alarm(std::make_shared<Alarm>(run.engine().shared_from_this(), [this] { follow(m_pace); }))
{
}

RunSound::~RunSound()
{
    m_alarm->cancel();
}

void RunSound::follow(double pace)
{
    const bool hasJumped = std::exchange(m_revision, m_run.revision()) != m_run.revision();
    m_pace = pace;
    const View view = m_run.view(true);
    // What begins at a pausing marker belongs to what comes after it.
    const bool isAboutToWait = m_run.root().barrier() == m_run.position();
    std::vector<Sounding> present;
    Nanos wait = never;
    m_run.root().forEachEntered([&](const Node &node) {
        const double rate = node.plan->hasSound && node.plan->timeline ? std::abs(pace) * forwardPaceOf(node) : 0;
        if (rate == 0)
            return;
        const Nanos local = view.momentOf(node).local;
        for (const CompiledTimeline::Sound &clip : node.plan->timeline->sounds) {
            const Nanos offset = local - clip.start;
            if (offset < -soundSlack)
                wait = std::min(wait, std::max<Nanos>(1, divided(-offset, rate)));
            else if (offset < clip.duration - soundSlack && (offset > soundSlack || !isAboutToWait))
                present.push_back(soundingAt(node, clip, std::max<Nanos>(0, offset), rate));
        }
    });
    dropAll(!hasJumped && pace != 0);
    m_sounding = std::move(present);
    wait < never ? m_alarm->set(wait) : m_alarm->cancel();
}

void RunSound::end(bool ringsOut)
{
    m_alarm->cancel();
    dropAll(ringsOut);
}

RunSound::Sounding RunSound::soundingAt(const Node &node, const CompiledTimeline::Sound &clip, Nanos offset,
                                        double rate)
{
    const Nanos now = m_run.now();
    const auto known = std::ranges::find_if(m_sounding, [&](const Sounding &each) {
        return each.node == &node && each.clip == &clip &&
               std::abs(each.playhead.positionAt(now) - offset) <= 2 * soundSlack;
    });
    Sounding sounding{&node, &clip, {}, {}};
    sounding.playhead.set(now, offset, rate);
    if (known == m_sounding.end()) {
        VoiceSettings settings = clip.settings;
        settings.offset = toMs(offset);
        settings.rate = rate;
        sounding.voice = playSound(m_run.engine(), clip.source, settings);
        return sounding;
    }
    sounding.voice = std::move(known->voice);
    if (known->playhead.rate() != rate)
        sounding.voice.setRate(rate);
    return sounding;
}

void RunSound::dropAll(bool ringsOut)
{
    for (Sounding &each : m_sounding) {
        if (ringsOut && (each.clip->settings.length || !each.clip->settings.loop))
            each.voice.release();
    }
    m_sounding.clear();
}

} // namespace pirouette
