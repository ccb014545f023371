#pragma once

#include "types/layout/item_motion.h"
#include "types/layout/next_frame.h"
#include "types/layout/presence_run.h"

namespace pirouette {

/// Moves its item between its own values and the `hidden` ones as `shown` changes, and keeps it visible until the exit
/// has ended.
class PIROUETTE_EXPORT MotionPresence : public pirouette::ItemMotion
{
    Q_OBJECT
    QML_ELEMENT

    /// Its first value has no motion, unless `appear` is true. Default true.
    Q_PROPERTY(bool shown READ shown WRITE setShown NOTIFY shownChanged FINAL)
    /// A map from names of the item's properties to their values while it is hidden. Default { opacity: 0 }.
    Q_PROPERTY(QVariant hidden READ hidden WRITE setHidden RESET resetHidden NOTIFY hiddenChanged FINAL)
    /// How far from its place the item is drawn when it is hidden. Its `x` and `y` do not change.
    Q_PROPERTY(QPointF hiddenOffset READ hiddenOffset WRITE setHiddenOffset NOTIFY hiddenOffsetChanged FINAL)
    /// While undefined, the exit follows `curve`.
    Q_PROPERTY(QJSValue exitCurve READ exitCurve WRITE setExitCurve NOTIFY exitCurveChanged FINAL)
    /// Whether an item that is shown from the start makes its entrance. Default false.
    Q_PROPERTY(bool appear READ appear WRITE setAppear NOTIFY appearChanged FINAL)
    /// True from when `shown` is, until the exit has ended.
    Q_PROPERTY(bool present READ present NOTIFY presentChanged FINAL)

public:
    explicit MotionPresence(QObject *parent = nullptr) : ItemMotion(parent) {}
    ~MotionPresence() override;

    bool shown() const { return m_shown; }
    void setShown(bool shown);
    QVariant hidden() const { return m_hidden; }
    void setHidden(const QVariant &hidden);
    void resetHidden() { setHidden(defaultHidden()); }
    QPointF hiddenOffset() const { return m_hiddenOffset; }
    void setHiddenOffset(QPointF offset);
    QJSValue exitCurve() const { return m_exitCurve.source(); }
    void setExitCurve(const QJSValue &curve);
    bool appear() const { return m_appear; }
    void setAppear(bool appear);
    bool present() const { return m_present; }

signals:
    void shownChanged();
    void hiddenChanged();
    void hiddenOffsetChanged();
    void exitCurveChanged();
    void appearChanged();
    void presentChanged();

private:
    using HiddenValues = std::vector<PresenceRun::HiddenValue>;
    enum class Stage : std::uint8_t { Unset, Shown, Leaving, Gone };

    static QVariantMap defaultHidden() { return {{QStringLiteral("opacity"), 0.0}}; }

    void begin(const std::shared_ptr<Engine> &engine, QQuickItem &item) override;
    void announce() override;

    /// Empty, after a warning, if the item cannot take those values.
    std::optional<HiddenValues> resolve(const QVariantMap &hidden) const;
    /// Sets off for `shown`, unless it is on its way there.
    void steer();
    Stage stage() const;
    void updateVisible();

    std::shared_ptr<PresenceRun> m_presence;
    /// Requested from when a binding makes the item invisible until a frame has shown that.
    std::shared_ptr<NextFrame> m_vanishing;
    QVariantMap m_hidden = defaultHidden();
    HiddenValues m_hiddenValues;
    QPointF m_hiddenOffset;
    CurveProperty m_exitCurve;
    /// What the item's `visible` was last set for.
    Stage m_stage = Stage::Unset;
    bool m_shown = true;
    bool m_appear = false;
    bool m_present = false;
};

} // namespace pirouette
