#include "core/curves/curve_names.h"
#include "core/curves/curve_parser.h"
#include "core/curves/curve_trace.h"
#include "support/test_registry.h"

#include <QEasingCurve>
#include <QMetaEnum>
#include <QRandomGenerator>
#include <QTest>

#include <numbers>
#include <thread>

using namespace pirouette;

namespace {

Easing curveOf(const QString &text)
{
    return curves::parseCurve(text.toStdString(), nullptr).value();
}

/// The largest difference at 2,001 places from 0 to 1. NaN if either gives one.
double curveDistance(const std::function<double(double)> &first, const std::function<double(double)> &second)
{
    double largest = 0;
    for (int place = 0; place <= 2000; ++place) {
        const double difference = std::abs(first(place / 2000.0) - second(place / 2000.0));
        if (std::isnan(difference))
            return difference;
        largest = std::max(largest, difference);
    }
    return largest;
}

double distanceToQt(const Easing &easing, const QEasingCurve &qt)
{
    return curveDistance(easing, [&](double x) { return qt.valueForProgress(x); });
}

} // namespace

class CurvesTest : public QObject
{
    Q_OBJECT

private slots:
    void qtsNamesGiveQtsValues()
    {
        for (int type = QEasingCurve::Linear; type <= QEasingCurve::OutInBounce; ++type) {
            const QString name = QLatin1String(QMetaEnum::fromType<QEasingCurve::Type>().valueToKey(type));
            const QEasingCurve qt(static_cast<QEasingCurve::Type>(type));
            for (const QString &text : QStringList{name, "ease" + name, "Easing." + name})
                QVERIFY2(distanceToQt(curveOf(text), qt) < 1e-6, qPrintable(text));
            QVERIFY2(distanceToQt(curves::qtCurves()[type].easing, qt) < 1e-6, qPrintable(name));
        }
    }

    void parametersMeanWhatTheyDoInQt()
    {
        for (int type = QEasingCurve::InElastic; type <= QEasingCurve::OutInBounce; ++type) {
            for (const double amount : {0.0, 0.3, 0.7, 1.0, 2.5}) {
                QEasingCurve qt(static_cast<QEasingCurve::Type>(type));
                qt.setAmplitude(amount);
                qt.setOvershoot(amount);
                qt.setPeriod(0.45);
                const QString text = QString(type <= QEasingCurve::OutInElastic ? "%1(%2, 0.45)" : "%1(%2)")
                                         .arg(QMetaEnum::fromType<QEasingCurve::Type>().valueToKey(type))
                                         .arg(amount);
                QVERIFY2(distanceToQt(curveOf(text), qt) < 1e-6, qPrintable(text));
            }
        }
    }

    void presetsRunBothWays()
    {
        const QList<std::pair<QString, QEasingCurve::Type>> presets{{"linear", QEasingCurve::Linear},
                                                                    {"quadratic", QEasingCurve::OutQuad},
                                                                    {"cubic", QEasingCurve::OutCubic},
                                                                    {"quartic", QEasingCurve::OutQuart},
                                                                    {"quadraticDouble", QEasingCurve::InOutQuad},
                                                                    {"cubicDouble", QEasingCurve::InOutCubic},
                                                                    {"sineDouble", QEasingCurve::InOutSine},
                                                                    {"elastic", QEasingCurve::InElastic},
                                                                    {"elasticDouble", QEasingCurve::InOutElastic},
                                                                    {"bounce", QEasingCurve::OutBounce},
                                                                    {"bounceDouble", QEasingCurve::InOutBounce}};
        for (const auto &[name, type] : presets) {
            const QEasingCurve qt(type);
            QVERIFY2(distanceToQt(curveOf(name), qt) < 1e-6, qPrintable(name));
            const auto reverse = [&](double x) { return 1 - qt.valueForProgress(x); };
            QVERIFY2(curveDistance(curveOf(name + "Reverse"), reverse) < 1e-6, qPrintable(name));
        }
        const auto hump = [](double x) { return std::pow(std::sin(std::numbers::pi * x), 2); };
        QVERIFY(curveDistance(curveOf("sine"), hump) < 1e-9);
        QVERIFY(curveDistance(curveOf("sineReverse"), [&](double x) { return 1 - hump(x); }) < 1e-9);
    }

    void endsAreExactAndClamp()
    {
        QStringList texts{"ease", "cubic-bezier(.3, -2, .1, 3)", "spring(90, 3)", "spring(4, 35, 0.5)", "outBack(7)"};
        for (const curves::NamedCurve &curve : curves::qtCurves())
            texts << QString::fromStdString(curve.name);
        for (const QString &text : texts) {
            const Easing easing = curveOf(text);
            QVERIFY2(easing(0) == 0 && easing(-3) == 0 && easing(qQNaN()) == 0, qPrintable(text));
            QVERIFY2(easing(1) == 1 && easing(qInf()) == 1, qPrintable(text));
            QVERIFY2(easing.reversed()(0) == 1 && easing.reversed()(1) == 0, qPrintable(text));
        }
    }

