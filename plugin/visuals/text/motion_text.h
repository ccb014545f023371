#pragma once

#include "core/export.h"

#include <QtQml/qqmlregistration.h>
#include <private/qquicktext_p.h>

#include <memory>

namespace pirouette {

class ShownText;

/// A Text that shows a part of itself. Qt lays it out, and at `reveal` 1 also draws it.
class PIROUETTE_EXPORT MotionText : public QQuickText
{
    Q_OBJECT
    QML_ELEMENT
    /// From 0, nothing, to 1, the default. A value beyond an end counts as that end.
    Q_PROPERTY(double reveal READ reveal WRITE setReveal NOTIFY revealChanged FINAL)
    /// What appears at a time. Character by default.
    Q_PROPERTY(Unit unit READ unit WRITE setUnit NOTIFY unitChanged FINAL)
    /// How it appears. Type by default.
    Q_PROPERTY(Effect effect READ effect WRITE setEffect NOTIFY effectChanged FINAL)
    /// The units of the text as it is laid out, so without those that are elided.
    Q_PROPERTY(int unitCount READ unitCount NOTIFY unitCountChanged FINAL)
    /// The units that have begun to appear.
    Q_PROPERTY(int revealedCount READ revealedCount NOTIFY revealedCountChanged FINAL)

public:
    enum Unit : int { Character, Word, Line };
    Q_ENUM(Unit)
    enum Effect : int { Type, Fade, Rise, Pop };
    Q_ENUM(Effect)

    explicit MotionText(QQuickItem *parent = nullptr);
    ~MotionText() override;

    double reveal() const { return m_reveal; }
    void setReveal(double reveal);
    Unit unit() const { return m_unit; }
    void setUnit(Unit unit);
    Effect effect() const { return m_effect; }
    void setEffect(Effect effect);
    int unitCount();
    int revealedCount();

signals:
    void revealChanged();
    void unitChanged();
    void effectChanged();
    void unitCountChanged();
    void revealedCountChanged();

protected:
    void componentComplete() override;
    void updatePolish() override;
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *data) override;

private:
    const ShownText &shownText();
    void announce(void (MotionText::*changed)());
    void announceCounts();

    /// Made at first use, so a text that is only ever whole is never divided.
    std::unique_ptr<ShownText> m_shown;
    double m_reveal = 1;
    Unit m_unit = Character;
    Effect m_effect = Type;
    /// As last announced, or -1 if nothing was listening then.
    int m_toldUnitCount = 0;
    int m_toldRevealedCount = 0;
};

} // namespace pirouette
