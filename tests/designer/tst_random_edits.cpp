#include "document/item_edits.h"
#include "document/scene_lookup.h"
#include "document/timeline/clip_edits.h"
#include "document/timeline/presets.h"
#include "editor/component_actions.h"
#include "editor/effect_actions.h"
#include "editor/item_actions.h"
#include "editor/logic/cause_form.h"
#include "editor/logic/machine_actions.h"
#include "editor/part_actions.h"
#include "editor/preset_actions.h"
#include "editor/shown_values.h"
#include "editor/timing_actions.h"
#include "format/item_values.h"
#include "format/kinds/trigger_kinds.h"
#include "format/scene_file.h"
#include "journey.h"
#include "panels/inspector/binding_form.h"
#include "panels/inspector/own_values.h"
#include "panels/inspector/trigger_list.h"
#include "panels/machines/machine_details.h"
#include "panels/timeline/timeline_list.h"
#include "panels/variables/variable_list.h"
#include "support/test_registry.h"

#include <QTest>

#include <random>

using namespace pirouette;
using designer::Editor;
using test::Journey;

class RandomEditsTest : public QObject
{
    Q_OBJECT

    std::mt19937 m_random;

    int below(qsizetype count) { return count > 0 ? static_cast<int>(m_random() % count) : 0; }
    template <typename Kind>
    QString anyOf(const QList<Kind> &kinds)
    {
        return kinds.at(below(kinds.size())).name;
    }
    QString anyItem(const format::Scene &scene) { return scene.items.value(below(scene.items.size())).id; }

    template <typename Part>
    QString anyId(const QList<Part> &parts)
    {
        return parts.value(below(parts.size())).id;
    }

    /// What the panels edit through.
    struct Hands {
        explicit Hands(Editor &editor)
        {
            for (designer::EditorClient *each : std::initializer_list<designer::EditorClient *>{
                     &actions, &triggers, &cause, &machines, &details, &variables, &binding, &ownValues, &components,
                     &effects, &presets, &timing, &parts, &timelines})
                each->setEditor(&editor);
        }

        designer::ItemActions actions;
        designer::EffectActions effects;
        designer::PresetActions presets;
        designer::TimingActions timing;
        designer::PartActions parts;
        designer::TimelineList timelines;
        designer::TriggerList triggers;
        designer::CauseForm cause;
        designer::MachineActions machines;
        designer::MachineDetails details;
        designer::VariableList variables;
        designer::BindingForm binding;
        designer::OwnValues ownValues;
        designer::ComponentActions components;
    };

    static QByteArray bytesOf(const designer::Document &document)
    {
        QByteArray bytes = format::writeScene(document.work().scene);
        const format::ComponentScenes components = document.usedComponents();
        QList<QUrl> urls = components.keys();
        std::sort(urls.begin(), urls.end());
        for (const QUrl &url : std::as_const(urls))
            bytes += format::writeScene(components.value(url));
        return bytes;
    }

    void editLogicAtRandom(Editor &editor, Hands &hands)
    {
        const format::Scene scene = editor.scene();
        const format::Machine machine = scene.machines.value(below(scene.machines.size()));
        const QString state = anyId(machine.states);
        const QString transition = anyId(machine.transitions);
        const QString variable = anyId(scene.variables);
        const QString part = anyId(editor.parts().all());
        const QString item = anyItem(scene);
        const QString type = anyOf(format::variableKinds());
        const QVariant value = QVariantList{below(9), true, "#123456", "two words", QColor(Qt::red)}.at(below(5));
        const QString name = QStringList{"on", "名前", "a b", "*", "keys"}.at(below(5));
        editor.selectItems({item});
        editor.selectInMachine(below(2) ? state : transition);
        hands.triggers.setOpenId(anyId(scene.triggers));
        hands.cause.setPartId(below(2) ? transition : hands.triggers.openId());
        hands.binding.setPropertyName(QStringList{"x", "visible", "color", "text", "variables.liked"}.at(below(5)));
        const std::vector<std::function<void()>> edits{
            [&] { hands.variables.add(type); },
            [&] { hands.variables.rename(variable, name); },
            [&] { hands.variables.setValue(variable, value); },
            [&] { hands.variables.remove(variable); },
            [&] { hands.machines.addPointerStates(); },
            [&] { hands.machines.addSwitchStates(); },
            [&] { hands.machines.addMachine(); },
            [&] { hands.machines.addState(QPointF(below(500), below(200))); },
            [&] { hands.machines.connectStates(below(4) ? state : "*", anyId(machine.states)); },
            [&] { hands.machines.rename(below(2) ? state : machine.id, name); },
            [&] { hands.machines.remove(QStringList{machine.id, state, transition}.at(below(3))); },
            [&] { hands.details.makeInitial(); },
            [&] { hands.details.setTimeline(anyId(scene.timelines)); },
            [&] { hands.details.setWait(QStringList{"", "time", "finished"}.at(below(3)), below(2)); },
            [&] { hands.details.tryFirst(); },
            [&] { hands.cause.setEvent(anyOf(format::eventKinds())); },
            [&] { hands.cause.setName(name); },
            [&] { hands.cause.addCondition(); },
            [&] { hands.cause.removeCondition(0); },
            [&] { hands.cause.changeCondition(0, "source", part); },
            [&] { hands.triggers.setAction(anyOf(format::actionKinds())); },
            [&] { hands.triggers.setValue(value); },
            [&] { hands.triggers.setValueSource(below(3) - 1); },
            [&] { hands.triggers.duplicate(); },
            [&] { hands.binding.change("source", below(2) ? part : variable); },
            [&] { hands.binding.change("test", anyOf(format::testKinds())); },
            [&] { hands.binding.bindToNewVariable(); },
            [&] { hands.ownValues.add(type); },
            [&] { hands.components.make(name); },
            [&] { hands.components.open(); },
            [&] { hands.components.close(0); },
        };
        edits.at(below(std::ssize(edits)))();
        editor.document()->endGesture();
    }

