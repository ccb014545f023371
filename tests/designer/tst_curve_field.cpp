#include "controls/curves/curve_catalog.h"
#include "controls/curves/curve_draft.h"
#include "format/curve_text.h"
#include "support/test_registry.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QTest>

using namespace pirouette;
using namespace pirouette::designer;

namespace {

constexpr const char *curveFieldWindow = R"(
    import Pirouette.Designer
    import QtQuick
    Window {
        id: root
        property string curve
        property int edits
        property int commits
        width: 1280; height: 720; visible: true; color: Theme.panel
        CurveField {
            x: 1080; y: 660; width: 190
            curve: root.curve
            onEdited: text => { root.curve = text; ++root.edits; }
            onCommitted: ++root.commits
        }
    })";

QQuickItem *shownCurveControl(QQuickItem *item, const QString &name)
{
    if (!item->isVisible() || item->objectName() == name)
        return item->isVisible() ? item : nullptr;
    for (QQuickItem *child : item->childItems()) {
        if (QQuickItem *found = shownCurveControl(child, name))
            return found;
    }
    return nullptr;
}

double gapBetweenCurves(const QString &first, const QString &second)
{
    const Easing a = format::readCurve(first, nullptr).value().easing;
    const Easing b = format::readCurve(second, nullptr).value().easing;
    double widest = 0;
    for (int place = 0; place <= 300; ++place)
        widest = std::max(widest, std::abs(a(place / 300.0) - b(place / 300.0)));
    return widest;
}

} // namespace

class CurveFieldTest : public QObject
{
    Q_OBJECT

    QQuickItem *control(const QString &name) { return shownCurveControl(m_window->contentItem(), name); }
    QString curve() const { return m_window->property("curve").toString(); }
    int count(const char *what) const { return m_window->property(what).toInt(); }

    QPoint centreOf(const QString &name)
    {
        m_window->grabWindow();
        const QQuickItem *item = control(name);
        if (!item)
            qFatal("No control called %s is showing", qPrintable(name));
        return item->mapToScene(item->boundingRect().center()).toPoint();
    }

    void click(const QString &name) { QTest::mouseClick(m_window.get(), Qt::LeftButton, {}, centreOf(name)); }

    void drag(const QString &name, QPoint by)
    {
        const QPoint from = centreOf(name);
        QTest::mousePress(m_window.get(), Qt::LeftButton, {}, from);
        for (int step = 1; step <= 5; ++step)
            QTest::mouseMove(m_window.get(), from + by * step / 5);
        QTest::mouseRelease(m_window.get(), Qt::LeftButton, {}, from + by);
    }

    void enter(const QByteArray &text)
    {
        QTest::keySequence(m_window.get(), QKeySequence::SelectAll);
        for (const char letter : text)
            QTest::keyClick(m_window.get(), letter);
        QTest::keyClick(m_window.get(), Qt::Key_Return);
    }

    void openOn(const QString &text)
    {
        m_window->setProperty("curve", text);
        click("curveField");
    }

