#include "visuals/text/motion_text.h"

#include "types/bad_input.h"
#include "visuals/text/reveal_nodes.h"
#include "visuals/text/shown_text.h"

#include <QFontInfo>
#include <QPointer>
#include <private/qquicktext_p_p.h>

namespace pirouette {

MotionText::MotionText(QQuickItem *parent) : QQuickText(parent)
{
    // The setter would lay out the empty text.
    QQuickTextPrivate::get(this)->format = PlainText;
}

MotionText::~MotionText() = default;

void MotionText::setReveal(double reveal)
{
    if (checkFinite(this, "reveal", reveal) && std::exchange(m_reveal, reveal) != reveal)
        announce(&MotionText::revealChanged);
}

void MotionText::setUnit(Unit unit)
{
    if (!checkChoice(this, "unit", unit) || std::exchange(m_unit, unit) == unit)
        return;
    QQuickTextPrivate::get(this)->updateType = QQuickTextPrivate::UpdatePaintNode;
    announce(&MotionText::unitChanged);
}

void MotionText::setEffect(Effect effect)
{
    if (checkChoice(this, "effect", effect) && std::exchange(m_effect, effect) != effect)
        announce(&MotionText::effectChanged);
}

int MotionText::unitCount()
{
    return shownText().unitCount();
}

int MotionText::revealedCount()
{
    return RevealProgress(m_reveal, unitCount(), m_unit, m_effect).begunCount();
}

void MotionText::componentComplete()
{
    QQuickText::componentComplete();
    connect(this, &QQuickText::textChanged, this, &MotionText::announceCounts);
    connect(this, &QQuickText::lineCountChanged, this, &MotionText::announceCounts);
    connect(this, &QQuickText::contentSizeChanged, this, &MotionText::announceCounts);
    announceCounts();
}

/// A new layout of the same size has no signal.
void MotionText::updatePolish()
{
    QQuickText::updatePolish();
    announceCounts();
}

QSGNode *MotionText::updatePaintNode(QSGNode *old, UpdatePaintNodeData *data)
{
    QQuickTextPrivate *const text = QQuickTextPrivate::get(this);
    if (m_reveal >= 1) {
        if (dynamic_cast<RevealNode *>(old) || dynamic_cast<UnitNode *>(old))
            delete std::exchange(old, nullptr);
        return QQuickText::updatePaintNode(old, data);
    }

    const ShownText &shown = shownText();
    const RevealProgress progress(m_reveal, shown.unitCount(), m_unit, m_effect);
    const bool isStale = text->updateType == QQuickTextPrivate::UpdatePaintNode;
    if (isStale || progress.begunCount() == 0)
        delete std::exchange(old, nullptr);
    if (progress.begunCount() == 0)
        return nullptr;

    if (text->richText) {
        auto *node = dynamic_cast<UnitNode *>(old);
        if (!node) {
            delete old;
            node =
                new UnitNode(QQuickText::updatePaintNode(nullptr, data), boundingRect(), QFontInfo(font()).pixelSize());
        }
        node->pose(progress.poseOf(0));
        return node;
    }

    auto *node = dynamic_cast<RevealNode *>(old);
    if (!node) {
        delete old;
        node = new RevealNode;
    }
    node->show(*this, shown, progress);
    text->updateType = QQuickTextPrivate::UpdateNone;
    // The layout now holds the render thread's fonts, which the main thread must not use.
    invalidateFontCaches();
    return node;
}

/// Reads the layout each time: a user's handler of a change runs before any slot here could.
const ShownText &MotionText::shownText()
{
    if (!m_shown)
        m_shown = std::make_unique<ShownText>();
    m_shown->read(*this, m_unit);
    return *m_shown;
}

void MotionText::announce(void (MotionText::*changed)())
{
    update();
    const QPointer alive(this);
    emit(this->*changed)();
    if (alive)
        announceCounts();
}

void MotionText::announceCounts()
{
    static const QMetaMethod ofUnits = QMetaMethod::fromSignal(&MotionText::unitCountChanged);
    static const QMetaMethod ofRevealed = QMetaMethod::fromSignal(&MotionText::revealedCountChanged);
    if (!isComponentComplete())
        return;
    const int units = isSignalConnected(ofUnits) ? unitCount() : -1;
    if (std::exchange(m_toldUnitCount, units) != units && units >= 0) {
        const QPointer alive(this);
        emit unitCountChanged();
        if (!alive)
            return;
    }
    const int revealed = isSignalConnected(ofRevealed) ? revealedCount() : -1;
    if (std::exchange(m_toldRevealedCount, revealed) != revealed && revealed >= 0)
        emit revealedCountChanged();
}

} // namespace pirouette
