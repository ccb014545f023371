#include "support/test_registry.h"
#include "types/curve.h"

#include <QJSEngine>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

using namespace pirouette;

namespace {

/// Whether `Curve.easing` is within 1e-3 of the curve.
bool qtEasingFollows(Curve &curve)
{
    const QEasingCurve easing = curve.easing();
    for (int place = 0; place <= 997; ++place) {
        if (!(std::abs(easing.valueForProgress(place / 997.0) - curve.sample(place / 997.0)) < 1e-3))
            return false;
    }
    return true;
}

} // namespace

class CurveEasingTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".?")); }

    void everyKindFollowsInBothDirections()
    {
        QStringList texts{"linear",   "outBack(3)",   "inOutElastic(2, 0.2)",  "outInBounce(0.4)", "sine",
                          "ease",     "steps(3)",     "linear(0, 2 20%, 1)",   "spring(300, 4)",   "shake(9)",
                          "punch(3)", "cubicReverse", "keys(0 1, 0.5 -1, 1 0)"};
        QRandomGenerator random(5);
        for (int bezier = 0; bezier < 60; ++bezier) {
            texts << QString::asprintf("cubic-bezier(%f, %f, %f, %f)", random.bounded(7) / 6.0, random.bounded(3.0) - 1,
                                       random.bounded(7) / 6.0, random.bounded(3.0) - 1);
        }
        Curve curve;
        for (const QString &text : texts) {
            curve.setSpec(text);
            for (const Curve::Direction direction : {Curve::In, Curve::Out}) {
                curve.setDirection(direction);
                QVERIFY2(qtEasingFollows(curve), qPrintable(text));
            }
        }
    }

    void qtsOwnTypeIsUsedWhereThereIsOne()
    {
        Curve curve;
        curve.setType(Curve::Bounce);
        QCOMPARE(curve.easing().type(), QEasingCurve::OutBounce);
        curve.setSpec("ease");
        QCOMPARE(curve.easing().type(), QEasingCurve::BezierSpline);
    }

    void aFunctionOutlivesItsEngine()
    {
        Curve curve;
        QEasingCurve easing;
        {
            QJSEngine engine;
            curve.setFunc(engine.evaluate("x => Math.sqrt(x) * Math.cos(40 * x)"));
            QVERIFY(qtEasingFollows(curve));
            easing = curve.easing();
        }
        QVERIFY(std::abs(easing.valueForProgress(0.25) - 0.5 * std::cos(10.0)) < 1e-3);
        QCOMPARE(curve.sample(0.25), 0.25);
    }

    void equalCurvesShareAPlaceAndAFullPoolWarns()
    {
        std::vector<Curve> curves(2 * QtEasing::poolSize);
        for (std::size_t index = 0; index < curves.size(); ++index) {
            curves[index].setSpec(QString("linear(0, %1)").arg(index % QtEasing::poolSize));
            QCOMPARE(curves[index].easing().valueForProgress(1), static_cast<double>(index % QtEasing::poolSize));
        }
        Curve extra;
        extra.setSpec("steps(2)");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("at most 256"));
        QCOMPARE(extra.easing().type(), QEasingCurve::Linear);

        curves.clear();
        extra.setSpec("steps(4)");
        QCOMPARE(extra.easing().valueForProgress(0.3), 0.25);
    }
};

PIROUETTE_TEST(CurveEasingTest)
#include "tst_curve_easing.moc"
