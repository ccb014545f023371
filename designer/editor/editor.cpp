#include "editor/editor.h"

#include "document/scene_lookup.h"
#include "format/item_properties.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QQuickWindow>
#include <QSet>

namespace pirouette::designer {

namespace {

QQuickItem *fieldBeingTyped(QWindow *window)
{
    const auto *quickWindow = qobject_cast<QQuickWindow *>(window);
    QQuickItem *focused = quickWindow ? quickWindow->activeFocusItem() : nullptr;
    return focused && focused->flags().testFlag(QQuickItem::ItemAcceptsInputMethod) ? focused : nullptr;
}

} // namespace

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

void Editor::setStage(MotionScene *stage)
{
    if (std::exchange(m_stage, stage) == stage)
        return;
    if (stage) {
        stage->setDesignMode(true);
        stage->setScene(scene(), m_document.baseUrl());
    }
    emit stageChanged();
}

void Editor::pick(const QStringList &ids)
{
    setSelection(ids);
    emit itemsPicked();
}

QVariant Editor::shownValue(const format::Item &item, const QString &property) const
{
    const format::ItemProperty *rule = format::findProperty(item.kind, property);
    const QQuickItem *live = m_mode == Animate && m_stage ? m_stage->itemById(item.id) : nullptr;
    if (live && rule && rule->keyable && rule->type != format::ItemProperty::Type::Asset)
        return live->property(property.toLatin1());
    return format::propertyValue(item, property);
}

void Editor::setValues(const QString &label, const ItemValues &values, const QString &mergeKey)
{
    const auto set = [this](format::Scene &scene, qsizetype index, const QString &property, const QVariant &value) {
        const format::ItemProperty *rule = format::findProperty(scene.items.at(index).kind, property);
        const std::optional<QVariant> accepted = rule ? format::acceptValue(*rule, value) : std::nullopt;
        if (accepted && m_mode == Animate && m_hooks && rule->keyable)
            m_hooks->setKey(scene, scene.items.at(index).id, property, *accepted);
        else if (accepted)
            format::setPropertyValue(scene.items[index], property, *accepted);
    };
    const auto setAll = [&](format::Scene &scene) {
        for (const auto &[id, properties] : values) {
            const qsizetype index = indexOfId(scene.items, id);
            for (auto each = properties.begin(); index >= 0 && each != properties.end(); ++each)
                set(scene, index, each.key(), each.value());
        }
    };
    m_document.revise(label, setAll, mergeKey);
}

void Editor::finishTyping()
{
    if (QQuickItem *field = fieldBeingTyped(QGuiApplication::focusWindow()))
        field->setFocus(false);
}

void Editor::followDocument()
{
    emit sceneAboutToChange();
    if (m_stage)
        m_stage->setScene(scene(), m_document.baseUrl());
    setSelection(m_selection);
    setTimelineId(m_timelineId);
    emit sceneChanged();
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
