#include "core/curves/curve_parser.h"
#include "core/curves/curve_writer.h"
#include "format/curve_text.h"
#include "support/memory_cap.h"
#include "support/test_registry.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QTest>

#include <locale>

using namespace pirouette;

namespace {

QString curveError(const QString &text)
{
    QString error;
    return format::readCurve(text, &error) ? QStringLiteral("(no error)") : error;
}

curves::Shape shapeOfText(const QString &text)
{
    return *format::readCurve(text, nullptr).value().easing.shape();
}

struct DecimalComma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
};

} // namespace

class CurveTextTest : public QObject
{
    Q_OBJECT

private slots:
    void cssGivesChromiumsValues()
    {
        QFile file(PIROUETTE_SOURCE_DIR "/tests/format/css_easing.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonObject reference = QJsonDocument::fromJson(file.readAll()).object();
        const QJsonArray places = reference["x"].toArray();
        const QJsonObject curves = reference["curves"].toObject();
        QVERIFY(curves.size() > 50 && places.size() > 10);
        for (auto expected = curves.begin(); expected != curves.end(); ++expected) {
            const auto curve = format::readCurve(expected.key(), nullptr);
            QVERIFY2(curve.has_value() == expected->isArray(), qPrintable(expected.key()));
            for (qsizetype place = 0; curve && place < places.size(); ++place) {
                const double difference = curve->easing(places[place].toDouble()) - expected.value()[place].toDouble();
                QVERIFY2(std::abs(difference) < 2e-5, qPrintable(expected.key() + " at " + QString::number(place)));
            }
        }
    }

    void textAsPeopleTypeItReadsTheSame()
    {
        for (const char *text : {"OUTBACK", "out-back", " out_back ; ", "ease out back", "Easing.OutBack;", "outBack()",
                                 "\xEF\xBB\xBFoutBack\r\n", "out\xC2\xA0 Back", "outBack /* nice */"})
            QVERIFY2(shapeOfText(QString::fromUtf8(text)) == shapeOfText("outBack"), text);
        QVERIFY(shapeOfText(QStringLiteral("cubic‑bezier（0.5，−1，0.5，２）；")) ==
                (curves::Shape{curves::Bezier{0.5, -1, 0.5, 2}}));
        QCOMPARE(format::readCurve(" \n", nullptr).value().easing(0.3), 0.3);
        QCOMPARE(format::readCurve(" Ease ", nullptr).value().text, " Ease ");
    }

    void theLocaleDoesNotMatter()
    {
        const std::locale before = std::locale::global(std::locale(std::locale::classic(), new DecimalComma));
        const auto restore = qScopeGuard([&] { std::locale::global(before); });
        const curves::Shape shape = shapeOfText("cubic-bezier(0.125, 0.5, 0.75, 1.5)");
        QVERIFY(shape == (curves::Shape{curves::Bezier{0.125, 0.5, 0.75, 1.5}}));
        QVERIFY(curves::writeCurve(shape) == "cubic-bezier(0.125, 0.5, 0.75, 1.5)");
    }

    void anErrorSaysWhereAndWhy_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *text, int column, const char *cause) {
            QTest::newRow(text) << text << column << cause;
        };
        row("  outBonce", 3, "did you mean \"outBounce\"?");
        row("easeInOutCubc", 1, "did you mean \"inOutCubic\"?");
        row("cubic-bezeir(0,0,1,1)", 1, "did you mean \"cubic-bezier\"?");
        row("backOut", 1, "did you mean \"outBack\"?");
        row("power2.inOut", 1, "did you mean \"inOutCubic\"?");
        row("cubic-bezier", 13, "expected \"(\"");
        row("cubic-bezier(0, 0, 1.2, 1)", 20, "from 0 to 1");
        row("cubic-bezier(0, 0, 1)", 21, "four numbers");
        row("cubic-bezier(0,2, 0, 1, 1)", 23, "expected \")\"");
        row("/* é */ steps(x)", 15, "expected a number, but found \"x\"");
        row("steps(3", 8, "the text ends");
        row("steps(3px)", 8, "no unit");
        row("outCubic(2)", 10, "takes no numbers");
        row("outBack(-1)", 9, "0 or more");
        row("outBack(1e999)", 9, "from -1e9 to 1e9");
        row("outBack(calc(0 / 0))", 9, "from -1e9 to 1e9");
        row("outElastic(1, 0)", 15, "period");
        row("spring(100, 0)", 13, "damping");
        row("shake(2.5)", 7, "whole number");
        row("punch(1001)", 7, "from 1 to 1000");
        row("keys(0 0, 0 1)", 11, "greater");
        row("keys(0 0)", 9, "two keys");
        row("keys(0 0, 100 1)", 11, "from 0 to 1");
        row("ease, ease", 5, "the end of the curve");
        row("%1(%2)", 1, "found \"%1\"");
    }

    void anErrorSaysWhereAndWhy()
    {
        QFETCH(QString, text);
        QFETCH(int, column);
        QFETCH(QString, cause);
        const QString error = curveError(text);
        QVERIFY2(error.contains(text) && error.contains(cause), qPrintable(error));
        QVERIFY2(error.contains(QString("character %1:").arg(column)), qPrintable(error));
    }

    void inputPastALimitIsRefused()
    {
        const pirouette::test::MemoryCap cap(64);
        QCOMPARE(curveError("linear(0" + QString(", 1").repeated(9999) + ")"), "(no error)");
        QVERIFY(curveError("linear(0" + QString(", 1").repeated(10000) + ")").contains("10000 points"));
        QVERIFY(curveError("steps(calc" + QString(100'000, u'(')).contains("nest 32"));
        QCOMPARE(curveError(QString(1'000'000, u' ')), "(no error)");
        const QString error = curveError(QString(20'000'000, u'a'));
        QVERIFY2(error.contains("1000000 characters") && error.size() < 200, qPrintable(error.left(300)));
    }

    void aTextSeenBeforeSharesItsCurve()
    {
        const QString text = "cubic-bezier(0.1, 0.2, 0.3, 0.4)";
        const Easing first = format::readCurve(text, nullptr).value().easing;
        QVERIFY(format::readCurve(text, nullptr).value().easing.isSameAs(first));
        for (int other = 0; other < 2000; ++other)
            QVERIFY(format::readCurve(QString("steps(%1)").arg(other + 1), nullptr));
        QVERIFY2(!format::readCurve(text, nullptr).value().easing.isSameAs(first), "the cache is bounded");
    }

    void writingGivesTheUsualText()
    {
        for (const char *text :
             {"linear", "inOutQuint", "bounceReverse", "sine", "ease-in", "outBack(2.5)", "inElastic(1.5, 0.4)",
              "outBounce(0.5)", "cubic-bezier(0.2, -0.1, 0, 1)", "steps(3)", "steps(3, jump-start)",
              "steps(3, jump-none)", "steps(1000000000, jump-both)", "linear(0 0%, 0.7 35%, 1 100%)",
              "keys(0 0 0 2, 1 1 -0.5 0)", "spring(170, 12, 1)", "shake(3)", "punch(2)"})
            QCOMPARE(QString::fromStdString(curves::writeCurve(shapeOfText(text))), QLatin1String(text));
    }
};

PIROUETTE_TEST(CurveTextTest)
#include "tst_curve_text.moc"
