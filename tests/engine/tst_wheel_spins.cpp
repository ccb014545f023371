#include "engine/engine.h"
#include "support/test_registry.h"
#include "types/wheel/damping_wheel.h"

#include <QQmlEngine>
#include <QRandomGenerator>
#include <QTest>

using namespace pirouette;

class WheelSpinsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<DampingWheel> makeWheel(const QVariant &model)
    {
        auto wheel = std::make_unique<DampingWheel>();
        QQmlEngine::setContextForObject(wheel.get(), m_qml->rootContext());
        wheel->setModel(model);
        connect(wheel.get(), &DampingWheel::landed, this, [this](int index) { m_winner = index; });
        return wheel;
    }

    /// In one step, which is quick and must give the same result.
    void runOut() { m_engine->advance(m_engine->step()); }

    std::unique_ptr<QQmlEngine> m_qml;
    std::shared_ptr<Engine> m_engine;
    int m_winner = -1;

private slots:
    void init()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        m_qml = std::make_unique<QQmlEngine>();
        m_engine = Engine::of(*m_qml);
        m_engine->setMode(Engine::Mode::Manual);
        m_engine->setStep(fromMs(120000));
    }

    void anySpinRestsInsideTheNamedSegment()
    {
        QRandomGenerator random(11);
        const auto between = [&](double low, double high) { return low + random.bounded(high - low); };
        for (int round = 0; round < 1500; ++round) {
            QVariantList model;
            std::vector<double> upTo{0};
            for (int i = random.bounded(1, 20); i > 0; --i) {
                upTo.push_back(upTo.back() + std::pow(10, between(-2, 2)));
                model.append(QVariantMap{{"size", upTo.back() - upTo[upTo.size() - 2]}});
            }
            const auto wheel = makeWheel(model);
            wheel->setMaxSpeed(between(100, 1500));
            wheel->setAcceleration(between(100, 2000));
            wheel->setDeceleration(between(100, 900));
            wheel->setDirection(static_cast<DampingWheel::Direction>(random.bounded(2)));
            wheel->setPointerAngle(between(-720, 720));
            wheel->setAngle(between(-1e6, 1e6));
            wheel->setScatter(random.bounded(3) / 2.0);
            wheel->setSeed(round);
            const int index = random.bounded(wheel->count());
            int entered = wheel->currentIndex();
            if (round % 10 < 2)
                connect(wheel.get(), &DampingWheel::segmentPassed, this, [&](int now) { entered = now; });
            if (round % 2 == 0) {
                QVERIFY(wheel->spinTo(index));
            } else {
                QVERIFY(wheel->start(between(-2000, 2000)));
                m_engine->advance(fromMs(between(0, 5000)));
                const std::pair before{wheel->angle(), wheel->velocity()};
                QVERIFY(wheel->land(index));
                QCOMPARE(wheel->angle(), before.first);
                QCOMPARE(wheel->velocity(), before.second);
            }
            m_winner = -1;
            runOut();
            const double turns = (wheel->pointerAngle() - wheel->angle()) / 360;
            const double place = (turns - std::floor(turns)) * upTo.back();
            QVERIFY2(place > upTo[index] && place < upTo[index + 1], qPrintable(QString::number(round)));
            QCOMPARE(m_winner, index);
            QVERIFY(round % 10 >= 2 || entered == index);
        }
    }

    void drawsFollowTheOdds_data()
    {
        QTest::addColumn<QVariant>("seed");
        QTest::addColumn<double>("limit");
        // With 4 degrees of freedom, P(X > x) = (1 + x/2) exp(-x/2): 0.001 and 4e-10.
        QTest::newRow("seeded") << QVariant(2024) << 18.467;
        QTest::newRow("secure") << QVariant() << 50.0;
    }

    void drawsFollowTheOdds()
    {
        QFETCH(QVariant, seed);
        QFETCH(double, limit);
        const std::array odds{50.0, 0.0, 30.0, 15.0, 4.0, 1.0};
        QVariantList model;
        for (const double each : odds)
            model.append(QVariantMap{{"size", 101 - each}, {"odds", each}});
        const auto wheel = makeWheel(model);
        wheel->setSeed(seed);
        constexpr int draws = 20000;
        std::array<int, odds.size()> wins{};
        for (int i = 0; i < draws; ++i) {
            wheel->spin();
            runOut();
            ++wins.at(m_winner);
        }
        QCOMPARE(wins[1], 0);
        double chiSquared = 0;
        for (const int i : {0, 2, 3, 4, 5})
            chiSquared += std::pow(wins[i] - draws * odds[i] / 100, 2) / (draws * odds[i] / 100);
        QVERIFY2(chiSquared < limit, qPrintable(QString::number(chiSquared)));
    }

    void stillLandsExactlyAfterAMillionSpins()
    {
        // The plans alone, which is where error could build up; the wheel takes over from there.
        double angle = 0;
        for (int i = 0; i < 1000000; ++i)
            angle = SpinPlan::toAngle({}, angle, 1, -360.0 / 7 * (i % 7 + 0.5)).endAngle();
        // Each spin is 7 turns and the way to its target: 13/14 of a turn at first, then 6/7.
        QVERIFY(std::abs(angle - 360 * (7e6 + 13.0 / 14 + 999999 * 6.0 / 7)) < 1e-5);

        const auto wheel = makeWheel(8);
        wheel->setAngle(angle);
        int passed = 0;
        connect(wheel.get(), &DampingWheel::segmentPassed, this, [&] { ++passed; });
        for (int i = 0; i < 2; ++i) {
            passed = 0;
            wheel->spinTo(2);
            runOut();
            QCOMPARE(m_winner, 2);
            QVERIFY(std::fmod(wheel->angle(), 360) == 247.5);
        }
        QCOMPARE(passed, 7 * 8);
    }

    void anyHandlerMayDestroyTheWheel()
    {
        m_engine->setStep(fromMs(100));
        const auto check = [&](auto signal) {
            auto wheel = makeWheel(8);
            connect(wheel.get(), signal, this, [&] { wheel.reset(); });
            wheel->start();
            m_engine->advance(fromMs(300));
            if (wheel)
                wheel->land();
            if (wheel)
                wheel->setModel(3);
            m_engine->advance(fromMs(10000));
            QVERIFY(!wheel);
            QCOMPARE(m_engine->activeCount(), 0);
        };
        for (const auto signal :
             {&DampingWheel::started, &DampingWheel::ticked, &DampingWheel::angleChanged, &DampingWheel::planChanged,
              &DampingWheel::phaseChanged, &DampingWheel::runningChanged, &DampingWheel::countChanged,
              &DampingWheel::entriesChanged, &DampingWheel::awaitingResultChanged, &DampingWheel::modelChanged})
            check(signal);
        check(&DampingWheel::landed);
        check(&DampingWheel::segmentPassed);
    }
};

PIROUETTE_TEST(WheelSpinsTest)
#include "tst_wheel_spins.moc"
