#include "editor/editor.h"

#include "document/logic/dangling.h"
#include "document/logic/machine_edits.h"
#include "document/logic/variable_edits.h"
#include "document/path_nodes.h"
#include "document/scene_lookup.h"
#include "format/interaction_links.h"
#include "format/kinds/part_kinds.h"
#include "format/machine_checks.h"
#include "format/path_text.h"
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

Editor::Editor(QObject *parent)
    : QObject(parent),
      m_document(this),
      m_transport(this),
      m_sounds(m_document, this),
      m_soundPreview(m_document, m_transport, this)
{
    connect(&m_document, &Document::refused, this,
            [this](const QString &cause) { inform(tr("That cannot be done: %1.").arg(cause)); });
    connect(&m_sounds, &SoundShelf::faultFound, this, &Editor::inform);
    connect(&m_sounds, &SoundShelf::changed, this, [this] { announce(Change::Sounds); });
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
        takeTimeline(m_timeline.id);
        selectItems(m_selection.items);
        announce(Change::Mode);
    });
}

void Editor::setStage(MotionScene *stage)
{
    if (std::exchange(m_stage, stage) == stage)
        return;
    showScene();
    announce(Change::Stage);
}

void Editor::showScene()
{
    m_parts.reset();
    if (!m_stage)
        return;
    m_stage->setDesignMode(true);
    m_stage->setPreviewsAllowed(m_previewsAllowed);
    m_stage->setDrafts(m_document.work().drafts);
    m_stage->setScene(m_scene, m_baseUrl);
}

void Editor::setPreviewsAllowed(bool allowed)
{
    m_previewsAllowed = allowed;
    showScene();
    announce(Change::Stage);
}

const NamedParts &Editor::parts()
{
    if (!m_parts)
        m_parts.emplace(m_scene, m_stage ? m_stage->components()->scenes : format::ComponentScenes(), m_baseUrl);
    return *m_parts;
}

const format::Scene *Editor::componentOf(const format::Item &item) const
{
    return m_stage ? designer::componentOf(item, m_stage->components()->scenes, m_baseUrl) : nullptr;
}

void Editor::selectInMachine(const QString &id)
{
    const format::Machine *holder = machineHolding(m_scene, id);
    const format::Machine *machine = holder ? holder : findById(m_scene.machines, m_machineId);
    const QString machineId = machine ? machine->id : m_scene.machines.value(0).id;
    const QString part = holder && holder->id != id ? id : QString();
    together([&] {
        if (std::tie(machineId, part) != std::tie(m_machineId, m_machinePart))
            announce(Change::MachineSelection);
        m_machineId = machineId;
        m_machinePart = part;
        takeTimeline(m_timeline.id);
    });
}

const format::State *Editor::posedState() const
{
    const format::Machine *machine = m_mode == Interact ? findById(m_scene.machines, m_machineId) : nullptr;
    return machine ? findById(machine->states, m_machinePart) : nullptr;
}

