#pragma once

#include "support/stepped_driver.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>

#include <functional>
#include <memory>
#include <vector>

namespace pirouette {
class Engine;
}

namespace pirouette::bench {

/// Calls of malloc and its kin so far, and the bytes in use. Both are 0 where the C library is not glibc.
std::size_t allocationCount();
std::size_t heapBytes();

double nanosOf(const std::function<void()> &work);
double median(std::vector<double> values);

/// A QML engine in which Qt's animations and Pirouette both move only when told.
class Lab
{
public:
    Lab();
    ~Lab();

    /// Of QML text without its imports. The timeline module is imported if it is installed.
    std::unique_ptr<QQmlComponent> component(const QString &qml);
    bool hasQtTimeline() const { return m_hasTimeline; }
    QQmlEngine &qml() { return m_qml; }
    Engine &engine() { return *m_engine; }

    /// Qt starts and stops its animations from the event loop.
    void settleQt();
    void qtFrame(int ms);
    /// One step, with its sampling of all values.
    void pirouetteFrame(int ms);

private:
    QQmlEngine m_qml;
    std::unique_ptr<test::SteppedDriver> m_driver;
    std::shared_ptr<Engine> m_engine;
    bool m_hasTimeline = false;
};

/// Items of one component. Each gets its index as the property `n`.
class Crowd
{
public:
    Crowd(QQmlComponent &component, int count);

    const std::vector<std::unique_ptr<QQuickItem>> &items() const { return m_items; }

private:
    std::vector<std::unique_ptr<QQuickItem>> m_items;
};

/// Prints one line: our figure, the peer's, and what they come to.
void report(const QString &work, double ours, const QString &peer, double theirs, const char *unit);

/// Each returns false if the two sides' values differ. `only` is part of the names of the work to do.
bool benchFrames(int count, const QString &only);
bool benchCosts(int count, const QString &only);
bool benchLayout(int count);
bool benchGrowth();
bool benchMachines();
bool benchScaling();
bool benchBehaviors(int count);
bool benchSprites(int count);
bool benchClock();
bool benchDraws();

} // namespace pirouette::bench
