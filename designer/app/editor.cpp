#include "app/editor.h"

#include "document/scene_lookup.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QSet>

namespace pirouette::designer {

Editor::Editor(QObject *parent) : QObject(parent), m_document(this)
{
    connect(&m_document, &Document::sceneChanged, this, &Editor::followDocument);
    QCoreApplication::instance()->installEventFilter(this);
}

void Editor::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) == mode)
        return;
    emit modeChanged();
    emit poseChanged();
}

void Editor::setSelection(const QStringList &ids)
{
    QSet<QString> missing(ids.begin(), ids.end());
    for (const format::Item &item : scene().items)
        missing.remove(item.id);
    QStringList existing = ids;
    existing.removeDuplicates();
    existing.removeIf([&](const QString &id) { return missing.contains(id); });
    if (std::exchange(m_selection, existing) != existing)
        emit selectionChanged();
}

void Editor::setTimelineId(const QString &id)
{
    const QString existing = findById(scene().timelines, id) ? id : scene().timelines.value(0).id;
    if (std::exchange(m_timelineId, existing) != existing)
        emit timelineIdChanged();
}

void Editor::setStageItem(QQuickItem *stage)
{
    if (m_stage == stage)
        return;
    m_stage = stage;
    emit stageChanged();
}

void Editor::followDocument()
{
    emit sceneAboutToChange();
    setSelection(m_selection);
    setTimelineId(m_timelineId);
    emit sceneChanged();
}

bool Editor::eventFilter(QObject *watched, QEvent *event)
{
    if (!watched->isWindowType())
        return false;
    // A key that goes down during a drag, or repeats, belongs to the gesture under way.
    const bool freshKey = event->type() == QEvent::KeyPress && !static_cast<QKeyEvent *>(event)->isAutoRepeat() &&
                          QGuiApplication::mouseButtons() == Qt::NoButton;
    if (freshKey || event->type() == QEvent::MouseButtonPress || event->type() == QEvent::TouchBegin)
        m_document.endGesture();
    return false;
}

} // namespace pirouette::designer
