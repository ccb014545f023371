#include "editor/editor.h"
#include "editor/item_actions.h"
#include "format/item_values.h"
#include "format/scene_file.h"
#include "support/test_registry.h"

#include <QTest>

using namespace pirouette;
using designer::Change;
using designer::Editor;

class ChangesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Editor> m_editor;
    QList<Change> m_heard;

    /// The types of the one change that was announced since the last call; -1 for none or several.
    int announced()
    {
        const QList<Change> heard = std::exchange(m_heard, {});
        return heard.size() == 1 ? static_cast<int>(heard.first().types.toInt()) : -1;
    }

    void edit(const designer::Document::Edit &change) { m_editor->document()->edit("Edit", change); }

private slots:
    void init()
    {
        const QByteArray file = R"({ "version": 2,
            "items": [{ "id": "a", "type": "rectangle" }, { "id": "b", "type": "text" }],
            "timelines": [
                { "id": "main", "tracks": [{ "target": "a", "property": "x", "keys": [{ "id": "k", "value": 1 }] }] },
                { "id": "other", "markers": [{ "time": 5 }] }] })";
        m_editor = std::make_unique<Editor>();
        m_editor->document()->reset(format::readScene(file, {}).scene.value(), {}, {});
        m_editor->setMode(Editor::Animate);
        connect(m_editor.get(), &Editor::changed, this, [this](const Change &change) { m_heard.append(change); });
        m_heard.clear();
    }

    void cleanup() { m_editor.reset(); }

    void anEditAndItsUndoEachNameOnlyWhatTheyTouch()
    {
        using Scene = format::Scene;
        const QList<std::pair<designer::Document::Edit, Change::Types>> edits{
            {[](Scene &scene) { scene.background = Qt::red; }, Change::SceneValues},
            {[](Scene &scene) { format::setPropertyValue(scene.items[1], "x", 5); }, Change::ItemValues},
            {[](Scene &scene) { scene.items[1].name = "renamed"; }, Change::ItemList},
            {[](Scene &scene) { scene.timelines[0].tracks[0].keys[0].time = 40; }, Change::Parts},
            {[](Scene &scene) { scene.timelines[0].tracks.clear(); }, Change::TrackList | Change::Parts},
            {[](Scene &scene) { scene.timelines[0].loops = 2; }, Change::TimelineList},
            {[](Scene &scene) { scene.timelines[1].markers[0].time = 9; }, Change::Markers},
            {[](Scene &scene) { scene.timelines[1].tracks = {{.id = "t", .target = {"hero"}}}; }, Change::References},
            {[](Scene &scene) { scene.triggers = {{.id = "start"}}; }, Change::Triggers},
        };
        for (const auto &[change, types] : edits) {
            edit(change);
            QCOMPARE(announced(), types | Change::Edited);
            m_editor->document()->undo();
            QCOMPARE(announced(), types | Change::Edited);
        }
    }

    void aChangeOfValuesNamesItsItems()
    {
        edit([](format::Scene &scene) { format::setPropertyValue(scene.items[1], "text", "new"); });
        QCOMPARE(m_heard.value(0).items, QSet<QString>{"b"});
    }

    void whatChangesNothingIsNotAnnounced()
    {
        edit([](format::Scene &) {});
        m_editor->selectItems({"no such item"});
        m_editor->setMode(Editor::Animate);
        m_editor->setTimelineId("main");
        m_editor->transport()->seek(0);
        QVERIFY(m_heard.isEmpty());
    }

    void aDeletionComesWithTheSelectionThatItEnds()
    {
        m_editor->selectParts({"k"});
        QCOMPARE(announced(), Change::ItemSelection | Change::PartSelection);
        QCOMPARE(m_editor->selection().items, QStringList{"a"});
        designer::ItemActions actions;
        actions.setEditor(m_editor.get());
        actions.remove();
        QCOMPARE(announced(), Change::Edited | Change::ItemList | Change::TrackList | Change::Parts |
                                  Change::ItemSelection | Change::PartSelection);
        QVERIFY(m_editor->selection().items.isEmpty() && m_editor->selection().parts.isEmpty());
    }

    void aDuplicateComesSelected()
    {
        designer::ItemActions actions;
        actions.setEditor(m_editor.get());
        m_editor->selectItems({"b"});
        QCOMPARE(announced(), Change::ItemSelection);
        actions.duplicate();
        QCOMPARE(announced(), Change::Edited | Change::ItemList | Change::ItemSelection);
    }

    void whatAListenerChangesIsAnnouncedAfterAllHaveHeard()
    {
        QList<int> last;
        connect(m_editor.get(), &Editor::changed, this, [this] { m_editor->selectItems({"b"}); });
        connect(m_editor.get(), &Editor::changed, this,
                [&last](const Change &change) { last.append(static_cast<int>(change.types.toInt())); });
        m_editor->transport()->seek(100);
        QCOMPARE(last, QList<int>({Change::Playhead, Change::ItemSelection}));
    }
};

PIROUETTE_TEST(ChangesTest)
#include "tst_changes.moc"
