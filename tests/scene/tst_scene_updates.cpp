#include "format/item_values.h"
#include "format/scene_file.h"
#include "scene/logic/live_logic.h"
#include "scene/logic/motion_state.h"
#include "scene/logic/motion_variable.h"
#include "scene/module_files.h"
#include "scene/scene_items.h"
#include "support/live_scene.h"
#include "support/test_registry.h"
#include "types/timeline/timeline_director.h"
#include "types/wheel/damping_wheel.h"

#include <QQmlComponent>
#include <QRegularExpression>
#include <QTest>

using namespace pirouette;
using format::Item;

class SceneUpdatesTest : public QObject
{
    Q_OBJECT

    format::Scene scene;

private slots:
    void init()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        scene = *format::readSceneFile(PIROUETTE_SOURCE_DIR "/tests/qml/scenes/triggers.pirouette").scene;
    }

    /// Exported QML leaves defaults out, so the components must have the table's.
    void eachComponentHasEveryPropertyWithItsDefault()
    {
        QQmlEngine engine;
        for (const format::ItemKind &kind : format::itemKinds()) {
            QQmlComponent component(&engine, sceneComponentUrl(kind));
            const std::unique_ptr<QObject> item(component.create());
            QVERIFY2(item, qPrintable(component.errorString()));
            for (const format::Field &property : kind.fields) {
                QVariant value = item->property(property.name.toLatin1());
                const QVariant &usual = property.defaultValue;
                // A field with no default leaves it to the item.
                const bool agrees = !usual.isValid() ? value.isValid()
                                    : property.type == format::Field::Type::Id
                                        ? value.isValid() && !value.value<QObject *>()
                                        : value.convert(usual.metaType()) && value == usual;
                QVERIFY2(agrees, qPrintable(kind.name + '.' + property.name));
            }
        }
    }

    void eachActionHasAnEffectAndEachEventASignal()
    {
        test::LiveScene live(true);
        for (const format::ItemKind &kind : format::itemKinds())
            scene.items.append({.id = kind.name, .kind = kind.name, .entries = {{{"label", "Tea"}}}});
        live.scene.setScene(scene, {});
        MotionState state;
        MotionVariable number;
        MotionVariable flag;
        flag.setType("flag");
        const auto partOf = [&](const QString &kind) {
            const QHash<QString, QObject *> others{{"timeline", live.scene.timelineById("Slide")},
                                                   {"item", live.scene.itemById("button")},
                                                   {"wheel", live.scene.wheelById("wheel")},
                                                   {"state", &state},
                                                   {"variable", &number}};
            return others.value(kind, live.scene.itemById(kind));
        };
        for (const format::ActionKind &action : format::actionKinds()) {
            QObject *target = action.variableKind == u"flag" ? &flag : partOf(action.target);
            QVERIFY2(takeEffect({.action = &action, .target = target, .value = 1}, {}), qPrintable(action.name));
        }
        for (const format::EventKind &event : format::eventKinds()) {
            // A file's marker is no object.
            if (event.signal.isEmpty() || event.source == u"marker")
                continue;
            const QMetaObject *type = partOf(event.source)->metaObject();
            QByteArrayList names;
            for (int method = 0; method < type->methodCount(); ++method)
                names.append(type->method(method).name());
            QVERIFY2(names.contains(event.signal), qPrintable(event.name));
        }
    }

    void aLaterKindsPropertyIsTheApplicationsUnlessTheSceneHasThatKind()
    {
        const QByteArray rest = R"(], "timelines": [{ "id": "t", "tracks": [
            { "target": "box", "property": "x", "keys": [{ "value": 5 }] },
            { "targetKey": "it", "property": "trimEnd", "keys": [{ "value": 0.5 }] }] }] })";
        const auto play = [&](test::LiveScene &live, const QByteArray &start) {
            live.scene.setScene(format::readScene(start + rest, {}).scene.value(), {});
            live.scene.timelineById("t")->setReferences({{"it", QVariant::fromValue(live.scene.itemById("box"))}});
            live.scene.timelineById("t")->seek(0);
        };
        test::LiveScene released;
        play(released, R"({ "version": 1, "items": [{ "id": "box", "type": "rectangle" })");
        QCOMPARE(released.value("box", "x"), 5);
        test::LiveScene later;
        play(later, R"({ "version": 2, "items": [{ "id": "box", "type": "ellipse" })");
        QCOMPARE(later.value("box", "trimEnd"), 0.5);
    }

    void anEditWritesOnlyWhatItChanged()
    {
        test::LiveScene live(true);
        live.scene.setScene(scene, {});
        const QList<QObject *> objects = live.scene.findChildren<QObject *>();
        live.scene.itemById("Ball")->setOpacity(0.5);
        live.scene.itemById("Other")->setOpacity(0.5);

        format::setPropertyValue(scene.items[2], "color", "red");
        scene.timelines[0].tracks[0].keys[1].value.value = 200.0;
        live.scene.setScene(scene, {});

        QCOMPARE(live.value("Ball", "color"), QColor(Qt::red));
        QCOMPARE(live.value("Ball", "opacity"), 0.5);
        QCOMPARE(live.value("Other", "opacity"), 0.5);
        QCOMPARE(live.scene.findChildren<QObject *>(), objects);
        live.scene.timelineById("Slide")->seek(250);
        QCOMPARE(live.value("Box", "x"), 50);
    }

    void anItemOutlivesItsGroupAndKeepsItsTracks()
    {
        test::LiveScene live(true);
        live.scene.setScene(scene, {});
        const QPointer<QQuickItem> box = live.scene.itemById("Box");
        const QPointer<QQuickItem> shelf = live.scene.itemById("Shelf");
        scene.items.removeFirst();
        scene.items[0].parent.clear();
        scene.items[0].name = "Renamed";
        scene.items.move(0, 1);
        live.scene.setScene(scene, {});
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);

        QVERIFY(!shelf);
        QCOMPARE(live.scene.item("Renamed"), box);
        QCOMPARE(box->parentItem(), live.scene.canvas());
        QVERIFY(box->z() > live.scene.itemById("Ball")->z());
        live.scene.timelineById("Slide")->seek(250);
        QCOMPARE(box->x(), 25);
    }

    void aRestPoseEditedWhileScrubbedIsTheNewRestPose()
    {
        test::LiveScene live(true);
        live.scene.setScene(scene, {});
        live.scene.timelineById("Pass")->seek(500);
        QCOMPARE(live.value("Ball", "x"), 150);
        format::setPropertyValue(scene.items[2], "x", 100);
        live.scene.setScene(scene, {});
        live.scene.timelineById("Pass")->seek(500);
        QCOMPARE(live.value("Ball", "x"), 200);
    }

    void designModeRunsNoTriggerAndPutsEverythingBack()
    {
        test::LiveScene live(true);
        live.scene.setScene(scene, {});
        live.advance(100);
        QCOMPARE(live.value("Box", "x"), 0);
        QCOMPARE(live.scene.itemById("Goal")->childItems().size(), 1);

        live.scene.setDesignMode(false);
        QVERIFY(live.scene.itemById("Goal")->childItems().isEmpty());
        live.scene.timelineById("Slide")->complete();
        live.advance(60'000);
        QCOMPARE(live.value("Winner", "text"), "<b>Tea</b>");
        live.scene.wheelById("Prizes")->spin();
        live.advance(100);

        live.scene.setDesignMode(true);
        live.advance(60'000);
        QCOMPARE(live.value("Box", "x"), 0);
        QCOMPARE(live.value("Winner", "text"), "Text");
        QCOMPARE(live.scene.wheelById("Prizes")->property("angle"), 0);
    }

    void aMissingImageShowsAPlaceholderWithoutAWarning()
    {
        test::LiveScene live(true);
        scene.items.append({.id = "photo", .kind = "image", .properties = {{"source", "curves-qt.png"}}});
        live.scene.setScene(scene, QUrl::fromLocalFile(PIROUETTE_SOURCE_DIR "/docs/a.pirouette"));
        const qsizetype withPlaceholder = live.scene.itemById("photo")->childItems().size();
        live.scene.setScene(scene, QUrl::fromLocalFile(PIROUETTE_SOURCE_DIR "/docs/images/a.pirouette"));
        QCOMPARE(live.scene.itemById("photo")->childItems().size(), withPlaceholder - 1);
        QCOMPARE(live.value("photo", "source"), QUrl::fromLocalFile(PIROUETTE_SOURCE_DIR "/docs/images/curves-qt.png"));
    }

    void triggersThatGoRoundInACircleDoNotHang()
    {
        scene.timelines[0].markers = {{.id = "first"}};
        scene.timelines[1].tracks.clear();
        scene.triggers = {{.target = "Slide"},
                          {.target = "Pass"},
                          {.event = "markerReached", .source = "first", .target = "Slide"},
                          {.event = "timelineFinished", .source = "Pass", .target = "Pass"},
                          {.event = "timelineFinished", .source = "Pass", .action = "skipTimeline", .target = "Pass"}};
        test::LiveScene live;
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("triggers set each other off without end"));
        live.scene.setScene(scene, {});
        live.advance(100);
        QVERIFY(!live.scene.timelineById("Slide")->isWaiting());
    }
};

PIROUETTE_TEST(SceneUpdatesTest)
#include "tst_scene_updates.moc"
