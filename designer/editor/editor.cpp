#include "editor/editor.h"

#include "document/scene_lookup.h"
#include "document/trigger_edits.h"
#include "format/scene_links.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QQuickWindow>

namespace pirouette::designer {

namespace {

QQuickItem *fieldBeingTyped(QWindow *window)
{
    const auto *quickWindow = qobject_cast<QQuickWindow *>(window);
    QQuickItem *focused = quickWindow ? quickWindow->activeFocusItem() : nullptr;
    return focused && focused->flags().testFlag(QQuickItem::ItemAcceptsInputMethod) ? focused : nullptr;
}

} // namespace

Editor::Editor(QObject *parent) : QObject(parent), m_document(this), m_transport(this)
{
    connect(&m_document, &Document::sceneChanged, this, &Editor::followDocument);
    connect(&m_transport, &Transport::timeChanged, this, [this] { announce(Change::Playhead); });
    QCoreApplication::instance()->installEventFilter(this);
}

void Editor::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) == mode)
        return;
    together([this] {
        m_transport.setPlaying(false);
        selectItems(m_selection.items);
        announce(Change::Mode);
    });
}

void Editor::setStage(MotionScene *stage)
{
    if (std::exchange(m_stage, stage) == stage)
        return;
    if (stage) {
        stage->setDesignMode(true);
        stage->setScene(m_scene, m_document.baseUrl());
    }
    announce(Change::Stage);
}

void Editor::select(Selection selection)
{
    selection.items.removeDuplicates();
    selection.items.removeIf([this](const QString &id) { return !m_items.find(id); });
    selection.inTimeline = selection.inTimeline && animating();
    if (const PartIds wanted = std::exchange(selection.parts, {}); selection.inTimeline && !wanted.isEmpty()) {
        format::forEachPart(std::as_const(m_timeline), [&](const auto &part) {
            if (wanted.contains(part.id))
                selection.parts.insert(part.id);
        });
    }
    const Selection old = std::exchange(m_selection, selection);
    Change::Types types;
    types.setFlag(Change::ItemSelection, old.items != selection.items);
    types.setFlag(Change::PartSelection, old.parts != selection.parts || old.inTimeline != selection.inTimeline);
    if (types.testFlag(Change::ItemSelection))
        m_selectedItems = {selection.items.cbegin(), selection.items.cend()};
    announce(types);
}

void Editor::selectParts(const PartIds &ids)
{
    QStringList moved;
    for (const format::Track &track : std::as_const(m_timeline.tracks)) {
        if (holdsAny(track, ids))
            moved.append(m_cast.shownItem(track.target));
    }
    select({.items = moved.isEmpty() ? m_selection.items : moved, .parts = ids, .inTimeline = true});
}

void Editor::setTimelineId(const QString &id)
{
    together([&] {
        takeTimeline(id);
        select(m_selection);
    });
}

void Editor::editTimeline(const QString &label, const TimelineEdit &edit, const QString &gesture)
{
    m_document.revise(label, [&](format::Scene &scene) { edit(timelineIn(scene)); }, gesture);
}

format::Timeline &Editor::timelineIn(format::Scene &scene) const
{
    if (format::Timeline *timeline = editById(scene.timelines, m_timeline.id))
        return *timeline;
    // The id outlasts the revisions of one drag, each of which starts from the scene without the timeline.
    const QString id = m_timeline.id.isEmpty() ? Document::freshId(QStringLiteral("timeline")) : m_timeline.id;
    return scene.timelines.emplace_back(format::Timeline{.id = id, .name = QStringLiteral("main")});
}

void Editor::removeWithTriggers(const QString &label, const Document::Edit &remove)
{
    const qsizetype before = m_scene.triggers.size();
    m_document.edit(label, [&](format::Scene &scene) {
        remove(scene);
        dropDanglingTriggers(scene);
    });
    if (m_scene.triggers.size() < before)
        inform(tr("The triggers that used it went with it. Undo brings them back."));
}

void Editor::setSubstitutes(const QMap<QString, QString> &substitutes)
{
    QMap<QString, QString> possible = substitutes;
    possible.removeIf([this](QMap<QString, QString>::iterator role) {
        return m_cast.standIns.value(role.key(), *role) == *role || !m_items.find(*role);
    });
    if (std::exchange(m_cast.substitutes, possible) != possible)
        announce(Change::Cast);
}

