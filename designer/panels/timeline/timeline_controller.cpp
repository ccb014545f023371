#include "panels/timeline/timeline_controller.h"

#include "document/scene_lookup.h"
#include "format/scene_links.h"

#include <QScopedValueRollback>

namespace pirouette::designer {

TimelineController::TimelineController(QObject *parent) : QObject(parent)
{
    connect(&m_transport, &Transport::timeChanged, this, [this] { m_preview.show(); });
    connect(&m_references, &ReferenceList::previewChanged, this, &TimelineController::refresh);
}

TimelineController::~TimelineController()
{
    if (m_editor)
        m_editor->setAnimationHooks(nullptr);
}

void TimelineController::setEditor(Editor *editor)
{
    if (m_editor || !editor)
        return;
    m_editor = editor;
    editor->setAnimationHooks(&m_commands);
    connect(editor, &Editor::sceneAboutToChange, this, [this] { m_sceneIsChanging = true; });
    connect(editor, &Editor::sceneChanged, this, [this] {
        m_sceneIsChanging = false;
        refresh();
    });
    connect(editor, &Editor::modeChanged, this, [this] {
        m_transport.setPlaying(false);
        setSelection({});
        m_attention = false;
        refresh();
        emit activeChanged();
    });
    connect(editor, &Editor::timelineIdChanged, this, &TimelineController::refresh);
    connect(editor, &Editor::stageChanged, this, &TimelineController::refresh);
    connect(editor, &Editor::selectionChanged, this, &TimelineController::followItemSelection);
    connect(editor, &Editor::itemsPicked, this, [this] {
        m_attention = false;
        setSelection({});
    });
    connect(editor->document(), &Document::replaced, this, &TimelineController::startAfresh);
    emit editorChanged();
    refresh();
    emit activeChanged();
}

const format::Scene &TimelineController::scene() const
{
    static const format::Scene none;
    return m_editor ? m_editor->scene() : none;
}

QString TimelineController::nameOf(const format::Operand &operand) const
{
    if (!operand.key.isEmpty())
        return operand.key;
    if (!operand.item.isEmpty())
        return m_itemNames.value(operand.item);
    return operand.value.isValid() ? tr("pose") : tr("rest");
}

void TimelineController::edit(const QString &label, const Change &change, const QString &gesture)
{
    if (active())
        m_editor->document()->revise(label, [&](format::Scene &scene) { change(timelineIn(scene)); }, gesture);
}

format::Timeline &TimelineController::timelineIn(format::Scene &scene) const
{
    if (format::Timeline *timeline = editById(scene.timelines, m_timeline.id))
        return *timeline;
    // The id outlasts the revisions of one drag, each of which starts from the scene without the timeline.
    const QString id = m_timeline.id.isEmpty() ? Document::freshId(QStringLiteral("timeline")) : m_timeline.id;
    return scene.timelines.emplace_back(format::Timeline{.id = id, .name = QStringLiteral("main")});
}

void TimelineController::select(const PartIds &ids)
{
    m_attention = true;
    if (!active() || ids == m_selection)
        return;
    const auto listed = [&](const auto &part) { return ids.contains(part.id); };
    QStringList items;
    for (const format::Track &track : std::as_const(m_timeline.tracks)) {
        if (std::ranges::any_of(track.clips, listed) || std::ranges::any_of(track.keys, listed))
            items.append(m_references.shownItem(track.target));
    }
    if (!items.isEmpty()) {
        const QScopedValueRollback selecting(m_selecting, true);
        m_editor->setSelection(items);
    }
    setSelection(ids);
}

void TimelineController::pickItem(const QString &itemId, bool toggle)
{
    select({});
    QStringList items = toggle ? selectedItems() : QStringList();
    if (items.removeAll(itemId) == 0)
        items.append(itemId);
    m_editor->setSelection(items);
}

void TimelineController::warnOfRename(const QString &before, const QString &after) const
{
    m_editor->inform(tr("Application code that uses “%1” must now use “%2”.").arg(before, after));
}

void TimelineController::refresh()
{
    if (m_sceneIsChanging)
        return;
    if (!active()) {
        m_preview.restore();
        return;
    }

    const format::Timeline *current = findById(scene().timelines, m_editor->timelineId());
    const QString lastId = std::exchange(m_timeline, current ? *current : format::Timeline()).id;
    if (std::exchange(m_items, scene().items) != m_items) {
        m_itemNames.clear();
        for (const format::Item &item : scene().items)
            m_itemNames.insert(item.id, item.name);
    }
    if (hasSelection()) {
        PartIds remaining;
        forEachPart(m_timeline, [&](const QString &id, TimeSpan) {
            if (m_selection.contains(id))
                remaining.insert(id);
        });
        setSelection(remaining);
    }

    m_references.refresh();
    m_timelines.refresh();
    m_transport.refresh();
    m_layout.refresh();
    m_inspection.refresh();
    m_path.refresh();
    if (lastId != m_timeline.id && !lastId.isEmpty())
        startAfresh();
    else if (lastId.isEmpty())
        m_layout.fit();
    m_preview.show();
    emit changed();
}

void TimelineController::startAfresh()
{
    m_transport.reset();
    // A template's items mostly fade in, so its first frame shows next to nothing.
    const format::Timeline *current = findById(scene().timelines, m_editor->timelineId());
    if (current && m_editor->document()->baseUrl().scheme() == u"qrc")
        m_transport.seek(format::lengthOf(*current));
    m_references.endPreview();
    m_layout.reset();
}

void TimelineController::followItemSelection()
{
    if (m_sceneIsChanging || !active())
        return;
    if (!m_selecting)
        setSelection({});
    m_layout.refresh();
    if (!m_selecting)
        m_layout.revealItem(m_editor->currentItem());
    m_references.refresh();
    m_path.refresh();
    m_preview.show();
}

void TimelineController::setSelection(const PartIds &ids)
{
    if (ids == m_selection)
        return;
    m_selection = ids;
    m_inspection.refresh();
    emit selectionChanged();
}

} // namespace pirouette::designer
