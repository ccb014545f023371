#pragma once

#include "engine/motion.h"

#include <QObject>
#include <qqmlregistration.h>

namespace pirouette {

constexpr double maxTimeScale = 1000;

/// Slows, speeds up or pauses the motions whose `group` it is.
class PIROUETTE_EXPORT MotionGroup : public QObject
{
    Q_OBJECT
    QML_ELEMENT

    /// From 0 to 1,000, on top of the engine's. Default 1.
    Q_PROPERTY(double timeScale READ timeScale WRITE setTimeScale NOTIFY timeScaleChanged FINAL)
    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY pausedChanged FINAL)
    /// Whether its members play in full under reduced motion, as a countdown must. Default false.
    Q_PROPERTY(bool essential READ essential WRITE setEssential NOTIFY essentialChanged)

public:
    using QObject::QObject;
    /// Its members go on at the normal pace.
    ~MotionGroup() override;

    /// What to give `Motion::setGroup` for a motion of `engine`; null for no group.
    static std::shared_ptr<const Pace> paceOf(MotionGroup *group, Engine &engine);

    double timeScale() const { return m_pace->timeScale; }
    void setTimeScale(double scale);
    bool paused() const { return m_pace->paused; }
    void setPaused(bool paused);
    bool essential() const { return m_pace->essential; }
    void setEssential(bool essential);

signals:
    void timeScaleChanged();
    void pausedChanged();
    void essentialChanged();

private:
    void setPace(const Pace &pace);

    std::shared_ptr<Pace> m_pace = std::make_shared<Pace>();
    std::weak_ptr<Engine> m_engine;
};

} // namespace pirouette
