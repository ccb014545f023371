#include "core/spring/spring.h"
#include "support/test_registry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace pirouette;

namespace {

/// Newton's law, stepped by the Runge-Kutta method: a reference that shares nothing with the closed form.
SpringState integrateSpring(const Spring &spring, SpringState state, double seconds)
{
    constexpr int steps = 5000;
    const double h = seconds / steps;
    const auto slope = [&](SpringState along, double by) {
        const double offset = state.offset + by * along.offset;
        const double velocity = state.velocity + by * along.velocity;
        return SpringState{velocity, -(spring.stiffness * offset + spring.damping * velocity) / spring.mass};
    };
    for (int step = 0; step < steps; ++step) {
        const SpringState a = slope({}, 0);
        const SpringState b = slope(a, h / 2);
        const SpringState c = slope(b, h / 2);
        const SpringState d = slope(c, h);
        state.offset += h / 6 * (a.offset + 2 * b.offset + 2 * c.offset + d.offset);
        state.velocity += h / 6 * (a.velocity + 2 * b.velocity + 2 * c.velocity + d.velocity);
    }
    return state;
}

} // namespace

class SpringTest : public QObject
{
    Q_OBJECT

private slots:
    void everyDampingFollowsNewtonsLaw()
    {
        // 40 is critical.
        for (const double damping : {0.0, 5.0, 39.999999999, 40.0, 40.000000001, 90.0, 3000.0}) {
            const Spring spring{200, damping, 2};
            const SpringState start{-100, 350};
            const SpringState expected = integrateSpring(spring, start, 0.7);
            const SpringState actual = SpringPath(spring, start).at(0.7);
            QVERIFY2(std::abs(actual.offset - expected.offset) < 1e-6, qPrintable(QString::number(damping)));
            QVERIFY2(std::abs(actual.velocity - expected.velocity) < 1e-6, qPrintable(QString::number(damping)));
        }
    }

    void itSettlesWhenItComesInsideForGood()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 400; ++round) {
            const double damping = round % 8 == 0 ? 20 : std::pow(10, random.bounded(3.0));
            const SpringState start{round % 5 == 0 ? 0 : random.bounded(20.0) - 10,
                                    round % 3 == 0 ? 0 : random.bounded(800.0) - 400};
            const double epsilon = std::pow(10, random.bounded(4.0) - 3);
            const SpringPath path({100, damping, 1}, start);
            const double settled = path.settleTime(epsilon);
            const QByteArray label = QByteArray::number(round);
            if (settled > 0)
                QVERIFY2(std::abs(std::abs(path.at(settled).offset) - epsilon) < 1e-5 * epsilon, label);
            for (int later = 0; later < 500; ++later)
                QVERIFY2(std::abs(path.at(settled + later * 0.002).offset) <= epsilon * (1 + 1e-9), label);
        }
    }

    void withoutDampingItNeverSettles()
    {
        QCOMPARE(SpringPath({100, 0, 1}, {1, 0}).settleTime(0.5), qInf());
        QCOMPARE(SpringPath({100, 0, 1}, {1, 0}).settleTime(2), 0.0);
    }

    void theExtremesStayFinite()
    {
        for (int corner = 0; corner < 8; ++corner) {
            const auto pick = [&](int bit) { return (corner & bit) != 0 ? Spring::largest : Spring::smallest; };
            const SpringPath path({pick(1), pick(2), pick(4)}, {-1e9, 1e9});
            const double settled = path.settleTime(1e-9);
            QVERIFY(std::isfinite(settled) && settled > 0);
            QVERIFY(std::abs(path.at(settled).offset) < 2e-9);
            QVERIFY(std::isfinite(path.at(1e9).velocity));
        }
    }
};

PIROUETTE_TEST(SpringTest)
#include "tst_spring.moc"
