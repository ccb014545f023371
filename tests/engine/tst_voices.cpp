#include "engine/alarm.h"
#include "engine/engine.h"
#include "engine/sound/sound_module.h"
#include "engine/sound/sound_recording.h"
#include "engine/sound/speaker.h"
#include "engine/sound/voice.h"
#include "support/sound_measures.h"
#include "support/test_registry.h"

#include <QQmlEngine>
#include <QSemaphore>
#include <QTemporaryDir>
#include <QTest>

using namespace pirouette;

/// With a module of its own, whose sounds last a millisecond for each byte of the file, at half of the full scale.
class VoicesTest : public QObject
{
    Q_OBJECT

    static inline std::atomic<int> decodes = 0;
    static inline int wakes = 0;
    /// A decoding waits for it.
    static inline QSemaphore gate{1};

    static std::optional<sound::Samples> decode(const QString &path, QString *)
    {
        gate.acquire();
        gate.release();
        ++decodes;
        return sound::Samples(std::vector<std::int16_t>(QFileInfo(path).size() * 48, 16384), 1, 48'000);
    }
    static constexpr SoundModule module{&decode, [] { ++wakes; }};

    QUrl soundOf(int ms, const QString &name = QStringLiteral("a"))
    {
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || !file.resize(ms))
            qFatal("cannot write a sound");
        return QUrl::fromLocalFile(file.fileName());
    }

    /// The frames at which silence turns into sound.
    static QList<qsizetype> onsetsIn(const std::vector<float> &mix)
    {
        QList<qsizetype> onsets;
        for (qsizetype i = 0; i < std::ssize(mix); i += 2) {
            if (mix[i] != 0 && (i == 0 || mix[i - 2] == 0))
                onsets << i / 2;
        }
        return onsets;
    }

    static std::vector<float> heardFor(std::size_t ms)
    {
        std::vector<float> mix(ms * 96);
        Speaker::instance()->take(mix);
        return mix;
    }

    void fireAfter(double ms, const SoundSource &source)
    {
        m_alarms.push_back(std::make_shared<Alarm>(m_engine, [this, source] { fireSound(*m_engine, source); }));
        m_alarms.back()->set(fromMs(ms));
    }

    QTemporaryDir m_folder;
    std::unique_ptr<QQmlEngine> m_qml;
    std::shared_ptr<Engine> m_engine;
    std::vector<std::shared_ptr<Alarm>> m_alarms;

private slots:
    void init()
    {
        setSoundModule(&module);
        m_qml = std::make_unique<QQmlEngine>();
        m_engine = Engine::of(*m_qml);
        m_engine->setMode(Engine::Mode::Manual);
        decodes = wakes = 0;
    }

    void cleanup()
    {
        m_alarms.clear();
        m_qml.reset();
        heardFor(200);
        QVERIFY(Speaker::instance()->fallAsleep());
    }

    void aFileIsDecodedOnceWhileItIsUsedAndTheSame()
    {
        const QUrl url = soundOf(10);
        const Sound first = readSound(url);
        QCOMPARE(SoundSource(url).sound().samples, first.samples);
        QCOMPARE(readSound(url.toLocalFile()).samples, first.samples);
        QCOMPARE(decodes, 1);
        QCOMPARE(readSound(soundOf(20)).duration(), 20);
        QCOMPARE(readSound(url).duration(), 20);
        QCOMPARE(decodes, 3);
        QCOMPARE(first.duration(), 10);
    }

    void whatCannotBeReadSaysWhyAndIsSilent()
    {
        QCOMPARE(readSound(m_folder.filePath("missing.wav")).error, "cannot be found");
        QCOMPARE(readSound(m_folder.path()).error, "cannot be found");
        QVERIFY(readSound(QUrl("image://sounds/a.wav")).error.contains("local file or a resource"));
        setSoundModule(nullptr);
        const SoundSource source(soundOf(10));
        QCOMPARE(source.status(), SoundSource::Status::Error);
        QVERIFY(source.sound().error.contains("Pirouette.Audio, which is not installed"));
        Voice voice = playSound(*m_engine, source);
        voice.setVolume(0.5);
        fireSound(*m_engine, {});
        QVERIFY(!Speaker::instance()->hasSound());
    }

