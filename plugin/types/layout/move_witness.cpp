#include "types/layout/move_witness.h"

#include "engine/engine.h"
#include "types/layout/qt_animation_probe.h"

#include <QQuickItem>

namespace pirouette {
namespace {

thread_local int asideDepth = 0;

/// Frames may be slower than steps.
constexpr std::uint32_t stepsBetweenFrames = 5;

bool isClaimed(Engine &engine, QQuickItem &item, Route property)
{
    if (engine.channels().motionsOf(item).empty())
        return false;
    static const QStringList names{"x", "y", "width", "height", "rotation", "scale"};
    QString error;
    const ChannelRef channel = engine.channels().find(item, names[static_cast<int>(property)], &error);
    return channel && channel->isMoved();
}

/// An Animator moves the item on the render thread, and writes the property only as it stops.
bool holdsRunningAnimator(const QObject &object, const char *className)
{
    return std::ranges::any_of(object.children(), [className](const QObject *child) {
        return !child->isQuickItemType() && (child->inherits(className) ? child->property("running").toBool()
                                                                        : holdsRunningAnimator(*child, className));
    });
}

} // namespace

MoveWitness::Aside::Aside()
{
    ++asideDepth;
}

MoveWitness::Aside::~Aside()
{
    --asideDepth;
}

bool MoveWitness::isMotion(Engine &engine, QQuickItem &item, Route property)
{
    std::optional<std::uint32_t> &sampledOn = m_sampledOn[static_cast<std::size_t>(property)];
    const auto step = static_cast<std::uint32_t>(engine.stepCount());
    if (engine.isBusy() && asideDepth == 0) {
        // This covers what follows a motion through an anchor, a binding or a callback.
        if (!engine.isDelivering()) {
            sampledOn = step;
            return true;
        }
        // An event first writes the last value of a motion. Any further change is a handler's.
        if (const auto last = std::exchange(sampledOn, std::nullopt); last && step - *last <= stepsBetweenFrames)
            return true;
    }
    return isQtAnimationWriting() || isClaimed(engine, item, property) ||
           (property <= Route::Y &&
            holdsRunningAnimator(item, property == Route::X ? "QQuickXAnimator" : "QQuickYAnimator"));
}

} // namespace pirouette
