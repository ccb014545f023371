#include "panels/timeline/graph/value_graph.h"
#include "stage_journey.h"
#include "support/test_registry.h"

#include <QEasingCurve>

using namespace pirouette;
using designer::Editor;
using designer::ValuePlot;

class ValueGraphTest : public QObject
{
    Q_OBJECT

    /// The item a has keys on x and opacity, and a clip takes b upwards.
    struct GraphJourney : test::StageJourney {
        GraphJourney()
            : StageJourney(R"json("items": [{ "id": "a", "name": "a", "type": "rectangle", "x": 100 },
                    { "id": "b", "name": "b", "type": "rectangle", "y": 200 }],
                "timelines": [{ "tracks": [
                    { "target": "a", "property": "x", "keys": [{ "id": "x0", "value": 100 },
                        { "id": "x1", "time": 500, "value": 300, "curve": "cubic-bezier(0.3, 0, 0.7, 1)" },
                        { "id": "x2", "time": 1000, "value": 200, "curve": "outBounce" }] },
                    { "target": "a", "property": "opacity", "keys": [{ "time": 200, "value": 1 }, { "time": 800, "value": 0 }] },
                    { "target": "b", "clips": [{ "duration": 1000, "toOffset": { "y": -80 }, "curve": "inQuad",
                        "tweenRotation": false, "tweenScale": false }] }] }])json")
        {
            enter(Editor::Animate);
            select("a");
            press("G");
        }

        designer::ValueGraph &graph() const { return *qobject_cast<designer::ValueGraph *>(find("valueGraph")); }
        const ValuePlot &plot() const { return graph().plot(); }
        QPoint inWindow(QPointF point) const { return graph().mapToScene(point).toPoint(); }
        /// On the scale of the first curve.
        QPoint at(double time, double value) const
        {
            return inWindow({graph().view()->xOf(time), plot().yOf(0, value)});
        }
        format::Key key(qsizetype index) const { return track("a", "x").keys.value(index); }
        double valuePerPixel() const { return plot().valueAt(0, 0) - plot().valueAt(0, 1); }

        QStringList labels() const
        {
            QStringList all;
            for (const designer::ValueCurve &curve : plot().curves())
                all.append(curve.label);
            return all;
        }

        /// Between what is drawn in that time and `wanted`. NaN if little is drawn there.
        double widestGap(qsizetype curve, double from, double to, const std::function<double(double)> &wanted) const
        {
            double widest = 0;
            int points = 0;
            for (const QPointF point : plot().lineOf(curve)) {
                if (const double time = graph().view()->timeAt(point.x()); time >= from && time <= to) {
                    widest = std::max(widest,
                                      std::abs(plot().valueAt(curve, point.y()) - wanted((time - from) / (to - from))));
                    ++points;
                }
            }
            return points > 50 ? widest : NAN;
        }
    };

private slots:
    void itDrawsKeysAndClipsAsTheyPlay()
    {
        GraphJourney user;
        QCOMPARE(user.labels(), QStringList({"a X", "a Opacity"}));
        const QEasingCurve bounce(QEasingCurve::OutBounce);
        QVERIFY(user.widestGap(0, 500, 1000, [&](double share) { return 300 - 100 * bounce.valueForProgress(share); }) <
                0.01);
        QVERIFY(user.widestGap(1, 200, 800, [](double share) { return 1 - share; }) < 1e-4);
        user.editor().transport()->seek(500);
        user.editor().selectItems({"a", "b"});
        QCOMPARE(user.labels(), QStringList({"a X", "a Opacity", "b X", "b Y"}));
        QVERIFY(user.widestGap(3, 0, 1000, [](double share) { return 200 - 80 * share * share; }) < 0.01);
        QCOMPARE(user.live("a")->x(), 300);
        QCOMPARE(user.live("b")->y(), 180);
    }

    void aKeyIsDraggedInTimeAndValue()
    {
        GraphJourney user;
        const double slack = user.valuePerPixel() + 1;
        user.drag(user.at(500, 300), user.at(400, 250));
        QCOMPARE(user.key(1).time, 400);
        QVERIFY(std::abs(user.key(1).value.value.toDouble() - 250) < slack);
        QCOMPARE(user.document().stepCount(), 1);

        user.drag(user.at(1000, 200), user.at(900, 200) + QPoint(0, 6), Qt::ShiftModifier);
        QCOMPARE(user.key(2).time, 900);
        QCOMPARE(user.key(2).value.value, 200);

        user.hold(user.at(0, 100), user.at(100, 150));
        user.press("Escape");
        user.release(user.at(100, 150));
        QCOMPARE(user.key(0).time, 0);
        QCOMPARE(user.document().stepCount(), 2);
    }

    void aHandleBendsTheCurveThatLeadsToItsKey()
    {
        GraphJourney user;
        user.click(user.at(500, 300));
        // A bounce has no handles.
        QCOMPARE(user.plot().handles().size(), 2);
        user.drag(user.at(150, 100), user.at(250, 200));
        const auto bezier = std::get<curves::Bezier>(user.key(1).curve.easing.shape()->form);
        QVERIFY2(std::abs(bezier.x1 - 0.5) < 0.02 && std::abs(bezier.y1 - 0.5) < 0.02,
                 qPrintable(user.key(1).curve.text));
        QCOMPARE(bezier.x2, 0.7);
        QCOMPARE(user.document().stepCount(), 1);
    }

    void theItemThatItShowsMayGo()
    {
        GraphJourney user;
        user.editor().selectItems({"a", "b"});
        user.press("Del");
        QCOMPARE(user.labels(), QStringList());
        user.press("Ctrl+Z");
        user.select("b");
        user.files().create();
        QVERIFY(user.scene().items.isEmpty());
    }

    void aDoubleClickAddsAKeyAndTheLegendHidesACurve()
    {
        GraphJourney user;
        user.doubleClick(user.at(250, 200));
        QCOMPARE(user.keyTimes("a", "x"), QList<double>({0, 250, 500, 1000}));
        QCOMPARE(user.key(1).value.value, 200);
        user.click(user.inWindow(user.plot().legend().at(0).center()));
        QCOMPARE(user.plot().keys().size(), 2);
        user.press("G");
        QVERIFY(!user.lookFor("valueGraph") && user.lookFor("trackLanes"));
    }
};

PIROUETTE_TEST(ValueGraphTest)
#include "tst_value_graph.moc"
