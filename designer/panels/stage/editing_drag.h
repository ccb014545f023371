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

    /// Only what differs, since in Animate mode each value becomes a key.
    QVariantMap changesFor(const QRectF &wanted) const
    {
        QVariantMap values;
        const auto note = [&](const char *name, double before, double after) {
            if (tidy(before) != tidy(after))
                values.insert(name, tidy(after));
        };
        note("x", frame.x(), wanted.x());
        note("y", frame.y(), wanted.y());
        note("width", frame.width(), wanted.width());
        note("height", frame.height(), wanted.height());
        return values;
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
    void apply(const QString &label, const ItemValues &values) { setItemValues(m_editor, label, values, "stageDrag"); }

    Editor &m_editor;
    StageItems m_items;
    QPointF m_start;
};

} // namespace pirouette::designer