void Editor::select(Selection selection)
{
    selection.items.removeDuplicates();
    selection.items.removeIf([this](const QString &id) { return !m_items.find(id); });
    selection.inTimeline = selection.inTimeline && m_mode == Animate;
    selection.parts = selection.inTimeline ? existingParts(m_timeline, selection.parts) : PartIds();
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
        if (holdsAny(track, ids) && format::kindOf(track).hasTarget)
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

bool Editor::addParts(const QString &label, const std::function<PartIds(format::Scene &)> &add)
{
    PartIds made;
    together([&] {
        if (m_document.edit(label, [&](format::Scene &scene) { made = add(scene); }) && !made.isEmpty())
            selectParts(made);
    });
    return !made.isEmpty();
}

format::Timeline &Editor::timelineIn(format::Scene &scene) const
{
    if (format::Timeline *timeline = editById(scene.timelines, m_timeline.id))
        return *timeline;
    // The id outlasts the revisions of one drag, each of which starts from the scene without the timeline.
    const QString id = m_timeline.id.isEmpty() ? Document::freshId(QStringLiteral("timeline")) : m_timeline.id;
    if (posedState())
        return timelineOfState(scene, m_machinePart, id);
    return scene.timelines.emplace_back(format::Timeline{.id = id, .name = QStringLiteral("main")});
}

bool Editor::editLogic(const QString &label, const Document::Edit &change, const QString &mergeKey)
{
    format::Scene next = m_scene;
    change(next);
    for (const format::Machine &machine : std::as_const(next.machines)) {
        if (const QStringList cycle = format::instantCycleOf(machine); !cycle.isEmpty()) {
            inform(tr("The machine would go round %1 without end. Give this transition a condition or a wait first.")
                       .arg((cycle + cycle.first(1)).join(u" → ")));
            return false;
        }
    }
    format::SceneReport report;
    // Linking copies every list, so the history gets the scene that still shares them.
    format::Scene linked = next;
    format::linkInteraction(linked, report);
    if (report.failed())
        inform(report.error);
    const auto apply = [&](Work &work) {
        followRenamedName(work, m_document.sceneUrl(), std::exchange(work.current(), next));
    };
    return !report.failed() && m_document.editWork(label, apply, mergeKey);
}

void Editor::remove(const QString &label, const Document::Edit &change, const QStringList &apartFrom)
{
    const Work before = m_document.work();
    m_document.edit(label, [&](format::Scene &scene) {
        change(scene);
        dropDangling(scene);
    });
    tellOfLosses(before, apartFrom);
}

void Editor::tellOfLosses(const Work &before, const QStringList &apartFrom)
{
    if (const QString losses = lossesBetween(before, m_document.work(), apartFrom); !losses.isEmpty())
        inform(tr("%1 went with it. Undo brings it all back.").arg(losses));
}

QString Editor::admitSound(const QUrl &url)
{
    QString error;
    QString path = m_sounds.admit(url, &error);
    if (path.isEmpty())
        complain(error);
    return path;
}

std::optional<QVariant> Editor::admit(const format::Field &field, const QVariant &value)
{
    if (field.type == format::Field::Type::Path && !value.toString().isEmpty()) {
        QString text = pathTextIn(value.toString());
        if (QString error; !format::plainPathText(text, &error)) {
            inform(tr("Nothing has changed, as %1.").arg(error));
            return {};
        }
        return text;
    }
    if (!field.isSound())
        return value;
    if (value.toUrl().isEmpty())
        return QString();
    const QString path = admitSound(value.toUrl());
    return path.isEmpty() ? std::nullopt : std::optional(QVariant(path));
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

void Editor::sample(const format::Timeline &tracks, const QList<double> &times, const std::function<void()> &look)
{
    m_preview.sample(tracks, times, look);
}

void Editor::showTrial(const format::Scene &trial, const QString &timelineId, double time)
{
    if (!m_stage)
        return;
    if (m_stage->scene() != trial) {
        m_preview.restore();
        m_stage->setScene(trial, m_baseUrl);
    }
    m_preview.show(*m_stage, timelineId, m_cast, time);
    if (!std::exchange(m_showsTrial, true))
        emit showsTrialChanged();
}

void Editor::endTrial()
{
    m_preview.restore();
    showScene();
    announce(Change::Playhead);
    m_showsTrial = false;
    emit showsTrialChanged();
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
        if (change.touches(Change::Parts | Change::CurrentTimeline))
            m_soundPreview.show(m_timeline.id);
        for (const auto &[types, signal] : std::initializer_list<std::pair<Change::Types, void (Editor::*)()>>{
                 {Change::Mode, &Editor::modeChanged},
                 {Change::Mode | Change::MachineSelection | Change::Machines, &Editor::animatingChanged},
                 {Change::MachineSelection, &Editor::machineSelectionChanged},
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
        m_previewsAllowed = m_previewsAllowed && !replaced;
        showScene();
        // The transport's signals come at once, and their listeners must find no deleted item selected.
        if (change.touches(Change::ItemList))
            select(m_selection);
        selectInMachine(replaced ? QString() : m_machinePart);
        select(m_selection);
    });
}

void Editor::takeTimeline(const QString &id)
{
    const format::State *state = posedState();
    const format::Timeline *named = findById(m_scene.timelines, state ? state->timeline : id);
    const QString lastId = std::exchange(m_timeline, named ? *named : m_scene.timelines.value(state ? -1 : 0)).id;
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
    // A state is posed where it comes to rest. A template's items mostly fade in, so its first frame shows little.
    if (state)
        m_transport.reset(m_timeline.loops > 0 ? m_transport.length() : 0);
    else if (afresh)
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
