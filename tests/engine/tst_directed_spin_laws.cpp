#include "engine/engine.h"
#include "support/test_registry.h"
#include "types/wheel/damping_wheel.h"

#include <QQmlEngine>
#include <QRandomGenerator>
#include <QTest>

using namespace pirouette;

class DirectedSpinLawsTest : public QObject
{
    Q_OBJECT

    /// From the angles alone: the speed rises, holds and falls, once each, and never jumps.
    static void verifySmooth(const DampingWheel &wheel, double sign)
    {
        const double end = wheel.duration();
        const std::array edges{0.0, wheel.accelerationTime(), wheel.accelerationTime() + wheel.cruiseTime(),
                               end - wheel.crawlTime(), end};
        double speed = std::nan("");
        for (int phase = 0; phase < 4; ++phase) {
            const double from = edges.at(phase);
            const double length = edges.at(phase + 1) - from;
            if (length < 1)
                continue;
            // Under uniform acceleration, the mean speeds of the two halves give the speeds at the ends.
            const auto mean = [&](double a, double b) {
                return sign * (wheel.angleAt(from + b * length) - wheel.angleAt(from + a * length)) /
                       ((b - a) * length);
            };
            const double first = 1.5 * mean(0, 0.5) - 0.5 * mean(0.5, 1);
            const double last = 1.5 * mean(0.5, 1) - 0.5 * mean(0, 0.5);
            const double slack = 0.004 + 1e-6 * std::abs(first);
            QVERIFY(std::abs(mean(0.1, 0.3) - (0.8 * first + 0.2 * last)) < 1e-6 + 1e-6 * std::abs(first + last));
            QVERIFY2(std::isnan(speed) || std::abs(first - speed) < slack, qPrintable(QString::number(phase)));
            QVERIFY(phase == 0 ? last >= first : last <= first + 1e-7);
            speed = last;
        }
        QVERIFY(std::abs(speed) < 0.004);
    }

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void anyDirectedSpinIsSmoothAndRestsInItsSegmentOnTime()
    {
        QQmlEngine qml;
        const auto engine = Engine::of(qml);
        engine->setMode(Engine::Mode::Manual);
        QRandomGenerator random(17 + qEnvironmentVariableIntValue("PIROUETTE_SEED"));
        const auto between = [&](double low, double high) { return low + random.bounded(high - low); };
        int wholeCrawls = 0;
        for (int round = 0; round < 1200; ++round) {
            QVariantList model;
            std::vector<double> upTo{0};
            for (int i = random.bounded(1, round % 7 == 0 ? 400 : 20); i > 0; --i) {
                upTo.push_back(upTo.back() + std::pow(10, between(-1, 1)));
                model.append(QVariantMap{{"size", upTo.back() - upTo[upTo.size() - 2]}});
            }
            DampingWheel wheel;
            QQmlEngine::setContextForObject(&wheel, qml.rootContext());
            wheel.setModel(model);
            wheel.setMaxSpeed(between(100, 1500));
            wheel.setAcceleration(between(100, 2000));
            wheel.setDeceleration(between(100, 900));
            wheel.setDirection(static_cast<DampingWheel::Direction>(random.bounded(2)));
            wheel.setPointerAngle(between(-720, 720));
            wheel.setAngle(between(-1e4, 1e4));
            wheel.setScatter(random.bounded(3) / 2.0);
            wheel.setSeed(round);
            wheel.setSpinDuration(round % 3 == 0 ? 0 : std::round(std::pow(10, between(2.3, 4.5))));
            wheel.setCrawlEntries(random.bounded(3) == 0 ? 0 : random.bounded(1, 12));
            wheel.setCrawlDuration(between(100, 6000));
            const int index = random.bounded(wheel.count());
            const double from = wheel.angle();
            const bool fromRest = round % 4 != 0;
            const double waited = fromRest ? 0 : std::round(between(0, 5000));
            engine->setStep(fromMs(500));
            if (fromRest) {
                QVERIFY(wheel.spinTo(index));
            } else {
                QVERIFY(wheel.start(between(-2000, 2000)));
                engine->advance(fromMs(waited));
                const std::pair before{wheel.angle(), wheel.velocity()};
                QCOMPARE(wheel.targetIndex(), -1);
                const double wanted = round % 8 == 0 ? between(1, 20000) : 0;
                QVERIFY(wheel.land(index, wanted));
                QVERIFY(wheel.crawlTime() > 0 || wheel.duration() >= waited + wanted);
                QCOMPARE(wheel.angleAt(waited), before.first);
                QCOMPARE(wheel.velocity(), before.second);
            }
            const QByteArray name = "round " + QByteArray::number(round);
            const bool isTimed = fromRest && wheel.spinDuration() > 0;
            const double duration = wheel.duration();
            QCOMPARE(wheel.targetIndex(), index);
            QCOMPARE(wheel.angleAt(0), from);
            QVERIFY(!isTimed || duration == wheel.spinDuration());
            const double sign = wheel.angleAt(duration) > from ? 1 : -1;
            QVERIFY(!fromRest || (sign > 0) == (wheel.direction() == DampingWheel::Clockwise));
            verifySmooth(wheel, sign);
            QVERIFY2(!QTest::currentTestFailed(), name);

            // Boundaries are counted through every turn, from the sizes.
            const auto placeAt = [&](double angle) {
                const double turns = (wheel.pointerAngle() - angle) / 360;
                const auto within =
                    std::ranges::upper_bound(upTo, (turns - std::floor(turns)) * upTo.back()) - upTo.begin();
                return std::llround(std::floor(turns)) * wheel.count() + within - 1;
            };
            const double crawl =
                wheel.crawlEntries() == 0 ? 0 : std::min(wheel.crawlDuration(), isTimed ? 0.9 * duration : 1e9);
            QCOMPARE(wheel.crawlTime() + 1, crawl + 1);
            const auto crawled = std::abs(placeAt(wheel.angleAt(duration)) - placeAt(wheel.angleAt(duration - crawl)));
            const double crawlSpeed =
                2000 * std::abs(wheel.angleAt(duration) - wheel.angleAt(duration - crawl)) / crawl;
            if (crawlSpeed < wheel.maxSpeed() - 1e-3) {
                QCOMPARE(crawled, wheel.crawlEntries());
                ++wholeCrawls;
            }
            QVERIFY2(crawled <= wheel.crawlEntries(), name);

            int landed = -1;
            Nanos landedAt = 0;
            const Nanos startedAt = engine->now() - fromMs(waited);
            connect(&wheel, &DampingWheel::landed, this, [&](int winner) {
                landed = winner;
                landedAt = engine->now();
            });
            engine->advance(fromMs(duration + 1000));
            QCOMPARE(landed, index);
            QVERIFY2(std::abs(toMs(landedAt - startedAt) - duration) < 1e-3, name);
            QCOMPARE((placeAt(wheel.angle()) % wheel.count() + wheel.count()) % wheel.count(), index);
        }
        QVERIFY(wholeCrawls > 400);
    }

