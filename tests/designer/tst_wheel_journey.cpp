#include "journey.h"
#include "support/test_registry.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QTest>

using namespace pirouette;
using designer::Editor;
using test::Journey;

class WheelJourneyTest : public QObject
{
    Q_OBJECT

private slots:
    void fromAnEmptySceneToAWheelInAnApplication()
    {
        const QStringList dishes{"Ramen",    "Tacos",          "Pho",  "饺子", "Falafel", "Pizza",
                                 "Bibimbap", "Fish & <chips>", "Dosa", "007"};
        Journey user;
        user.startEmptyScene();
        user.click("add.wheel");
        // As a spreadsheet puts a column on the clipboard.
        QGuiApplication::clipboard()->setText(dishes.join("\r\n") + "\r\n");
        user.press("Ctrl+V");
        QCOMPARE(user.item("wheel").entries.size(), 10);
        user.fill("wheel.entry.1/odds", "3");
        // 3 in 9 + 3.
        QVERIFY(user.find("wheel.entry.1/chance")->property("text").toString().startsWith("25"));

        user.add("button", "go", {40, 400});
        user.fill("field.text", "Spin");
        user.click("addTrigger");
        user.add("text", "winner", {20, 100});
        user.click("row.wheel");
        user.click("addTrigger");

        user.enter(Editor::Play);
        user.click("playStage/go");
        user.advance(1000);
        QCOMPARE(user.find("playStage/winner")->property("text"), "Text");
        user.advance(20'000);
        QVERIFY(dishes.contains(user.find("playStage/winner")->property("text").toString()));
        user.enter(Editor::Design);
        QCOMPARE(user.live("winner")->property("text"), "Text");
        user.saveAs(user.path("lunch"));

        QQmlEngine engine;
        QQmlComponent component(&engine);
        component.setData(R"(
            import QtQuick
            import Pirouette
            Window {
                readonly property string shown: scene.item("winner").text
                readonly property string underPointer: scene.wheel("wheel").entry(scene.wheel("wheel").currentIndex).label
                readonly property real odds: scene.wheel("wheel").entry(1).odds
                function wait() { MotionEngine.advance(20000) }
                width: 960; height: 540; visible: true
                Component.onCompleted: MotionEngine.mode = MotionEngine.Manual
                MotionScene { id: scene; source: "lunch.pirouette" }
            })",
                          QUrl::fromLocalFile(user.path("Main.qml")));
        const std::unique_ptr<QObject> application(component.create());
        auto *window = qobject_cast<QQuickWindow *>(application.get());
        QVERIFY2(window && QTest::qWaitForWindowExposed(window), qPrintable(component.errorString()));
        QTest::mouseClick(window, Qt::LeftButton, {}, {120, 424});
        QMetaObject::invokeMethod(window, "wait");
        QVERIFY(dishes.contains(window->property("shown").toString()));
        QCOMPARE(window->property("shown"), window->property("underPointer"));
        QCOMPARE(window->property("odds"), 3.0);
    }

    void aTriggerIsEditedAsASentenceAndGoesWithItsButton()
    {
        Journey user;
        user.startEmptyScene();
        user.click("add.wheel");
        user.add("button", "first", {0, 0});
        user.add("button", "second", {0, 100});
        user.click("sceneRow");
        user.click("addTrigger");
        user.choose("triggerEvent", "a button is clicked");
        user.click("triggerSource");
        user.press("Down");
        user.press("Return");
        user.choose("triggerAction", "spin a wheel");
        const format::Trigger trigger = user.scene().triggers.value(0);
        QCOMPARE(trigger.event, "buttonClicked");
        QCOMPARE(trigger.source, user.item("second").id);
        QCOMPARE(trigger.target, user.item("wheel").id);
        user.click("row.second");
        user.press("Del");
        QCOMPARE(user.scene().triggers.size(), 0);
    }
};

PIROUETTE_TEST(WheelJourneyTest)
#include "tst_wheel_journey.moc"
