#include "types/layout/layout_motion.h"

#include "engine/engine.h"

namespace pirouette {

void LayoutMotion::setEnabled(bool enabled)
{
    if (std::exchange(m_enabled, enabled) != enabled && (enabled || drop()))
        emit enabledChanged();
}

void LayoutMotion::setAnimateSize(bool animate)
{
    if (std::exchange(m_animateSize, animate) != animate)
        emit animateSizeChanged();
}

void LayoutMotion::setEnterFrom(QQuickItem *source)
{
    if (std::exchange(m_enterFrom, source) != source)
        emit enterFromChanged();
}

void LayoutMotion::begin(const std::shared_ptr<Engine> &engine, QQuickItem &item)
{
    m_glide = std::make_shared<GlideRun>(engine, announcer(), item);
    setRun(m_glide);
    m_nextFrame = std::make_shared<NextFrame>(engine, [this](bool polished) { frameComes(polished); });
    for (const auto signal :
         {&QQuickItem::xChanged, &QQuickItem::yChanged, &QQuickItem::widthChanged, &QQuickItem::heightChanged,
          &QQuickItem::scaleChanged, &QQuickItem::rotationChanged, &QQuickItem::visibleChanged})
        connect(&item, signal, this, &LayoutMotion::follow);
    connect(&item, &QQuickItem::parentChanged, this, &LayoutMotion::follow);
    connect(&item, &QQuickItem::transformOriginChanged, this, &LayoutMotion::follow);
    connect(&item, &QQuickItem::windowChanged, this, [this] {
        m_placed = false;
        follow();
    });
    follow();
}

void LayoutMotion::follow()
{
    if (const bool isShown = hasPlace(*item()); !isShown || !m_placed) {
        m_placed = false;
        m_arrival.reset();
        if (isShown)
            m_nextFrame->request(item()->window());
        else
            m_nextFrame->cancel();
        drop();
        return;
    }
    const ItemPlacement former = std::exchange(m_placement, ItemPlacement::of(*item()));
    if (former == m_placement)
        return;
    if (!m_enabled) {
        m_arrival.reset();
        return;
    }
    const QTransform parents = former.parent == m_placement.parent ? QTransform() : followParent(former.parent);
    ItemPlacement kept = keptOf(former);
    if (kept == m_placement) {
        // The application has its own motion for a dropped item, which began where that was dropped.
        if (m_returning && former.position != m_placement.position)
            drop();
        return;
    }
    QObject *dragger = draggerOf(*item());
    if (dragger)
        awaitRelease(*dragger);
    // If its layout moves a dragged item, that is still drawn under the pointer.
    Hold hold = dragger ? Hold::InPlace : Hold::None;
    if (dragger && isInPointerEvent(*item())) {
        kept.position = m_placement.position;
        hold = Hold::AsCaught;
    }
    if (!mayGlide())
        return;
    const auto jump = PlacementJump::between(kept, m_placement, m_glide->drawing().otherTransforms(), parents);
    if (!jump.isNone() ||
        (dragger && (m_glide->drawing().offset().shift != m_caughtShift || (running() && !m_glide->holdsShift()))))
        glide(jump, hold);
}

ItemPlacement LayoutMotion::keptOf(const ItemPlacement &from)
{
    const ItemPlacement &to = m_placement;
    // A position means something else in another parent, whatever is moving it.
    const auto jumped = [&, reparented = from.parent != to.parent](double was, double is, Route property) {
        return was != is && (reparented || !m_witness.isMotion(m_glide->engine(), *item(), property));
    };
    ItemPlacement kept = to;
    kept.parent = from.parent;
    if (jumped(from.position.x(), to.position.x(), Route::X))
        kept.position.setX(from.position.x());
    if (jumped(from.position.y(), to.position.y(), Route::Y))
        kept.position.setY(from.position.y());
    if (m_animateSize && jumped(from.size.width(), to.size.width(), Route::Width)) {
        kept.size.setWidth(from.size.width());
        kept.origin.setX(from.origin.x());
    }
    if (m_animateSize && jumped(from.size.height(), to.size.height(), Route::Height)) {
        kept.size.setHeight(from.size.height());
        kept.origin.setY(from.origin.y());
    }
    // A ParentChange makes up for the new parent's scale and rotation with the item's own.
    if (m_arrival && jumped(from.scale, to.scale, Route::Scale))
        kept.scale = from.scale;
    if (m_arrival && jumped(from.rotation, to.rotation, Route::Rotation))
        kept.rotation = from.rotation;
    return kept;
}

QTransform LayoutMotion::followParent(const QQuickItem *former)
{
    const QTransform present = sceneMapOf(*m_placement.parent);
    const QTransform shown = m_arrival ? *m_arrival : (former ? sceneMapOf(*former) : present);
    m_arrival = present;
    m_nextFrame->request(item()->window());
    return shown == present || !present.isInvertible() ? QTransform() : shown * present.inverted();
}

void LayoutMotion::frameComes(bool polished)
{
    const QPointer alive(this);
    if (!polished && item())
        polishLayoutsAbove(*item());
    if (alive && std::exchange(m_dropped, false) && m_enabled && item() && !draggerOf(*item())) {
        const QPointF dropped = item()->position();
        placeAgain(*item());
        if (alive)
            m_returning = item() && item()->position() != dropped;
    }
    if (!alive || !item() || !hasPlace(*item()))
        return;
    PlacementJump jump;
    if (!std::exchange(m_placed, true)) {
        m_placement = ItemPlacement::of(*item());
        if (!std::exchange(m_entered, true) && m_enterFrom)
            jump = PlacementJump::fromItem(*m_enterFrom, m_placement, m_animateSize);
    } else if (m_arrival) {
        // The new parent may have moved to make room for the item, as a centred Row does.
        jump = PlacementJump::between(m_placement, m_placement, {}, followParent(nullptr));
    }
    m_arrival.reset();
    m_nextFrame->cancel();
    if (mayGlide() && !jump.isNone())
        glide(jump, m_dragWatch ? Hold::InPlace : Hold::None);
}

void LayoutMotion::glide(const PlacementJump &jump, Hold hold)
{
    m_returning = false;
    call([&] {
        const QPointer alive(this);
        m_glide->catchUp();
        if (!alive || !m_placed || !mayGlide())
            return;
        const ItemOffset &shown = m_glide->drawing().offset();
        ItemOffset from = ItemOffset::of(jump.inner * shown.map() * jump.outer, m_placement.origin);
        if (hold == Hold::AsCaught)
            from.shift = m_caughtShift;
        m_glide->launch(from, hold != Hold::None, fromMs(duration()), easing());
    });
}

void LayoutMotion::awaitRelease(QObject &dragger)
{
    if (m_dragWatch)
        return;
    // A handler puts the item's `x` and `y` under the pointer. A MouseArea only adds the pointer's way to them, so
    // there the item has to keep the offset at which it was caught.
    m_caughtShift = dragger.isQuickItemType() ? m_glide->drawing().offset().shift : QPointF();
    m_dragWatch = std::make_unique<DragWatch>(dragger);
    connect(m_dragWatch.get(), &DragWatch::changed, this, &LayoutMotion::letGo);
}

void LayoutMotion::letGo()
{
    m_dragWatch.reset();
    if (!item())
        return;
    if (QObject *dragger = draggerOf(*item()))
        return awaitRelease(*dragger);
    // Handlers of the release have yet to see where the item was dropped, and may give it a new parent.
    m_dropped = true;
    m_nextFrame->request(item()->window());
    if (m_glide->holdsShift() && mayGlide())
        glide({}, Hold::None);
    else if (m_glide->holdsShift())
        drop();
}

bool LayoutMotion::drop()
{
    return !m_glide || (!running() && !m_glide->holdsShift()) || call([this] { m_glide->drop(); });
}

void LayoutMotion::announce()
{
    m_returning = m_returning && running();
    ItemMotion::announce();
}

bool LayoutMotion::mayGlide() const
{
    return m_enabled && duration() > 0 && !m_glide->reducedMotion();
}

} // namespace pirouette
