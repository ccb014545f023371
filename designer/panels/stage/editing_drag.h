#pragma once

#include "document/item_geometry.h"
#include "editor/shown_values.h"
#include "engine/timeline/rig.h"
#include "panels/stage/stage_drag.h"

#include <QCoreApplication>

/// What the drags of items share.
namespace pirouette::designer {

/// An item as it stood at the press.
struct GrabbedItem {
    GrabbedItem(const StageItems &items, const QString &itemId) : id(itemId)
    {
        const QQuickItem *live = items.live(id);
        frame = {live->position(), live->size()};
        pivot = pivotOf(*live);
        pivotShares = {live->property("pivotX").toDouble(), live->property("pivotY").toDouble()};
        rotation = live->rotation();
        scale = live->scale();
        toScene = items.toScene(live);
        sceneToParent = items.toScene(live->parentItem()).inverted();
    }

    QVariantMap changesFor(const QRectF &wanted) const { return frameChanges(frame, wanted); }
    /// Where it turns about, in the scene.
    QPointF pivotInScene() const { return toScene.map(pivot); }
    /// The frame of that size whose pivot is at a point of the scene.
    QRectF frameAround(QPointF point, QSizeF size) const
    {
        return {sceneToParent.map(point) - pointAt(pivotShares, size), size};
    }

    QString id;
    QRectF frame;
    /// In its own coordinates.
    QPointF pivot;
    QPointF pivotShares;
    double rotation;
    double scale;
    QTransform toScene;
    QTransform sceneToParent;
};

class EditingDrag : public StageDrag
{
    Q_DECLARE_TR_FUNCTIONS(StageDrag)

public:
    EditingDrag(Editor &editor, QPointF start) : m_editor(editor), m_items(editor), m_start(start) {}

protected:
    QList<GrabbedItem> grabSelection() const
    {
        QList<GrabbedItem> grabbed;
        for (const QString &id : m_items.movable())
            grabbed.append({m_items, id});
        return grabbed;
    }

    void apply(const QString &label, const ItemValues &values) { setItemValues(m_editor, label, values, "stageDrag"); }

    /// For a drag that makes items. `make` gets the scene from before the drag.
    void applyAndSelect(const QString &label, const Document::Edit &make, const QStringList &ids)
    {
        m_editor.together([&] {
            m_editor.document()->revise(label, make, "stageDrag");
            m_editor.selectItems(ids);
        });
    }

    Editor &m_editor;
    StageItems m_items;
    QPointF m_start;
};

} // namespace pirouette::designer
