#pragma once

#include "engine/eased_run.h"
#include "types/curve_property.h"
#include "types/motion_group.h"

#include <QPointer>
#include <QQmlParserStatus>
#include <QQuickItem>

namespace pirouette {

/// What LayoutMotion and MotionPresence share: each moves the Item that it is declared in.
class PIROUETTE_EXPORT ItemMotion : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ANONYMOUS

    /// Default 300. A motion keeps the duration and the curve that it began with.
    Q_PROPERTY(double duration READ duration WRITE setDuration NOTIFY durationChanged FINAL)
    /// Default "outCubic".
    Q_PROPERTY(QJSValue curve READ curve WRITE setCurve NOTIFY curveChanged FINAL)
    Q_PROPERTY(bool running READ running NOTIFY runningChanged FINAL)
    Q_PROPERTY(pirouette::MotionGroup *group READ group WRITE setGroup NOTIFY groupChanged FINAL)

public:
    ~ItemMotion() override;

    double duration() const { return m_duration; }
    void setDuration(double duration);
    QJSValue curve() const { return m_curve.source(); }
    void setCurve(const QJSValue &curve);
    bool running() const { return m_run && m_run->isActive(); }
    MotionGroup *group() const { return m_group; }
    void setGroup(MotionGroup *group);

signals:
    void durationChanged();
    void curveChanged();
    void runningChanged();
    void groupChanged();

protected:
    explicit ItemMotion(QObject *parent);

    /// The component is complete, and has an item. Call `setRun` first.
    virtual void begin(const std::shared_ptr<Engine> &engine, QQuickItem &item) = 0;
    /// Emits the signals of whatever has changed with the run.
    virtual void announce();

    void setRun(std::shared_ptr<EasedRun> run);
    /// What to give the run as its `ended`.
    std::function<void()> announcer();
    /// Delivers what is due, runs `change`, announces and runs `notify`, for as long as handlers leave this object
    /// alive. Returns whether they have. It needs a run.
    bool call(const std::function<void()> &change, const std::function<void()> &notify = {});
    /// Null if there is none, or it is destroyed.
    QQuickItem *item() const { return m_item; }
    Easing easing() const { return m_curve.easing(); }

private:
    void classBegin() override;
    void componentComplete() override;

    std::shared_ptr<EasedRun> m_run;
    QPointer<QQuickItem> m_item;
    QPointer<MotionGroup> m_group;
    CurveProperty m_curve;
    double m_duration = 300;
    /// As last announced.
    bool m_running = false;
};

} // namespace pirouette
