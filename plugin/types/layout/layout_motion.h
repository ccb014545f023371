#pragma once

#include "types/layout/glide_run.h"
#include "types/layout/item_drag.h"
#include "types/layout/item_motion.h"
#include "types/layout/item_placement.h"
#include "types/layout/move_witness.h"
#include "types/layout/next_frame.h"

#include <optional>

namespace pirouette {

/// Makes its item glide when anchors, a positioner, a Layout or a new parent move it. The item is drawn at an offset,
/// so its `x` and `y` stay the layout's.
class PIROUETTE_EXPORT LayoutMotion : public pirouette::ItemMotion
{
    Q_OBJECT
    QML_ELEMENT

    /// While false, the item is drawn in its place. Default true.
    Q_PROPERTY(bool enabled READ enabled WRITE setEnabled NOTIFY enabledChanged FINAL)
    /// Whether a new size glides too, by stretching the item. Default false.
    Q_PROPERTY(bool animateSize READ animateSize WRITE setAnimateSize NOTIFY animateSizeChanged FINAL)
    /// What the item flies from when it is first shown.
    Q_PROPERTY(QQuickItem *enterFrom READ enterFrom WRITE setEnterFrom NOTIFY enterFromChanged FINAL)

public:
    explicit LayoutMotion(QObject *parent = nullptr) : ItemMotion(parent) {}

    bool enabled() const { return m_enabled; }
    void setEnabled(bool enabled);
    bool animateSize() const { return m_animateSize; }
    void setAnimateSize(bool animate);
    QQuickItem *enterFrom() const { return m_enterFrom; }
    void setEnterFrom(QQuickItem *source);

signals:
    void enabledChanged();
    void animateSizeChanged();
    void enterFromChanged();

private:
    /// During a drag the offset's shift does not fade: it is where the jump leaves it, or where the drag began.
    enum class Hold : std::uint8_t { None, InPlace, AsCaught };

    void begin(const std::shared_ptr<Engine> &engine, QQuickItem &item) override;
    void announce() override;

    /// Compares the whole placement with the last, as the signals of one change come in no set order.
    void follow();
    /// `from`, with all that is not to glide as it is now.
    ItemPlacement keptOf(const ItemPlacement &from);
    /// While the item is new to its parent, the map from where it was shown to where the parent is now.
    QTransform followParent(const QQuickItem *former);
    void frameComes(bool polished);
    void glide(const PlacementJump &jump, Hold hold);
    void awaitRelease(QObject &dragger);
    void letGo();
    /// Returns whether this object is still alive.
    bool drop();
    bool mayGlide() const;

    std::shared_ptr<GlideRun> m_glide;
    std::shared_ptr<NextFrame> m_nextFrame;
    MoveWitness m_witness;
    ItemPlacement m_placement;
    /// From a new parent until the next frame: that parent's map to the scene, as last allowed for.
    std::optional<QTransform> m_arrival;
    QPointer<QQuickItem> m_enterFrom;
    std::unique_ptr<DragWatch> m_dragWatch;
    QPointF m_caughtShift;
    /// From the end of a drag until the next frame, and then while the item glides back into its layout.
    bool m_dropped = false;
    bool m_returning = false;
    /// Whether a frame has shown the item since it was last hidden, and whether one ever has.
    bool m_placed = false;
    bool m_entered = false;
    bool m_enabled = true;
    bool m_animateSize = false;
};

} // namespace pirouette
