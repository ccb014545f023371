#include "core/sound/mixer.h"

#include <array>

namespace pirouette::sound {

namespace {

constexpr Nanos nanosPerSecond = 1000 * nanosPerMs;
constexpr auto declickSpan = static_cast<Nanos>(declickMs * nanosPerMs);

/// From 0 to `maxMs`, and 0 for what is no number.
double tamed(double value)
{
    return value > 0 ? std::min(value, maxMs) : 0;
}

/// 0 until `place` is 0, and then rising to 1 at `span`.
double rampAt(double place, double span)
{
    return place >= span ? 1 : place <= 0 ? 0 : place / span;
}

/// The frames that a voice plays, from the trim on.
struct Lap {
    const Samples &samples;
    std::int64_t first;
    std::int64_t count;
    bool loops;

    Lap(const Samples &source, const VoiceSettings &settings)
        : samples(source),
          first(std::min<std::int64_t>(std::llround(settings.trim * source.rate() / 1000), source.frameCount())),
          count(source.frameCount() - first),
          loops(settings.loop)
    {
    }

    double duration() const { return static_cast<double>(count) * 1000 / samples.rate(); }

    std::int64_t frameOf(std::int64_t index) const
    {
        if (index >= 0 && index < count)
            return first + index;
        return first + (loops ? (index + count) % count : std::clamp<std::int64_t>(index, 0, count - 1));
    }