    void drawHasTheChancesOfDrawingWithoutReplacement_data()
    {
        QTest::addColumn<QVariant>("seed");
        QTest::addColumn<double>("limit");
        // Chi-squared with 23 degrees of freedom passes these once in 1,000, and less than once in 1e9.
        QTest::newRow("seeded") << QVariant(2026) << 49.728;
        QTest::newRow("secure") << QVariant() << 92.0;
    }

    void drawHasTheChancesOfDrawingWithoutReplacement()
    {
        QFETCH(QVariant, seed);
        QFETCH(double, limit);
        const std::array odds{4.0, 0.0, 3.0, 2.0, 1.0};
        QVariantList model;
        for (const double each : odds)
            model.append(QVariantMap{{"size", 9 - each}, {"odds", each}});
        DampingWheel wheel;
        wheel.setModel(model);
        wheel.setSeed(seed);
        constexpr int draws = 24000;
        std::map<std::array<int, 3>, int> seen;
        for (int i = 0; i < draws; ++i) {
            const QVariantList drawn = wheel.draw(3);
            ++seen[{drawn[0].toInt(), drawn[1].toInt(), drawn[2].toInt()}];
        }
        QCOMPARE(seen.size(), 4 * 3 * 2);
        double chiSquared = 0;
        for (const auto &[order, times] : seen) {
            const auto [a, b, c] = std::array{odds.at(order[0]), odds.at(order[1]), odds.at(order[2])};
            const double expected = draws * a / 10 * b / (10 - a) * c / (10 - a - b);
            chiSquared += std::pow(times - expected, 2) / expected;
        }
        QVERIFY2(chiSquared < limit, qPrintable(QString::number(chiSquared)));
    }

    void hugeOddsDoNotDrownTinyOnesOnceTheyAreDrawn()
    {
        DampingWheel wheel;
        wheel.setModel(
            QVariantList{QVariantMap{{"odds", 1e-9}}, QVariantMap{{"odds", 1e12}}, QVariantMap{{"odds", 3e-9}}});
        wheel.setSeed(1);
        int firsts = 0;
        for (int i = 0; i < 4000; ++i)
            firsts += wheel.draw(2) == QVariantList{1, 0} ? 1 : 0;
        // A quarter, with a standard deviation of 27.
        QVERIFY(std::abs(firsts - 1000) < 110);
    }
};

PIROUETTE_TEST(DirectedSpinLawsTest)
#include "tst_directed_spin_laws.moc"