    /// In Animate mode, and while a state is posed, the same calls make keys.
    void editAtRandom(Editor &editor, Hands &hands)
    {
        designer::ItemActions &actions = hands.actions;
        const format::Scene scene = editor.scene();
        editor.selectItems({anyItem(scene), anyItem(scene)});
        const QString current = editor.currentItem();
        const QStringList kinds{"rectangle", "text",   "image",   "button", "wheel",
                                "locator",   "custom", "sprites", "star",   "path"};
        const QStringList numbers{"x", "width", "rotation", "scale", "opacity"};
        const auto reparent = [&](format::Scene &edited) {
            const format::Item *beside = designer::findById(scene.items, anyItem(scene));
            if (beside)
                designer::moveItems(edited, editor.selection().items, beside->parent, beside->id);
        };
        const std::vector<std::function<void()>> edits{
            [&] { actions.add(kinds.at(below(kinds.size())), QRectF(below(500), 0, 400, 400)); },
            [&] { actions.remove(); },
            [&] { actions.duplicate(); },
            [&] { actions.cut(); },
            [&] { actions.paste(); },
            [&] { actions.group(); },
            [&] { actions.ungroup(); },
            [&] { actions.restack(static_cast<designer::ItemActions::Order>(below(4))); },
            [&] { actions.rename(current, "名前 \"" + QString::number(below(3))); },
            [&] { actions.toggleHidden(); },
            [&] { actions.toggleLocked(); },
            [&] { actions.nudge(below(20), 0); },
            [&] {
                designer::setItemValues(editor, "Set",
                                        {{current, {{numbers.at(below(numbers.size())), below(8) / 4.0}}}});
            },
            [&] { editor.document()->edit("Move", reparent); },
            [&] { hands.triggers.add(); },
            [&] { editor.setMode(std::array{Editor::Design, Editor::Animate, Editor::Interact}.at(below(3))); },
        };
        edits.at(below(std::ssize(edits)))();
        editor.document()->endGesture();
    }

    void editPartsAtRandom(Editor &editor, Hands &hands)
    {
        editor.setMode(Editor::Animate);
        editor.selectItems({anyItem(editor.scene())});
        const auto withAnyPart = [&](const std::function<void()> &edit) {
            QStringList ids;
            format::forEachPart(editor.timeline(), [&](const auto &part) { ids.append(part.id); });
            editor.selectParts({ids.value(below(ids.size())), ids.value(ids.size() - 1)});
            edit();
        };
        const auto trim = [&](format::Timeline &timeline) {
            designer::trimClips(timeline, editor.selection().parts, static_cast<designer::ClipEdge>(below(2)),
                                below(400) - 200);
        };
        const std::vector<std::function<void()>> edits{
            [&] { hands.presets.apply(designer::presets().at(below(designer::presets().size())).name); },
            [&] { hands.presets.apply(QStringLiteral("shake")); },
            [&] { hands.timing.stretchTimeline(below(3000)); },
            [&] { withAnyPart([&] { hands.timing.stretchSelection(below(900)); }); },
            [&] { withAnyPart([&] { hands.timing.reverse(); }); },
            [&] {
                hands.actions.selectAll(), hands.timing.stagger(below(400) - 200, designer::TimingActions::AsPicked);
            },
            [&] { below(2) ? hands.timing.insertTime(below(500)) : hands.timing.removeTime(below(900)); },
            [&] { hands.effects.burst(); },
            [&] { hands.effects.nest(anyId(editor.scene().timelines)); },
            [&] { editor.setTimelineId(anyId(editor.scene().timelines)); },
            [&] { below(2) ? hands.timelines.duplicate() : hands.timelines.remove(); },
            [&] { withAnyPart([&] { hands.parts.cut(); }); },
            [&] { withAnyPart([&] { hands.parts.duplicate(); }); },
            [&] { withAnyPart([&] { editor.editTimeline("Trim", trim); }); },
            [&] { hands.parts.paste(); },
            [&] { hands.parts.split(); },
        };
        edits.at(below(std::ssize(edits)))();
        editor.document()->endGesture();
    }

