#include "format/item_values.h"
#include "stage_journey.h"
#include "support/test_registry.h"

#include <QFontDatabase>

using namespace pirouette;
using designer::Editor;
using test::StageJourney;

class FieldJourneysTest : public QObject
{
    Q_OBJECT

    static QByteArray title()
    {
        return R"("items": [{ "id": "t", "name": "t", "type": "text", "x": 50, "opacity": 0.5 },
                { "id": "u", "name": "u", "type": "text", "x": 70 }],
            "timelines": [{ "tracks": [{ "target": "t", "clips": [{ "id": "move" }] }] }])";
    }

    static QRectF areaOf(const QQuickItem *item) { return item->mapRectToScene(item->boundingRect()); }

private slots:
    void aNumberFieldWorksOutSums()
    {
        StageJourney user(title());
        user.select("t");
        for (const auto &[typed, wanted] : {std::pair{"960-240", 720.0},
                                            {"/2", 360},
                                            {"* 1,5", 540},
                                            {"50%+10", 280},
                                            {"(960 - 160) / 2 px", 400},
                                            {"5--3", 8},
                                            {"010", 10},
                                            {"-1e2", -100}}) {
            user.fill("field.x", typed);
            QCOMPARE(user.value("t", "x"), wanted);
        }
        user.fill("field.opacity", "80%");
        QCOMPARE(user.value("t", "opacity"), 0.8);

        user.enter(Editor::Animate);
        user.editor().selectParts({"move"});
        user.settle();
        user.fill("part.duration", "1.5 s - 200ms");
        QCOMPARE(user.track("t").clips.first().duration, 1300);
    }

    void whatIsNoSumIsRefusedAndNeverRuns()
    {
        StageJourney user(title());
        user.select("t");
        for (const char *typed :
             {"abc", "1/0", "2**3", "1 2", "(3", "()", "Math.PI", "while(1);", "4//2", "2(3)", "2s"}) {
            user.fill("field.x", typed);
            QCOMPARE(user.document().stepCount(), 0);
            QVERIFY2(user.find("field.x")->property("refusal").toString().contains(typed), typed);
        }
        // There is no one value to double.
        user.editor().selectItems({"t", "u"});
        user.fill("field.x", "*2");
        QCOMPARE(user.document().stepCount(), 0);
    }

    void everyNumberThatIsNoCountHasAUnit()
    {
        QStringList bare;
        for (const format::ItemKind &kind : format::itemKinds()) {
            for (const format::Field &field : kind.fields) {
                if (field.type == format::Field::Type::Number && field.unit.isEmpty())
                    bare.append(kind.name + u'.' + field.name);
            }
        }
        QCOMPARE(bare, QStringList());

        StageJourney user(title());
        user.enter(Editor::Animate);
        user.editor().selectParts({"move"});
        user.settle();
        user.fill("part.arc", "25");
        QCOMPARE(user.find("part.arc")->property("suffix"), "%");
        QCOMPARE(user.track("t").clips.first().arc, 0.25);
    }

    void aFontIsFoundByItsWordsAndShownInItself()
    {
        QVERIFY(QFontDatabase::hasFamily("DejaVu Sans Mono"));
        StageJourney user(title());
        user.select("t");
        user.click("field.fontFamily");
        user.type("no such font");
        user.press("Return");
        QCOMPARE(user.find("fontFamilies")->property("count"), 0);
        user.press("Escape");
        user.click("field.fontFamily");
        user.type("mono deja");
        QCOMPARE(user.find("family.DejaVu Sans Mono/sample")->property("font").value<QFont>().family(),
                 "DejaVu Sans Mono");
        user.press("Return");
        QCOMPARE(user.value("t", "fontFamily"), "DejaVu Sans Mono");
        QVERIFY(!user.lookFor("fontSearch"));
        QCOMPARE(user.document().stepCount(), 1);
    }

    void theCurveEditorLeavesTheStageInView()
    {
        StageJourney user(title());
        user.enter(Editor::Animate);
        user.editor().selectParts({"move"});
        user.settle();
        user.click("part.curve");
        const QRectF popup = areaOf(user.find("curveGallery")->parentItem()->parentItem()->parentItem());
        QVERIFY(popup.contains(areaOf(user.find("curveEditor"))));
        QVERIFY(QRectF(0, 0, 1280, 720).contains(popup));
        QVERIFY(!popup.intersects(areaOf(user.find("viewport"))));
        user.click("closeCurves");
        QVERIFY(!user.lookFor("curveGallery"));
    }
};

PIROUETTE_TEST(FieldJourneysTest)
#include "tst_field_journeys.moc"
