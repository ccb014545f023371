#include "journey.h"
#include "support/test_registry.h"
#include "types/wheel/damping_wheel.h"

#include <QClipboard>
#include <QFile>
#include <QGuiApplication>
#include <QTest>

using namespace pirouette;

class WheelEditorTest : public QObject
{
    Q_OBJECT

    format::Entries entries() const { return m_journey->item("wheel").entries; }
    QString shown(const QString &control) const { return m_journey->find(control)->property("text").toString(); }

    QString labels() const
    {
        QStringList all;
        for (const QVariantMap &entry : entries())
            all.append(entry["label"].toString());
        return all.join(u' ');
    }

    void paste(const QString &text)
    {
        QGuiApplication::clipboard()->setText(text);
        m_journey->click("wheel.paste");
    }

    std::unique_ptr<test::Journey> m_journey;

private slots:
    void init()
    {
        m_journey = std::make_unique<test::Journey>();
        m_journey->startEmptyScene();
        m_journey->add("wheel", "wheel", {280, 70});
    }

    void cleanup() { m_journey.reset(); }

    void eachEditIsOneUndoStep()
    {
        const format::Scene before = m_journey->scene();
        paste("Prize\tColour\nTea\tteal\nCake\t\nPie\t");
        QCOMPARE(shown("wheel.entry.0/chance"), "33.3%");
        m_journey->fill("wheel.entry.1/odds", "6");
        QCOMPARE(shown("wheel.entry.1/chance"), "75%");
        m_journey->fill("wheel.entry.0/size", "3");
        QCOMPARE(shown("wheel.entry.0/chance"), "30%");
        m_journey->fill("wheel.entry.2/label", "<b>Tart");
        m_journey->fill("wheel.add", "Soup");
        m_journey->click("wheel.entry.0/more");
        m_journey->click("wheel.moveDown");
        m_journey->click("wheel.entry.0/more");
        m_journey->click("wheel.remove");
        QCOMPARE(labels(), "Tea <b>Tart Soup");
        QCOMPARE(entries()[0]["color"], QColor(0, 128, 128));
        for (int step = 0; step < 7; ++step) {
            QVERIFY(m_journey->scene() != before);
            m_journey->document().undo();
        }
        QVERIFY(m_journey->scene() == before);
    }

    void rowsPastedIntoAFieldFillFromThere()
    {
        paste("A\nB\nC\nD");
        QGuiApplication::clipboard()->setText("X\nY");
        m_journey->click("wheel.entry.1/label");
        m_journey->press("Ctrl+V");
        m_journey->click("wheel.add");
        m_journey->press("Ctrl+V");
        QCOMPARE(labels(), "A X Y D X Y");
    }

    void aBadListIsExplainedAndChangesNothing()
    {
        const format::Scene before = m_journey->scene();
        paste("name\todds\nTea\toften");
        QVERIFY(shown("wheel.problem").contains("row 2, column 2"));
        paste("");
        QVERIFY(shown("wheel.problem").contains("no entries"));
        QVERIFY(m_journey->scene() == before);
    }