    void nothingWaitsForASource()
    {
        gate.acquire();
        const SoundSource source(soundOf(500));
        const Voice voice = playSound(*m_engine, source, {.fadeIn = 500});
        int told = 0;
        source.whenSettled(this, [&] { ++told; });
        source.whenSettled(std::make_unique<QObject>().get(), [&] { told += 10; });
        const double early = test::loudestOf(heardFor(125));
        const auto status = source.status();
        gate.release();
        QCOMPARE(early, 0);
        QCOMPARE(status, SoundSource::Status::Loading);
        QTRY_COMPARE(told, 1);
        // The speaker is a step and 5 ms behind, so 250 ms of the fade have passed after these.
        QCOMPARE_LT(std::abs(heardFor(150).back() - 0.25), 1e-3);
    }

    void aRecordingHasEachEventAtItsOwnTime()
    {
        const SoundRecording recording;
        QVERIFY(!recording.hasSound());
        const SoundSource tick(soundOf(1));
        for (const double ms : {3.0, 7.5, 1041.25})
            fireAfter(ms, tick);
        m_engine->advance(fromMs(2000));
        QCOMPARE(onsetsIn(recording.mix(0, fromMs(2000))), (QList<qsizetype>{144, 360, 49'980}));
        QCOMPARE(onsetsIn(recording.mix(fromMs(1000), fromMs(1100))), QList<qsizetype>{1980});
        QCOMPARE(wakes, 0);
    }

    void theSpeakerKeepsTheSpacingOfEvents()
    {
        const SoundSource tick(soundOf(1));
        tick.wait();
        for (const double ms : {3, 7, 19, 21, 58})
            fireAfter(ms, tick);
        std::vector<float> heard;
        for (int step = 0; step < 10; ++step) {
            m_engine->advance(fromMs(20));
            std::ranges::copy(heardFor(step % 2 ? 25 : 15), std::back_inserter(heard));
        }
        QList<qsizetype> gaps = onsetsIn(heard);
        std::adjacent_difference(gaps.begin(), gaps.end(), gaps.begin());
        QCOMPARE(gaps.mid(1), (QList<qsizetype>{192, 576, 96, 1776}));
        QCOMPARE(wakes, 1);
    }

    void aVoiceFollowsTheEnginesPace()
    {
        const SoundRecording recording;
        const Voice voice = playSound(*m_engine, SoundSource(soundOf(100)));
        m_engine->advance(fromMs(40));
        m_engine->setPace({.paused = true});
        m_engine->advance(fromMs(60));
        m_engine->setPace({.timeScale = 2});
        QCOMPARE(recording.mix(fromMs(39), fromMs(40)).back(), 0.5);
        QCOMPARE(test::loudestOf(recording.mix(fromMs(45), fromMs(100))), 0);
        QCOMPARE(recording.mix(fromMs(129), fromMs(130)).back(), 0.5);
        QCOMPARE(test::loudestOf(recording.mix(fromMs(130), fromMs(200))), 0);
    }

    void aVoiceEndsWithItsOwnerUnlessReleased()
    {
        const SoundRecording recording;
        const SoundSource source(soundOf(100));
        Voice voice = playSound(*m_engine, source, {.volume = 0.5});
        Voice moved = std::move(voice);
        voice = playSound(*m_engine, source, {.volume = 0.25});
        m_engine->advance(fromMs(20));
        moved = {};
        voice.release();
        voice = {};
        m_engine->advance(fromMs(30));
        m_qml.reset();
        QCOMPARE(recording.mix(fromMs(19), fromMs(20)).back(), 0.375);
        QCOMPARE(recording.mix(fromMs(49), fromMs(50)).back(), 0.125);
        QCOMPARE(test::loudestOf(recording.mix(fromMs(55), fromMs(100))), 0);
    }

    void theSpeakersGainGlides()
    {
        const SoundSource source(soundOf(100));
        source.wait();
        const Voice voice = playSound(*m_engine, source, {.loop = true});
        QCOMPARE(heardFor(50).back(), 0.5);
        Speaker::instance()->setGain(0);
        QCOMPARE_LT(std::abs(heardFor(1).back() - 0.4), 1e-3);
        QCOMPARE(heardFor(5).back(), 0);
        Speaker::instance()->setGain(1);
    }
};

PIROUETTE_TEST(VoicesTest)
#include "tst_voices.moc"