QPolygonF Editor::trace(const format::Timeline &tracks, const QString &itemId, const QList<double> &times)
{
    return m_preview.trace(tracks, itemId, times);
}

void Editor::together(const std::function<void()> &steps)
{
    const bool outermost = !std::exchange(m_gathering, true);
    steps();
    if (!outermost)
        return;
    // What a panel changes as it follows one change is the next.
    while (m_unannounced.types) {
        const Change change = std::exchange(m_unannounced, {});
        if (change.touches(Change::pose) && animating() && m_stage)
            m_preview.show(*m_stage, m_timeline.id, m_cast, m_transport.time());
        else if (!animating())
            m_preview.restore();
        for (const auto &[types, signal] : std::initializer_list<std::pair<Change::Types, void (Editor::*)()>>{
                 {Change::Mode, &Editor::modeChanged},
                 {Change::Stage, &Editor::stageChanged},
                 {Change::CurrentTimeline, &Editor::timelineIdChanged},
                 {Change::ItemSelection | Change::PartSelection, &Editor::selectionChanged},
                 {Change::Edited, &Editor::edited}}) {
            if (change.touches(types))
                (this->*signal)();
        }
        emit changed(change);
    }
    m_gathering = false;
}

void Editor::finishTyping()
{
    if (QQuickItem *field = fieldBeingTyped(QGuiApplication::focusWindow()))
        field->setFocus(false);
}

void Editor::warnOfRename(const QString &before, const QString &after)
{
    inform(tr("Application code that uses “%1” must now use “%2”.").arg(before, after));
}

void Editor::followDocument(bool replaced)
{
    together([&] {
        const format::Scene before = std::exchange(m_scene, m_document.scene());
        const Change change = replaced ? Change{Change::everything} : changeBetween(before, m_scene, m_timeline.id);
        m_unannounced.items += change.items;
        announce(change.types);
        if (std::exchange(m_baseUrl, m_document.baseUrl()) != m_baseUrl)
            announce(Change::Stage);
        if (change.touches(Change::ItemList))
            m_items = ItemIndex(m_scene.items);
        else
            m_items.setValues(m_scene.items);
        if (m_stage)
            m_stage->setScene(m_scene, m_baseUrl);
        takeTimeline(m_timeline.id);
        select(m_selection);
    });
}

void Editor::takeTimeline(const QString &id)
{
    const format::Timeline *named = findById(m_scene.timelines, id);
    const QString lastId = std::exchange(m_timeline, named ? *named : m_scene.timelines.value(0)).id;
    const bool another = lastId != m_timeline.id;
    if (another)
        announce(Change::CurrentTimeline | Change::TrackList | Change::Parts);
    if (m_unannounced.touches(Change::CurrentTimeline | Change::References))
        m_cast.standIns = format::standInsByKey(m_timeline);
    m_transport.setTimeline(m_timeline);

    // The timeline that a first key brings is no reason to leave that key, and nor is its going again.
    const bool afresh =
        (another && !lastId.isEmpty() && !m_timeline.id.isEmpty()) || m_unannounced.touches(Change::Replaced);
    setSubstitutes(afresh ? QMap<QString, QString>() : m_cast.substitutes);
    // A template's items mostly fade in, so its first frame shows next to nothing.
    if (afresh)
        m_transport.reset(m_baseUrl.scheme() == u"qrc" ? m_transport.length() : 0);
}

void Editor::announce(Change::Types types)
{
    together([&] { m_unannounced.types |= types; });
}

bool Editor::eventFilter(QObject *watched, QEvent *event)
{
    if (!watched->isWindowType())
        return false;
    if (event->type() == QEvent::MouseButtonPress) {
        // Buttons take no focus, so without this a click could change what a field is for before it has spoken.
        QQuickItem *field = fieldBeingTyped(static_cast<QWindow *>(watched));
        if (field && !field->contains(field->mapFromScene(static_cast<QMouseEvent *>(event)->position())))
            field->setFocus(false);
    }
    // A key that goes down during a drag, or repeats, belongs to the gesture under way.
    const bool freshKey = event->type() == QEvent::KeyPress && !static_cast<QKeyEvent *>(event)->isAutoRepeat() &&
                          QGuiApplication::mouseButtons() == Qt::NoButton;
    if (freshKey || event->type() == QEvent::MouseButtonPress || event->type() == QEvent::TouchBegin)
        m_document.endGesture();
    return false;
}

} // namespace pirouette::designer
