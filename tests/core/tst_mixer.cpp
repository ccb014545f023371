#include "support/sound_measures.h"
#include "support/test_registry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace pirouette;

class MixerTest : public QObject
{
    Q_OBJECT

    using Mixer = sound::Mixer;
    /// Of the time in milliseconds.
    using Wave = std::function<double(double)>;

    static double sine(double hertz, double ms) { return std::sin(2 * std::numbers::pi * hertz * ms / 1000); }
    static double ramp(double ms, double span = sound::declickMs) { return std::clamp(ms / span, 0.0, 1.0); }

    static std::shared_ptr<sound::Supply> supplyOf(const Wave &wave, int ms, int rate = 48'000)
    {
        std::vector<std::int16_t> values(static_cast<std::size_t>(ms) * rate / 1000);
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = static_cast<std::int16_t>(std::lround(32768 * wave(1000.0 * static_cast<double>(i) / rate)));
        auto supply = std::make_shared<sound::Supply>();
        supply->samples.emplace(values, 1, rate);
        supply->isSettled = true;
        return supply;
    }
    static auto steady(double level, int ms)
    {
        return supplyOf([level](double) { return level; }, ms);
    }
    /// Its value is its own time in seconds, so the mix shows where a voice is.
    static auto clockSound()
    {
        return supplyOf([](double ms) { return ms / 1000; }, 900);
    }

    /// The largest difference of either channel from the wave.
    static double errorOf(Mixer &mixer, std::int64_t from, std::int64_t to, const Wave &wave)
    {
        std::vector<float> mix((to - from) * 96);
        mixer.mix(from * 48, mix);
        double error = 0;
        for (std::int64_t i = 0; i < std::ssize(mix); ++i) {
            const std::int64_t frame = from * 48 + i / 2;
            const double difference = std::abs(mix[i] - wave(static_cast<double>(frame) / 48));
            error = std::isnan(difference) ? HUGE_VAL : std::max(error, difference);
        }
        return error;
    }
    static constexpr double close = 2e-4;

private slots:
    void anyRateKeepsItsPitch()
    {
        for (const int rate : {8000, 22'050, 44'100, 48'000, 96'000}) {
            Mixer mixer;
            mixer.play(fromMs(10), supplyOf([](double t) { return 0.5 * sine(200, t); }, 100, rate), {.volume = 0.5});
            QCOMPARE(errorOf(mixer, 0, 10, [](double) { return 0; }), 0);
            QCOMPARE_LT(errorOf(mixer, 11, 109, [](double t) { return 0.25 * sine(200, t - 10); }), close);
            QCOMPARE(errorOf(mixer, 110, 120, [](double) { return 0; }), 0);
        }
    }

    void aSeekIntoAFadeIsWherePlayingWouldBe()
    {
        for (const double offset : {0, 30, 250}) {
            Mixer mixer;
            mixer.play(0, clockSound(), {.offset = offset, .length = 300, .trim = 200, .fadeIn = 100, .fadeOut = 80});
            const auto expected = [offset](double t) {
                const double clip = t + offset;
                return (200 + clip) / 1000 * ramp(clip, 100) * ramp(300 - clip, 80) * ramp(t);
            };
            QCOMPARE_LT(errorOf(mixer, 0, 400, expected), close);
        }
    }

    void aLoopRepeatsWhatTheTrimLeaves()
    {
        Mixer mixer;
        mixer.play(0, clockSound(), {.offset = 250, .length = 700, .trim = 800, .loop = true});
        const auto expected = [](double t) { return (800 + std::fmod(t + 250, 100)) / 1000 * ramp(t) * ramp(450 - t); };
        for (const int lap : {0, 1, 2, 3, 4})
            QCOMPARE_LT(errorOf(mixer, std::max(0, lap * 100 - 49), lap * 100 + 49, expected), close);
        QCOMPARE(errorOf(mixer, 450, 600, expected), 0);
    }

    void aLoopHasNoSeamAfterADay()
    {
        Mixer mixer;
        mixer.play(0, supplyOf([](double t) { return 0.5 * sine(200, t); }, 100, 44'100), {.loop = true});
        QCOMPARE_LT(errorOf(mixer, 86'399'950, 86'400'050, [](double t) { return 0.5 * sine(200, t); }), close);
    }

    void theRateAndThePaceMultiply()
    {
        Mixer mixer;
        const auto id = mixer.play(0, clockSound(), {.rate = 4}, this, 0.5);
        mixer.setPace(fromMs(100), this, 0);
        mixer.setPace(fromMs(150), nullptr, 1);
        mixer.setRate(fromMs(180), id, 1);
        mixer.setPace(fromMs(200), this, 1);
        QCOMPARE_LT(errorOf(mixer, 0, 200, [](double t) { return 2 * t / 1000 * ramp(105 - t); }), close);
        QCOMPARE_LT(errorOf(mixer, 200, 899, [](double t) { return t / 1000 * ramp(t - 200); }), close);
    }

    void aCutAndANewVolumeDoNotClick()
    {
        Mixer mixer;
        const auto id = mixer.play(0, steady(0.5, 100), {});
        mixer.setVolume(fromMs(20), id, 0.5);
        mixer.setVolume(fromMs(21), id, 0.25);
        mixer.stop(fromMs(50), id);
        mixer.stop(fromMs(60), id);
        const auto expected = [](double t) { return 0.5 - ramp(t - 20) / 4 - ramp(t - 21) / 8 - ramp(t - 50) / 8; };
        QCOMPARE_LT(errorOf(mixer, 0, 100, expected), close);
        mixer.forget(fromMs(54));
        QVERIFY(mixer.hasSound());
        mixer.forget(fromMs(55));
        QVERIFY(!mixer.hasSound());
    }

    void aVoiceThatStopsAsItBeginsIsNeverHeard()
    {
        Mixer mixer;
        mixer.stop(fromMs(5), mixer.play(fromMs(5), steady(0.5, 100), {}));
        QVERIFY(!mixer.hasSound());
    }

    void loudVoicesAreClipped()
    {
        for (const double level : {0.75, -0.75}) {
            Mixer mixer;
            mixer.play(0, steady(level, 20), {});
            mixer.play(0, steady(level, 10), {});
            QCOMPARE(errorOf(mixer, 0, 20, [level](double t) { return t < 10 ? std::copysign(1, level) : level; }), 0);
        }
    }

    void theVoiceNearestItsEndGivesWay()
    {
        Mixer mixer;
        mixer.play(0, steady(0.25, 900), {});
        const auto tick = steady(1.0 / 256, 100);
        for (int i = 0; i < 100; ++i)
            mixer.play(fromMs(i / 10.0), tick, {});
        QCOMPARE_LT(errorOf(mixer, 20, 90, [](double) { return 0.25 + 63.0 / 256; }), close);
    }

    void aLateSoundJoinsInWhereItWouldBe()
    {
        Mixer mixer;
        const auto late = clockSound();
        late->isSettled = false;
        mixer.play(0, late, {});
        QCOMPARE(errorOf(mixer, 0, 300, [](double) { return 0; }), 0);
        late->isSettled = true;
        QCOMPARE_LT(errorOf(mixer, 300, 400, [](double t) { return t / 1000 * ramp(t - 300); }), close);
    }

    void wildSettingsGiveNumbers()
    {
        using Settings = sound::VoiceSettings;
        for (const auto member : {&Settings::offset, &Settings::trim, &Settings::volume, &Settings::fadeIn,
                                  &Settings::fadeOut, &Settings::rate}) {
            for (const double value : {-1.0, 1e-300, 1e300, HUGE_VAL, std::nan("")}) {
                Mixer mixer;
                Settings settings{.loop = true};
                settings.*member = value;
                mixer.play(0, steady(0.5, 10), settings);
                QCOMPARE_LE(errorOf(mixer, 0, 30, [](double) { return 0; }), 1);
            }
        }
    }

    void surroundSoundIsFoldedToStereo()
    {
        // Left, right, centre, bass, left behind and right behind, with the shares of ITU-R BS.775.
        const double half = std::sqrt(0.5);
        const double left = (0.1 + half * (0.3 + 0.5)) / (1 + 2 * half);
        const double right = (-0.2 + half * (0.3 - 0.6)) / (1 + 2 * half);
        std::vector<std::int16_t> kept;
        sound::appendFrames(kept, std::array{0.1F, -0.2F, 0.3F, 0.9F, 0.5F, -0.6F}, 6);
        sound::appendFrames(kept, std::array{0.1F, 0.3F, -0.2F, 0.5F, -0.6F, 0.9F}, 6, sound::ChannelOrder::Vorbis);
        sound::appendFrames(kept, std::array{3.0F, -3.0F, std::nanf("")}, 1);
        const auto l = static_cast<std::int16_t>(std::lround(left * 32768));
        const auto r = static_cast<std::int16_t>(std::lround(right * 32768));
        QCOMPARE(kept, (std::vector<std::int16_t>{l, r, l, r, 32767, -32768, 0}));
    }

    void peaksAreThoseOfTheSamples()
    {
        QRandomGenerator random(7);
        std::vector<std::int16_t> values(std::size_t{2} * 70'001);
        for (std::int16_t &value : values)
            value = static_cast<std::int16_t>(random.bounded(-180, 180) * random.bounded(180));
        const sound::Samples samples(values, 2, 1000);
        for (int i = 0; i < 500; ++i) {
            const std::ptrdiff_t from = random.bounded(70'000);
            const std::ptrdiff_t to = from + 1 + random.bounded(1 << (i % 18));
            const auto [low, high] =
                std::minmax_element(values.begin() + 2 * from, values.begin() + std::min(2 * to, std::ssize(values)));
            const sound::Peak peak = samples.peak(static_cast<double>(from), static_cast<double>(to));
            QCOMPARE(peak.low, *low / 32768.0);
            QCOMPARE(peak.high, *high / 32768.0);
        }
        QCOMPARE(samples.peak(-20, -10).high, 0);
        QCOMPARE(samples.peak(70'001, 80'000).low, 0);
    }
};

PIROUETTE_TEST(MixerTest)
#include "tst_mixer.moc"