    void aFileInAnotherEncodingAsksForIt()
    {
        QFile file(m_journey->path("list.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("name,image\n" + QByteArray::fromHex("bfa7b7c8") + ",\n");
        file.close();
        m_journey->click("wheel.import");
        m_journey->type(file.fileName());
        m_journey->press("Return");
        QVERIFY(shown("import.error").startsWith("Line 2 is neither"));
        m_journey->choose("import.encoding", "Simplified Chinese (GBK)");
        m_journey->click("import.accept");
        QCOMPARE(labels(), u"咖啡");
        QVERIFY(!m_journey->lookFor("wheel.problem"));
    }

    void aPasteThatNeededAGuessIsPreviewed()
    {
        const format::Scene before = m_journey->scene();
        const QString list = "Employee\tTicket\tDraws\nAda\tA-1\tthree\n\tA-2\tone\nBo\tA-3\ttwo";
        paste(list);
        m_journey->click("import.cancel");
        QVERIFY(m_journey->scene() == before);

        m_journey->click("row.wheel");
        m_journey->press("Ctrl+V");
        QVERIFY(!m_journey->find("import.accept")->isEnabled());
        m_journey->click("import.skipUnnamed");
        QCOMPARE(shown("import.entry.0/label"), "Employee");
        m_journey->click("import.header");
        QCOMPARE(shown("import.entry.1/chance"), "50%");
        m_journey->choose("import.joined", "Ticket");
        QVERIFY(m_journey->scene() == before);
        m_journey->click("import.accept");
        QCOMPARE(labels(), "Ada A-1 A-2 Bo A-3");
        m_journey->press("Ctrl+Z");
        QVERIFY(m_journey->scene() == before);
    }

    void aWorkbooksSheetAndOddsAreChosenInThePreview()
    {
        m_journey->click("wheel.import");
        m_journey->type(PIROUETTE_SOURCE_DIR "/tests/format/workbooks/office.xlsx");
        m_journey->press("Return");
        m_journey->choose("import.sheet", "Prizes");
        QCOMPARE(shown("import.entry.0/chance"), "66.7%");
        m_journey->choose("import.odds", "None");
        m_journey->click("import.accept");
        QCOMPARE(labels(), "Mug Bike");
        QCOMPARE(shown("wheel.entry.0/chance"), "50%");
    }

    void aLongListMakesOnlyTheRowsOnShow()
    {
        paste(QString("Ticket\n").repeated(20000));
        QCOMPARE(entries().size(), 20000);
        QCOMPARE(shown("wheel.entry.0/chance"), "<0.01%");
        QVERIFY(m_journey->find("wheel.entries")->childItems().first()->childItems().size() < 40);
    }

    void theTotalTimeFollowsTheSettings()
    {
        // v/a + v/d, and from two turns to three at v.
        QCOMPARE(shown("wheel.totalTime"), u"6.0–6.5 s in all");
        m_journey->fill("field.deceleration", "360");
        QCOMPARE(shown("wheel.totalTime"), u"4.0–4.5 s in all");
        m_journey->fill("field.scatter", "80");
        QCOMPARE(m_journey->value("wheel", "scatter"), 0.8);
    }

    void aTimedSpinShowsItsCrawlInThePlot()
    {
        QVERIFY(m_journey->find("field.spinDuration")->mapToScene({}).y() <
                m_journey->lookFor("field.maxSpeed")->mapToScene({}).y());
        QVERIFY(!m_journey->lookFor("field.crawlDuration") && !m_journey->lookFor("wheel.phase.3"));
        m_journey->fill("field.spinDuration", "8");
        m_journey->fill("field.crawlEntries", "3");
        m_journey->fill("field.crawlDuration", "2 s");
        QCOMPARE(shown("wheel.totalTime"), u"8.0 s in all");
        QCOMPARE(shown("wheel.phase.3"), u"Crawl\n2.0 s");
        const QQuickItem *crawl = m_journey->find("wheel.crawl");
        QCOMPARE(crawl->width(), crawl->parentItem()->width() / 4);
    }

    void anEntryTakesAColourAsTextAndShowsThatItIsLong()
    {
        m_journey->click("wheel.entry.1/color");
        m_journey->fill("color.hex", "0a7f3c");
        QCOMPARE(entries()[1]["color"], QColor(10, 127, 60));
        m_journey->press("Escape");
        QVERIFY(!m_journey->lookFor("wheel.entry.2/label/standIn"));
        m_journey->fill("wheel.entry.2/label", "A weekend for two by the sea, with breakfast");
        QVERIFY(m_journey->find("wheel.entry.2/label/standIn")->property("truncated").toBool());
    }

    void anEntryTakesAPictureFromItsRow()
    {
        const QString file = PIROUETTE_SOURCE_DIR "/tests/qml/wheel/green.png";
        m_journey->hover(m_journey->centreOf("wheel.entry.3/label"));
        m_journey->click("wheel.entry.3/picture");
        m_journey->type(file);
        m_journey->press("Return");
        QVERIFY(entries()[3]["image"].toString().endsWith("wheel/green.png"));
    }

    void aReelAndAGridAreWheelsToTriggers_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::newRow("reel") << "reel";
        QTest::newRow("grid") << "grid";
    }

    void aReelAndAGridAreWheelsToTriggers()
    {
        QFETCH(QString, kind);
        m_journey->document().reset({}, {}, {});
        m_journey->add("text", "winner", {20, 20});
        m_journey->add(kind, "face", {280, 70});
        m_journey->fill("field.spinDuration", "1.5");
        m_journey->click("addTrigger");
        m_journey->add("button", "go", {20, 300});
        m_journey->click("addTrigger");
        m_journey->enter(designer::Editor::Play);
        m_journey->click("playStage/go");
        m_journey->advance(1480);
        QCOMPARE(m_journey->find("playStage/winner")->property("text"), "Text");
        m_journey->advance(40);
        const auto *wheel = m_journey->find("playStage/face")->findChild<DampingWheel *>();
        QCOMPARE(m_journey->find("playStage/winner")->property("text"),
                 QStringLiteral("Prize %1").arg(wheel->currentIndex() + 1));
    }

    void aTestSpinLandsAndLeavesTheDocumentAlone()
    {
        const int steps = m_journey->document().stepCount();
        const auto *wheel = m_journey->live("wheel")->findChild<DampingWheel *>();
        QVERIFY(wheel);
        m_journey->choose("wheel.testTarget", "Prize 4");
        m_journey->click("wheel.testSpin");
        m_journey->advance(7000);
        QCOMPARE(wheel->currentIndex(), 3);
        m_journey->click("wheel.entry.1/more");
        m_journey->click("wheel.spinHere");
        m_journey->advance(7000);
        QCOMPARE(wheel->currentIndex(), 1);
        QCOMPARE(m_journey->document().stepCount(), steps);
        m_journey->editor().selectItems({});
        QTRY_COMPARE(wheel->angle(), 0.0);
    }
};

PIROUETTE_TEST(WheelEditorTest)
#include "tst_wheel_editor.moc"
