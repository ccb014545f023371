#include "panels/timeline/stage_preview.h"

#include "panels/timeline/timeline_controller.h"
#include "scene/motion_scene.h"

namespace pirouette::designer {

void StagePreview::show()
{
    if (!m_controller.active() || !stage())
        return;
    emit m_controller.editor()->poseChanged();
}

void StagePreview::restore()
{
    m_posing = nullptr;
}

QPolygonF StagePreview::trace(const format::Timeline &, const QString &, const QList<double> &) const
{
    return {};
}

QVariant StagePreview::shownValue(const QString &itemId, const QString &property) const
{
    const QQuickItem *item = stage() ? stage()->itemById(itemId) : nullptr;
    return item ? item->property(qPrintable(property)) : QVariant();
}

MotionScene *StagePreview::stage() const
{
    return m_controller.editor() ? m_controller.editor()->stage() : nullptr;
}

QVariantMap StagePreview::liveReferences() const
{
    QVariantMap references;
    const QMap<QString, QString> cast = m_controller.references()->cast();
    for (auto role = cast.begin(); role != cast.end(); ++role) {
        if (QQuickItem *item = stage()->itemById(role.value()))
            references.insert(role.key(), QVariant::fromValue<QObject *>(item));
    }
    return references;
}

} // namespace pirouette::designer