    void theTableFollowsTheExactFunction()
    {
        QRandomGenerator random(7);
        QStringList texts{"spring(400, 1)", "shake(40)", "punch(3)", "outElastic(3, 0.02)", "cubic-bezier(1,0,0,1)"};
        for (const curves::NamedCurve &curve : curves::namedCurves())
            texts << QString::fromStdString(curve.name);
        for (int bezier = 0; bezier < 40; ++bezier) {
            texts << QString::asprintf("cubic-bezier(%f, %f, %f, %f)", random.bounded(1.0), random.bounded(4.0) - 2,
                                       random.bounded(1.0), random.bounded(4.0) - 1);
        }
        for (const QString &text : texts) {
            const Easing easing = curveOf(text);
            QVERIFY2(curveDistance(easing, *easing.shape()) < 2e-10, qPrintable(text));
        }
    }

    void theFirstSampleIsTheSameAsLaterOnesInEveryThread()
    {
        const Easing easing = curveOf("cubic-bezier(0.3, 0.1, 0.2, 1)");
        std::array<double, 4> values{};
        std::vector<std::thread> threads;
        threads.reserve(values.size());
        for (double &value : values)
            threads.emplace_back([&] { value = easing(0.3); });
        for (std::thread &thread : threads)
            thread.join();
        for (const double value : values)
            QVERIFY(value == easing(0.3));
    }

    void aBezierPassesThroughItsOwnPoints()
    {
        const Easing easing = curveOf("cubic-bezier(0, 1.5, 1, -0.5)");
        for (int step = 1; step < 100; ++step) {
            const double t = step / 100.0;
            const double first = 3 * t * (1 - t) * (1 - t);
            const double second = 3 * t * t * (1 - t);
            QVERIFY(std::abs(easing(second + t * t * t) - (1.5 * first - 0.5 * second + t * t * t)) < 1e-9);
        }
    }

    void keysAreHermiteCubics()
    {
        // x³ has the slopes 0, 0.75 and 3 at these keys.
        const auto cube = [](double x) { return x * x * x; };
        QVERIFY(curveDistance(curveOf("keys(0 0 9 0, 0.5 0.125 0.75 0.75, 1 1 3 9)"), cube) < 1e-12);
        QVERIFY(curveDistance(curveOf("keys(0 0, 0.5 0.125 0.75, 1 1 3)"), cube) < 1e-12);
        const auto corner = [](double x) { return std::max(0.0, 1 - 4 * std::abs(x - 0.5)); };
        QVERIFY(curveDistance(curveOf("keys(0.25 0 0 4, 0.5 1 4 -4, 0.75 0 -4 0)"), corner) < 1e-12);
    }

    void aSpringOvershootsAsItsDampingSays()
    {
        // The damping ratio is 10 / (2 sqrt(200 × 0.5)) = 0.5.
        const double overshoot = std::exp(-std::numbers::pi * 0.5 / std::sqrt(0.75));
        const auto zero = [](double) { return 0.0; };
        QVERIFY(std::abs(curveDistance(curveOf("spring(200, 10, 0.5)"), zero) - (1 + overshoot)) < 1e-3);
        QCOMPARE(curveDistance(curveOf("spring(100, 20, 1)"), zero), 1.0);
        QVERIFY(curveOf("spring(100, 20, 1)")(0.5) < 0.99);
    }

    void wobblesSwingAndDieAway()
    {
        for (const char *text : {"shake(5)", "punch(5)"}) {
            const Easing easing = curveOf(text);
            std::vector<double> peaks;
            for (int place = 1; place < 2000; ++place) {
                const double y = easing(place / 2000.0);
                if (y > easing((place - 1) / 2000.0) && y > easing((place + 1) / 2000.0))
                    peaks.push_back(y);
            }
            QCOMPARE(peaks.size(), 5U);
            QVERIFY(std::is_sorted(peaks.rbegin(), peaks.rend()));
            QVERIFY(std::abs(peaks.front() - 1) < 1e-4);
            QVERIFY(easing(0) == 0 && easing(1) == 0);
        }
    }

    void aFunctionNeverGivesNaNAndMayDestroyItsCurve()
    {
        QCOMPARE(Easing([](double) { return qQNaN(); })(0.25), 0.25);
        QCOMPARE(Easing([](double x) { return x * x; }).reversed()(0.5), 0.75);
        auto easing = std::make_unique<Easing>();
        *easing = Easing([&easing, factor = std::make_shared<double>(3)](double x) {
            easing.reset();
            return *factor * x;
        });
        QCOMPARE((*easing)(0.5), 1.5);
    }

    void aTraceKeepsNarrowSpikes()
    {
        for (const char *text : {"linear(0, 0 30%, 5 30.05%, 0 30.1%, 1)", "outBounce", "shake(64)", "inCirc"})
            QVERIFY2(curveDistance(curves::trace(curveOf(text), 1e-4), curveOf(text)) < 5e-4, text);
    }
};

PIROUETTE_TEST(CurvesTest)
#include "tst_curves.moc"
