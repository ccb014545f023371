#include "document/document.h"
#include "support/test_registry.h"

#include <QTest>

using namespace pirouette;
using designer::Document;

class DocumentTest : public QObject
{
    Q_OBJECT

    static Document::Edit widen(double by)
    {
        return [by](format::Scene &scene) { scene.size.rwidth() += by; };
    }

private slots:
    void anEditThatChangesNothingIsNoStep()
    {
        Document document;
        QVERIFY(!document.edit("Widen", widen(0)));
        QCOMPARE(document.stepCount(), 0);
        QVERIFY(!document.modified());
    }

    void aDragIsOneStep()
    {
        Document document;
        for (int i = 0; i < 3; ++i)
            document.edit("Widen", widen(10), "width");
        document.endGesture();
        document.edit("Widen", widen(5), "width");
        QCOMPARE(document.stepCount(), 2);
        document.undo();
        QCOMPARE(document.scene().size.width(), 990);
        document.undo();
        QCOMPARE(document.scene().size.width(), 960);
        QVERIFY(!document.modified());
    }

    void aDragThatComesBackDropsOutAndSparesTheStepBefore()
    {
        Document document;
        document.edit("Widen", widen(1), "width");
        document.endGesture();
        document.revise("Widen", widen(10), "width");
        document.revise("Widen", widen(0), "width");
        QCOMPARE(document.stepCount(), 1);
        document.revise("Widen", widen(20), "width");
        document.revise("Widen", widen(30), "width");
        QCOMPARE(document.scene().size.width(), 991);
        QCOMPARE(document.stepCount(), 2);
    }

    void aCancelledDragLeavesNothingToRedo()
    {
        Document document;
        document.edit("Widen", widen(10), "width");
        document.cancelGesture();
        QCOMPARE(document.scene(), format::Scene());
        QCOMPARE(document.redoLabel(), "");
        QVERIFY(!document.modified());
    }

    void undoingPastASaveIsAModification()
    {
        Document document;
        document.edit("Widen", widen(10), "width");
        document.markSaved("scene.pirouette");
        QVERIFY(!document.modified());
        document.undo();
        QVERIFY(document.modified());
    }
};

PIROUETTE_TEST(DocumentTest)
#include "tst_document.moc"
