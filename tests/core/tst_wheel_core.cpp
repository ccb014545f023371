#include "core/wheel/seeded_draws.h"
#include "core/wheel/spin_plan.h"
#include "core/wheel/wheel_segments.h"
#include "support/test_registry.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTest>

using namespace pirouette;

#define COMPARE_DEGREES(actual, expected)                                                                              \
    QVERIFY2(std::abs((actual) - (expected)) < 1e-6, qPrintable(QString::number(actual, 'g', 15)))

class WheelCoreTest : public QObject
{
    Q_OBJECT

private slots:
    void plansMatchTheReferenceFromAnyAngleAndInBothDirections()
    {
        QFile file(QStringLiteral(PIROUETTE_SOURCE_DIR "/tests/core/wheel_plans.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonArray plans = QJsonDocument::fromJson(file.readAll())[u"plans"].toArray();
        QVERIFY(plans.size() > 5);
        for (const auto &value : plans) {
            const QJsonObject expected = value.toObject();
            const auto number = [&](const char *key) { return expected[QLatin1String(key)].toDouble(); };
            const WheelDrive drive{number("maxSpeed"), number("acceleration"), number("deceleration"), 2};
            for (const auto &[from, sign] : {std::pair{0.0, 1}, {-1234.5, 1}, {77.0, -1}}) {
                const SpinPlan plan = SpinPlan::toAngle(drive, from, sign, from + sign * number("target"));
                COMPARE_DEGREES(plan.accelerationTime(), number("accelerationTime"));
                COMPARE_DEGREES(plan.cruiseTime(), number("cruiseTime"));
                COMPARE_DEGREES(plan.decelerationTime(), number("decelerationTime"));
                const QJsonArray samples = expected[u"angleAt"].toArray();
                for (const auto &sample : samples)
                    COMPARE_DEGREES(plan.angleAt(sample[0].toDouble()), from + sign * sample[1].toDouble());
            }
        }
    }

    void aCruiseThatWouldBeNegativeGainsATurn()
    {
        // The ramps cover 50 + 200, which is past the target of 100.
        const SpinPlan plan = SpinPlan::toAngle({200, 400, 100, 0}, 0, 1, 100);
        QCOMPARE(plan.endAngle(), 460.0);
        QCOMPARE(plan.cruiseTime(), 1050.0);
    }

    void aTargetJustBehindTheWheelIsWhereItStands()
    {
        QCOMPARE(SpinPlan::toAngle({}, 90 + 1e-7, 1, 90).endAngle(), 90.0 + 360 + 1440 + 720);
    }

    void landingAndBrakingKeepAngleAndSpeed()
    {
        QRandomGenerator random(4);
        const auto between = [&](double low, double high) { return low + random.bounded(high - low); };
        for (int i = 0; i < 2000; ++i) {
            const WheelDrive drive{between(50, 2000), between(50, 3000), between(50, 1000)};
            const int sign = random.bounded(2) * 2 - 1;
            const SpinPlan cruise = SpinPlan::cruising(drive, between(-1e4, 1e4), sign, between(0, 2500));
            const double now = between(0, 4000);
            const double target = between(-720, 720);
            const SpinPlan landing = cruise.landing(now, target);
            for (const SpinPlan &plan : {landing, cruise.braking(now)}) {
                COMPARE_DEGREES(plan.angleAt(now), cruise.angleAt(now));
                COMPARE_DEGREES(plan.velocityAt(now), cruise.velocityAt(now));
                for (const double edge : {plan.accelerationTime(), plan.brakingStart(), plan.duration()})
                    QVERIFY(std::abs(plan.angleAt(edge + 1e-3) - plan.angleAt(edge - 1e-3)) < drive.maxSpeed * 3e-6);
                const double moment = between(0.01, 0.99) * plan.duration();
                QVERIFY(std::abs(plan.timeAt(plan.angleAt(moment)) - moment) < 1e-4);
            }
            COMPARE_DEGREES(std::remainder(landing.endAngle() - target, 360), 0);
            const double wait = landing.brakingStart() - std::max(now, cruise.accelerationTime());
            QVERIFY(wait > -1e-6 && wait * drive.maxSpeed / 1000 < 360);
        }
    }

    void aBoundaryBelongsToTheSegmentThatBeginsThere()
    {
        for (int count = 1; count < 60; ++count) {
            const WheelSegments segments{std::vector<SegmentWeights>(count)};
            for (int i = -count; i < 2 * count; ++i) {
                QCOMPARE(segments.indexAt(360.0 / count * i), (i + count) % count);
                QCOMPARE(segments.ordinalAt(360.0 / count * i - 1e-6), i - 1);
            }
        }
        QCOMPARE(WheelSegments().indexAt(10), -1);
    }

    void zeroOddsAreNeverDrawnEvenAtTheEnds()
    {
        const WheelSegments segments({{1, 0}, {1, 0.1}, {1, 0}, {1, 0.2}, {1, 0}});
        QCOMPARE(segments.draw(unitFromBits(0)), 1);
        QCOMPARE(segments.draw(unitFromBits(~0ULL)), 3);
        QVERIFY(!WheelSegments({{1, 0}}).canDraw());
    }

    void seededDrawsAreTheStandardsMersenneTwister()
    {
        // The C++ standard gives the 10,000th output for the seed 5489.
        SeededDraws draws(5489);
        for (int i = 1; i < 10000; ++i) {
            draws.winner();
            draws.place();
        }
        QCOMPARE(draws.winner(), 9981545732273789042.0 / 18446744073709551616.0);
    }
};

PIROUETTE_TEST(WheelCoreTest)
#include "tst_wheel_core.moc"