    /// The left and the right sample at a time in milliseconds, on a Catmull-Rom spline through the frames.
    std::array<float, 2> at(double time) const
    {
        const double exact = time * samples.rate() / 1000;
        const double place = loops ? std::fmod(exact, static_cast<double>(count)) : exact;
        const auto index = static_cast<std::int64_t>(place);
        const auto t = static_cast<float>(place - static_cast<double>(index));
        const std::array frames{frameOf(index - 1), frameOf(index), frameOf(index + 1), frameOf(index + 2)};
        const auto valueOf = [&](int channel) {
            const float a = samples.at(frames[0], channel);
            const float b = samples.at(frames[1], channel);
            const float c = samples.at(frames[2], channel);
            const float d = samples.at(frames[3], channel);
            return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
        };
        const float left = valueOf(0);
        return {left, samples.channels() == 1 ? left : valueOf(1)};
    }
};

} // namespace

std::int64_t frameAt(Nanos time)
{
    const Nanos rest = time % nanosPerSecond * mixRate;
    return time / nanosPerSecond * mixRate + (rest + (rest > 0 ? nanosPerSecond - 1 : 0)) / nanosPerSecond;
}

Nanos timeOfFrame(std::int64_t frame)
{
    return frame / mixRate * nanosPerSecond + frame % mixRate * nanosPerSecond / mixRate;
}

double Mixer::Stretch::clipLength() const
{
    if (!supply->isSettled)
        return settings.length.value_or(HUGE_VAL);
    const double lap = supply->samples ? Lap(*supply->samples, settings).duration() : 0;
    return std::min(settings.length.value_or(HUGE_VAL), settings.loop && lap > 0 ? HUGE_VAL : lap);
}

Nanos Mixer::Stretch::end() const
{
    const double left = clipLength() - settings.offset;
    if (left <= 0)
        return begin;
    return std::min({never, cut + declickSpan, speed() > 0 ? begin + fromMs(left / speed()) : never});
}

void Mixer::Stretch::addTo(std::int64_t firstFrame, std::span<float> out)
{
    const std::int64_t endFrame = firstFrame + std::ssize(out) / mixChannels;
    if (speed() == 0 || frameAt(begin) >= endFrame || frameAt(cut + declickSpan) <= firstFrame)
        return;
    if (!supply->isSettled) {
        entry = timeOfFrame(endFrame);
        return;
    }
    if (!supply->samples)
        return;

    const Lap lap(*supply->samples, settings);
    const double length = clipLength();
    const bool endsMidway = settings.loop || length < lap.duration();
    const double fadeOut = std::max(settings.fadeOut, endsMidway ? declickMs * speed() : 0);
    const std::int64_t last = std::min(endFrame, frameAt(end()));
    for (std::int64_t frame = std::max(firstFrame, frameAt(begin)); frame < last; ++frame) {
        const Nanos time = timeOfFrame(frame);
        const double place = placeAt(time);
        // As a difference, the fades of one stretch and the next add up to 1, however short each is.
        const double declick = rampAt(toMs(time - entry), declickMs) - rampAt(toMs(time - cut), declickMs);
        const auto gain = static_cast<float>(settings.volume * std::max(declick, 0.0) * rampAt(place, settings.fadeIn) *
                                             rampAt(length - place, fadeOut));
        const auto [left, right] = lap.at(place);
        out[(frame - firstFrame) * mixChannels] += gain * left;
        out[(frame - firstFrame) * mixChannels + 1] += gain * right;
    }
}

VoiceId Mixer::play(Nanos time, std::shared_ptr<const Supply> supply, const VoiceSettings &settings, Family family,
                    double pace)
{
    Stretch stretch{++m_lastId, family, std::move(supply), settings, pace, time};
    VoiceSettings &own = stretch.settings;
    for (double *value : {&own.offset, &own.trim, &own.volume, &own.fadeIn, &own.fadeOut, &own.rate})
        *value = tamed(*value);
    if (own.length && *own.length != HUGE_VAL)
        own.length = tamed(*own.length);
    if (own.offset > 0 || own.trim > 0)
        stretch.entry = time;
    if (stretch.end() == time)
        return m_lastId;

    retire(time);
    if (m_open.size() >= mostVoices)
        stop(time, std::ranges::min_element(m_open, {}, &Stretch::end)->id);
    m_open.push_back(std::move(stretch));
    return m_lastId;
}

void Mixer::stop(Nanos time, VoiceId id)
{
    if (const auto found = std::ranges::find(m_open, id, &Stretch::id); found != m_open.end()) {
        cut(std::move(*found), time);
        m_open.erase(found);
    }
}

void Mixer::stopFamily(Nanos time, Family family)
{
    for (std::size_t i = m_open.size(); i-- > 0;) {
        if (m_open[i].family == family)
            stop(time, m_open[i].id);
    }
}

template <typename Filter, typename Change>
void Mixer::change(Nanos time, Filter wanted, Change apply)
{
    for (Stretch &stretch : m_open) {
        if (!wanted(stretch) || stretch.end() <= time)
            continue;
        Stretch next = stretch;
        apply(next);
        if (time > stretch.begin &&
            (next.speed() != stretch.speed() || next.settings.volume != stretch.settings.volume)) {
            next.settings.offset = stretch.placeAt(time);
            next.begin = time;
            if (next.settings.offset > 0)
                next.entry = std::max(time, stretch.entry);
            cut(stretch, time);
        }
        stretch = std::move(next);
    }
}

void Mixer::setVolume(Nanos time, VoiceId id, double volume)
{
    change(
        time, [id](const Stretch &stretch) { return stretch.id == id; },
        [volume](Stretch &stretch) { stretch.settings.volume = tamed(volume); });
}

void Mixer::setRate(Nanos time, VoiceId id, double rate)
{
    change(
        time, [id](const Stretch &stretch) { return stretch.id == id; },
        [rate](Stretch &stretch) { stretch.settings.rate = tamed(rate); });
}

void Mixer::setPace(Nanos time, Family family, double pace)
{
    change(
        time, [family](const Stretch &stretch) { return stretch.family == family; },
        [pace](Stretch &stretch) { stretch.pace = pace; });
}

void Mixer::cut(Stretch stretch, Nanos time)
{
    stretch.cut = time;
    if (time > stretch.begin && stretch.speed() > 0)
        m_closed.push_back(std::move(stretch));
}

void Mixer::retire(Nanos time)
{
    const auto hasEnded = [time](const Stretch &stretch) { return stretch.end() <= time; };
    std::ranges::copy_if(m_open, std::back_inserter(m_closed), hasEnded);
    std::erase_if(m_open, hasEnded);
}

void Mixer::mix(std::int64_t firstFrame, std::span<float> out, float gain)
{
    std::ranges::fill(out, 0.0F);
    for (auto *stretches : {&m_closed, &m_open}) {
        for (Stretch &stretch : *stretches)
            stretch.addTo(firstFrame, out);
    }
    for (float &sample : out)
        sample = std::clamp(sample * gain, -1.0F, 1.0F);
}

void Mixer::forget(Nanos time)
{
    for (auto *stretches : {&m_closed, &m_open})
        std::erase_if(*stretches, [time](const Stretch &stretch) { return stretch.end() <= time; });
}

bool Mixer::hasSound() const
{
    const auto sounds = [](const Stretch &stretch) { return stretch.speed() > 0 && stretch.end() > stretch.begin; };
    return std::ranges::any_of(m_open, sounds) || std::ranges::any_of(m_closed, sounds);
}

} // namespace pirouette::sound