    QQmlEngine m_engine;
    std::unique_ptr<QQuickWindow> m_window;

private slots:
    void init()
    {
        QTest::failOnWarning(QRegularExpression(".?"));
        QQmlComponent component(&m_engine);
        component.setData(curveFieldWindow, QUrl("file:curve_field.qml"));
        m_window.reset(qobject_cast<QQuickWindow *>(component.create()));
        QVERIFY2(m_window, qPrintable(component.errorString()));
        m_window->requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void cleanup() { m_window.reset(); }

    void thePopupFitsTheWindowAndOpeningChangesNothing()
    {
        openOn("outCubic");
        for (const char *name : {"curveGallery", "curveEditor"}) {
            centreOf(name);
            const QRectF area = control(name)->mapRectToScene(control(name)->boundingRect());
            QVERIFY2(QRectF(0, 0, 1280, 720).contains(area) && area.width() > 300, name);
        }
        click("curveHandle.0");
        QTest::keyClick(m_window.get(), Qt::Key_Escape);
        QTRY_VERIFY(!control("curveGallery"));
        QCOMPARE(count("edits") + count("commits"), 0);
    }

    void aCurveIsPickedByClickOrBySearch()
    {
        openOn("");
        enter("ease in out quint");
        QCOMPARE(curve(), "inOutQuint");
        click("curveShelf.css");
        click("curveTile.ease-out");
        QCOMPARE(curve(), "ease-out");
        QVERIFY(control("curveTile.ease-out")->property("chosen").toBool());
        QTest::keyClick(m_window.get(), Qt::Key_Right);
        QTest::keyClick(m_window.get(), Qt::Key_Space);
        QCOMPARE(curve(), "ease-in-out");
        QCOMPARE(count("commits"), 3);
    }

    void aDragIsManyEditsAndOneCommit()
    {
        openOn("cubic-bezier(0.25, 0, 0.75, 1)");
        const QPoint toTheOther = centreOf("curveHandle.1") - centreOf("curveHandle.0");
        drag("curveHandle.0", {toTheOther.x() / 2, toTheOther.y()});
        QCOMPARE(curve(), "cubic-bezier(0.5, 1, 0.75, 1)");
        QCOMPARE(count("edits"), 5);
        QCOMPARE(count("commits"), 1);
        QTest::keyClick(m_window.get(), Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(curve(), "cubic-bezier(0.5, 1.1, 0.75, 1)");
    }

    void keysAreAddedAndRemoved()
    {
        openOn("");
        QTest::mouseDClick(m_window.get(), Qt::LeftButton, {}, centreOf("curvePlot"));
        QVERIFY2(curve().contains(QRegularExpression(R"(^keys\(0 0 1 1, (0\.[45]\d*) \1 1 1, 1 1 1 1\)$)")),
                 qPrintable(curve()));
        click("curveHandle.5");
        QTest::keyClick(m_window.get(), Qt::Key_Delete);
        QCOMPARE(curve(), "keys(0 0 1 1, 1 1 1 1)");
    }

    void aNumberIsDragged()
    {
        openOn("spring(200, 12, 1)");
        drag("curveParameter.0", {25, 0});
        QCOMPARE(curve(), "spring(250, 12, 1)");
        QCOMPARE(count("commits"), 1);
    }

    void badTextIsExplainedAndKept()
    {
        openOn("ease");
        click("curveText");
        enter("outBonce");
        QCOMPARE(curve(), "ease");
        QVERIFY(control("curveError")->property("text").toString().contains("outBounce"));
        QCOMPARE(control("curveText")->property("text"), "outBonce");
        click("curveText");
        enter("steps(3);");
        QCOMPARE(curve(), "steps(3);");
        QVERIFY(!control("curveError"));
    }

    void handlesKeepTheShapeTheyAreMadeFrom()
    {
        CurveDraft draft;
        for (const char *text : {"linear", "inQuad", "outCubic", "inOutSine", "outBack"}) {
            draft.setText(text);
            const QString bezier = draft.withForm("bezier");
            QVERIFY2(bezier.startsWith("cubic-bezier") && gapBetweenCurves(text, bezier) < 0.01, qPrintable(bezier));
        }
        for (const char *text : {"ease", "outBounce", "spring(200, 12, 1)", "sine", "shake(3)", "bounceReverse"}) {
            draft.setText(text);
            const QString keys = draft.withForm("keys");
            QVERIFY2(keys.startsWith("keys") && gapBetweenCurves(text, keys) < 0.02, qPrintable(keys));
        }
    }

    void keysStayInOrderAndSlopesPartOnRequest()
    {
        CurveDraft draft;
        draft.setText("keys(0 0, 0.5 0.5, 1 1)");
        QCOMPARE(draft.withHandleAt(5, 7, 2, false), "keys(0 0 0 0, 0.995 2 0 0, 1 1 0 0)");
        QCOMPARE(draft.withHandleAt(2, 0.3, 0.2, false), "keys(0 0.2 0 0, 0.5 0.5 0 0, 1 1 0 0)");
        QCOMPARE(draft.withHandleAt(4, 0.6, 0.7, false), "keys(0 0 0 0, 0.5 0.5 2 2, 1 1 0 0)");
        QCOMPARE(draft.withHandleAt(3, 0.4, 0.7, true), "keys(0 0 0 0, 0.5 0.5 -2 0, 1 1 0 0)");
        QCOMPARE(draft.withoutKey(2), draft.text());
    }

    void everyEditOfEveryGalleryCurveCanBeRead()
    {
        const CurveCatalog catalog;
        CurveDraft draft;
        int seen = 0;
        for (const QVariant &shelf : catalog.shelves()) {
            for (const QVariant &entry : catalog.find(shelf.toMap()["value"].toString(), {})) {
                draft.setText(entry.toMap()["text"].toString());
                for (const QString &text : {draft.withForm("keys"), draft.withForm("bezier"), draft.withKeyAt(0.9999),
                                            draft.withHandleAt(1, -5, 1e30, false), draft.withParameter(0, -1)})
                    QCOMPARE(draft.errorIn(text), "");
                ++seen;
            }
        }
        QVERIFY(seen > 41 + 24);
    }
};

PIROUETTE_TEST(CurveFieldTest)
#include "tst_curve_field.moc"