    /// Of every item, on the stage or in the document.
    static QList<double> pose(const Editor &editor, bool onStage)
    {
        QList<double> numbers;
        for (const format::Item &item : editor.scene().items) {
            for (const char *name : {"x", "y", "width", "rotation", "scale", "opacity"}) {
                const QVariant value =
                    onStage ? editor.stage()->itemById(item.id)->property(name) : format::propertyValue(item, name);
                numbers.append(std::round(value.toDouble() * 1e6));
            }
        }
        return numbers;
    }

    /// However edits have led to the stage's pose, it is that of a fresh start, and lies over the document's.
    static void checkPose(Editor &editor)
    {
        const Editor::Mode mode = editor.mode();
        const QList<double> shown = pose(editor, true);
        editor.setMode(Editor::Design);
        QCOMPARE(pose(editor, true), pose(editor, false));
        editor.setMode(mode);
        QCOMPARE(pose(editor, true), shown);
    }

private slots:
    void undoAndRedoGiveTheSameBytes_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<unsigned>("seed");
        QTest::newRow("empty") << "empty" << 1U;
        QTest::newRow("battle") << "battle" << 2U;
        QTest::newRow("prize wheel") << "prize-wheel" << 3U;
        QTest::newRow("controls") << "controls" << 4U;
        QTest::newRow("dialogue") << "dialogue" << 5U;
    }

    void undoAndRedoGiveTheSameBytes()
    {
        QFETCH(QString, start);
        QFETCH(unsigned, seed);
        m_random.seed(seed + 10 * qEnvironmentVariableIntValue("PIROUETTE_SEED"));
        Journey user;
        user.click("template." + start);
        designer::Document &document = user.document();
        Hands hands(user.editor());
        // These follow each edit too.
        for (const char *view : {"showGraph", "showOnionSkins"})
            user.window()->findChild<QObject *>(view)->setProperty("checked", seed % 2 == 0);

        designer::Transport *transport = user.editor().transport();
        QList<QByteArray> history{bytesOf(document)};
        qsizetype place = 0;
        for (int turn = 0; turn < 250 || (place <= 40 && turn < 1000); ++turn) {
            if (const int dice = below(10); dice < 2) {
                document.undo();
                place = std::max<qsizetype>(place - 1, 0);
            } else if (dice == 2) {
                document.redo();
                place = std::min(place + 1, history.size() - 1);
            } else {
                using Self = RandomEditsTest;
                const std::array edits{&Self::editAtRandom, &Self::editLogicAtRandom, &Self::editPartsAtRandom};
                (this->*edits.at(below(edits.size())))(user.editor(), hands);
                if (const QByteArray bytes = bytesOf(document); bytes != history.at(place))
                    history = history.first(++place) << bytes;
            }
            QCOMPARE(bytesOf(document), history.at(place));
            QCOMPARE(document.stepCount(), place);
            QCOMPARE(document.modified(), place != 0);
            const format::SceneReading reading = format::readScene(format::writeScene(user.scene()), "scene");
            QCOMPARE(reading.error, "");
            QCOMPARE(*reading.scene, user.scene());
            if (turn % 8 == 7) {
                checkPose(user.editor());
                transport->seek(turn * 37 % 1500);
            }
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        QVERIFY(place > 40);
        while (place > 0) {
            document.undo();
            QCOMPARE(bytesOf(document), history.at(--place));
        }
    }
};

PIROUETTE_TEST(RandomEditsTest)
#include "tst_random_edits.moc"
