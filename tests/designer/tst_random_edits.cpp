#include "document/item_edits.h"
#include "document/scene_lookup.h"
#include "editor/item_actions.h"
#include "editor/shown_values.h"
#include "format/item_values.h"
#include "format/kinds/trigger_kinds.h"
#include "format/scene_file.h"
#include "journey.h"
#include "panels/inspector/trigger_list.h"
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

    /// In Animate mode the same calls make keys.
    void editAtRandom(Editor &editor, designer::ItemActions &actions, designer::TriggerList &triggers)
    {
        const format::Scene scene = editor.scene();
        editor.selectItems({anyItem(scene), anyItem(scene)});
        const QString current = editor.currentItem();
        const QString trigger = scene.triggers.value(below(scene.triggers.size())).id;
        const QStringList kinds{"rectangle", "text", "image", "button", "wheel", "locator"};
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
            [&] { triggers.add(); },
            [&] { triggers.setEvent(trigger, anyOf(format::eventKinds())); },
            [&] { triggers.setAction(trigger, anyOf(format::actionKinds())); },
            [&] { editor.setMode(below(2) ? Editor::Design : Editor::Animate); },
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
    }

    void undoAndRedoGiveTheSameBytes()
    {
        QFETCH(QString, start);
        QFETCH(unsigned, seed);
        m_random.seed(seed);
        Journey user;
        user.click("template." + start);
        designer::Document &document = user.document();
        designer::ItemActions actions;
        designer::TriggerList triggers;
        actions.setEditor(&user.editor());
        triggers.setEditor(&user.editor());

        designer::Transport *transport = user.editor().transport();
        QList<QByteArray> history{format::writeScene(user.scene())};
        qsizetype place = 0;
        for (int turn = 0; turn < 250; ++turn) {
            if (const int dice = below(10); dice < 2) {
                document.undo();
                place = std::max<qsizetype>(place - 1, 0);
            } else if (dice == 2) {
                document.redo();
                place = std::min(place + 1, history.size() - 1);
            } else {
                editAtRandom(user.editor(), actions, triggers);
                if (const QByteArray bytes = format::writeScene(user.scene()); bytes != history.at(place))
                    history = history.first(++place) << bytes;
            }
            QCOMPARE(format::writeScene(user.scene()), history.at(place));
            QCOMPARE(document.modified(), place != 0);
            const format::SceneReading reading = format::readScene(history.at(place), "scene");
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
            QCOMPARE(format::writeScene(user.scene()), history.at(--place));
        }
    }
};

PIROUETTE_TEST(RandomEditsTest)
#include "tst_random_edits.moc"
